//! What there is to say about a whole game.

use crate::messages::Phrase;
use crate::rules::{Metrics, Origin, Outcome, Record, Tiles};
use crate::solver::{self, Job, Luck, LuckReport, Moment};
use crate::statistics::{Measure, NewRecord, Records, Style};
use crate::storage::{Entry, Store, Streaks};

pub struct Summary {
    pub record: Record,
    pub metrics: Metrics,
    /// The share of the safe cells that were opened.
    pub cleared: f64,
    /// The time to beat when the game began.
    pub earlier_best_ms: Option<u32>,
    pub is_best: bool,
    /// The best time among them, if [`Self::is_best`].
    pub new_records: Vec<NewRecord>,
    pub daily_streak: Option<u32>,
    /// Another window had already finished this game.
    pub ended_elsewhere: bool,
    /// The search for luck and mistakes, which ends with the summary at the latest.
    pub reviewing: Option<Job<LuckReport>>,
    review: Option<LuckReport>,
}

impl Summary {
    pub fn of(record: Record) -> Self {
        let reviewed = record.clone();
        Self {
            metrics: Metrics::of(&record),
            cleared: record.game().cleared(record.layout.spec().mines()),
            record,
            earlier_best_ms: None,
            is_best: false,
            new_records: Vec::new(),
            daily_streak: None,
            ended_elsewhere: false,
            reviewing: Some(Job::new(async move { solver::weigh_luck(&reviewed).await })),
            review: None,
        }
    }

    pub fn is_won(&self) -> bool {
        self.metrics.outcome == Some(Outcome::Won)
    }

    /// `None` until the review is in, and for a game too large to review whole.
    pub fn luck(&self) -> Option<Luck> {
        self.review.as_ref().filter(|review| review.complete).map(|review| review.luck)
    }

    /// The guesses and mistakes that are known.
    pub fn moments(&self) -> &[Moment] {
        self.review.as_ref().map_or(&[], |review| &review.moments)
    }

    /// The records that were beaten, in a line.
    pub fn record_news(&self) -> Option<Phrase> {
        NewRecord::announce(&self.new_records)
    }

    /// Takes the result of `reviewing`, and adds the luck to the game's entry if it has one.
    pub fn conclude(&mut self, review: LuckReport, store: &mut Store) {
        self.review = Some(review);
        if let (Some(luck), Some(_)) = (self.luck(), store.outcome_of(self.record.id)) {
            store.annotate(self.record.id, luck);
        }
    }

    /// Works out the records and the streak. The game must be in the history.
    pub fn compare_with(&mut self, history: &[Entry]) {
        let Some(this) = history.iter().rfind(|entry| entry.id == self.record.id) else { return };
        let others = history.iter().filter(|entry| entry.id != this.id);
        let records = Records::of(others, this.category());
        let fastest = records.holder(Measure::Time, Style::Any);
        self.earlier_best_ms = fastest.map(|entry| entry.metrics.time_ms);
        self.new_records = records.broken_by(this);
        self.is_best =
            self.new_records.iter().any(|it| (it.measure, it.style) == (Measure::Time, Style::Any));
        if let Origin::Daily(day) = this.origin
            && this.is_won_on_its_day()
        {
            self.daily_streak = Some(Streaks::of(history).reached_on(day));
        }
    }
}
