//! What was read in a picture, and what is still to be asked.

use crate::formats::Diagram;
use crate::rules::{Cell, Look, Size};

/// Columns, rows and mines of the classic levels, then of Google's.
pub const STANDARD_BOARDS: [(u8, u8, u32); 7] =
    [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99), (10, 8, 10), (18, 14, 40), (24, 20, 99)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Top,
    Right,
    Bottom,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Left, Self::Top, Self::Right, Self::Bottom];

    pub(super) fn axis(self) -> usize {
        self as usize % 2
    }

    pub(super) fn is_far(self) -> bool {
        matches!(self, Self::Right | Self::Bottom)
    }

    pub(super) fn holds(self, size: Size, cell: Cell) -> bool {
        match self {
            Self::Left => cell.col == 0,
            Self::Top => cell.row == 0,
            Self::Right => cell.col == size.width - 1,
            Self::Bottom => cell.row == size.height - 1,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The left, top, right and bottom of the cells, in the picture's pixels.
    pub bounds: [f32; 4],
    /// The likeliest reading of every whole cell, with no mine count. Prove nothing from it: that is
    /// what [`Self::position`] is for.
    pub cells: Diagram,
    /// Groups of alike cells that may be misread.
    pub questions: Vec<Vec<Cell>>,
    /// Where the board may go on beyond what the picture shows.
    pub cut_off: Vec<Side>,
}

impl Reading {
    /// Row by row.
    pub fn unsure(&self) -> Vec<Cell> {
        let mut cells = self.questions.concat();
        cells.sort();
        cells.dedup();
        cells
    }

    /// Says what a cell is. If it was asked about, that answers for its whole group.
    pub fn answer(&mut self, cell: Cell, look: Look) {
        let asked = self.questions.extract_if(.., |group| group.contains(&cell)).flatten();
        asked.chain([cell]).for_each(|cell| self.cells.set(cell, look));
    }

    /// The left, top, right and bottom of a cell, with so many cells around it.
    pub fn bounds_of(&self, cell: Cell, around: f32) -> [f32; 4] {
        let ([left, top, ..], [across, down]) = (self.bounds, self.pitch());
        let (x, y) = (left + f32::from(cell.col) * across, top + f32::from(cell.row) * down);
        let (before, after) = (around, 1.0 + around);
        [x - before * across, y - before * down, x + after * across, y + after * down]
    }

    /// A cell's width and height.
    pub fn pitch(&self) -> [f32; 2] {
        pitch(self.bounds, self.cells.size())
    }

    /// The usual count for a board of this size, for the player to confirm.
    pub fn offered_mines(&self) -> Option<u32> {
        standard_mines(self.cells.size()).filter(|_| self.cut_off.is_empty())
    }

    /// What proofs may lean on, once no question is open. A number at a cut counts cells that the
    /// picture lacks, so it is left out.
    pub fn position(&self) -> Option<Diagram> {
        let (mut diagram, size) = (self.cells.clone(), self.cells.size());
        for cell in size.cells().filter(|&it| self.cut_off.iter().any(|side| side.holds(size, it)))
        {
            if matches!(diagram.look(cell), Look::Number(1..)) {
                diagram.set(cell, Look::Hidden);
            }
        }
        self.questions.is_empty().then_some(diagram)
    }
}

pub(super) fn pitch([left, top, right, bottom]: [f32; 4], size: Size) -> [f32; 2] {
    [(right - left) / f32::from(size.width), (bottom - top) / f32::from(size.height)]
}

/// A phone turns a board on its side.
pub(super) fn standard_mines(size: Size) -> Option<u32> {
    let sides = (size.width.max(size.height), size.width.min(size.height));
    STANDARD_BOARDS.iter().find(|board| (board.0, board.1) == sides).map(|board| board.2)
}
