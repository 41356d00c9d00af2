//! The store, and its history, replays and marks.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::backend::{self, Backend};
use super::files::{Files, REPLAYS, game_key};
use super::format::{Event, Json, Snapshot, fingerprint};
use super::history::History;
use super::journal::Journal;
use super::saved::LongSave;
use super::training::Tries;
use super::{Entry, Problem};
use crate::config::Choice;
use crate::rules::{Layout, Metrics, Outcome, Record};
use crate::solver::Luck;

pub const HISTORY: &str = "history";
/// No entry's line is shorter.
const LEAST_BYTES_A_GAME: usize = 60;

/// No method fails: play goes on from memory, and [`Store::take_problems`] says what happened.
pub struct Store {
    pub(super) files: Files,
    pub(super) games: Journal,
    pub(super) history: History,
    loading: Loading,
    pub(super) marks_journal: Journal,
    marks: BTreeSet<String>,
    pub(super) tries: Tries,
    /// As this window last loaded or saved them.
    pub(super) settings: BTreeMap<&'static str, Choice>,
    pub(super) long_save: Option<LongSave>,
    /// When this window last saved a game.
    pub(super) saved_at_ms: u64,
}

/// How far the first reading of the history has come.
#[derive(Clone, Copy, PartialEq)]
enum Loading {
    NotBegun,
    UnderWay,
    Done,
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
            loading: Loading::NotBegun,
            marks_journal: Journal::new("marks"),
            marks: BTreeSet::new(),
            tries: Tries::new(),
            settings: BTreeMap::new(),
            long_save: None,
            saved_at_ms: 0,
        }
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        self.files.take_problems()
    }

    /// Whether something is only in memory, because it could not be written.
    pub fn has_unsaved(&self) -> bool {
        let journals = [&self.games, &self.marks_journal, &self.tries.journal];
        journals.into_iter().any(Journal::has_unsaved) || self.files.has_unsaved()
    }

    /// Tries again to write it, the history first. Dropping the store does this too.
    pub fn retry(&mut self) {
        self.games.retry(&mut self.files);
        self.marks_journal.retry(&mut self.files);
        self.tries.journal.retry(&mut self.files);
        self.files.retry();
    }

    /// Whether a browser has not promised to keep the data. Never so on native.
    pub fn may_be_evicted(&self) -> bool {
        self.files.may_be_evicted()
    }

    /// Moves a game into the history. With no outcome it is abandoned, until it is finished again.
    pub fn finish(&mut self, record: &Record, metrics: &Metrics) {
        let entry = Entry::new(record, *metrics);
        if self.outcome_of(record.id).is_none() && self.history.would_take(&entry) {
            // The entry goes first: it matters more than the replay, if there is room for only one.
            self.add_events(&[Event::Finished(entry)]);
            let ended_at_ms = record.started_at_ms.saturating_add(record.elapsed_ms.into());
            let replay = Snapshot::new(ended_at_ms, record);
            self.files.put(&game_key(REPLAYS, record.id), &replay);
        }
        self.discard_saved(record.id);
        // Removing the saved game may have made room for the entry.
        self.retry();
    }

    /// How a game was won or lost, in any window. Reads only the history's end and one replay.
    pub fn outcome_of(&mut self, id: u64) -> Option<Outcome> {
        self.read_recent_games(&[id]);
        self.known_outcome(id)
    }

    /// Whether a game in the history, abandoned or not, had this layout.
    pub fn has_played(&mut self, layout: &Layout) -> bool {
        let spec = layout.spec();
        // Entries of the first release have no fingerprint, so their replays are compared.
        let is_candidate = |entry: &&Entry| entry.fingerprint.is_none() && entry.spec == spec;
        let mut candidates: Vec<_> = self.history().iter().filter(is_candidate).copied().collect();
        if !candidates.is_empty() {
            let figures = |it: Metrics| (it.bbbv.total, it.openings, it.islands);
            let wanted = figures(Metrics::of_layout(layout));
            candidates.retain(|entry| figures(entry.metrics) == wanted);
        }
        self.history.has_layout(spec, fingerprint(layout))
            || candidates.iter().any(|it| self.replay(it.id).is_some_and(|it| it.layout == *layout))
    }

    pub fn annotate(&mut self, id: u64, luck: Luck) {
        if self.history.get(id).is_none_or(|entry| entry.luck != Some(luck)) {
            self.add_events(&[Event::Reviewed(id, luck)]);
        }
    }

    pub fn replay(&mut self, id: u64) -> Option<Record> {
        let stored = self.files.get::<Snapshot>(&game_key(REPLAYS, id));
        stored.map(|replay| replay.record.into_owned())
    }

    /// In the order that they were started, with what other windows have added. It first loads all
    /// that [`Self::load_history`] has not.
    pub fn history(&mut self) -> &[Entry] {
        self.read_history();
        self.history.oldest_first()
    }

    /// The history, if it can be had without waiting for it to load.
    pub fn loaded_history(&mut self) -> Option<&[Entry]> {
        (self.loading == Loading::Done).then(|| self.history())
    }

    /// Loads a few milliseconds' worth of the history, and says whether all of it is loaded. From
    /// then on it costs nothing.
    pub fn load_history(&mut self) -> bool {
        if self.loading == Loading::NotBegun {
            let bytes = self.games.begin_reading(&mut self.files);
            self.history.reserve(bytes / LEAST_BYTES_A_GAME);
            self.loading = Loading::UnderWay;
        }
        if self.loading == Loading::UnderWay
            && self.games.read_slice(&mut self.files, |event| self.history.apply(event))
        {
            self.loading = Loading::Done;
        }
        self.loading == Loading::Done
    }

    /// Takes in every line that is new, and leaves the sorting for when it is needed.
    pub(super) fn read_history(&mut self) {
        while !self.load_history() {}
        self.games.read_new(&mut self.files, |event| self.history.apply(event));
    }

    pub fn marks(&mut self) -> BTreeSet<String> {
        self.marks_journal.read_new(&mut self.files, |Json(name)| self.marks.extend([name]));
        self.marks.clone()
    }

    pub fn add_mark(&mut self, name: &str) {
        if !self.marks().contains(name) {
            self.marks.insert(name.to_owned());
            self.marks_journal.add(&mut self.files, &[Json(name.to_owned())]);
        }
    }

    fn add_events(&mut self, events: &[Event]) {
        events.iter().for_each(|&event| self.history.apply(event));
        self.games.add(&mut self.files, events);
    }

    /// Takes in what the end of the history says of these games.
    pub(super) fn read_recent_games(&mut self, ids: &[u64]) {
        self.games.read_recent(&mut self.files, |event| {
            if matches!(event, Event::Finished(entry) if ids.contains(&entry.id)) {
                self.history.apply(event);
            }
        });
    }

    /// From the entries read so far, or else from the game's replay.
    pub(super) fn known_outcome(&mut self, id: u64) -> Option<Outcome> {
        let in_history = self.history.get(id).and_then(|entry| entry.metrics.outcome);
        in_history.or_else(|| self.replay(id)?.game().outcome())
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.retry();
    }
}
