//! A rectangle of a board's cells.

use super::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    /// The top-left cell, on the board.
    pub corner: Cell,
    pub size: Size,
}

impl Patch {
    /// The smallest that holds all of `cells`, if there are any.
    pub fn holding(cells: &[Cell]) -> Option<Self> {
        let span = |place: fn(&Cell) -> u8| {
            let first = cells.iter().map(place).min()?;
            Some((first, cells.iter().map(place).max()? - first + 1))
        };
        let ((top, height), (left, width)) = (span(|cell| cell.row)?, span(|cell| cell.col)?);
        Some(Self { corner: Cell::new(top, left), size: Size { width, height } })
    }

    /// As near to `size`, and to having `middle` in its middle, as the board allows.
    pub fn around(middle: Cell, size: Size, board: Size) -> Self {
        let (width, height) = (size.width.min(board.width), size.height.min(board.height));
        let top = middle.row.saturating_sub(height / 2).min(board.height - height);
        let left = middle.col.saturating_sub(width / 2).min(board.width - width);
        Self { corner: Cell::new(top, left), size: Size { width, height } }
    }

    /// With a margin on each side, as far as the board goes.
    pub fn grown(self, [above, below, before, after]: [u8; 4], board: Size) -> Self {
        let Self { corner: Cell { row, col }, size } = self;
        let corner = Cell::new(row.saturating_sub(above), col.saturating_sub(before));
        let height = (row + size.height).saturating_add(below).min(board.height) - corner.row;
        let width = (col + size.width).saturating_add(after).min(board.width) - corner.col;
        Self { corner, size: Size { width, height } }
    }

    /// The board's cells that it covers, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, col } = self.corner;
        self.size.cells().map(move |cell| Cell::new(row + cell.row, col + cell.col))
    }

    /// Where a cell of the board is within it.
    pub fn place_of(self, cell: Cell) -> Option<Cell> {
        let Cell { row, col } = self.corner;
        let place = Cell::new(cell.row.checked_sub(row)?, cell.col.checked_sub(col)?);
        self.size.contains(place).then_some(place)
    }
}
