//! What to work on, from the notes on recent games.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::filing::RECENT_GAMES;
use super::{LossCause, Pattern};
use crate::messages::{Phrase, say};
use crate::storage::{GameNotes, Store};

const FEWEST_GAMES: usize = 5;
const MOST_PATTERNS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Weaknesses {
    pub games: usize,
    /// How many of them were lost in each way. Empty with too few games, as `patterns` is.
    pub losses: Vec<(LossCause, usize)>,
    /// The most frequent first.
    pub patterns: Vec<Weakness>,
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
            return Self { games, losses: Vec::new(), patterns: Vec::new() };
        }
        let lost_by = |cause: LossCause| {
            (cause, recent.iter().filter(|it| it.loss.as_deref() == Some(cause.name())).count())
        };
        Self { games, losses: LossCause::ALL.map(lost_by).into(), patterns: worst_patterns(recent) }
    }

    /// What the figures rest on, or that there are too few games for any.
    pub fn summary(&self) -> Phrase {
        let lost: usize = self.losses.iter().map(|&(_, count)| count).sum();
        match self.games {
            games @ ..FEWEST_GAMES => say!("work-too-few", games = games, needed = FEWEST_GAMES),
            games if self.patterns.is_empty() => say!("work-nothing", games = games, lost = lost),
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
    worst.truncate(MOST_PATTERNS);
    worst
}
