//! ZiNi: a greedy estimate of the fewest clicks that clear a board with flags and chords.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::units::Units;
use crate::rules::{Cell, Size, Tiles};

pub fn zini(tiles: &impl Tiles, units: &Units) -> u32 {
    play(tiles, units).clicks
}

/// The cells that the greedy way chords on.
pub fn zini_chords(tiles: &impl Tiles, units: &Units) -> Vec<Cell> {
    play(tiles, units).chords
}

fn play<'a, T: Tiles>(tiles: &'a T, units: &'a Units) -> Player<'a, T> {
    let size = tiles.size();
    let mut player = Player::new(tiles, units);
    let mut by_column =
        (0..size.width).flat_map(|col| (0..size.height).map(move |row| Cell::new(row, col)));
    loop {
        if let Some(cell) = player.best_chord() {
            player.chord(cell);
        } else if let Some(cell) = by_column.find(|&cell| player.is_unsolved_unit(cell)) {
            player.click(cell);
        } else {
            return player;
        }
    }
}

struct Player<'a, T> {
    tiles: &'a T,
    units: &'a Units,
    size: Size,
    /// Open, or flagged if a mine.
    done: Vec<bool>,
    /// The clicks that a chord on each safe cell would save.
    premiums: Vec<i8>,
    /// Premium, then column and row. An entry is stale once its cell's premium has changed.
    offers: BinaryHeap<(i8, Reverse<(u8, u8)>)>,
    clicks: u32,
    chords: Vec<Cell>,
}

impl<'a, T: Tiles> Player<'a, T> {
    fn new(tiles: &'a T, units: &'a Units) -> Self {
        let size = tiles.size();
        // One click opens the cell and another chords.
        let mut premiums: Vec<i8> =
            size.cells().map(|cell| -2 - tiles.tile(cell).adjacent as i8).collect();
        for cell in units.all().flat_map(|unit| &unit.reach) {
            premiums[size.index(*cell)] += 1;
        }
        let (done, offers) = (vec![false; size.area()], BinaryHeap::new());
        let mut player =
            Self { tiles, units, size, done, premiums, offers, clicks: 0, chords: Vec::new() };
        size.cells().for_each(|cell| player.adjust(cell, 0));
        player
    }

    fn is_unsolved_unit(&self, cell: Cell) -> bool {
        !self.done[self.size.index(cell)] && self.units.solved_by(cell).is_some()
    }

    fn best_chord(&mut self) -> Option<Cell> {
        loop {
            let (premium, Reverse((col, row))) = self.offers.pop()?;
            let cell = Cell::new(row, col);
            if self.premiums[self.size.index(cell)] == premium {
                return Some(cell);
            }
        }
    }

    fn chord(&mut self, centre: Cell) {
        self.chords.push(centre);
        self.click(centre);
        for cell in self.size.neighbours(centre) {
            if self.tiles.tile(cell).mine { self.flag(cell) } else { self.open(cell) }
        }
        self.clicks += 1;
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += u32::from(!self.done[self.size.index(cell)]);
        self.open(cell);
    }

    fn flag(&mut self, mine: Cell) {
        if self.finish(mine) {
            self.clicks += 1;
            self.size.neighbours(mine).for_each(|cell| self.adjust(cell, 1));
        }
    }

    fn open(&mut self, cell: Cell) {
        if !self.finish(cell) {
            return;
        }
        self.adjust(cell, 1);
        let Some(unit) = self.units.solved_by(cell) else { return };
        for &other in &unit.reach {
            let newly_open = unit.is_opening && self.finish(other);
            self.adjust(other, i8::from(newly_open) - 1);
        }
    }

    /// Whether the cell was still to do.
    fn finish(&mut self, cell: Cell) -> bool {
        !std::mem::replace(&mut self.done[self.size.index(cell)], true)
    }

    fn adjust(&mut self, cell: Cell, change: i8) {
        let premium = &mut self.premiums[self.size.index(cell)];
        *premium += change;
        if *premium >= 0 && !self.tiles.tile(cell).mine {
            self.offers.push((*premium, Reverse((cell.col, cell.row))));
        }
    }
}
