//! The figures by which wins are compared.

use crate::messages::{Phrase, fixed, say};
use crate::rules::Metrics;
use crate::storage::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// In seconds.
    Time,
    /// 3BV a second.
    Speed,
    /// In percent.
    Efficiency,
}

impl Measure {
    pub const ALL: [Self; 3] = [Self::Time, Self::Speed, Self::Efficiency];

    pub fn name(self) -> Phrase {
        match self {
            Self::Time => say!("metric-time"),
            Self::Speed => "3BV/s".into(),
            Self::Efficiency => say!("metric-efficiency"),
        }
    }

    /// `None` for a ratio with nothing to divide by.
    pub fn of(self, metrics: &Metrics) -> Option<f64> {
        match self {
            Self::Time => Some(f64::from(metrics.time_ms) / 1000.0),
            Self::Speed => metrics.bbbv.per_second(metrics.time_ms.into()),
            Self::Efficiency => metrics.efficiency().map(|ratio| 100.0 * ratio),
        }
    }

    /// With its unit, or a dash where there is no figure.
    pub fn show(self, value: Option<f64>) -> Phrase {
        let places = match self {
            Self::Time => 3,
            Self::Speed => 2,
            Self::Efficiency => 0,
        };
        value.map_or("–".into(), |value| self.with_unit(fixed(value, places)))
    }

    pub fn show_of(self, metrics: &Metrics) -> Phrase {
        self.show(self.of(metrics))
    }

    pub(super) fn with_unit(self, number: Phrase) -> Phrase {
        match self {
            Self::Time => say!("seconds", value = number),
            Self::Speed => number,
            Self::Efficiency => say!("percent", value = number),
        }
    }

    /// Turned so that less is better.
    pub(super) fn rank(self, value: f64) -> f64 {
        if self == Self::Time { value } else { -value }
    }

    /// Only of a win that took skill: one that a single click makes would swamp an average.
    pub(super) fn of_win(self, game: &Entry) -> Option<f64> {
        self.of(&game.metrics).filter(|_| game.won() && game.metrics.bbbv.total > 1)
    }
}
