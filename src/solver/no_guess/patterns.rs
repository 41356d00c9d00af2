//! What one number proves, and what two prove together.

use super::field::Field;
use crate::solver::padded::{DIRECTIONS, Spot};

/// Each set of directions as a 3x3 picture in rows of 8 bits, so that a shift moves it about.
const PICTURES: [u32; 256] = {
    let mut pictures = [0; 256];
    let mut set = 1_usize;
    while set < 256 {
        let (rows, cols) = DIRECTIONS[set.trailing_zeros() as usize];
        pictures[set] = pictures[set & (set - 1)] | 1 << ((rows + 1) * 8 + cols + 1);
        set += 1;
    }
    pictures
};

/// Settles the neighbours of a decided clue. A repair may have undecided it since it was listed.
pub fn use_single(field: &mut Field, clue: Spot) {
    if field.at(clue).is_decided() {
        field.hidden_around(clue).for_each(|spot| field.settle(spot));
    }
}

/// Whether `clue` and some other number settled a cell.
///
/// If one needs as many more mines than the other as it has cells of its own, those are mines and
/// the other's own cells are safe. Two undecided numbers can prove nothing else.
pub fn use_pair(field: &mut Field, clue: Spot) -> bool {
    let picture = |hidden: u8, rows: isize, cols: isize| {
        u64::from(PICTURES[usize::from(hidden)]) << ((rows + 2) * 8 + cols + 2)
    };
    let first = field.at(clue);
    let ours = picture(first.hidden, 0, 0);
    for rows in -2..3 {
        for cols in -2..3 {
            let second = field.at(field.shifted(clue, rows, cols));
            if !second.is_clue() {
                continue;
            }
            let theirs = picture(second.hidden, rows, cols);
            if ours & theirs == 0 || ours == theirs {
                continue;
            }
            let needs_all = |more: u8, fewer: u8, own: u64| more == fewer + own.count_ones() as u8;
            if needs_all(first.mines, second.mines, ours & !theirs)
                || needs_all(second.mines, first.mines, theirs & !ours)
            {
                settle_picture(field, clue, ours ^ theirs);
                // It may not have changed, and may yet pair with another number.
                field.note_change(clue);
                return true;
            }
        }
    }
    false
}

/// `picture` is 7x7, around `centre`.
fn settle_picture(field: &mut Field, centre: Spot, mut picture: u64) {
    while picture != 0 {
        let bit = picture.trailing_zeros() as isize;
        field.settle(field.shifted(centre, bit / 8 - 3, bit % 8 - 3));
        picture &= picture - 1;
    }
}
