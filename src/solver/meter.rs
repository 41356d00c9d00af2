//! Counts work, for budgets and pauses. A clock would give each machine its own answer.

use super::pause;

#[derive(Debug)]
pub struct Meter {
    /// The work between pauses.
    slice: u64,
    spent: u64,
    next_pause: u64,
    limit: u64,
}

impl Meter {
    /// A unit is one multiplication and addition of weights, a few nanoseconds.
    pub fn for_counting() -> Self {
        Self::new(100_000)
    }

    /// A unit is about one look at a clue, or at one partial layout.
    pub fn for_clues() -> Self {
        Self::new(4_000)
    }

    fn new(slice: u64) -> Self {
        Self { slice, spent: 0, next_pause: slice, limit: u64::MAX }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    /// Sets the budget of the work from here on.
    pub fn allow(&mut self, work: u64) {
        self.limit = self.spent + work;
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent >= self.limit
    }

    /// Counts work, and pauses if a slice is full.
    #[inline]
    pub async fn spend(&mut self, work: usize) {
        self.add(work);
        if self.is_pause_due() {
            self.next_pause = self.spent + self.slice;
            pause().await;
        }
    }

    pub async fn pause_if_due(&mut self) {
        self.spend(0).await;
    }

    /// Counts work in code that cannot pause.
    #[inline]
    pub fn add(&mut self, work: usize) {
        self.spent += work as u64;
    }

    #[inline]
    pub fn is_pause_due(&self) -> bool {
        self.spent >= self.next_pause
    }
}
