//! The daily board's calendar, its statistics, and its result for sharing. Days are UTC's.

use std::collections::BTreeMap;

use crate::calendar::{self, MS_PER_DAY};
use crate::messages::{Phrase, percent, say, seconds};
use crate::rules::Origin;
use crate::storage::{Entry, daily_streak};

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DayState {
    /// Unaided, at the first try, and on its day: what a streak is made of.
    Won,
    /// Unaided, but on a later day or at a later try.
    WonLate,
    /// Played, and not won unaided.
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
            Self::Lost => say!("day-lost"),
            Self::Unplayed => say!("day-unplayed"),
            Self::Future => say!("day-future"),
        }
    }
}

impl Month {
    pub fn of(day: u32) -> Self {
        let (.., of_month) = calendar::civil(day.into());
        Self { first_day: day + 1 - of_month as u32 }
    }

    pub fn previous(self) -> Self {
        Self::of(self.first_day.saturating_sub(1))
    }

    pub fn next(self) -> Self {
        Self::of(self.first_day + 31)
    }

    pub fn title(self) -> Phrase {
        let (year, month, _) = calendar::civil(self.first_day.into());
        say!("calendar-month", month = month, year = year.to_string())
    }

    /// The empty places before its first day, in a week that starts on Monday.
    pub fn blanks(self) -> usize {
        // 1970 began on a Thursday.
        (self.first_day as usize + 3) % 7
    }

    pub fn days(self, history: &[Entry], today: u32) -> Vec<Day> {
        let played = days_played(history);
        let day = |(day, of_month)| {
            let state = *played.get(&day).unwrap_or(&DayState::Unplayed);
            Day { day, of_month, state: if day > today { DayState::Future } else { state } }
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
    let minutes = (MS_PER_DAY - now_ms % MS_PER_DAY).div_ceil(60_000);
    say!("daily-next-in", hours = minutes / 60, minutes = minutes % 60)
}

impl DailyStatistics {
    pub fn of(history: &[Entry], today: u32) -> Self {
        let played = days_played(history);
        let days_in = |state| played.iter().filter(move |it| *it.1 == state).map(|it| *it.0);
        let won: Vec<u32> = days_in(DayState::Won).collect();
        let runs = won.chunk_by(|day, next| day + 1 == *next);
        let is_timed =
            |it: &&Entry| matches!(it.origin, Origin::Daily(_)) && it.won() && it.counts();
        let times: Vec<u32> =
            history.iter().filter(is_timed).map(|it| it.metrics.time_ms).collect();
        let total: u64 = times.iter().copied().map(u64::from).sum();
        Self {
            played: played.len(),
            won: won.len(),
            won_late: days_in(DayState::WonLate).count(),
            streak: daily_streak(history, today),
            longest_streak: runs.map(<[u32]>::len).max().unwrap_or(0) as u32,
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
    let mut parts = vec![say!("share-daily", date = calendar::date_of_day(day))];
    parts.push(outcome);
    parts.extend((!entry.is_unaided()).then(|| say!("origin-aided")));
    parts.extend(entry.is_late().then(|| say!("share-daily-late")));
    parts.extend(entry.is_repeat().then(|| say!("share-daily-again")));
    let streak = if state_of(entry) == DayState::Won { daily_streak(history, day) } else { 0 };
    parts.extend((streak > 1).then(|| say!("share-daily-streak", days = streak)));
    Some(Phrase::join(" · ", parts))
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
    match entry.won() && entry.is_unaided() {
        true if entry.is_won_on_its_day() => DayState::Won,
        true => DayState::WonLate,
        false => DayState::Lost,
    }
}
