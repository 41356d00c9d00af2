//! What a search for a deduction is after.

use crate::rules::Cell;
use crate::solver::cell_set::CellSet;

/// The sets hold the player's flags.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    SafeCell,
    /// A safe cell, or a mine that has no flag.
    News(&'a CellSet),
    UnflaggedMine(&'a CellSet),
    WrongFlag(&'a CellSet),
    About(Cell),
}

impl Goal<'_> {
    pub fn wants(self, cell: Cell, mine: bool) -> bool {
        match self {
            Self::SafeCell => !mine,
            Self::News(flags) => !(mine && flags.contains(cell)),
            Self::UnflaggedMine(flags) => mine && !flags.contains(cell),
            Self::WrongFlag(flags) => !mine && flags.contains(cell),
            Self::About(subject) => cell == subject,
        }
    }
}
