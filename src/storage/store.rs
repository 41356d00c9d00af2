//! The store, and its history, replays and marks.

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use super::backend::{self, Backend, REPLAYS};
use super::files::{Files, game_key};
use super::format::{Event, Snapshot, fingerprint, seal};
use super::history::History;
use super::journal::{Journal, StoredSet};
use super::saved::LongSave;
use super::{Entry, Problem, PuzzleTry};
use crate::config::ChosenSetting;
use crate::rules::{Layout, Metrics, Origin, Outcome, Record};
use crate::solver::Luck;

pub const HISTORY: &str = "history";

/// No method fails: play goes on from memory, and [`Store::take_problems`] says what happened.
pub struct Store {
    pub(super) files: Files,
    games: Journal,
    pub(super) history: History,
    is_loaded: bool,
    pub(super) marks: StoredSet<String>,
    pub(super) tries: StoredSet<PuzzleTry>,
    /// As this window last loaded or saved them.
    pub(super) settings: BTreeMap<&'static str, ChosenSetting>,
    pub(super) long_save: Option<LongSave>,
    /// When this window last saved a game.
    pub(super) saved_at_ms: u64,
}

impl Store {
    /// In `dir`, else `MINESWEEPER_DATA_DIR`, else the platform's place. Reads and writes nothing.
    pub fn open(dir: Option<&Path>) -> Self {
        Self::on(backend::open(dir))
    }

