//! Days in a row on which the daily board was won.

use super::Entry;
use crate::calendar;

/// The runs of dailies that were won on their day, oldest first.
pub struct Streaks(Vec<Vec<DayWon>>);

#[derive(Clone, Copy)]
struct DayWon {
    day: u32,
    at_ms: u64,
    utc_offset: i16,
}

impl DayWon {
    /// Whether no day was missed before `day` in this zone. A move to the east can skip a date, so
    /// it is enough that the win was on the day before by that zone's clocks.
    fn leads_to(&self, day: u32, utc_offset: i16) -> bool {
        self.day.max(calendar::day_in_zone(self.at_ms, utc_offset)).saturating_add(1) >= day
    }
}

impl Streaks {
    pub fn of(history: &[Entry]) -> Self {
        let win = |entry: &Entry| {
            let (at_ms, utc_offset) = (entry.started_at_ms, entry.utc_offset.unwrap_or(0));
            Some(DayWon { day: entry.origin.day()?, at_ms, utc_offset })
        };
        let won = history.iter().filter(|entry| entry.is_won_on_its_day());
        let mut wins: Vec<_> = won.filter_map(win).collect();
        wins.sort_by_key(|win| win.day);
        wins.dedup_by_key(|win| win.day);
        let runs = wins.chunk_by(|win, next| win.leads_to(next.day, next.utc_offset));
        Self(runs.map(<[_]>::to_vec).collect())
    }

    /// The length of the run that can still go on.
    pub fn current(&self) -> u32 {
        let (today, zone) = (calendar::today(), calendar::utc_offset(calendar::now_ms()));
        let is_alive = |run: &&Vec<DayWon>| run.iter().any(|win| win.leads_to(today, zone));
        self.0.iter().find(is_alive).map_or(0, |run| run.len() as u32)
    }

    /// The length that a run reached with this day's win, or 0 if there was none.
    pub fn reached_on(&self, day: u32) -> u32 {
        let place = self.0.iter().find_map(|run| run.iter().position(|win| win.day == day));
        place.map_or(0, |place| place as u32 + 1)
    }

    pub fn longest(&self) -> u32 {
        self.0.iter().map(Vec::len).max().unwrap_or(0) as u32
    }
}
