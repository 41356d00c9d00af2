//! The boards of the path that the player has begun and not finished.

use serde::{Deserialize, Serialize};

use super::files::game_key;
use super::{Pencil, Store};

const ATTEMPTS: &str = "attempts";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attempt {
    /// That of its place on the path, which holds one attempt.
    pub id: u32,
    /// Drawings of the board as it began, and as it stands.
    pub start: String,
    pub now: String,
    pub refusals: u32,
    pub hints: u32,
    pub pencil: Pencil,
    /// Since 1970, UTC.
    pub saved_at_ms: u64,
}

impl Store {
    /// The one saved last comes last.
    pub fn attempts(&mut self) -> Vec<Attempt> {
        let mut all: Vec<Attempt> = self.files.get_all(ATTEMPTS);
        all.sort_by_key(|attempt| attempt.saved_at_ms);
        all
    }

    pub fn attempt(&mut self, id: u32) -> Option<Attempt> {
        self.files.get(&game_key(ATTEMPTS, id.into()))
    }

    pub fn save_attempt(&mut self, attempt: &Attempt) {
        self.files.put(&game_key(ATTEMPTS, attempt.id.into()), attempt);
    }

    pub fn discard_attempt(&mut self, id: u32) {
        self.files.remove::<Attempt>(&game_key(ATTEMPTS, id.into()));
    }
}
