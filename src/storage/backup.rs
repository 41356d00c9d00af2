//! Everything in one file: a heading, then each stored line behind a word for its kind, then an end.

use std::cmp::Reverse;

use super::Store;
use super::files::REPLAYS;
use super::format::{Event, Json, Snapshot, Stored, seal};
use super::settings::{SETTINGS, SettingV1};
use crate::formats::BACKUP_HEADING;

pub const BACKUP_EXTENSION: &str = "msbackup";
/// The largest backup that is written or read: room for some hundred thousand replays.
pub const BACKUP_MEGABYTES: usize = 2000;
pub(super) const END: &str = "end";

pub struct Backup {
    pub bytes: Vec<u8>,
    pub games: usize,
    shortfall: Option<Shortfall>,
}

/// What an export or an import that went ahead could not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// Some stored data was unreadable, damaged or from a newer version.
    Unread,
    ReplaysLeftOut(usize),
    CutShort,
    DamagedLines(usize),
    /// This many replays, saved games or settings found no room.
    Unsaved(usize),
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

impl Backup {
    pub fn shortfall(&self) -> Option<Shortfall> {
        self.shortfall
    }
}

impl Store {
    pub fn export_backup(&mut self) -> Backup {
        self.export_within(BACKUP_MEGABYTES << 20)
    }

    /// Leaves out the oldest replays, if that is what it takes.
    pub(super) fn export_within(&mut self, most_bytes: usize) -> Backup {
        let unread_before = self.files.problems.unread_count();
        self.files.report_unavailable_replays();
        let (mut text, end) = (self.all_but_replays(), item(END, &Json(())));
        let mut replays = Vec::new();
        for key in self.files.list(REPLAYS) {
            let replay = self.files.get::<Snapshot>(&key);
            replays.extend(replay.map(|replay| (replay.saved_at_ms, item("replay", &replay))));
        }
        replays.sort_by_key(|&(saved_at_ms, _)| Reverse(saved_at_ms));
        let mut left_out = 0;
        for (_, line) in replays {
            if left_out == 0 && text.len() + line.len() + end.len() <= most_bytes {
                text += &line;
            } else {
                left_out += 1;
            }
        }
        let unread = self.files.problems.unread_count() > unread_before;
        let shortfall = (unread.then_some(Shortfall::Unread))
            .or((left_out > 0).then_some(Shortfall::ReplaysLeftOut(left_out)));
        Backup { bytes: (text + &end).into_bytes(), games: self.history.len(), shortfall }
    }

    fn all_but_replays(&mut self) -> String {
        let mut text = item(BACKUP_HEADING, &Json(()));
        // First, because it may move the oldest into the history.
        let saved = self.unfinished_games();
        for entry in self.history() {
            text += &item("history", &Event::Finished(*entry));
            text.extend(entry.luck.map(|luck| item("history", &Event::Reviewed(entry.id, luck))));
        }
        text.extend(self.marks().into_iter().map(|name| item("mark", &Json(name))));
        text.extend(self.game_notes().into_iter().map(|notes| item("notes", &Json(notes))));
        text.extend(self.puzzle_tries().iter().map(|&tried| item("try", &Json(tried))));
        for key in self.files.list(SETTINGS) {
            if let Some(Json::<SettingV1>(setting)) = self.files.get(&key) {
                text += &item("setting", &Json((key[SETTINGS.len() + 1..].to_owned(), setting)));
            }
        }
        text.extend(saved.iter().map(|game| item("saved", game)));
        text
    }
}

fn item(kind: &str, value: &impl Stored) -> String {
    format!("{kind} {}", seal(value))
}
