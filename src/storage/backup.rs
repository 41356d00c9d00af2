//! Everything in one file: a heading, then each stored line behind a word for its kind, then an end.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::files::{Displace, REPLAYS, game_key};
use super::format::{Event, Json, Snapshot, Stored, Unreadable, lines, seal, unseal};
use super::saved::SAVED;
use super::settings::{SETTINGS, SettingV1, setting_key};
use super::store::HISTORY;
use super::{ProblemKind, Store};

pub const BACKUP_EXTENSION: &str = "msbackup";
const HEADING: &str = "minesweeper-backup";
const END: &str = "end";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Finished games that were new.
    pub games: usize,
    /// Those that were in the history already.
    pub known: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("it is not a Minesweeper backup")]
    NotABackup,
    #[error("it was made by a newer version of the game")]
    Newer,
    #[error("its games could not be saved")]
    CannotSave,
}

#[derive(Default)]
struct Contents {
    events: Vec<Event>,
    replays: Vec<Snapshot<'static>>,
    saved: Vec<Snapshot<'static>>,
    settings: Vec<(String, SettingV1)>,
    marks: Vec<String>,
}

impl Store {
    pub fn export_backup(&mut self) -> Vec<u8> {
        let mut text = item(HEADING, &Json(()));
        // First, because it may move the oldest into the history.
        let saved = self.unfinished_games();
        let entries = self.history().to_vec();
        for entry in &entries {
            text += &item("history", &Event::Finished(*entry));
            text.extend(entry.luck.map(|luck| item("history", &Event::Reviewed(entry.id, luck))));
        }
        text.extend(self.marks().into_iter().map(|name| item("mark", &Json(name))));
        for key in self.files.list(SETTINGS) {
            if let Some(Json::<SettingV1>(setting)) = self.files.get(&key) {
                text += &item("setting", &Json((key[SETTINGS.len() + 1..].to_owned(), setting)));
            }
        }
        text.extend(saved.iter().map(|game| item("saved", game)));
        for key in self.files.list(REPLAYS) {
            text.extend(self.files.get::<Snapshot>(&key).map(|replay| item("replay", &replay)));
        }
        (text + &item(END, &Json(()))).into_bytes()
    }

    /// Adds what is not here yet. Of a damaged backup it takes what can be read, with a problem.
    pub fn import_backup(&mut self, bytes: &[u8]) -> Result<Imported, BackupError> {
        let mut contents = self.read_backup(bytes)?;
        self.history();
        // An old backup must not bring back a game that has been abandoned here since.
        contents.saved.retain(|game| {
            let ended = self.history.get(game.record.id);
            ended.is_none_or(|it| (it.metrics.clicks() as usize) < game.record.moves.len())
        });
        let (imported, taken) = self.merge_history(contents.events)?;
        contents.marks.iter().for_each(|name| self.add_mark(name));
        for (name, setting) in contents.settings {
            self.put_if_absent(&setting_key(&name), &Json(setting), Displace::Replays);
        }
        for game in contents.saved {
            let key = game_key(SAVED, game.record.id);
            if self
                .load_saved(&key)
                .is_none_or(|ours| ours.record.moves.len() < game.record.moves.len())
            {
                self.files.put(&key, &game, Displace::Replays);
                self.remove_continuations(game.record.id);
            }
        }
        // Clears away saved games that turn out to be finished, while the whole history is at hand.
        self.unfinished_games();
        // Where not all fit, the newest are the ones to have.
        let mut replays = contents.replays;
        replays.sort_by_key(|replay| Reverse(replay.saved_at_ms));
        for replay in replays {
            let (id, key) = (replay.record.id, game_key(REPLAYS, replay.record.id));
            if taken.contains(&id) {
                self.files.put(&key, &replay, Displace::Nothing);
            } else if self.history.get(id).is_some() {
                self.put_if_absent(&key, &replay, Displace::Nothing);
            }
        }
        Ok(imported)
    }

    fn read_backup(&mut self, bytes: &[u8]) -> Result<Contents, BackupError> {
        let mut items = lines(bytes).map(split_item);
        let heading = items.next().filter(|&(kind, _)| kind == HEADING);
        if unseal::<Json<()>>(heading.ok_or(BackupError::NotABackup)?.1)
            .is_err_and(|cause| cause == Unreadable::Newer)
        {
            return Err(BackupError::Newer);
        }
        let (mut contents, mut skipped, mut ended) = (Contents::default(), 0, false);
        for (kind, line) in items {
            ended = kind == END;
            skipped += usize::from(contents.read(kind, line).is_err());
        }
        if skipped > 0 || !ended {
            let fault = if ended { "has damaged lines" } else { "is cut short" };
            self.files.problems.report(ProblemKind::Damaged, format!("the backup {fault}"));
        }
        Ok(contents)
    }

    /// Also gives the games whose entries were taken, and whose replays therefore must be.
    fn merge_history(
        &mut self,
        events: Vec<Event>,
    ) -> Result<(Imported, HashSet<u64>), BackupError> {
        let (mut imported, mut lines, mut seen) =
            (Imported::default(), String::new(), HashSet::new());
        for event in events {
            let is_new = match event {
                Event::Finished(entry) => {
                    let is_new = self.history.would_take(&entry) && seen.insert(entry.id);
                    imported.games += usize::from(is_new);
                    imported.known += usize::from(!is_new);
                    is_new
                }
                Event::Reviewed(id, _) => {
                    seen.contains(&id) || self.history.get(id).is_none_or(|it| it.luck.is_none())
                }
            };
            lines.extend(is_new.then(|| seal(&event)));
        }
        // Not through the journal, where a batch too big to store would hold up every later game.
        if !lines.is_empty() && !self.files.append(HISTORY, &lines) {
            return Err(BackupError::CannotSave);
        }
        self.history();
        Ok((imported, seen))
    }

    fn put_if_absent<T: Stored>(&mut self, key: &str, value: &T, displace: Displace) {
        if self.files.get::<T>(key).is_none() {
            self.files.put(key, value, displace);
        }
    }
}

impl Contents {
    fn read(&mut self, kind: &str, line: &[u8]) -> Result<(), Unreadable> {
        match kind {
            "history" => self.events.push(unseal(line)?),
            "replay" => self.replays.push(unseal(line)?),
            "saved" => self.saved.push(unseal(line)?),
            "mark" => self.marks.push(unseal::<Json<_>>(line)?.0),
            "setting" => {
                let Json((name, setting)): Json<(String, _)> = unseal(line)?;
                // The name becomes a file's.
                if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
                    return Err(Unreadable::Damaged);
                }
                self.settings.push((name, setting));
            }
            END => unseal::<Json<()>>(line)?.0,
            _ => return Err(Unreadable::Damaged),
        }
        Ok(())
    }
}

fn item(kind: &str, value: &impl Stored) -> String {
    format!("{kind} {}", seal(value))
}

fn split_item(line: &[u8]) -> (&str, &[u8]) {
    let (kind, rest) = line.split_at(line.iter().position(|&byte| byte == b' ').unwrap_or(0));
    (str::from_utf8(kind).unwrap_or_default(), rest)
}
