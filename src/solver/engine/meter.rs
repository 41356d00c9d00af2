//! Counts work, for budgets and pauses. Time would give each machine its own answer.

use crate::solver::pause;

/// A unit of work is one multiplication and addition of weights, a few nanoseconds.
const SLICE: u64 = 100_000;

#[derive(Debug, Default)]
pub struct Meter {
    spent: u64,
    paused_at: u64,
}

impl Meter {
    pub fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub async fn spend(&mut self, work: usize) {
        self.spent += work as u64;
        if self.spent - self.paused_at >= SLICE {
            self.paused_at = self.spent;
            pause().await;
        }
    }
}
