//! How much work a board takes, and how well a game did it.

mod units;
mod zini;

pub use self::units::Units;
pub use self::zini::zini_chords;
use super::{Deal, Game, Layout, Move, Outcome, Record, Rules, Tiles};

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
        let (outcome, time_ms) = (game.outcome(), record.elapsed_ms);
        let mut metrics = Self { outcome, time_ms, ..Self::measure(game, &record.layout) };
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
        Self::measure(Game::new(Deal::Fixed(layout.clone()), Rules::default()), layout)
    }

    fn measure(mut game: Game, layout: &Layout) -> Self {
        // A game holds no mines until its first reveal.
        if !game.is_started() {
            game.lay_mines(layout);
        }
        let units = Units::of(&game);
        Self {
            bbbv: Bbbv::among(&units),
            openings: units.openings(),
            islands: units.islands(),
            zini: zini::zini(&game, &units),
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

/// 3BV: the fewest left clicks that clear a board. One for each opening, and one for each safe
/// number that touches no opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bbbv {
    pub solved: u32,
    pub total: u32,
}

impl Bbbv {
    pub fn of(tiles: &impl Tiles) -> Self {
        Self::among(&Units::of(tiles))
    }

    fn among(units: &Units) -> Self {
        let solved = units.all().filter(|unit| unit.is_solved).count() as u32;
        Self { solved, total: units.all().count() as u32 }
    }

    /// `None` for a game that took no time.
    pub fn per_second(self, millis: u64) -> Option<f64> {
        (millis > 0).then(|| f64::from(self.solved) * 1000.0 / millis as f64)
    }
}

#[cfg(test)]
mod tests;
