//! A won, lost or abandoned game as the history knows it.

use super::format::fingerprint;
use crate::rules::{Logic, Metrics, Origin, Outcome, Record, Rules, Spec, Win};
use crate::solver::Luck;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub id: u64,
    pub started_at_ms: u64,
    /// The minutes east of UTC where it was played, if that is known.
    pub utc_offset: Option<i16>,
    pub spec: Spec,
    pub rules: Rules,
    pub origin: Origin,
    pub aided: bool,
    pub paused: bool,
    pub metrics: Metrics,
    pub luck: Option<Luck>,
    /// Of the layout. Old entries have none.
    pub(super) fingerprint: Option<u32>,
    /// Whether an earlier game had this layout. The history works it out; it is not stored.
    pub(super) played_before: bool,
}

/// Games whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    pub spec: Spec,
    /// With the control preferences at their defaults.
    pub rules: Rules,
    /// Games from other programs are compared only with each other.
    pub imported: bool,
}

impl Category {
    pub fn new(spec: Spec, rules: Rules) -> Self {
        let Rules { question_marks, click_chords, .. } = Rules::default();
        let logic = if rules.no_guess { rules.logic } else { Logic::Any };
        Self {
            spec,
            rules: Rules { question_marks, click_chords, logic, ..rules },
            imported: false,
        }
    }
}

impl Entry {
    pub(super) fn new(record: &Record, metrics: Metrics) -> Self {
        let Record { id, started_at_ms, utc_offset, rules, origin, aided, paused, .. } = *record;
        let spec = record.layout.spec();
        let (luck, fingerprint, played_before) = (None, Some(fingerprint(&record.layout)), false);
        Self {
            id,
            started_at_ms,
            utc_offset,
            spec,
            rules,
            origin,
            aided,
            paused,
            metrics,
            luck,
            fingerprint,
            played_before,
        }
    }

    /// The day on which it was begun.
    pub fn day(&self) -> u32 {
        // An import that was stored without a zone holds its file's local time as if it were UTC.
        let utc_offset = self.utc_offset.or(self.origin.is_imported().then_some(0));
        crate::calendar::day_played(self.started_at_ms, utc_offset)
    }

    pub fn won(&self) -> bool {
        self.metrics.outcome == Some(Outcome::Won)
    }

    pub fn is_abandoned(&self) -> bool {
        self.metrics.outcome.is_none()
    }

    /// Whether the player had played this board before. A fresh deal that matches by chance is not.
    pub fn is_repeat(&self) -> bool {
        match self.origin {
            Origin::Fresh => false,
            Origin::Repeated | Origin::DailyAgain(_) | Origin::ImportedAgain => true,
            _ => self.played_before,
        }
    }

    /// Whether it is a daily that was begun after its day.
    pub fn is_late(&self) -> bool {
        self.origin.is_late(self.started_at_ms, self.utc_offset)
    }

    /// Whether it is a daily that was won unaided, at the first try and on its day.
    pub fn is_won_on_its_day(&self) -> bool {
        matches!(self.origin, Origin::Daily(_)) && self.won() && self.counts() && !self.is_late()
    }

    /// Whether it counts in win rates, streaks and charts.
    pub fn counts(&self) -> bool {
        let is_ranked = !matches!(self.origin, Origin::Practice | Origin::ImportedUnknown);
        self.is_unaided() && is_ranked && !self.is_repeat()
    }

    /// Whether it replaces `other`, an entry of the same game. Windows may add theirs in any order.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        let progress = |it: &Self| (!it.is_abandoned(), it.metrics.clicks(), it.metrics.time_ms);
        other.is_abandoned() && progress(self) > progress(other)
    }

    pub fn category(&self) -> Category {
        Category { imported: self.origin.is_imported(), ..Category::new(self.spec, self.rules) }
    }

    pub fn sets_records(&self) -> bool {
        // Where flags win, a last guess can be tried both ways at no risk.
        let easier = self.rules.open_neighbours || self.rules.win != Win::Reveal;
        let one_click = self.metrics.bbbv.total <= 1;
        let unseen = matches!(self.origin, Origin::Fresh | Origin::Imported) && !self.is_repeat();
        self.won() && unseen && self.is_unaided() && !easier && !one_click
    }

    /// Whether it had no flagging click, even a wasted one, and no rule that flags for the player.
    pub fn used_no_flags(&self) -> bool {
        self.metrics.right == 0 && !self.rules.click_flags
    }

    pub fn is_unaided(&self) -> bool {
        !self.aided && !self.rules.cheat
    }
}
