//! Running counts that decide the outcome without a look at the whole board.

use super::{Cover, Spec, Tile, Tiles, Win};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    spec: Spec,
    win: Win,
    open: u32,
    flags: u32,
    /// Stays 0 until the start, since no tile has a mine before it.
    flagged_mines: u32,
    mine_hit: bool,
}

impl Tally {
    pub fn new(spec: Spec, win: Win) -> Self {
        Self { spec, win, open: 0, flags: 0, flagged_mines: 0, mine_hit: false }
    }

    /// Call once the mines are laid: some may have landed under flags.
    pub fn start(&mut self, tiles: &impl Tiles) {
        let all = tiles.size().cells().map(|cell| tiles.tile(cell));
        self.flagged_mines =
            all.filter(|tile| tile.mine && tile.cover == Cover::Flag).count() as u32;
    }

    /// Counts the change of `tile`, as it was, to `cover`.
    pub fn record(&mut self, tile: Tile, cover: Cover) {
        self.flags -= u32::from(tile.cover == Cover::Flag);
        if tile.mine {
            self.flagged_mines -= u32::from(tile.cover == Cover::Flag);
            self.flagged_mines += u32::from(cover == Cover::Flag);
        }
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

    /// The share of the safe cells that are open, or 1 once the game is won.
    pub fn progress(&self) -> f64 {
        match self.outcome() {
            Some(Outcome::Won) => 1.0,
            _ => f64::from(self.open) / f64::from(self.spec.safe_cells()),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let cleared = self.open == self.spec.safe_cells();
        let flagged = self.flagged_mines == self.spec.mines() && self.flags == self.flagged_mines;
        let won = match self.win {
            Win::Reveal => cleared,
            Win::Flags => flagged,
            Win::Either => cleared || flagged,
        };
        if self.mine_hit { Some(Outcome::Lost) } else { won.then_some(Outcome::Won) }
    }
}
