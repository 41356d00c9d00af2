//! How much work a board takes.

use super::{Cell, Tiles};

/// 3BV: the fewest left clicks that clear a board. One for each opening, and one for each safe
/// number that touches no opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    pub solved: u32,
    pub total: u32,
}

impl Bbbv {
    pub fn of(tiles: &impl Tiles) -> Self {
        let size = tiles.size();
        let mut counted = vec![false; size.area()];
        let mut bbbv = Self::default();
        for cell in size.cells() {
            if tiles.tile(cell).is_zero() && !counted[size.index(cell)] {
                bbbv.count(walk_opening(tiles, cell, &mut counted));
            }
        }
        for cell in size.cells().filter(|&cell| !counted[size.index(cell)]) {
            let tile = tiles.tile(cell);
            if !tile.mine {
                bbbv.count(tile.is_open());
            }
        }
        bbbv
    }

    /// `None` for a game that took no time.
    pub fn per_second(self, millis: u64) -> Option<f64> {
        (millis > 0).then(|| f64::from(self.solved) * 1000.0 / millis as f64)
    }

    fn count(&mut self, solved: bool) {
        self.total += 1;
        self.solved += u32::from(solved);
    }
}

/// Marks the opening around `start` and its rim as counted, and says whether all its zeros are open.
fn walk_opening(tiles: &impl Tiles, start: Cell, counted: &mut [bool]) -> bool {
    let size = tiles.size();
    counted[size.index(start)] = true;
    let mut zeros = vec![start];
    let mut all_open = true;
    while let Some(zero) = zeros.pop() {
        all_open &= tiles.tile(zero).is_open();
        for cell in size.neighbours(zero) {
            let seen = std::mem::replace(&mut counted[size.index(cell)], true);
            if !seen && tiles.tile(cell).is_zero() {
                zeros.push(cell);
            }
        }
    }
    all_open
}
