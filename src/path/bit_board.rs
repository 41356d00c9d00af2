//! A board of up to 8 by 8 as a few words of bits, so that a search can play thousands a second.

use crate::rules::{Cell, Size};
use crate::solver::Position;

/// A bit for each cell, in rows of 8.
pub type Bits = u64;

const LEFT_COLUMN: Bits = 0x0101_0101_0101_0101;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitBoard {
    pub size: Size,
    pub mines: Bits,
    pub open: Bits,
    /// Neither open nor proved to be safe or a mine.
    pub unknown: Bits,
}

/// Unknown cells, and how many mines they hold between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MineSum {
    pub cells: Bits,
    pub mines: u32,
}

/// An open number that touches an unknown cell.
#[derive(Clone, Copy)]
pub struct LiveNumber {
    /// The place of its bit.
    pub place: i32,
    pub shown: u32,
    pub rest: MineSum,
}

pub fn bit(cell: Cell) -> Bits {
    1 << (8 * cell.row + cell.col)
}

/// Each cell alone.
pub fn each(mut cells: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let first = cells & cells.wrapping_neg();
        cells ^= first;
        (first != 0).then_some(first)
    })
}

/// The cells and their neighbours.
fn grown(cells: Bits) -> Bits {
    let wide = cells | (cells << 1 & !LEFT_COLUMN) | (cells & !LEFT_COLUMN) >> 1;
    wide | wide << 8 | wide >> 8
}

pub fn all_cells(size: Size) -> Bits {
    (LEFT_COLUMN * ((1 << size.width) - 1)) >> (8 * (8 - size.height))
}

impl BitBoard {
    /// The board after a click on each safe cell of `clicked`.
    pub fn new(size: Size, mines: Bits, clicked: Bits) -> Self {
        let mut board = Self { size, mines, open: 0, unknown: all_cells(size) };
        board.unknown &= !clicked | mines;
        board.open_safe_cells();
        board
    }

    /// Opens each cell that is known to be safe, with its cascade.
    pub fn open_safe_cells(&mut self) {
        let safe = all_cells(self.size) & !self.mines;
        while self.open != safe & !self.unknown {
            self.open = safe & !self.unknown;
            self.unknown &= !grown(self.open & !grown(self.mines));
        }
    }

    /// How many safe cells are still to be opened.
    pub fn left_to_open(&self) -> u32 {
        (all_cells(self.size) & !self.mines & !self.open).count_ones()
    }

    fn shown(&self, cell: Bits) -> u32 {
        (grown(cell) & self.mines).count_ones()
    }

    /// What the player sees.
    pub fn position(&self) -> Position {
        let mut position = Position::hidden(self.size, self.mines.count_ones());
        for cell in self.size.cells().filter(|&cell| self.open & bit(cell) != 0) {
            position.set(cell, Some(self.shown(bit(cell)) as u8));
        }
        position
    }

    pub fn numbers(&self) -> Vec<LiveNumber> {
        let number = |cell: Bits| {
            let cells = grown(cell) & self.unknown;
            let rest = MineSum { cells, mines: (cells & self.mines).count_ones() };
            LiveNumber { place: cell.trailing_zeros() as i32, shown: self.shown(cell), rest }
        };
        each(self.open & grown(self.unknown)).map(number).collect()
    }
}
