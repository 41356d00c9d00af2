//! Counts work, so that a search pauses often and ends, at the same points on every machine.

use crate::solver::pause;

/// A unit is about one look at a clue, or at one partial layout.
const SLICE: usize = 4_000;
const ALLOWANCE: usize = 4_000_000;

#[derive(Default)]
pub struct Effort {
    spent: usize,
    since_pause: usize,
}

impl Effort {
    pub async fn spend(&mut self, units: usize) {
        self.spent += units;
        self.since_pause += units;
        if self.since_pause >= SLICE {
            self.since_pause = 0;
            pause().await;
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent >= ALLOWANCE
    }

    /// Gives the next stage of a search an allowance of its own.
    pub fn renew(&mut self) {
        self.spent = 0;
    }
}
