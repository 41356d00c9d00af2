//! Numbers the cells of a board with a margin around it, so that no step needs to test for an edge.

use crate::rules::{Cell, Size};

/// A cell's place in a [`PaddedGrid`]. Spots run row by row.
pub type Spot = usize;

/// Two numbers can share a neighbour from this far apart.
pub const MARGIN: usize = 2;

/// Rows and columns to each neighbour. Opposite directions add up to 7.
pub const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The margin before a row is also the margin after the row above. No-guess dealing counts its
/// work by `spot_count`, so another shape would change the board of a seed.
#[derive(Clone, Copy, Debug)]
pub struct PaddedGrid {
    stride: usize,
    spot_count: usize,
}

impl PaddedGrid {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width) + MARGIN;
        Self { stride, spot_count: (usize::from(size.height) + 2 * MARGIN) * stride + MARGIN }
    }

    /// From a spot to the one below it.
    pub fn stride(self) -> usize {
        self.stride
    }

    /// One more than the largest spot.
    pub fn spot_count(self) -> usize {
        self.spot_count
    }

    pub fn spot(self, cell: Cell) -> Spot {
        (usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.col) + MARGIN
    }

    pub fn cell(self, spot: Spot) -> Cell {
        Cell::new((spot / self.stride - MARGIN) as u8, (spot % self.stride - MARGIN) as u8)
    }

    pub fn shifted(self, spot: Spot, rows: isize, cols: isize) -> Spot {
        spot.wrapping_add_signed(rows * self.stride as isize + cols)
    }

    /// What to add to a spot to go in each of the [`DIRECTIONS`].
    pub fn steps(self) -> [isize; 8] {
        DIRECTIONS.map(|(rows, cols)| rows * self.stride as isize + cols)
    }
}