    pub(super) fn on(backend: Box<dyn Backend>) -> Self {
        Self {
            files: Files::new(backend),
            games: Journal::new(HISTORY),
            history: History::default(),
            is_loaded: false,
            marks: StoredSet::new("marks"),
            tries: StoredSet::new("tries"),
            settings: BTreeMap::new(),
            long_save: None,
            saved_at_ms: 0,
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        if let Some(failure) = self.files.backend.status().failure {
            self.files.succeeded(Err(io::Error::other(failure)));
        }
        self.files.problems.take()
    }

    /// Whether something is only in memory, because it could not be written.
    pub fn has_unsaved(&self) -> bool {
        self.files.has_unsaved()
    }

    /// Tries again to write it, the history first.
    pub fn retry(&mut self) {
        self.files.retry();
    }

    /// Waits until all that can be stored is on the disk. This is for a command, or for the end of
    /// the program, and never for a frame. Dropping the store does it too.
    pub fn flush(&mut self) {
        // A removal that is under way may make room.
        self.files.backend.wait();
        self.retry();
        self.files.backend.wait();
    }

    /// Whether a browser has not promised to keep the data. Never so on native.
    pub fn may_be_evicted(&self) -> bool {
        self.files.backend.status().may_be_evicted
    }

    /// Moves a game into the history. With no outcome it is abandoned, until it is finished again.
    /// A game that is there already gets its replay, if that is missing.
    ///
    /// Says whether its replay and all of the history are stored, and not just waiting in memory.
    pub fn finish(&mut self, record: &Record, metrics: &Metrics) -> bool {
        let (entry, key) = (Entry::new(record, *metrics), game_key(REPLAYS, record.id));
        let outcome = self.outcome_of(record.id);
        let is_new = outcome.is_none() && self.history.would_take(&entry);
        if is_new {
            // The entry goes first: it matters more than the replay, if there is room for only one.
            self.add_event(Event::Finished(entry));
        }
        if is_new || (outcome == metrics.outcome && !self.has_replay(record.id)) {
            let ended_at_ms = record.started_at_ms.saturating_add(record.elapsed_ms.into());
            self.files.put(&key, &Snapshot::new(ended_at_ms, record));
        }
        self.discard_saved(record.id);
        // Removing the saved game may have made room for the entry.
        self.retry();
        !self.files.has_unsaved_lines(HISTORY) && self.has_replay(record.id)
    }

    /// Whether a game's replay is stored. One that waits in memory for room is not.
    pub fn has_replay(&mut self, id: u64) -> bool {
        self.files.holds::<Snapshot>(&game_key(REPLAYS, id))
    }

    /// How a game was won or lost, in any window. As a rule it reads only the history's end.
    pub fn outcome_of(&mut self, id: u64) -> Option<Outcome> {
        self.games.read_recent(&mut self.files, |event| {
            if matches!(event, Event::Finished(entry) if entry.id == id) {
                self.history.apply(event);
            }
        });
        let outcome = |history: &History| history.get(id)?.metrics.outcome;
        // A replay shows that the game has an entry, which may be further back.
        if outcome(&self.history).is_none() && self.has_replay(id) {
            self.read_history();
        }
        outcome(&self.history)
    }

    /// Whether a game in the history, abandoned or not, had this layout.
    pub fn has_played(&mut self, layout: &Layout) -> bool {
        let (spec, new) = (layout.spec(), LazyCell::new(|| Metrics::of_layout(layout)));
        // Old entries have no fingerprint. The replays of those with the same figures are compared.
        let figures = |it: Metrics| (it.bbbv.total, it.openings, it.islands, it.zini);
        self.read_history();
        let old = self.history.in_any_order().filter(|it| it.fingerprint.is_none());
        let mut alike = old.filter(|it| it.spec == spec && figures(it.metrics) == figures(*new));
        self.history.has_layout(spec, fingerprint(layout))
            || alike.any(|entry| {
                let key = game_key(REPLAYS, entry.id);
                // A deal cannot wait for a browser's database. There the figures decide, unless the
                // game had a new board, which could match them only by chance.
                let was_new = matches!(entry.origin, Origin::Fresh | Origin::Daily(_));
                (self.files.is_distant(&key) && !was_new)
                    || self
                        .files
                        .get::<Snapshot>(&key)
                        .is_some_and(|it| it.record.layout == *layout)
            })
    }

    pub fn annotate(&mut self, id: u64, luck: Luck) {
        if self.history.get(id).is_none_or(|entry| entry.luck != Some(luck)) {
            self.add_event(Event::Reviewed(id, luck));
        }
    }

    /// Ready at once on the desktop. In a browser it takes a few frames.
    pub fn replay(&mut self, id: u64) -> impl Future<Output = Option<Record>> + Send + use<> {
        if !self.has_replay(id) {
            // Listing them recovers any that a killed game had not yet put in place.
            self.files.list(REPLAYS);
        }
        let stored = self.files.fetch::<Snapshot<'static>>(&game_key(REPLAYS, id));
        async move { stored.await.map(|replay| replay.record.into_owned()) }
    }

    /// In the order that they were started, with what other windows have added. It first loads all
    /// that [`Self::load_history`] has not.
    pub fn history(&mut self) -> &[Entry] {
        self.read_history();
        self.history.oldest_first()
    }

    /// The history, if it can be had without waiting for it to load.
    pub fn loaded_history(&mut self) -> Option<&[Entry]> {
        self.is_loaded.then(|| self.history())
    }

    /// Loads a few milliseconds' worth of the history, and says whether all of it is loaded. From
    /// then on it costs nothing.
    pub fn load_history(&mut self) -> bool {
        if !self.is_loaded {
            let keys = self.files.list(HISTORY);
            self.history.make_room(keys.iter().filter_map(|it| self.files.backend.size(it)).sum());
            self.is_loaded = self.games.read_slice(&mut self.files, |it| self.history.apply(it));
        }
        self.is_loaded
    }

    /// Takes in every line that is new, and leaves the sorting for when it is needed.
    pub(super) fn read_history(&mut self) {
        while !self.load_history() {}
        self.games.read_new(&mut self.files, |event| self.history.apply(event));
    }

    pub fn marks(&mut self) -> BTreeSet<String> {
        self.marks.read(&mut self.files).clone()
    }

    pub fn add_mark(&mut self, name: &str) {
        self.marks.add(&mut self.files, &[name.to_owned()]);
    }

    fn add_event(&mut self, event: Event) {
        self.history.apply(event);
        self.files.append(HISTORY, &seal(&event));
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
