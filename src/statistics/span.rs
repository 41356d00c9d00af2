//! How far back to look.

use crate::calendar::{day_of, start_of};
use crate::messages::{Phrase, say};
use crate::storage::Entry;

/// Whole days where the player is, ending with today.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    Today,
    Week,
    Month,
    Year,
    #[default]
    All,
}

impl Span {
    pub const ALL: [Self; 5] = [Self::Today, Self::Week, Self::Month, Self::Year, Self::All];

    pub fn name(self) -> Phrase {
        match self {
            Self::Today => say!("span-today"),
            Self::Week => say!("span-week"),
            Self::Month => say!("span-month"),
            Self::Year => say!("span-year"),
            Self::All => say!("span-all"),
        }
    }

    /// The games that were started within it.
    pub(super) fn games(self, history: &[Entry], now_ms: u64) -> &[Entry] {
        let days = match self {
            Self::Today => 1,
            Self::Week => 7,
            Self::Month => 30,
            Self::Year => 365,
            Self::All => return history,
        };
        let tomorrow = day_of(now_ms) + 1;
        let [first, end] = [tomorrow.saturating_sub(days), tomorrow]
            .map(start_of)
            .map(|midnight| history.partition_point(|game| game.started_at_ms < midnight));
        &history[first..end]
    }
}
