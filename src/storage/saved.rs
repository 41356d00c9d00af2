//! Games in play: a file for each, so that windows do not overwrite each other's.

use std::borrow::Cow;

use super::Store;
use super::format::{Event, Snapshot};
use super::shelf::{Displace, game_key};
use crate::calendar::now_ms;
use crate::rules::Record;

pub const SAVED: &str = "saved";
/// Each run that is closed in mid-game and never continued leaves one behind.
const MOST_SAVED: usize = 16;

impl Store {
    /// Takes the place of the game that this window saved before.
    pub fn save_game(&mut self, record: &Record) {
        let snapshot = Snapshot { saved_at_ms: now_ms(), record: Cow::Borrowed(record) };
        if self.shelf.put(&game_key(SAVED, record.id), &snapshot, Displace::Replays)
            && let Some(before) = self.in_play.replace(record.id).filter(|&id| id != record.id)
        {
            self.discard_saved(before);
        }
    }

    /// The unfinished game that was saved last.
    pub fn saved_game(&mut self) -> Option<Record> {
        self.unfinished_games().pop().map(|game| game.record.into_owned())
    }

    pub fn discard_saved(&mut self, id: u64) {
        self.shelf.remove::<Snapshot>(&game_key(SAVED, id));
    }

    /// Oldest first. Clears away the rest.
    pub(super) fn unfinished_games(&mut self) -> Vec<Snapshot<'static>> {
        let keys = self.shelf.list(SAVED);
        let mut games: Vec<Snapshot> = keys.iter().filter_map(|key| self.shelf.get(key)).collect();
        if games.is_empty() {
            return games;
        }
        // A crash may have come between a game's entry and its replay.
        let mut recent = Vec::new();
        self.games.read_recent(&mut self.shelf, |event| {
            if let Event::Finished(entry) = event {
                recent.push(entry.id);
            }
        });
        let is_finished = |id| recent.contains(&id) || self.is_known_finished(id);
        let mut stale: Vec<_> = games.extract_if(.., |game| is_finished(game.record.id)).collect();
        games.sort_by_key(|game| (game.saved_at_ms, game.record.started_at_ms));
        stale.extend(games.drain(..games.len().saturating_sub(MOST_SAVED)));
        stale.iter().for_each(|game| self.discard_saved(game.record.id));
        games
    }
}
