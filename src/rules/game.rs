//! A game on a flat array, for everything that plays without Bevy.

use super::{
    Cell, Cover, Deal, Layout, Move, Outcome, Played, Rules, Size, Tally, Tile, Tiles, step,
};

#[derive(Clone, Debug)]
pub struct Game {
    deal: Deal,
    rules: Rules,
    tiles: Vec<Tile>,
    tally: Tally,
    started: bool,
}

impl Game {
    pub fn new(deal: Deal, rules: Rules) -> Self {
        let spec = deal.spec();
        let tiles = vec![Tile::default(); spec.size().area()];
        Self { deal, rules, tiles, tally: Tally::new(spec, rules.win), started: false }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.tally.outcome()
    }

    /// Whether the first reveal has been made.
    pub fn is_started(&self) -> bool {
        self.started
    }

    pub fn progress(&self) -> f64 {
        self.tally.progress()
    }

    pub fn mines_left(&self) -> i32 {
        self.tally.mines_left()
    }

    /// Plays a move. One that is off the board or after the end does nothing.
    pub fn play(&mut self, played: Move) {
        if self.outcome().is_some() || !self.size().contains(played.cell()) {
            return;
        }
        if let Move::Mark(cell) = played
            && let Some(cover) = step::next_mark(self.tile(cell), &self.rules)
        {
            self.set_cover(cell, cover);
        }
        let targets = step::targets(self, played);
        if !self.started && !targets.is_empty() {
            self.lay_mines(&self.deal.lay(&self.rules, played.cell()));
        }
        for cell in step::routine_flags(self, played, &self.rules) {
            self.set_cover(cell, Cover::Flag);
        }
        self.cascade(targets);
        if self.outcome() == Some(Outcome::Won) {
            for cell in step::unflagged_mines(self) {
                self.set_cover(cell, Cover::Flag);
            }
        }
    }

    /// In place of the deal's, or of mines that were laid before. It must fit the open numbers.
    pub fn lay_mines(&mut self, layout: &Layout) {
        for (cell, tile) in layout.size().cells().zip(&mut self.tiles) {
            tile.mine = layout.is_mine(cell);
            tile.adjacent = layout.adjacent(cell);
        }
        let mut tally = self.tally;
        tally.start(self);
        (self.tally, self.started) = (tally, true);
    }

    /// Plays a move from a log, as it was played then.
    pub fn replay(&mut self, played: Played) {
        self.rules.question_marks = played.question_marks;
        self.play(played.made);
    }

    fn cascade(&mut self, mut wave: Vec<Cell>) {
        let mut depth = 0;
        while !wave.is_empty() {
            let mut next = Vec::new();
            for cell in wave {
                if self.tile(cell).may_open() {
                    self.set_cover(cell, Cover::Open);
                    if step::spreads(self.tile(cell), depth, &self.rules) {
                        let around = self.size().neighbours(cell);
                        next.extend(around.filter(|&other| step::gives_way(self.tile(other))));
                    }
                }
            }
            (wave, depth) = (next, depth + 1);
        }
    }

    fn set_cover(&mut self, cell: Cell, cover: Cover) {
        let index = self.size().index(cell);
        self.tally.record(self.tiles[index], cover);
        self.tiles[index].cover = cover;
    }
}

impl Tiles for Game {
    fn size(&self) -> Size {
        self.deal.spec().size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size().index(cell)]
    }
}

#[cfg(test)]
mod tests;
