//! What two numbers prove together.
//!
//! If one needs as many more mines than the other as it has cells of its own, those are mines and
//! the other's own cells are safe. Two undecided numbers can prove nothing else.

use super::cell_set::members;
use super::padded::{DIRECTIONS, Directions, PaddedGrid, Spot};

/// A set of the 7x7 cells around a number, in rows of 8 bits, so that a shift moves it about.
type Picture = u64;

/// Each set of directions as the top-left 3x3 of a picture.
const PICTURES: [Picture; 256] = {
    let mut pictures = [0; 256];
    let mut set = 1_usize;
    while set < 256 {
        let (rows, cols) = DIRECTIONS[set.trailing_zeros() as usize];
        pictures[set] = pictures[set & (set - 1)] | 1 << ((rows + 1) * 8 + cols + 1);
        set += 1;
    }
    pictures
};

/// The mines and the safe cells that `clue` proves with the first number near it that helps.
/// `number_at` gives the mines that an open cell still needs, and its unknown neighbours.
pub fn pair_up(
    grid: PaddedGrid,
    clue: Spot,
    number_at: impl Fn(Spot) -> Option<(i8, Directions)>,
) -> Option<(Picture, Picture)> {
    let picture = |unknown: Directions, rows: isize, cols: isize| {
        PICTURES[usize::from(unknown)] << ((rows + 2) * 8 + cols + 2)
    };
    let (our_need, unknown) = number_at(clue)?;
    let ours = picture(unknown, 0, 0);
    for rows in -2..3 {
        for cols in -2..3 {
            let Some((need, unknown)) = number_at(grid.shifted(clue, rows, cols)) else { continue };
            let theirs = picture(unknown, rows, cols);
            if ours & theirs == 0 || ours == theirs {
                continue;
            }
            let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
            if our_need - need == only_ours.count_ones() as i8 {
                return Some((only_ours, only_theirs));
            } else if need - our_need == only_theirs.count_ones() as i8 {
                return Some((only_theirs, only_ours));
            }
        }
    }
    None
}

/// The spots in a picture around `clue`, row by row.
pub fn pictured(grid: PaddedGrid, clue: Spot, picture: Picture) -> impl Iterator<Item = Spot> {
    let spot = move |bit| grid.shifted(clue, bit as isize / 8 - 3, bit as isize % 8 - 3);
    members(picture.into()).map(spot)
}
