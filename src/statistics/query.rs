//! The history, filtered and sorted.

use std::collections::BTreeMap;

use super::{Measure, best_by_bbbv};
use crate::messages::{Phrase, say};
use crate::storage::{Category, Entry};

/// The default gives every game, newest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub category: Option<Category>,
    pub ending: Ending,
    pub no_flags_only: bool,
    /// Only the category's best time for each 3BV.
    pub bests_only: bool,
    pub sort: Sort,
    pub reversed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    #[default]
    Any,
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    /// Newest first.
    #[default]
    Date,
    /// Best first. Wins lead either way, since a quick loss is no good time.
    By(Measure),
    /// Largest first.
    Bbbv,
}

impl Query {
    /// Places in `history`, which hold until it next changes. Of two equals, the newer is first.
    pub fn run(&self, history: &[Entry]) -> Vec<usize> {
        let bests = self.category.filter(|_| self.bests_only).map(|it| best_by_bbbv(history, it));
        let is_best = |game: &Entry| {
            let best =
                |bests: &BTreeMap<u32, &Entry>| Some(bests.get(&game.metrics.bbbv.total)?.id);
            bests.as_ref().is_none_or(|bests| best(bests) == Some(game.id))
        };
        let found =
            history.iter().enumerate().rev().filter(|(_, game)| self.admits(game) && is_best(game));
        let mut keyed: Vec<_> = found.map(|(place, game)| (self.key(place, game), place)).collect();
        keyed.sort_by(|(a, _), (b, _)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        keyed.into_iter().map(|(_, place)| place).collect()
    }

    fn admits(&self, game: &Entry) -> bool {
        let ending = match self.ending {
            Ending::Any => true,
            Ending::Won => game.won(),
            Ending::Lost => !game.won() && !game.is_abandoned(),
            Ending::Abandoned => game.is_abandoned(),
        };
        ending
            && (!self.no_flags_only || game.used_no_flags())
            && self.category.is_none_or(|category| game.category() == category)
    }

    /// A group, and the rank within it.
    fn key(&self, place: usize, game: &Entry) -> (u8, f64) {
        let (group, rank) = match self.sort {
            Sort::Date => (0, -(place as f64)),
            Sort::Bbbv => (0, -f64::from(game.metrics.bbbv.total)),
            Sort::By(measure) => match measure.of(&game.metrics) {
                Some(value) => (u8::from(!game.won()), measure.rank(value)),
                None => (2, 0.0),
            },
        };
        (group, if self.reversed { -rank } else { rank })
    }
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Any, Self::Won, Self::Lost, Self::Abandoned];

    pub fn name(self) -> Phrase {
        match self {
            Self::Any => say!("filter-all"),
            Self::Won => say!("stats-won"),
            Self::Lost => say!("stats-lost"),
            Self::Abandoned => say!("stats-abandoned"),
        }
    }
}

impl Sort {
    pub const ALL: [Self; 5] = [
        Self::Date,
        Self::By(Measure::Time),
        Self::Bbbv,
        Self::By(Measure::Speed),
        Self::By(Measure::Efficiency),
    ];

    pub fn name(self) -> Phrase {
        match self {
            Self::Date => say!("sort-date"),
            Self::By(measure) => measure.name(),
            Self::Bbbv => "3BV".into(),
        }
    }
}
