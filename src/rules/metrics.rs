//! How much work a board takes, and how well a game did it.

mod units;
mod zini;

use self::units::Units;
use super::{Cell, Cover, Game, Layout, Move, Outcome, Record, Size, Tile, Tiles};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Metrics {
    pub outcome: Option<Outcome>,
    pub time_ms: u32,
    pub bbbv: Bbbv,
    pub openings: u32,
    pub islands: u32,
    pub zini: u32,
    pub left: u32,
    pub right: u32,
    pub chords: u32,
}

impl Metrics {
    pub fn of(record: &Record) -> Self {
        let game = record.game();
        let mut metrics = Self::measure(&CoveredLayout::new(&record.layout, Some(&game)));
        (metrics.outcome, metrics.time_ms) = (game.outcome(), record.elapsed_ms);
        for played in &record.moves {
            match played.made {
                Move::Open(_) => metrics.left += 1,
                Move::Mark(_) => metrics.right += 1,
                Move::Chord(_) => metrics.chords += 1,
            }
        }
        metrics
    }

    /// The figures of a board that nobody has touched.
    pub fn of_layout(layout: &Layout) -> Self {
        Self::measure(&CoveredLayout::new(layout, None))
    }

    fn measure(board: &CoveredLayout) -> Self {
        let units = Units::of(board);
        Self {
            bbbv: Bbbv::of(board),
            openings: units.openings(),
            islands: units.islands(),
            zini: zini::zini(board, &units),
            ..Self::default()
        }
    }

    pub fn clicks(&self) -> u32 {
        self.left + self.right + self.chords
    }

    /// Solved 3BV over clicks, also known as IOE. `None` before the first click.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks() > 0).then(|| f64::from(self.bbbv.solved) / f64::from(self.clicks()))
    }

    /// The time that the whole board would take at this pace. `None` while nothing is solved.
    pub fn estimated_ms(&self) -> Option<u32> {
        let scaled = u64::from(self.time_ms) * u64::from(self.bbbv.total);
        let estimate = scaled.checked_div(self.bbbv.solved.into())?;
        Some(estimate.try_into().unwrap_or(u32::MAX))
    }
}

/// A layout under a game's covers. The game itself holds no mines until its first reveal.
struct CoveredLayout {
    size: Size,
    tiles: Vec<Tile>,
}

impl CoveredLayout {
    fn new(layout: &Layout, game: Option<&Game>) -> Self {
        let tile = |cell| Tile {
            mine: layout.is_mine(cell),
            adjacent: layout.adjacent(cell),
            cover: game.map_or(Cover::Hidden, |game| game.tile(cell).cover),
        };
        Self { size: layout.size(), tiles: layout.size().cells().map(tile).collect() }
    }
}

impl Tiles for CoveredLayout {
    fn size(&self) -> Size {
        self.size
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size.index(cell)]
    }
}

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

#[cfg(test)]
mod tests;
