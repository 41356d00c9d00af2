//! Running counts that decide the outcome without a look at the whole board.

use super::{Cover, Spec, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    spec: Spec,
    open: u32,
    flags: u32,
    mine_hit: bool,
}

impl Tally {
    pub fn new(spec: Spec) -> Self {
        Self { spec, open: 0, flags: 0, mine_hit: false }
    }

    /// Counts the change of `tile`, as it was, to `cover`.
    pub fn record(&mut self, tile: Tile, cover: Cover) {
        self.flags -= u32::from(tile.cover == Cover::Flag);
        match cover {
            Cover::Flag => self.flags += 1,
            Cover::Open if tile.mine => self.mine_hit = true,
            Cover::Open => self.open += 1,
            Cover::Hidden | Cover::Question => {}
        }
    }

    /// Negative with more flags than mines.
    pub fn mines_left(&self) -> i32 {
        self.spec.mines() as i32 - self.flags as i32
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if self.mine_hit {
            Some(Outcome::Lost)
        } else {
            (self.open == self.spec.safe_cells()).then_some(Outcome::Won)
        }
    }
}
