//! The store, and its finished games and marks.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::backend::{self, Backend};
use super::format::{Event, Json, Snapshot};
use super::history::History;
use super::journal::Journal;
use super::shelf::{Displace, REPLAYS, Shelf, game_key};
use super::{Entry, Problem};
use crate::config::Choice;
use crate::rules::{Metrics, Record};
use crate::solver::Luck;

pub const HISTORY: &str = "history";

/// No method fails: play goes on from memory, and [`Store::take_problems`] says what happened.
pub struct Store {
    pub(super) shelf: Shelf,
    pub(super) games: Journal,
    pub(super) history: History,
    marks_journal: Journal,
    marks: BTreeSet<String>,
    /// As this window last loaded or saved them.
    pub(super) settings: BTreeMap<&'static str, Choice>,
    /// The game that this window last saved.
    pub(super) in_play: Option<u64>,
    /// The last replay that could not be stored, so that it can still be watched.
    unsaved_replay: Option<Record>,
}

impl Store {
    /// In `dir`, else `MINESWEEPER_DATA_DIR`, else the platform's place. Reads and writes nothing.
    pub fn open(dir: Option<&Path>) -> Self {
        Self::on(backend::open(dir))
    }

    pub(super) fn on(backend: Box<dyn Backend>) -> Self {
        Self {
            shelf: Shelf::new(backend),
            games: Journal::new(HISTORY),
            history: History::default(),
            marks_journal: Journal::new("marks"),
            marks: BTreeSet::new(),
            settings: BTreeMap::new(),
            in_play: None,
            unsaved_replay: None,
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.shelf.problems.take()
    }

    pub fn finish(&mut self, record: &Record, metrics: &Metrics) {
        if !self.is_known_finished(record.id) {
            // The entry goes first: if only one of them is stored, it must be that.
            self.add_events(&[Event::Finished(Entry::new(record, *metrics))]);
            let ended_at_ms = record.started_at_ms.saturating_add(record.elapsed_ms.into());
            let replay = Snapshot { saved_at_ms: ended_at_ms, record: Cow::Borrowed(record) };
            if !self.shelf.put(&game_key(REPLAYS, record.id), &replay, Displace::Replays) {
                self.unsaved_replay = Some(record.clone());
            }
        }
        self.discard_saved(record.id);
        // That may have made room for an entry that found none.
        self.add_events(&[]);
    }

    pub fn annotate(&mut self, id: u64, luck: Luck) {
        if self.history.get(id).is_none_or(|entry| entry.luck != Some(luck)) {
            self.add_events(&[Event::Reviewed(id, luck)]);
        }
    }

    pub fn replay(&mut self, id: u64) -> Option<Record> {
        let stored = self.shelf.get::<Snapshot>(&game_key(REPLAYS, id));
        let unsaved = || self.unsaved_replay.clone().filter(|record| record.id == id);
        stored.map(|replay| replay.record.into_owned()).or_else(unsaved)
    }

    /// In the order that they were started, with what other windows have added.
    pub fn history(&mut self) -> &[Entry] {
        self.games.read_new(&mut self.shelf, |event| self.history.apply(event));
        self.history.oldest_first()
    }

    pub fn marks(&mut self) -> BTreeSet<String> {
        self.marks_journal.read_new(&mut self.shelf, |Json(name)| self.marks.extend([name]));
        self.marks.clone()
    }

    pub fn add_mark(&mut self, name: &str) {
        if !self.marks().contains(name) {
            self.marks.insert(name.to_owned());
            self.marks_journal.add(&mut self.shelf, &[Json(name.to_owned())]);
        }
    }

    fn add_events(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.history.apply(event));
        self.games.add(&mut self.shelf, events);
    }

    /// As far as can be told without reading the history.
    pub(super) fn is_known_finished(&self, id: u64) -> bool {
        self.history.get(id).is_some() || self.shelf.size(&game_key(REPLAYS, id)).is_some()
    }
}
