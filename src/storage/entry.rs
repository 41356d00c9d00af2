//! A finished game as the history knows it.

use crate::rules::{Logic, Metrics, Origin, Outcome, Record, Rules, Spec, Win};
use crate::solver::Luck;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub id: u64,
    pub started_at_ms: u64,
    pub spec: Spec,
    pub rules: Rules,
    pub origin: Origin,
    pub aided: bool,
    pub metrics: Metrics,
    pub luck: Option<Luck>,
}

/// Games whose times can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    pub spec: Spec,
    /// With the control preferences at their defaults.
    pub rules: Rules,
}

impl Category {
    pub fn new(spec: Spec, rules: Rules) -> Self {
        let Rules { question_marks, click_chords, .. } = Rules::default();
        let logic = if rules.no_guess { rules.logic } else { Logic::Any };
        Self { spec, rules: Rules { question_marks, click_chords, logic, ..rules } }
    }
}

impl Entry {
    pub(super) fn new(record: &Record, metrics: Metrics) -> Self {
        let Record { id, started_at_ms, rules, origin, aided, .. } = *record;
        let spec = record.layout.spec();
        Self { id, started_at_ms, spec, rules, origin, aided, metrics, luck: None }
    }

    pub fn won(&self) -> bool {
        self.metrics.outcome == Some(Outcome::Won)
    }

    pub fn category(&self) -> Category {
        Category::new(self.spec, self.rules)
    }

    pub fn sets_records(&self) -> bool {
        // Where flags win, a last guess can be tried both ways at no risk.
        let easier = self.rules.open_neighbours || self.rules.win != Win::Reveal;
        self.won() && self.origin == Origin::Fresh && self.is_unaided() && !easier
    }

    pub fn is_unaided(&self) -> bool {
        !self.aided && !self.rules.cheat
    }
}
