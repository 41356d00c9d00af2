//! Numbers the cells of a board with a margin around it, so that no step needs to test for an edge.

use crate::rules::{Cell, Size};

/// A cell's place in a [`PaddedGrid`]. Spots run row by row.
pub type Spot = usize;

/// What is known of a spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SpotState {
    #[default]
    Outside,
    Unknown,
    /// Proved so, and still to be opened.
    Safe,
    Mine,
    Open,
}

/// Two numbers can share a neighbour from this far apart.
const MARGIN: usize = 2;

/// Rows and columns to each neighbour. Opposite directions add up to 7.
pub const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Some of a spot's neighbours, as a bit for each of the [`DIRECTIONS`].
pub type Directions = u8;

/// The margin before a row is also the margin after the row above. No-guess dealing counts its
/// work by `spot_count`, so another shape would change the board of a seed.
#[derive(Clone, Copy, Debug)]
pub struct PaddedGrid {
    /// From a spot to the one below it.
    pub stride: usize,
    /// One more than the largest spot.
    pub spot_count: usize,
}

impl PaddedGrid {
    pub fn new(size: Size) -> Self {
        let stride = usize::from(size.width) + MARGIN;
        Self { stride, spot_count: (usize::from(size.height) + 2 * MARGIN) * stride + MARGIN }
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

    /// In the order of the [`DIRECTIONS`]. Some may be in the margin.
    #[inline]
    pub fn around(self, spot: Spot) -> [Spot; 8] {
        let (above, below) = (spot - self.stride, spot + self.stride);
        [above - 1, above, above + 1, spot - 1, spot + 1, below - 1, below, below + 1]
    }

    /// Each neighbour, with the direction in which `spot` lies from it.
    #[inline]
    pub fn facing(self, spot: Spot) -> impl Iterator<Item = (Spot, Directions)> {
        let around = self.around(spot);
        (0..8).map(move |direction| (around[direction], 0x80 >> direction))
    }

    /// For each spot, the directions in which it has a chosen neighbour. One direction at a time,
    /// which the processor does for many spots at once.
    pub fn directions_to(self, is_chosen: &[bool]) -> Vec<Directions> {
        let (mut directions, first) = (vec![0; self.spot_count], self.stride + 1);
        for (bit, neighbour) in self.around(first).into_iter().enumerate() {
            for (own, &is_chosen) in directions[first..].iter_mut().zip(&is_chosen[neighbour..]) {
                *own |= u8::from(is_chosen) << bit;
            }
        }
        directions
    }

    #[inline]
    pub fn towards(self, spot: Spot, mut directions: Directions) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let &(rows, cols) = DIRECTIONS.get(directions.trailing_zeros() as usize)?;
            directions &= directions - 1;
            Some(self.shifted(spot, rows, cols))
        })
    }
}
