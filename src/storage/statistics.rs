//! Win rates, streaks and best times, worked out from the history.

use std::collections::HashSet;

use super::{Category, Entry};
use crate::rules::Outcome;

const BEST_TIMES: usize = 5;

/// Of the games that count: see [`Entry::counts`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    pub played: usize,
    pub won: usize,
    pub lost: usize,
    pub abandoned: usize,
    pub streak: usize,
    pub longest_streak: usize,
    /// Fastest first; of two equal times, the earlier.
    pub best: Vec<Entry>,
}

impl Statistics {
    /// `entries` come oldest first.
    pub fn of<'a>(entries: impl Iterator<Item = &'a Entry>) -> Self {
        let mut statistics = Self::default();
        entries.filter(|entry| entry.counts()).for_each(|entry| statistics.count(entry));
        statistics
    }

    fn count(&mut self, entry: &Entry) {
        self.played += 1;
        match entry.metrics.outcome {
            Some(Outcome::Won) => self.won += 1,
            Some(Outcome::Lost) => self.lost += 1,
            None => self.abandoned += 1,
        }
        self.streak = if entry.won() { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if entry.sets_records() {
            let time = entry.metrics.time_ms;
            let place = self.best.partition_point(|best| best.metrics.time_ms <= time);
            self.best.insert(place, *entry);
            self.best.truncate(BEST_TIMES);
        }
    }
}

/// Last played first.
pub fn categories(entries: &[Entry]) -> Vec<Category> {
    let mut seen = HashSet::new();
    entries.iter().rev().map(Entry::category).filter(|&category| seen.insert(category)).collect()
}
