//! Unfinished games: a file for each, so that windows do not overwrite each other's.
//!
//! A short game is rewritten at each save. A long one is written once as a snapshot, and what
//! follows goes into small numbered continuation files, of which only the last is rewritten.

use super::files::game_key;
use super::format::{Continuation, Snapshot};
use super::{Pencil, Store};
use crate::calendar::now_ms;
use crate::rules::{Metrics, Record};

pub const SAVED: &str = "saved";
const MODES: &str = "modes";
const CONTINUED: &str = "continued";
/// Without a limit they would pile up, from every window that is closed in mid-game.
const MOST_SAVED: usize = 16;
/// A file with more moves and pointer positions than this, at about 5 bytes each, is not rewritten.
const MOST_REWRITTEN: usize = 1500;

/// The long game that this window is saving in continuations.
pub struct LongSave {
    /// The game as far as it is in files that will not be written again.
    settled: Record,
    tag: u64,
    /// The continuation to write next.
    number: usize,
    /// The file written last. If it is gone, another window has saved or discarded this game.
    last_key: String,
}

impl Store {
    /// Leaves other saved games alone. An abandoned game that is saved can be continued again.
    pub fn save_game(&mut self, record: &Record) {
        // Two saves within a millisecond must keep their order.
        self.saved_at_ms = now_ms().max(self.saved_at_ms + 1);
        let current = self.long_save.take().filter(|save| {
            continues(record, &save.settled) && self.files.backend.size(&save.last_key).is_some()
        });
        if let Some(save) = current.or_else(|| self.save_snapshot(record)) {
            self.save_continuation(record, save);
        }
    }

    /// The one saved last comes last. Beyond 16 the oldest are abandoned, but never the newest
    /// ordinary game.
    pub fn saved_games(&mut self) -> Vec<Record> {
        self.unfinished_games().into_iter().map(|game| game.record.into_owned()).collect()
    }

    /// Forgets a saved game without putting it in the history.
    pub fn discard_saved(&mut self, id: u64) {
        self.files.remove::<Snapshot>(&game_key(SAVED, id));
        self.files.remove::<(String, String)>(&game_key(MODES, id));
        self.save_pencil(id, &Pencil::default());
        self.remove_continuations(id);
    }

    /// Keeps the name of a saved game's mode and that mode's state, such as the rival in a race.
    pub fn save_mode(&mut self, id: u64, name: &str, state: String) {
        self.files.put(&game_key(MODES, id), &(name.to_owned(), state));
    }

    pub fn mode_of(&mut self, id: u64) -> Option<(String, String)> {
        self.files.get(&game_key(MODES, id))
    }

    /// As [`Self::saved_games`]. Also deletes those that another window has won or lost.
    pub(super) fn unfinished_games(&mut self) -> Vec<Snapshot<'static>> {
        let keys = self.files.list(SAVED);
        let mut games: Vec<_> = keys.iter().filter_map(|key| self.load_saved(key)).collect();
        games.retain(|game| {
            let ended = self.outcome_of(game.record.id).is_some();
            if ended {
                self.discard_saved(game.record.id);
            }
            !ended
        });
        games.sort_by_key(|game| (game.saved_at_ms, game.record.started_at_ms));
        while games.len() > MOST_SAVED {
            let newest_ordinary = games.iter().rposition(|game| game.record.is_ordinary());
            let oldest = games.remove(usize::from(newest_ordinary == Some(0))).record;
            self.finish(&oldest, &Metrics::of(&oldest));
        }
        games
    }

    pub(super) fn load_saved(&mut self, key: &str) -> Option<Snapshot<'static>> {
        let mut game: Snapshot = self.files.get(key)?;
        if let Some(tag) = game.tag.take() {
            let id = game.record.id;
            let stored =
                (0..).map_while(|number| self.files.get(&continuation_key(id, tag, number)));
            stored.for_each(|more| game.extend(more));
        }
        Some(game)
    }

    /// Whether it was stored.
    pub(super) fn replace_saved(&mut self, game: &Snapshot) -> bool {
        let stored = self.files.put(&game_key(SAVED, game.record.id), game);
        if stored {
            self.remove_continuations(game.record.id);
        }
        stored
    }

    /// Gives `None` unless the game is long and its snapshot was stored.
    fn save_snapshot(&mut self, record: &Record) -> Option<LongSave> {
        let tag = (record.moves.len() + record.path.len() > MOST_REWRITTEN).then(rand::random);
        let snapshot = Snapshot { tag, ..Snapshot::new(self.saved_at_ms, record) };
        let tag = self.replace_saved(&snapshot).then_some(tag)??;
        Some(LongSave {
            settled: record.clone(),
            tag,
            number: 0,
            last_key: game_key(SAVED, record.id),
        })
    }

    fn save_continuation(&mut self, record: &Record, mut save: LongSave) {
        let more = Continuation {
            saved_at_ms: self.saved_at_ms,
            elapsed_ms: record.elapsed_ms,
            moves: record.moves[save.settled.moves.len()..].to_vec(),
            path: record.path[save.settled.path.len()..].to_vec(),
        };
        let key = continuation_key(record.id, save.tag, save.number);
        if self.files.put(&key, &more) {
            save.last_key = key;
            if more.moves.len() + more.path.len() > MOST_REWRITTEN {
                save.settled.moves.extend(more.moves);
                save.settled.path.extend(more.path);
                save.number += 1;
            }
        }
        self.long_save = Some(save);
    }

    fn remove_continuations(&mut self, id: u64) {
        let start = game_key(CONTINUED, id);
        for key in self.files.list(CONTINUED).iter().filter(|key| key.starts_with(&start)) {
            self.files.remove::<Continuation>(key);
        }
    }
}

fn continuation_key(id: u64, tag: u64, number: usize) -> String {
    format!("{}-{tag:016x}-{number}", game_key(CONTINUED, id))
}

/// Whether `record` differs from `earlier` only in what a [`Continuation`] holds.
fn continues(record: &Record, earlier: &Record) -> bool {
    let unchanging = |game: &Record| Record {
        layout: game.layout.clone(),
        moves: Vec::new(),
        path: Vec::new(),
        elapsed_ms: 0,
        ..*game
    };
    unchanging(record) == unchanging(earlier)
        && record.moves.starts_with(&earlier.moves)
        && record.path.starts_with(&earlier.path)
}
