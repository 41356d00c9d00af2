//! Something that is proved, with its proof.

use super::{ProofStep, Reason, StepKind};
use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    /// Row by row. They are the conclusion of the last step.
    pub cells: Vec<Cell>,
    /// Whether `cells` are all mines. Otherwise they are all safe.
    pub mines: bool,
    /// Every number that the steps show, in the order of telling.
    pub clues: Vec<Cell>,
    pub uses_count: bool,
    /// That of the hardest step.
    pub reason: Reason,
    /// The mines without a flag that one number gives, row by row. Empty if the steps need none.
    pub known_mines: Vec<Cell>,
    /// At least one. They take `known_mines`, and the flags that can be proved, as known.
    pub steps: Box<[ProofStep]>,
}

/// What an earlier step found about a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub cell: Cell,
    pub mine: bool,
    /// It holds only within a supposition that is still open.
    pub supposed: bool,
}

impl Deduction {
    /// Those of the known mines that the steps count off.
    pub fn leant_on(&self) -> impl Iterator<Item = Cell> {
        let is_used = |mine: &Cell| self.clues.iter().any(|clue| clue.distance(*mine) < 2.0);
        self.known_mines.iter().copied().filter(move |mine| self.uses_count || is_used(mine))
    }

    /// What is to be drawn as known beside the step with this index. A contradiction still has the
    /// findings that led to it, but not the supposed cell, about which it concludes.
    pub fn found_before(&self, step: usize) -> Vec<Found> {
        let (mut found, mut opened_at) = (Vec::new(), Vec::new());
        for earlier in self.steps.iter().take(step) {
            match earlier.kind {
                StepKind::Suppose => opened_at.push(found.len()),
                StepKind::Contradiction => found.truncate(opened_at.pop().unwrap_or(0)),
                StepKind::Deduce | StepKind::Count => {}
            }
            let (mine, supposed) = (earlier.mines, !opened_at.is_empty());
            found.extend(earlier.cells.iter().map(|&cell| Found { cell, mine, supposed }));
        }
        if self.steps.get(step).is_some_and(|step| step.kind == StepKind::Contradiction)
            && let Some(supposed_cell) = opened_at.pop()
        {
            found.remove(supposed_cell);
        }
        found
    }
}
