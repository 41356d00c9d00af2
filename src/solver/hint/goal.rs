//! What a search for a deduction is after.

use crate::rules::Cell;

#[derive(Clone, Copy)]
pub enum Goal<'a> {
    Anything,
    SafeCell,
    /// A safe cell, or a mine that has none of these flags.
    News(&'a Flags),
    WrongFlag(&'a Flags),
    About(Cell),
}

impl Goal<'_> {
    pub fn wants(self, cell: Cell, mine: bool) -> bool {
        match self {
            Self::Anything => true,
            Self::SafeCell => !mine,
            Self::News(flags) => !(mine && flags.contains(cell)),
            Self::WrongFlag(flags) => !mine && flags.contains(cell),
            Self::About(subject) => cell == subject,
        }
    }

    /// Whether the player has found this for themselves.
    pub fn is_familiar(self, cell: Cell, mine: bool) -> bool {
        matches!(self, Self::News(_)) && !self.wants(cell, mine)
    }
}

/// By row, then column.
pub struct Flags(Vec<[bool; 256]>);

impl Flags {
    pub fn new(cells: &[Cell]) -> Self {
        let mut rows = vec![[false; 256]; 256];
        for cell in cells {
            rows[usize::from(cell.row)][usize::from(cell.col)] = true;
        }
        Self(rows)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)][usize::from(cell.col)]
    }
}
