//! One no-guess board a day, the same for everyone.

use super::{Undealable, lay};
use crate::rules::{Cell, Deal, Layout, Rules, Spec};

const SIDE: u8 = 16;
const MINES: u32 = 40;
/// The start keeps this far from the edges, where openings are small.
const MARGIN: u8 = 2;
/// 2^64 over the golden ratio, which scatters consecutive days.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// The board and the start cell of this day since 1970.
pub async fn daily(day: u32) -> Result<(Layout, Cell), Undealable> {
    let seed = (u64::from(day) + 1).wrapping_mul(SCATTER);
    let [row, col, ..] = seed.to_be_bytes().map(|byte| MARGIN + byte % (SIDE - 2 * MARGIN));
    let start = Cell::new(row, col);
    let spec = Spec::new(SIDE.into(), SIDE.into(), MINES).expect("a playable board");
    let rules = Rules { no_guess: true, ..Rules::default() };
    Ok((lay(&Deal::Random { spec, seed }, &rules, start).await?, start))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::solver::finish;

    /// Players on different releases must get the same board.
    #[test]
    fn a_day_keeps_its_board() {
        let (layout, start) = finish(daily(20_000)).unwrap();
        let fingerprint = crc32fast::hash(layout.to_string().as_bytes());
        assert_eq!((fingerprint, start), (939_168_296, Cell::new(6, 3)));
    }

    #[test]
    fn each_day_has_its_own_board_that_starts_with_an_opening() {
        let mut seen = HashSet::new();
        for day in (20_000..20_060).chain([0, u32::MAX]) {
            let (layout, start) = finish(daily(day)).unwrap();
            assert!(layout.size().block(start).all(|cell| !layout.is_mine(cell)));
            assert!(seen.insert(layout));
        }
    }
}
