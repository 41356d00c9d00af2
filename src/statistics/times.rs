//! The times that fast players compare: recent means, the best for each 3BV, and the sum of the levels.

use std::collections::BTreeMap;

use super::{Measure, counted, mean};
use crate::messages::{Phrase, say, seconds};
use crate::rules::Spec;
use crate::storage::{Category, Entry};

const MEANS_OF: [usize; 3] = [5, 12, 100];
/// Width, height and mines. Other programs' Beginner is 8x8, and stands in where 9x9 has no time.
const LEVELS: [&[(u32, u32, u32)]; 3] =
    [&[(9, 9, 10), (8, 8, 10)], &[(16, 16, 40)], &[(30, 16, 99)]];

/// Of a category's latest wins that count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecentMeans {
    pub wins: usize,
    /// In the order of [`Measure::ALL`].
    pub means: [Option<f64>; Measure::ALL.len()],
}

/// The best times of Beginner, Intermediate and Expert under the same rules, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelSum(pub [u32; 3]);

impl RecentMeans {
    /// Of the last 5, 12 and 100, as far as there are so many.
    pub fn of(history: &[Entry], category: Category) -> Vec<Self> {
        let wins = counted(history, category).rev().filter(|it| Measure::Time.of_win(it).is_some());
        let latest: Vec<&Entry> = wins.take(MEANS_OF[2]).collect();
        let of_last = |wins: usize| {
            let games = latest.get(..wins)?;
            let means = Measure::ALL.map(|measure| {
                let values: Vec<f64> = games.iter().filter_map(|it| measure.of_win(it)).collect();
                (!values.is_empty()).then(|| mean(&values))
            });
            Some(Self { wins, means })
        };
        MEANS_OF.into_iter().filter_map(of_last).collect()
    }

    /// A name and a value.
    pub fn figure(&self) -> (Phrase, Phrase) {
        let parts = Measure::ALL.into_iter().zip(self.means);
        let parts =
            parts.map(|(measure, mean)| Phrase::join(" ", [measure.name(), measure.show(mean)]));
        (say!("means-of-last", count = self.wins), Phrase::join(" · ", parts))
    }
}

/// Among the games that set records. Of two equal times, the earlier.
pub fn best_by_bbbv(history: &[Entry], category: Category) -> BTreeMap<u32, &Entry> {
    let mut bests = BTreeMap::<u32, &Entry>::new();
    for game in counted(history, category).filter(|game| game.sets_records()) {
        let best = bests.entry(game.metrics.bbbv.total).or_insert(game);
        if game.metrics.time_ms < best.metrics.time_ms {
            *best = game;
        }
    }
    bests
}

impl LevelSum {
    /// `None` unless this category is Expert, and each level has a best time by its rules.
    pub fn of(history: &[Entry], category: Category) -> Option<Self> {
        let spec = |&(width, height, mines): &(u32, u32, u32)| Spec::new(width, height, mines).ok();
        let best_on = |board| {
            let games = counted(history, Category { spec: spec(board)?, ..category });
            games.filter(|game| game.sets_records()).map(|game| game.metrics.time_ms).min()
        };
        let best = |level: usize| LEVELS[level].iter().find_map(best_on);
        spec(&LEVELS[2][0]).filter(|&expert| expert == category.spec)?;
        Some(Self([best(0)?, best(1)?, best(2)?]))
    }

    /// A name and a value.
    pub fn figure(self) -> (Phrase, Phrase) {
        let sum = seconds(self.0.into_iter().fold(0, u32::saturating_add));
        (
            say!("sum-of-levels"),
            Phrase::join(" = ", [Phrase::join(" + ", self.0.map(seconds)), sum]),
        )
    }
}
