//! A position with one thing to find: a safe cell, or where there is none the safest guess.

use serde::{Deserialize, Serialize};

use super::Pattern;
use crate::art::Mark;
use crate::formats::Diagram;
use crate::lessons::{Judge, Scene};
use crate::messages::{Phrase, explain, percent, say, tease};
use crate::rules::{Cell, Move, Tiles, step};
use crate::session::{Explanation, Remark};
use crate::solver::{Advice, Analysis, Deduction, Viewpoint, finish};

/// It is written as its scene and its id, and worked out again when it is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "(String, Option<u32>)", try_from = "(String, Option<u32>)")]
pub struct Puzzle {
    pub scene: Scene,
    /// Its `step` is the simplest proof of a safe cell, or `None` when a guess is wanted.
    pub judge: Judge,
    /// Set for one of the player's own missed positions, whose tries are stored under it.
    pub(super) id: Option<u32>,
}

impl From<Puzzle> for (String, Option<u32>) {
    fn from(puzzle: Puzzle) -> Self {
        (puzzle.scene.to_string(), puzzle.id)
    }
}

impl TryFrom<(String, Option<u32>)> for Puzzle {
    type Error = &'static str;

    fn try_from((scene, id): (String, Option<u32>)) -> Result<Self, Self::Error> {
        let scene = Scene::read(&scene).ok_or("it is no board")?;
        Ok(Self { id, ..finish(Self::new(scene, None)).ok_or("it has nothing to find")? })
    }
}

impl Puzzle {
    /// Of proofs that are about as simple, it takes the one nearest to `near`. `None` if the scene
    /// leaves nothing to open, or is too big to be sure that a guess is needed.
    pub(super) async fn new(mut scene: Scene, near: Option<Cell>) -> Option<Self> {
        // Another program's replay may have no mines, and such a board cannot be dealt.
        if scene.mines() == 0 {
            return None;
        }
        let mut judge = Judge::of(scene.viewpoint()).await?;
        // With the wrong flags gone, one that nothing proves would give a mine away.
        scene.keep_flags(|cell| judge.analysis.mines.binary_search(&cell).is_ok());
        judge.seen = scene.viewpoint();
        judge.step = simplest_step(&judge.seen, &judge.analysis, near).await;
        let wants_guess = judge.analysis.exact && 0.0 < judge.least_risk && judge.least_risk < 1.0;
        (judge.step.is_some() || wants_guess).then_some(Self { scene, judge, id: None })
    }

    pub fn diagram(&self) -> Diagram {
        Diagram::of(&self.scene, self.scene.mines())
    }

    /// The pattern of its simplest step.
    pub fn pattern(&self) -> Pattern {
        self.judge.step.as_ref().map_or(Pattern::Guess, Pattern::of)
    }

    pub fn question(&self) -> Phrase {
        if self.judge.step.is_some() { say!("puzzle-find-safe") } else { say!("puzzle-find-guess") }
    }

    /// Every cell that it is right to open, row by row.
    pub fn answers(&self) -> Vec<Cell> {
        self.scene.size().cells().filter(|&cell| self.judge.may_open(cell)).collect()
    }

    /// Whether a move that solved it should be played. The safest guess can still be a mine.
    pub fn is_harmless(&self, tiles: &impl Tiles, made: Move) -> bool {
        !tiles.size().contains(made.cell())
            || step::targets(tiles, made).iter().all(|&cell| !self.scene.tile(cell).mine)
    }

    /// Where to look, with the proof to follow. A guess has no such place.
    pub fn nudge(&self) -> Explanation {
        let Some(proof) = self.judge.step.clone() else {
            return Remark::plain(say!("puzzle-nudge-guess")).into();
        };
        let words = tease(&Advice::Deduction(proof.clone()));
        Explanation { opening: Remark::with_clues(words, &proof), proof: Some(proof) }
    }

    /// The answer, and its proof. It is about the board as the puzzle began.
    pub fn solution(&self) -> Explanation {
        match &self.judge.step {
            Some(proof) => Explanation::headed(explain(proof), proof.clone()),
            None => {
                let words = say!("puzzle-safest", risk = percent(self.judge.least_risk));
                Remark::marking(words, self.answers(), Mark::Guess).into()
            }
        }
    }

    pub fn praise(&self) -> Phrase {
        match self.pattern().as_step() {
            Some(step) => say!("puzzle-right", step = step),
            None => say!("puzzle-right-guess", risk = percent(self.judge.least_risk)),
        }
    }
}

/// A search takes all steps of two numbers as about as simple, and goes by distance. Of those, a
/// player sees a named pattern before any other pair, and a 1-1 before the rest.
async fn simplest_step(
    anywhere: &Viewpoint,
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
