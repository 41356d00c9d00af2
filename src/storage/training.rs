//! What the coach remembers: notes on recent games, and the tries at the puzzles that they gave.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::{Displace, game_key};
use super::format::Json;
use super::journal::Journal;

const NOTES: &str = "notes";

/// What the review of one game found. A name that this version does not know is passed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameNotes {
    pub game: u64,
    pub started_at_ms: u64,
    /// The name of its cause.
    pub loss: Option<String>,
    /// The names of patterns, once for each finding.
    pub missed: Vec<String>,
    pub stalled: Vec<String>,
    /// Drawings of small boards.
    pub puzzles: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleTry {
    /// Since 1970, UTC.
    pub at_ms: u64,
    /// The CRC-32 of its drawing.
    pub puzzle: u32,
    pub solved: bool,
}

/// A set that only grows, so that windows and backups merge in any order.
pub struct Tries {
    pub journal: Journal,
    known: BTreeSet<PuzzleTry>,
}

impl Tries {
    pub fn new() -> Self {
        Self { journal: Journal::new("tries"), known: BTreeSet::new() }
    }
}

impl Store {
    /// In the order that their games were started.
    pub fn game_notes(&mut self) -> Vec<GameNotes> {
        let keys = self.files.list(NOTES);
        let stored = keys.iter().filter_map(|key| self.files.get::<Json<GameNotes>>(key));
        let mut notes: Vec<GameNotes> = stored.map(|Json(notes)| notes).collect();
        notes.sort_by_key(|notes| notes.started_at_ms);
        notes
    }

    pub fn save_game_notes(&mut self, notes: &GameNotes) {
        self.files.put(&game_key(NOTES, notes.game), &Json(notes.clone()));
    }

    pub fn discard_game_notes(&mut self, game: u64) {
        self.files.remove::<Json<GameNotes>>(&game_key(NOTES, game));
    }

    /// Oldest first, with those of other windows.
    pub fn puzzle_tries(&mut self) -> &BTreeSet<PuzzleTry> {
        let Tries { journal, known } = &mut self.tries;
        journal.read_new(&mut self.files, |Json::<PuzzleTry>(tried)| known.extend([tried]));
        known
    }

    pub fn add_puzzle_tries(&mut self, tries: &[PuzzleTry]) {
        self.puzzle_tries();
        let Tries { journal, known } = &mut self.tries;
        let new: Vec<_> = tries.iter().copied().filter(|&it| known.insert(it)).map(Json).collect();
        journal.add(&mut self.files, &new);
    }

    /// Adds those of a backup, and gives how many could not be stored.
    pub(super) fn merge_training(&mut self, notes: Vec<GameNotes>, tries: &[PuzzleTry]) -> usize {
        self.add_puzzle_tries(tries);
        let mut unsaved = usize::from(self.tries.journal.has_unsaved());
        for notes in notes {
            let key = game_key(NOTES, notes.game);
            if self.files.get::<Json<GameNotes>>(&key).is_none() {
                unsaved += usize::from(!self.files.try_put(&key, &Json(notes), Displace::Nothing));
            }
        }
        unsaved
    }
}
