//! Cells and their neighbours.

use std::fmt;
use std::num::IntErrorKind;

/// A place on the board, from 0. People read and type cells from 1, as `Display` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub row: u8,
    pub col: u8,
}

impl Cell {
    /// No board has this cell.
    pub const OFF_BOARD: Self = Self::new(u8::MAX, u8::MAX);

    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The straight-line distance, in cells.
    pub fn distance(self, other: Self) -> f32 {
        f32::from(self.row.abs_diff(other.row)).hypot(self.col.abs_diff(other.col).into())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, col) = (u16::from(self.row), u16::from(self.col));
        write!(f, "{},{}", row + 1, col + 1)
    }
}

/// The sides of a board, each at least 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

/// Why typed text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CellError {
    #[error("expected a row and a column, such as 3,4")]
    Unreadable,
    #[error("the rows are 1 to {} and the columns 1 to {}", .0.height, .0.width)]
    Outside(Size),
}

impl Size {
    /// Reads a row and a column, from 1, with commas or spaces between them.
    pub fn parse_cell(self, text: &str) -> Result<Cell, CellError> {
        let words = text.split(|c: char| c == ',' || c.is_whitespace());
        let [row, col] = words.filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] else {
            return Err(CellError::Unreadable);
        };
        let place = |word: &str, side: u8| match word.parse::<i32>() {
            Ok(number) if (1..=side.into()).contains(&number) => Ok((number - 1) as u8),
            Err(error) if *error.kind() == IntErrorKind::InvalidDigit => Err(CellError::Unreadable),
            _ => Err(CellError::Outside(self)),
        };
        Ok(Cell::new(place(row, self.height)?, place(col, self.width)?))
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// Where `cell` is in a list that runs row by row.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.col)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell { row, col }))
    }

    /// The 3x3 block around `centre`, cut off at the edges.
    pub fn block(self, centre: Cell) -> impl Iterator<Item = Cell> {
        let span = |at: u8, side: u8| at.saturating_sub(1)..at.saturating_add(2).min(side);
        span(centre.row, self.height)
            .flat_map(move |row| span(centre.col, self.width).map(move |col| Cell { row, col }))
    }

    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.block(cell).filter(move |&other| other != cell)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_stop_at_the_edges_of_the_largest_board() {
        let size = Size { width: 255, height: 255 };
        let count = |row, col| size.neighbours(Cell::new(row, col)).count();
        assert_eq!([count(0, 0), count(254, 254), count(254, 9), count(9, 9)], [3, 3, 5, 8]);
    }
}
