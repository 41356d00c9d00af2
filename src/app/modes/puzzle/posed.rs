//! The puzzle on the board, what follows it, and how the player is doing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::game::{Begin, ModeState, OpenPuzzles};
use crate::app::services::Mode;
use crate::rules::Cell;
use crate::training::{Finding, FindingKind, Puzzle};

/// A finding of a review, as a puzzle.
#[derive(Clone, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: Puzzle,
    /// The row and column of the cell that was played in the game.
    played: Option<(u8, u8)>,
}

impl Task {
    pub fn of(finding: &Finding) -> Option<Self> {
        // The move that ended a stall is often the answer.
        let played = (finding.kind != FindingKind::Stall).then_some(finding.cell);
        Some(Self { puzzle: finding.puzzle.clone()?, played: played.map(|it| (it.row, it.col)) })
    }

    pub fn played(&self) -> Option<Cell> {
        self.played.map(|(row, col)| Cell::new(row, col))
    }
}

impl From<Puzzle> for Task {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, played: None }
    }
}

#[derive(Resource, Clone, Deref, Serialize, Deserialize)]
pub struct Posed {
    #[deref]
    task: Task,
    /// `None` for the findings of a review.
    pub source: Option<OpenPuzzles>,
    /// The later findings of the same review.
    pub later: Vec<Task>,
    /// Otherwise the way leads back.
    pub has_next: bool,
    pub is_solved: bool,
    pub has_failed: bool,
    /// How many were solved at the first try, one after another.
    pub run: u32,
    /// Where a board that overflows is still to be panned to.
    #[serde(skip)]
    pub look_at: Option<Cell>,
}

impl ModeState for Posed {
    const MODE: Mode = Mode { name: "puzzle", leave: Some("puzzle-leave"), ..Mode::STUDY };
}

impl Posed {
    pub fn new(task: Task, source: Option<OpenPuzzles>, has_next: bool) -> Self {
        let look_at = task.played().or(task.puzzle.answers().first().copied());
        let (is_solved, has_failed) = (false, false);
        Self { task, source, later: Vec::new(), has_next, is_solved, has_failed, run: 0, look_at }
    }

    pub fn first_of(findings: &[Task]) -> Option<Self> {
        let (first, later) = findings.split_first()?;
        Some(Self { later: later.to_vec(), ..Self::new(first.clone(), None, !later.is_empty()) })
    }
}

impl Command for Posed {
    type Out = ();

    fn apply(mut self, world: &mut World) {
        self.run = world.get_resource::<Self>().map_or(0, |last| last.run);
        Begin::in_mode(self.puzzle.scene.session(), self).apply(world);
    }
}
