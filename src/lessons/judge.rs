//! Accepts a move, or has the solver say what is wrong with it. Lessons and puzzles share it.

use std::pin::Pin;

use crate::messages::{explain, percent, say};
use crate::rules::{Cell, Cover, Move, Tiles, step};
use crate::session::{Explanation, Remark};
use crate::solver::{Advice, Analysis, Deduction, Viewpoint, analyse};

/// A guess within this of the least risk is as good, since nobody could tell them apart.
const SAME_RISK: f64 = 0.01;

/// It knows one position, and only what the player sees of it, so luck counts for nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Judge {
    pub seen: Viewpoint,
    pub analysis: Analysis,
    /// What to point to when a move is unproved. Without it, a hint is found.
    pub step: Option<Deduction>,
    /// 1 when only mines are left.
    pub least_risk: f64,
}

pub enum Judgement {
    /// It opens cells that are proved safe, or where there are none the safest.
    Right,
    /// It flags a proved mine, lifts a flag or does nothing.
    Allowed,
    /// It must not be played. Finding the words can take several frames.
    Refused(Pin<Box<dyn Future<Output = Explanation> + Send>>),
}

impl Judge {
    /// `None` if no layout fits the position.
    pub async fn of(seen: Viewpoint) -> Option<Self> {
        let analysis = analyse(&seen.position).await.ok()?;
        let risks = seen.position.size().cells().filter_map(|cell| analysis.probability(cell));
        Some(Self { least_risk: risks.fold(1.0, f64::min), seen, analysis, step: None })
    }

    /// Call it before the move is played.
    pub fn judge(&self, tiles: &impl Tiles, made: Move) -> Judgement {
        let refuse = |part| Judgement::Refused(Box::pin(self.clone().explain_refusal(part)));
        if !tiles.size().contains(made.cell()) {
            return Judgement::Allowed;
        }
        if let Move::Mark(cell) = made
            && tiles.tile(cell).cover == Cover::Hidden
            && !self.analysis.mines.contains(&cell)
        {
            return refuse(made);
        }
        let targets = step::targets(tiles, made);
        match targets.iter().find(|&&cell| !self.may_open(cell)) {
            Some(&cell) => refuse(Move::Open(cell)),
            None if targets.is_empty() => Judgement::Allowed,
            None => Judgement::Right,
        }
    }

    pub fn may_open(&self, cell: Cell) -> bool {
        let leeway = if self.analysis.safe.is_empty() { SAME_RISK } else { 0.0 };
        self.risk(cell) < 1.0 && self.excess_risk(cell) <= leeway
    }

    /// How much riskier a cell is than the safest.
    pub fn excess_risk(&self, cell: Cell) -> f64 {
        self.risk(cell) - self.least_risk
    }

    fn risk(&self, cell: Cell) -> f64 {
        self.analysis.probability(cell).unwrap_or(1.0)
    }

    async fn explain_refusal(self, refused: Move) -> Explanation {
        if let Some(proof) = self.seen.prove(refused.cell()).await {
            let words = match proof.mines {
                true => say!("lesson-opened-mine", reason = explain(&proof)),
                false => say!("lesson-flagged-safe", reason = explain(&proof)),
            };
            return Explanation::headed(words, proof);
        }
        if let Some(proof) = self.step_to_take().await {
            return Explanation::headed(say!("lesson-unproved", reason = explain(&proof)), proof);
        }
        let (risk, best) = (percent(self.risk(refused.cell())), percent(self.least_risk));
        let words = match refused {
            Move::Mark(_) => say!("lesson-unproved-flag", risk = risk),
            _ => say!("lesson-riskier-guess", risk = risk, best = best),
        };
        Remark::plain(words).into()
    }

    /// `None` when a guess is needed.
    async fn step_to_take(&self) -> Option<Deduction> {
        if self.step.is_some() || self.analysis.safe.is_empty() {
            return self.step.clone();
        }
        match self.seen.advise().await {
            Ok(Advice::Deduction(proof) | Advice::WrongFlag(proof)) => Some(proof),
            _ => None,
        }
    }
}
