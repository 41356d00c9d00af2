//! A position with one thing to find: a safe cell, or where there is none the safest guess.

use super::Pattern;
use super::scene::Scene;
use crate::art::Mark;
use crate::formats::Diagram;
use crate::messages::{Phrase, explain, percent, say};
use crate::rules::{Cell, Cover, Move, Tiles, step};
use crate::session::{Coach, Explanation, Remark, Session, Topic};
use crate::solver::{Analysis, Deduction, Viewpoint, analyse};

/// A guess within this of the least risk is as good, since nobody could tell them apart.
const SAME_RISK: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub(super) scene: Scene,
    pub(super) analysis: Analysis,
    /// The simplest proof of a safe cell. `None` when a guess is wanted.
    pub(super) proof: Option<Deduction>,
    /// Of one of the player's own missed positions, whose tries are stored.
    pub(super) id: Option<u32>,
    least_risk: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// Play it: it is a right answer.
    Solved,
    /// Play it, and go on: it flags a proved mine, lifts a flag or does nothing.
    Allowed,
    /// Do not play it. This is the part of it that is wrong, for [`Puzzle::correct`].
    Refused(Move),
}

impl Puzzle {
    /// Of proofs that are about as simple, it takes the one nearest to `near`. `None` if the scene
    /// leaves nothing to open, or is too big to be sure that a guess is needed.
    pub(super) async fn new(mut scene: Scene, near: Option<Cell>) -> Option<Self> {
        // Another program's replay may have no mines, and such a board cannot be dealt.
        if scene.layout().spec().mines() == 0 {
            return None;
        }
        let analysis = analyse(&scene.viewpoint().position).await.ok()?;
        // With the wrong flags gone, one that nothing proves would give a mine away.
        scene.keep_flags(|cell| analysis.mines.binary_search(&cell).is_ok());
        let proof = simplest_step(scene.viewpoint(), &analysis, near).await;
        let least_risk = least_risk(&scene, &analysis);
        let wants_guess = analysis.exact && analysis.safe.is_empty() && least_risk < 1.0;
        let puzzle = Self { scene, analysis, proof, id: None, least_risk };
        (puzzle.proof.is_some() || wants_guess).then_some(puzzle)
    }

    pub fn session(&self) -> Session {
        Session::exercise(self.scene.layout().clone(), &self.scene.opening())
    }

    pub fn diagram(&self) -> Diagram {
        Diagram::of(&self.scene, self.scene.layout().spec().mines())
    }

    /// That of the simplest step.
    pub fn pattern(&self) -> Pattern {
        self.proof.as_ref().map_or(Pattern::Guess, Pattern::of)
    }

    pub fn question(&self) -> Phrase {
        if self.proof.is_some() { say!("puzzle-find-safe") } else { say!("puzzle-find-guess") }
    }

    /// Every cell that it is right to open, row by row.
    pub fn answers(&self) -> Vec<Cell> {
        self.scene.size().cells().filter(|&cell| self.is_answer(cell)).collect()
    }

    /// Call it before the move is played, until the puzzle is solved. It goes by what the player
    /// can see, so luck counts for nothing.
    pub fn judge(&self, tiles: &impl Tiles, made: Move) -> Judgement {
        if !tiles.size().contains(made.cell()) {
            return Judgement::Allowed;
        }
        if let Move::Mark(cell) = made {
            let is_unproved =
                tiles.tile(cell).cover == Cover::Hidden && !self.analysis.mines.contains(&cell);
            return if is_unproved { Judgement::Refused(made) } else { Judgement::Allowed };
        }
        let targets = step::targets(tiles, made);
        match targets.iter().find(|&&cell| !self.is_answer(cell)) {
            Some(&cell) => Judgement::Refused(Move::Open(cell)),
            None if targets.is_empty() => Judgement::Allowed,
            None => Judgement::Solved,
        }
    }

    /// Whether a move that solved it should be played. The safest guess can still be a mine.
    pub fn is_harmless(&self, tiles: &impl Tiles, made: Move) -> bool {
        !tiles.size().contains(made.cell())
            || step::targets(tiles, made).iter().all(|&cell| !self.scene.tile(cell).mine)
    }

    /// Has the coach say why a move was refused.
    pub fn correct(&self, refused: Move, coach: &mut Coach) {
        let puzzle = self.clone();
        coach.think_about(Topic::Correction, async move { puzzle.correction(refused).await });
    }

    /// The answer, and its proof. It is about the board as the puzzle began.
    pub fn solution(&self) -> Explanation {
        match &self.proof {
            Some(proof) => Explanation::headed(explain(proof), proof.clone()),
            None => {
                let words = say!("puzzle-safest", risk = percent(self.least_risk));
                Remark::marking(words, self.answers(), Mark::Guess).into()
            }
        }
    }

    pub fn praise(&self) -> Phrase {
        match self.pattern().as_step() {
            Some(step) => say!("puzzle-right", step = step),
            None => say!("puzzle-right-guess", risk = percent(self.least_risk)),
        }
    }

    pub(super) async fn correction(&self, refused: Move) -> Explanation {
        let (cell, is_flag) = (refused.cell(), matches!(refused, Move::Mark(_)));
        if let Some(proof) = self.scene.viewpoint().prove(cell).await {
            let words = match proof.mines {
                true => say!("lesson-opened-mine", reason = explain(&proof)),
                false => say!("lesson-flagged-safe", reason = explain(&proof)),
            };
            return Explanation::headed(words, proof);
        }
        if let Some(proof) = &self.proof {
            let words = say!("lesson-unproved", reason = explain(proof));
            return Explanation::headed(words, proof.clone());
        }
        let risk = percent(self.risk(cell));
        let words = match is_flag {
            true => say!("lesson-unproved-flag", risk = risk),
            false => say!("lesson-riskier-guess", risk = risk, best = percent(self.least_risk)),
        };
        Remark::plain(words).into()
    }

    /// How much riskier a cell is than the safest.
    pub(super) fn excess_risk(&self, cell: Cell) -> f64 {
        self.risk(cell) - self.least_risk
    }

    fn risk(&self, cell: Cell) -> f64 {
        self.analysis.probability(cell).unwrap_or(1.0)
    }

    fn is_answer(&self, cell: Cell) -> bool {
        match self.proof {
            Some(_) => self.risk(cell) == 0.0,
            None => self.risk(cell) < 1.0 && self.excess_risk(cell) <= SAME_RISK,
        }
    }
}

/// A search takes all steps of two numbers as about as simple, and goes by distance. Of those, a
/// player sees a named pattern before any other pair, and a 1-1 before the rest.
async fn simplest_step(
    anywhere: Viewpoint,
    analysis: &Analysis,
    near: Option<Cell>,
) -> Option<Deduction> {
    let nearby = Viewpoint { last_move: near, ..anywhere.clone() };
    let mut proofs = vec![nearby.simplest_safe(analysis).await?];
    if let Some(cell) = near {
        let pattern = Pattern::of(&proofs[0]);
        if pattern > Pattern::OneOne && analysis.safe.contains(&cell) {
            proofs.extend(nearby.prove(cell).await);
        }
        if pattern == Pattern::Pair {
            proofs.extend(anywhere.simplest_safe(analysis).await);
        }
    }
    proofs.into_iter().min_by_key(|proof| Pattern::of(proof).root())
}

/// 1 when only mines are left.
pub(super) fn least_risk(tiles: &impl Tiles, analysis: &Analysis) -> f64 {
    tiles.size().cells().filter_map(|cell| analysis.probability(cell)).fold(1.0, f64::min)
}
