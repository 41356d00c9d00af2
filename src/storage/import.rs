//! Merges a backup into what is stored.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::backup::END;
use super::files::{Displace, REPLAYS, game_key};
use super::format::{Event, Json, Snapshot, Unreadable, seal, unseal};
use super::saved::SAVED;
use super::settings::{SettingV1, setting_key};
use super::store::HISTORY;
use super::{BackupError, GameNotes, PuzzleTry, Shortfall, Store};
use crate::formats::BACKUP_HEADING;
use crate::text_file::text_of;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Finished games that were new.
    pub games: usize,
    /// Those that were in the history already.
    pub known: usize,
    pub(super) shortfall: Option<Shortfall>,
}

impl Imported {
    pub fn shortfall(&self) -> Option<Shortfall> {
        self.shortfall
    }
}

#[derive(Default)]
struct Contents<'a> {
    events: Vec<Event>,
    /// When each was saved, and its line: unpacked, they would not all fit in memory.
    replays: Vec<(u64, &'a [u8])>,
    saved: Vec<Snapshot<'static>>,
    settings: Vec<(String, SettingV1)>,
    marks: Vec<String>,
    notes: Vec<GameNotes>,
    tries: Vec<PuzzleTry>,
    damaged_lines: usize,
    has_end: bool,
}

impl Store {
    /// Adds what is not here yet. Of a damaged backup it takes what can be read.
    pub fn import_backup(&mut self, bytes: &[u8]) -> Result<Imported, BackupError> {
        let text = text_of(bytes);
        let mut contents = Contents::of(&text)?;
        self.history();
        contents.saved.retain(|game| self.is_further_than_here(game));
        let (imported, taken) = self.merge_history(&contents.events)?;
        contents.marks.iter().for_each(|name| self.add_mark(name));
        let unsaved = usize::from(self.marks_journal.has_unsaved())
            + self.merge_settings(contents.settings)
            + self.merge_training(contents.notes, &contents.tries)
            + self.merge_saved(&contents.saved)
            + self.merge_replays(contents.replays, &taken);
        let shortfall = match (unsaved, contents.has_end, contents.damaged_lines) {
            (1.., _, _) => Some(Shortfall::Unsaved(unsaved)),
            (_, false, _) => Some(Shortfall::CutShort),
            (_, _, lines @ 1..) => Some(Shortfall::DamagedLines(lines)),
            _ => None,
        };
        Ok(Imported { shortfall, ..imported })
    }

    /// An old backup must not set back a saved game, or revive one that was abandoned since.
    fn is_further_than_here(&mut self, game: &Snapshot) -> bool {
        let id = game.record.id;
        let ended = self.history.get(id).map(|entry| entry.metrics.clicks() as usize);
        let saved = self.load_saved(&game_key(SAVED, id)).map(|ours| ours.record.moves.len());
        Some(game.record.moves.len()) > ended.max(saved)
    }

    /// Also gives the games whose entries were taken.
    fn merge_history(&mut self, events: &[Event]) -> Result<(Imported, HashSet<u64>), BackupError> {
        let (mut imported, mut lines, mut taken) =
            (Imported::default(), String::new(), HashSet::new());
        for event in events {
            let is_new = match event {
                Event::Finished(entry) => {
                    let is_new = self.history.would_take(entry) && taken.insert(entry.id);
                    imported.games += usize::from(is_new);
                    imported.known += usize::from(!is_new);
                    is_new
                }
                Event::Reviewed(id, _) => {
                    taken.contains(id) || self.history.get(*id).is_none_or(|it| it.luck.is_none())
                }
            };
            lines.extend(is_new.then(|| seal(event)));
        }
        // Not through the journal, where a batch too big to store would hold up every later game.
        if !lines.is_empty() && !self.files.append(HISTORY, &lines) {
            return Err(BackupError::CannotSave);
        }
        self.history();
        Ok((imported, taken))
    }

    /// Gives how many could not be stored, as do the next two.
    fn merge_settings(&mut self, settings: Vec<(String, SettingV1)>) -> usize {
        let mut unsaved = 0;
        for (name, setting) in settings {
            let key = setting_key(&name);
            if self.files.get::<Json<SettingV1>>(&key).is_none() {
                unsaved += usize::from(!self.files.put(&key, &Json(setting)));
            }
        }
        unsaved
    }

    fn merge_saved(&mut self, games: &[Snapshot]) -> usize {
        let unsaved = games.iter().filter(|game| !self.replace_saved(game)).count();
        // Deletes those that turn out to be finished, while the whole history is loaded.
        self.unfinished_games();
        unsaved
    }

    fn merge_replays(&mut self, mut replays: Vec<(u64, &[u8])>, taken: &HashSet<u64>) -> usize {
        // Where not all fit, the newest are the ones to have.
        replays.sort_by_key(|&(saved_at_ms, _)| Reverse(saved_at_ms));
        let mut unsaved = 0;
        for replay in replays.iter().filter_map(|(_, line)| unseal::<Snapshot>(line).ok()) {
            let (id, key) = (replay.record.id, game_key(REPLAYS, replay.record.id));
            // A taken entry may have superseded an abandoned one, whose replay must go too.
            let is_wanted = taken.contains(&id)
                || self.history.get(id).is_some() && self.files.get::<Snapshot>(&key).is_none();
            unsaved +=
                usize::from(is_wanted && !self.files.try_put(&key, &replay, Displace::Nothing));
        }
        unsaved
    }
}

impl<'a> Contents<'a> {
    fn of(text: &'a str) -> Result<Self, BackupError> {
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let mut items = lines.map(|line| line.split_once(' ').unwrap_or((line, "")));
        let heading = items.next().filter(|&(kind, _)| kind == BACKUP_HEADING);
        let (_, version) = heading.ok_or(BackupError::NotABackup)?;
        if unseal::<Json<()>>(version.as_bytes()).is_err_and(|cause| cause == Unreadable::Newer) {
            return Err(BackupError::Newer);
        }
        let mut contents = Self::default();
        for (kind, line) in items {
            contents.damaged_lines += usize::from(contents.read(kind, line.as_bytes()).is_err());
        }
        Ok(contents)
    }

    fn read(&mut self, kind: &str, line: &'a [u8]) -> Result<(), Unreadable> {
        match kind {
            "history" => self.events.push(unseal(line)?),
            "replay" => self.replays.push((unseal::<Snapshot>(line)?.saved_at_ms, line)),
            "saved" => self.saved.push(unseal(line)?),
            "mark" => self.marks.push(unseal::<Json<_>>(line)?.0),
            "notes" => self.notes.push(unseal::<Json<_>>(line)?.0),
            "try" => self.tries.push(unseal::<Json<_>>(line)?.0),
            "setting" => {
                let Json((name, setting)): Json<(String, _)> = unseal(line)?;
                // The name becomes a file's.
                if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
                    return Err(Unreadable::Damaged);
                }
                self.settings.push((name, setting));
            }
            END => self.has_end = unseal::<Json<()>>(line).map(|_| true)?,
            _ => return Err(Unreadable::Damaged),
        }
        Ok(())
    }
}
