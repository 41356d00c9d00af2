//! Notes from the reviews of recent games, and the player's tries at the puzzles made from them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::game_key;

pub const NOTES: &str = "notes";

/// What the review of one game found. A name that this version does not know is passed over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GameNotes {
    pub game: u64,
    pub started_at_ms: u64,
    /// The name of the loss's cause, if the game was lost.
    pub loss: Option<String>,
    /// The names of patterns, once for each finding.
    pub missed: Vec<String>,
    pub stalled: Vec<String>,
    /// Drawings of small boards.
    pub puzzles: Vec<String>,
    /// Older notes have none.
    pub costs: Option<GameCosts>,
}

/// Where the clicks and the seconds of one game went.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameCosts {
    /// As in `30x16/99`.
    pub board: String,
    pub won: bool,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    /// By the name of each kind of wasted click, the time that those took.
    pub clicks_ms: BTreeMap<String, u32>,
    /// By the name of each pattern, how often it came up, and the milliseconds waited in all.
    pub waits: BTreeMap<String, (u32, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PuzzleTry {
    /// Since 1970, UTC.
    pub at_ms: u64,
    /// The CRC-32 of its drawing.
    pub puzzle: u32,
    pub solved: bool,
}

impl Store {
    /// In the order that their games were started.
    pub fn game_notes(&mut self) -> Vec<GameNotes> {
        let mut notes: Vec<GameNotes> = self.files.get_all(NOTES);
        notes.sort_by_key(|notes| notes.started_at_ms);
        notes
    }

    pub fn save_game_notes(&mut self, notes: &GameNotes) {
        self.files.put(&game_key(NOTES, notes.game), notes);
    }

    pub fn discard_game_notes(&mut self, game: u64) {
        self.files.remove::<GameNotes>(&game_key(NOTES, game));
    }

    /// Oldest first, with those of other windows.
    pub fn puzzle_tries(&mut self) -> &BTreeSet<PuzzleTry> {
        self.tries.read(&mut self.files)
    }

    pub fn add_puzzle_tries(&mut self, tries: &[PuzzleTry]) {
        self.tries.add(&mut self.files, tries);
    }
}
