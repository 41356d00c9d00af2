//! Merges a backup into what is stored.

use std::collections::HashSet;

use super::backend::REPLAYS;
use super::backup::END;
use super::files::game_key;
use super::format::{Event, Raw, Snapshot, Stored, Unreadable, seal, unseal};
use super::saved::SAVED;
use super::settings::setting_key;
use super::store::HISTORY;
use super::training::NOTES;
use super::{Attempt, BackupError, DRAWING_ID, GameNotes, Pencil, Shortfall, Store};
use crate::config::ChosenSetting;
use crate::formats::{BACKUP_HEADING, Diagram};
use crate::text_file::text_of;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Finished games that were new.
    pub games: usize,
    /// Those that were in the history already.
    pub known: usize,
    pub shortfall: Option<Shortfall>,
}

struct BackupLines<'a> {
    /// Each with the word for its kind.
    lines: Vec<(&'a str, &'a str)>,
    /// How many have been understood. In the end, all others are damaged.
    understood: usize,
}

impl Store {
    /// Adds what is not here yet. Of a damaged backup it takes what can be read.
    pub fn import_backup(&mut self, bytes: &[u8]) -> Result<Imported, BackupError> {
        let text = text_of(bytes);
        let mut backup = BackupLines::of(&text)?;
        let (events, mut saved): (Vec<Event>, Vec<Snapshot>) =
            (backup.read("history"), backup.read("saved"));
        self.history();
        saved.retain(|game| self.is_further_than_here(game));
        let taken = self.merge_history(&events)?;
        let refusals_before = self.files.refusals;
        self.marks.add(&mut self.files, &backup.read("mark"));
        self.tries.add(&mut self.files, &backup.read("try"));
        for (name, setting) in backup.read::<(String, ChosenSetting)>("setting") {
            // The name becomes a file's.
            if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
                backup.understood -= 1;
            } else {
                self.put_if_absent(&setting_key(&name), &setting);
            }
        }
        for notes in backup.read::<GameNotes>("notes") {
            self.put_if_absent(&game_key(NOTES, notes.game), &notes);
        }
        let takes_drawing = self.drawings().last().is_none_or(|ours| *ours == Diagram::blank());
        if let Some(drawing) = backup.read("drawing").pop() {
            self.merge_drawing(drawing);
        }
        for (id, pencil) in backup.read::<(u64, Pencil)>("pencil") {
            if (id == DRAWING_ID && takes_drawing) || saved.iter().any(|it| it.record.id == id) {
                self.save_pencil(id, &pencil);
            }
        }
        for attempt in backup.read::<Attempt>("attempt") {
            if self.attempt(attempt.id).is_none_or(|ours| ours.saved_at_ms < attempt.saved_at_ms) {
                self.save_attempt(&attempt);
            }
        }
        for (id, name, state) in backup.read::<(u64, String, String)>("mode") {
            if saved.iter().any(|game| game.record.id == id) {
                self.save_mode(id, &name, state);
            }
        }
        for game in &saved {
            self.replace_saved(game);
        }
        // Deletes those that turn out to be finished, while the whole history is loaded.
        self.unfinished_games();
        self.merge_replays(&mut backup, &taken);
        let unsaved = self.files.refusals - refusals_before;
        let has_end = !backup.read::<()>(END).is_empty();
        let shortfall = match (unsaved, has_end, backup.lines.len() - backup.understood) {
            (1.., _, _) => Some(Shortfall::Unsaved(unsaved)),
            (_, false, _) => Some(Shortfall::CutShort),
            (_, _, lines @ 1..) => Some(Shortfall::DamagedLines(lines)),
            _ => None,
        };
        let entries = events.iter().filter(|event| matches!(event, Event::Finished(_)));
        Ok(Imported { games: taken.len(), known: entries.count() - taken.len(), shortfall })
    }

    /// An old backup must not set back a saved game, or revive one that was abandoned since.
    fn is_further_than_here(&mut self, game: &Snapshot) -> bool {
        let id = game.record.id;
        let ended = self.history.get(id).map(|entry| entry.metrics.clicks() as usize);
        let saved = self.load_saved(&game_key(SAVED, id)).map(|ours| ours.record.moves.len());
        Some(game.record.moves.len()) > ended.max(saved)
    }

    /// Gives the ids of the entries that it took.
    fn merge_history(&mut self, events: &[Event]) -> Result<HashSet<u64>, BackupError> {
        let (mut lines, mut taken) = (String::new(), HashSet::new());
        for event in events {
            let is_new = match event {
                Event::Finished(entry) => self.history.would_take(entry) && taken.insert(entry.id),
                Event::Reviewed(id, _) => {
                    taken.contains(id) || self.history.get(*id).is_none_or(|it| it.luck.is_none())
                }
            };
            lines.extend(is_new.then(|| seal(event)));
        }
        // A batch that is too big to store must not wait in memory, and hold up every later game.
        if !self.files.try_append(HISTORY, &lines) {
            return Err(BackupError::CannotSave);
        }
        self.history();
        Ok(taken)
    }

    fn put_if_absent<T: Stored>(&mut self, key: &str, value: &T) {
        if self.files.get::<T>(key).is_none() {
            self.files.put(key, value);
        }
    }

    /// One at a time: unpacked, they would not all fit in memory.
    fn merge_replays(&mut self, backup: &mut BackupLines, taken: &HashSet<u64>) {
        for (_, line) in backup.lines.iter().filter(|(kind, _)| *kind == "replay") {
            let Ok(game) = unseal::<Snapshot>(line.as_bytes()) else { continue };
            let id = game.record.id;
            backup.understood += 1;
            // A taken entry may replace that of an abandoned game, and so must its replay.
            let is_missing = self.history.get(id).is_some() && !self.has_replay(id);
            if (taken.contains(&id) || is_missing)
                && let Ok(replay) = unseal::<Raw>(line.as_bytes())
            {
                self.files.try_put(&game_key(REPLAYS, id), &replay);
            }
        }
    }
}

impl<'a> BackupLines<'a> {
    fn of(text: &'a str) -> Result<Self, BackupError> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut items = lines.map(|line| line.split_once(' ').unwrap_or((line, "")));
        let heading = items.next().filter(|&(kind, _)| kind == BACKUP_HEADING);
        let (_, version) = heading.ok_or(BackupError::NotABackup)?;
        if unseal::<()>(version.as_bytes()).is_err_and(|cause| cause == Unreadable::Newer) {
            return Err(BackupError::Newer);
        }
        Ok(Self { lines: items.collect(), understood: 0 })
    }

    /// The values of one kind, without the damaged ones.
    fn read<T: Stored>(&mut self, kind: &str) -> Vec<T> {
        let lines = self.lines.iter().filter(|line| line.0 == kind);
        let values: Vec<T> = lines.filter_map(|line| unseal(line.1.as_bytes()).ok()).collect();
        self.understood += values.len();
        values
    }
}
