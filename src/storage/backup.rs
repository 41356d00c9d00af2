//! Everything in one file: a heading, then each stored line behind a word for its kind, then an end.

use std::cmp::Reverse;
use std::io;

use super::backend::REPLAYS;
use super::drawing::DRAWING;
use super::format::{Event, Raw, Stored, seal};
use super::settings::SETTINGS;
use super::{DRAWING_ID, Store};
use crate::config::ChosenSetting;
use crate::formats::BACKUP_HEADING;
use crate::solver::pause;

pub const BACKUP_EXTENSION: &str = "msbackup";
/// The largest backup that is written or read: room for some hundred thousand replays.
pub const BACKUP_MEGABYTES: usize = 2000;
pub(super) const END: &str = "end";

pub struct Backup {
    pub bytes: Vec<u8>,
    pub games: usize,
    pub shortfall: Option<Shortfall>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    NotABackup,
    Newer,
    CannotSave,
}

impl Store {
    /// Of what is stored now. Only the replays are read later.
    pub fn export_backup(&mut self) -> impl Future<Output = Backup> + Send + use<> {
        self.export_within(BACKUP_MEGABYTES << 20)
    }

    /// Leaves out the oldest replays, if that is what it takes.
    pub(super) fn export_within(
        &mut self,
        most_bytes: usize,
    ) -> impl Future<Output = Backup> + Send + use<> {
        let problems = self.files.problems.clone();
        let unread_before = problems.unread_count();
        if self.files.backend.status().replays_unavailable {
            self.files.unread(REPLAYS, &io::Error::other("IndexedDB cannot be opened"));
        }
        let (mut text, end) = (self.all_but_replays(), item(END, &()));
        let (games, mut keys) = (self.history.len(), self.files.list(REPLAYS));
        keys.sort_by_cached_key(|key| {
            let id = u64::from_str_radix(&key[REPLAYS.len() + 1..], 16).ok();
            Reverse(id.and_then(|id| self.history.get(id)).map(|entry| entry.started_at_ms))
        });
        let replays: Vec<_> = keys.iter().map(|key| self.files.fetch::<Raw>(key)).collect();
        async move {
            let mut left_out = 0;
            for replay in replays {
                let Some(line) = replay.await.map(|it| item("replay", &it)) else { continue };
                if left_out == 0 && text.len() + line.len() + end.len() <= most_bytes {
                    text += &line;
                } else {
                    left_out += 1;
                }
                pause().await;
            }
            let unread = (problems.unread_count() > unread_before).then_some(Shortfall::Unread);
            let too_big = (left_out > 0).then_some(Shortfall::ReplaysLeftOut(left_out));
            Backup { bytes: (text + &end).into_bytes(), games, shortfall: unread.or(too_big) }
        }
    }

    fn all_but_replays(&mut self) -> String {
        let mut text = item(BACKUP_HEADING, &());
        // First, because it may move the oldest into the history.
        let saved = self.unfinished_games();
        for entry in self.history() {
            text += &item("history", &Event::Finished(*entry));
            text.extend(entry.luck.map(|luck| item("history", &Event::Reviewed(entry.id, luck))));
        }
        text.extend(self.marks().iter().map(|name| item("mark", name)));
        text.extend(self.game_notes().iter().map(|notes| item("notes", notes)));
        text.extend(self.puzzle_tries().iter().map(|tried| item("try", tried)));
        for key in self.files.list(SETTINGS) {
            if let Some(setting) = self.files.get::<ChosenSetting>(&key) {
                text += &item("setting", &(key[SETTINGS.len() + 1..].to_owned(), setting));
            }
        }
        text.extend(self.files.get::<Raw>(DRAWING).map(|drawing| item("drawing", &drawing)));
        for game in &saved {
            let id = game.record.id;
            text += &item("saved", game);
            text.extend(self.mode_of(id).map(|(name, state)| item("mode", &(id, name, state))));
        }
        for id in saved.iter().map(|game| game.record.id).chain([DRAWING_ID]) {
            let pencil = Some(self.pencil(id)).filter(|pencil| !pencil.is_empty());
            text.extend(pencil.map(|pencil| item("pencil", &(id, pencil))));
        }
        text.extend(self.attempts().iter().map(|attempt| item("attempt", attempt)));
        text
    }
}

fn item(kind: &str, value: &impl Stored) -> String {
    format!("{kind} {}", seal(value))
}
