//! What to work on, from the notes on recent games.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::habits::{FEWEST_GAMES, HabitKind, RECENT_GAMES};
use super::{Habit, LossCause, Pattern};
use crate::messages::{Phrase, say};
use crate::storage::{GameCosts, GameNotes, Store};

const MOST_PATTERNS: usize = 4;
const MOST_HABITS: usize = 3;
/// From this 3BV a second, clicks are worth saving. A slower player gains more from the patterns.
const FAST_PACE: f64 = 1.0;
/// Whoever wins a board of this 3BV, about the least on Intermediate, knows what a number means.
const TELLING_BBBV: u32 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct Weaknesses {
    pub games: usize,
    /// How many of them were lost in each way. Empty with too few games, as `patterns` is.
    pub losses: Vec<(LossCause, usize)>,
    /// The most frequent first.
    pub patterns: Vec<Weakness>,
    /// The costliest first.
    pub habits: Vec<Habit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub pattern: Pattern,
    pub missed: usize,
    pub stalled: usize,
}

impl Weaknesses {
    pub fn of(store: &mut Store) -> Self {
        let notes = store.game_notes();
        let recent = &notes[notes.len().saturating_sub(RECENT_GAMES)..];
        let games = recent.len();
        if games < FEWEST_GAMES {
            return Self { games, losses: Vec::new(), patterns: Vec::new(), habits: Vec::new() };
        }
        let lost_by = |cause: LossCause| {
            (cause, recent.iter().filter(|it| it.loss.as_deref() == Some(cause.name())).count())
        };
        let costs: Vec<GameCosts> = recent.iter().filter_map(|it| it.costs.clone()).collect();
        let (mut patterns, mut habits) = (worst_patterns(recent), Habit::among(&costs));
        let is_fast = is_fast(&costs);
        if is_fast || costs.iter().any(|game| game.won && game.bbbv >= TELLING_BBBV) {
            // Such a player overlooks a single number, and needs no lesson on it.
            patterns.retain(|it| it.pattern != Pattern::Single);
        }
        habits.retain(|it| is_fast || !matches!(it.kind, HabitKind::Clicks(_)));
        patterns.truncate(MOST_PATTERNS);
        habits.truncate(MOST_HABITS);
        Self { games, losses: LossCause::ALL.map(lost_by).into(), patterns, habits }
    }

    /// What the figures rest on, or that there are too few games for any.
    pub fn summary(&self) -> Phrase {
        let lost: usize = self.losses.iter().map(|&(_, count)| count).sum();
        match self.games {
            games @ ..FEWEST_GAMES => say!("work-too-few", games = games, needed = FEWEST_GAMES),
            games if self.patterns.is_empty() && self.habits.is_empty() => {
                say!("work-nothing", games = games, lost = lost)
            }
            games => say!("work-basis", games = games, lost = lost),
        }
    }
}

impl Weakness {
    /// To go under the pattern's title.
    pub fn detail(&self) -> Phrase {
        let missed = (self.missed > 0).then(|| say!("work-missed", count = self.missed));
        let stalled = (self.stalled > 0).then(|| say!("work-stalled", count = self.stalled));
        Phrase::join(" · ", missed.into_iter().chain(stalled))
    }
}

fn is_fast(games: &[GameCosts]) -> bool {
    let solved: f64 = games.iter().map(|game| f64::from(game.bbbv_solved)).sum();
    let millis: f64 = games.iter().map(|game| f64::from(game.time_ms)).sum();
    millis > 0.0 && 1000.0 * solved >= FAST_PACE * millis
}

fn worst_patterns(recent: &[GameNotes]) -> Vec<Weakness> {
    let named = |names: fn(&GameNotes) -> &Vec<String>| -> Vec<Pattern> {
        recent.iter().flat_map(names).filter_map(|name| Pattern::named(name)).collect()
    };
    let (missed, stalled) = (named(|notes| &notes.missed), named(|notes| &notes.stalled));
    let weakness = |&pattern: &Pattern| {
        let count = |all: &[Pattern]| all.iter().filter(|&&it| it == pattern).count();
        Weakness { pattern, missed: count(&missed), stalled: count(&stalled) }
    };
    let patterns: BTreeSet<&Pattern> = missed.iter().chain(&stalled).collect();
    let mut worst: Vec<Weakness> = patterns.into_iter().map(weakness).collect();
    worst.sort_by_key(|it| Reverse((it.missed + it.stalled, it.missed)));
    worst
}
