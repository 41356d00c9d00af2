//! The daily board's calendar, its statistics, and its result for sharing.

use std::collections::BTreeMap;

use crate::calendar;
use crate::messages::{Phrase, percent, say, seconds};
use crate::rules::Origin;
use crate::storage::{Entry, Streaks};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DayState {
    /// Unaided, at the first try, and on its day: what a streak is made of.
    Won,
    /// Unaided, but on a later day or at a later try.
    WonLate,
    WonWithHelp,
    /// Played, and not won.
    Lost,
    Unplayed,
    Future,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    /// Since 1970, as `Session::daily` takes it.
    pub day: u32,
    /// From 1.
    pub of_month: u32,
    pub state: DayState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first_day: u32,
}

/// Its counts are of days.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStatistics {
    pub played: usize,
    pub won: usize,
    pub won_late: usize,
    pub streak: u32,
    pub longest_streak: u32,
    /// Of unaided wins at the first try, on any day.
    pub best_ms: Option<u32>,
    pub mean_ms: Option<u32>,
}

impl DayState {
    pub fn title(self) -> Phrase {
        match self {
            Self::Won => say!("day-won"),
            Self::WonLate => say!("day-won-late"),
            Self::WonWithHelp => say!("day-won-helped"),
            Self::Lost => say!("day-lost"),
            Self::Unplayed => say!("day-unplayed"),
            Self::Future => say!("day-future"),
        }
    }
}

impl Month {
    pub fn of(day: u32) -> Self {
        Self { first_day: day + 1 - calendar::date(day).day() as u32 }
    }

    pub fn previous(self) -> Self {
        Self::of(self.first_day.saturating_sub(1))
    }

    pub fn next(self) -> Self {
        Self::of(self.first_day + 31)
    }

    pub fn title(self) -> Phrase {
        let date = calendar::date(self.first_day);
        say!("calendar-month", month = date.month() as u8, year = date.year().to_string())
    }

    /// The empty places before its first day, in a week that starts on Monday.
    pub fn blanks(self) -> usize {
        calendar::date(self.first_day).weekday().to_monday_zero_offset() as usize
    }

    pub fn days(self, history: &[Entry], today: u32) -> Vec<Day> {
        let played = days_played(history);
        let day = |(day, of_month)| {
            // After travel to the west, a day that was played can lie ahead.
            let unplayed = if day > today { DayState::Future } else { DayState::Unplayed };
            Day { day, of_month, state: *played.get(&day).unwrap_or(&unplayed) }
        };
        (self.first_day..self.next().first_day).zip(1..).map(day).collect()
    }
}

/// Short names, from Monday.
pub fn weekdays() -> [Phrase; 7] {
    [1, 2, 3, 4, 5, 6, 7].map(|day: u8| say!("calendar-weekday", day = day))
}

/// The time until the next board, rounded up to a minute.
pub fn until_next(now_ms: u64) -> Phrase {
    let minutes =
        calendar::start_of(calendar::day_of(now_ms) + 1).saturating_sub(now_ms).div_ceil(60_000);
    say!("daily-next-in", hours = minutes / 60, minutes = minutes % 60)
}

impl DailyStatistics {
    pub fn of(history: &[Entry]) -> Self {
        let (played, streaks) = (days_played(history), Streaks::of(history));
        let days_in = |state| played.values().filter(|&&it| it == state).count();
        let is_timed =
            |it: &&Entry| matches!(it.origin, Origin::Daily(_)) && it.won() && it.counts();
        let times: Vec<u32> =
            history.iter().filter(is_timed).map(|it| it.metrics.time_ms).collect();
        let total: u64 = times.iter().copied().map(u64::from).sum();
        Self {
            played: played.len(),
            won: days_in(DayState::Won),
            won_late: days_in(DayState::WonLate),
            streak: streaks.current(),
            longest_streak: streaks.longest(),
            best_ms: times.iter().min().copied(),
            mean_ms: total.checked_div(times.len() as u64).map(|mean| mean as u32),
        }
    }
}

/// How the first try at a day's board went. It tells nothing about the board, not even its 3BV.
pub fn result_to_share(history: &[Entry], day: u32) -> Option<Phrase> {
    let entry = history.iter().find(|entry| entry.origin.day() == Some(day))?;
    let bbbv = entry.metrics.bbbv;
    let outcome = match entry.won() {
        true => say!("share-daily-won", time = seconds(entry.metrics.time_ms)),
        false => {
            let share = f64::from(bbbv.solved) / f64::from(bbbv.total.max(1));
            say!("share-daily-lost", share = percent(share))
        }
    };
    let mut parts = vec![say!("share-daily", date = calendar::date(day).to_string())];
    parts.push(outcome);
    parts.extend((!entry.is_unaided()).then(|| say!("origin-aided")));
    parts.extend(entry.is_late().then(|| say!("share-daily-late")));
    parts.extend(entry.is_repeat().then(|| say!("share-daily-again")));
    let streak = Streaks::of(history).reached_on(day);
    parts.extend((streak > 1).then(|| say!("share-daily-streak", days = streak)));
    Some(Phrase::join(" · ", parts))
}

/// `None` if that day's board was not played.
pub fn state_on(history: &[Entry], day: u32) -> Option<DayState> {
    history.iter().filter(|entry| entry.origin.day() == Some(day)).map(state_of).min()
}

fn days_played(history: &[Entry]) -> BTreeMap<u32, DayState> {
    let mut days = BTreeMap::new();
    for entry in history {
        if let Some(day) = entry.origin.day() {
            let state = days.entry(day).or_insert(DayState::Lost);
            *state = state_of(entry).min(*state);
        }
    }
    days
}

fn state_of(entry: &Entry) -> DayState {
    match entry.won() {
        true if entry.is_won_on_its_day() => DayState::Won,
        true if entry.is_unaided() => DayState::WonLate,
        true => DayState::WonWithHelp,
        false => DayState::Lost,
    }
}
