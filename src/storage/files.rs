//! Reads and writes through a backend without losing anything: damage is set aside, newer data is
//! left alone, and a failure becomes a problem to tell the player.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};

use super::backend::Backend;
use super::format::{Raw, Snapshot, Stored, Unreadable, seal, unseal};
use super::problem::Problems;
use super::{Problem, ProblemKind};

pub const REPLAYS: &str = "replays";
const DAMAGED: &str = "damaged";
/// Finding the oldest replays means reading them all, so one part in this many goes at a time.
const SHARE_TO_FREE: usize = 16;

pub struct Files {
    backend: Box<dyn Backend>,
    pub problems: Problems,
    /// What could not be written yet, by key. It reads as if it had been.
    waiting: BTreeMap<String, Raw>,
}

/// What a write may push out of a full browser store.
#[derive(Clone, Copy)]
pub enum Displace {
    /// Replays, provided that they would make enough room.
    Replays,
    Nothing,
}

enum Slot<T> {
    Empty,
    Holds(T),
    /// By something that cannot be read and must not be lost.
    Taken,
}

impl Files {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self { backend, problems: Problems::default(), waiting: BTreeMap::new() }
    }

    pub fn list(&mut self, folder: &str) -> Vec<String> {
        let listed = self.backend.list(folder);
        let mut keys = listed.inspect_err(|error| self.unread(folder, error)).unwrap_or_default();
        let start = format!("{folder}/");
        keys.extend(self.waiting.keys().filter(|key| key.starts_with(&start)).cloned());
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    pub fn size(&self, key: &str) -> Option<usize> {
        self.backend.size(key)
    }

    pub fn read(&mut self, key: &str, skip: usize, most: usize) -> Option<Vec<u8>> {
        self.backend.read(key, skip, most).inspect_err(|error| self.unread(key, error)).ok()
    }

    pub fn get<T: Stored>(&mut self, key: &str) -> Option<T> {
        if let Some(Raw(payload)) = self.waiting.get(key) {
            return T::from_payload(payload);
        }
        match self.slot(key) {
            Slot::Holds(value) => Some(value),
            Slot::Empty | Slot::Taken => None,
        }
    }

    /// Whether it was stored. If not, it waits for [`Self::retry`].
    pub fn put<T: Stored>(&mut self, key: &str, value: &T) -> bool {
        self.waiting.remove(key);
        let stored = self.try_put(key, value, Displace::Replays);
        if !stored {
            self.waiting.insert(key.into(), Raw(value.payload()));
        }
        stored
    }

    pub fn retry(&mut self) {
        self.backend.retry();
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.retain(|key, value| {
            // A replay that has waited must not push out newer ones.
            let is_replay = key.starts_with(REPLAYS);
            !self.try_put(key, value, if is_replay { Displace::Nothing } else { Displace::Replays })
        });
        self.waiting = waiting;
    }

    pub fn has_unsaved(&self) -> bool {
        !self.waiting.is_empty() || self.backend.status().has_failed_writes
    }

    pub fn may_be_evicted(&self) -> bool {
        self.backend.status().may_be_evicted
    }

    pub fn take_problems(&mut self) -> Vec<Problem> {
        if self.backend.status().has_failed_writes {
            self.problems.report(ProblemKind::CannotSave, self.backend.place(REPLAYS));
        }
        self.problems.take()
    }

    pub fn report_unavailable_replays(&mut self) {
        if self.backend.status().replays_unavailable {
            self.unread(REPLAYS, &io::Error::other("IndexedDB cannot be opened"));
        }
    }

    /// Whether it was stored.
    pub fn try_put<T: Stored>(&mut self, key: &str, value: &T, displace: Displace) -> bool {
        if matches!(self.slot::<T>(key), Slot::Taken) {
            return false;
        }
        let line = seal(value);
        self.save(line.len(), displace, |backend| backend.write(key, line.as_bytes()))
    }

    /// Whether they were stored.
    pub fn append(&mut self, folder: &str, lines: &str) -> bool {
        self.save(lines.len(), Displace::Replays, |backend| backend.append(folder, lines))
    }

    pub fn remove<T: Stored>(&mut self, key: &str) {
        self.waiting.remove(key);
        if self.get::<T>(key).is_some()
            && let Err(error) = self.backend.remove(key)
            && !is_absent(&error)
        {
            self.unsaved(&error);
        }
    }

    /// Copies damaged bytes to where nothing overwrites them, and says whether they are safe there.
    /// The copy is named by its content, so the same damage is told in one run only.
    pub fn set_aside(&mut self, key: &str, bytes: &[u8]) -> bool {
        let copy = format!("{DAMAGED}/{}-{:08x}", key.replace('/', "-"), crc32fast::hash(bytes));
        if self.size(&copy).is_some() {
            return true;
        }
        let kept = self.save(bytes.len(), Displace::Replays, |backend| backend.write(&copy, bytes));
        let place = self.backend.place(if kept { &copy } else { key });
        self.problems.report(ProblemKind::Damaged, place);
        kept
    }

    pub fn report_newer(&mut self) {
        self.problems.report(ProblemKind::Newer, self.backend.place(""));
    }

    fn slot<T: Stored>(&mut self, key: &str) -> Slot<T> {
        let bytes = match self.backend.read(key, 0, usize::MAX) {
            Ok(bytes) => bytes,
            Err(error) if is_absent(&error) => return Slot::Empty,
            Err(error) => {
                self.unread(key, &error);
                return Slot::Taken;
            }
        };
        match unseal(&bytes) {
            Ok(value) => Slot::Holds(value),
            Err(Unreadable::Newer) => {
                self.report_newer();
                Slot::Taken
            }
            Err(Unreadable::Damaged) => {
                let cleared = self.set_aside(key, &bytes) && self.backend.remove(key).is_ok();
                if cleared { Slot::Empty } else { Slot::Taken }
            }
        }
    }

    fn save(
        &mut self,
        size: usize,
        displace: Displace,
        write: impl Fn(&mut dyn Backend) -> io::Result<()>,
    ) -> bool {
        let mut result = write(&mut *self.backend);
        if matches!(displace, Displace::Replays) && self.wants_room(&result) {
            let replays = self.replays_oldest_first();
            let total: usize = replays.iter().map(|(_, _, size)| size).sum();
            let mut freed = 0;
            // Something too big ever to fit must not cost every replay.
            for (_, key, replay_size) in replays.into_iter().filter(|_| size <= total) {
                if !self.wants_room(&result) || self.backend.remove(&key).is_err() {
                    break;
                }
                freed += replay_size;
                if freed >= total / SHARE_TO_FREE {
                    result = write(&mut *self.backend);
                }
            }
        }
        result.inspect_err(|error| self.unsaved(error)).is_ok()
    }

    fn wants_room(&self, result: &io::Result<()>) -> bool {
        result.as_ref().is_err_and(|error| self.backend.wants_room(error))
    }

    /// When each was saved, its key and its size. Those that cannot be read are not ours to delete.
    fn replays_oldest_first(&self) -> Vec<(u64, String, usize)> {
        let describe = |key: String| {
            let bytes = self.backend.read(&key, 0, usize::MAX).ok()?;
            Some((unseal::<Snapshot>(&bytes).ok()?.saved_at_ms, key, bytes.len()))
        };
        let keys = self.backend.list(REPLAYS).unwrap_or_default();
        let mut replays: Vec<_> = keys.into_iter().filter_map(describe).collect();
        replays.sort_unstable();
        replays
    }

    fn unread(&mut self, key: &str, error: &io::Error) {
        if !is_absent(error) {
            let detail = format!("{}: {error}", self.backend.place(key));
            self.problems.report(ProblemKind::Damaged, detail);
        }
    }

    /// Names no file, so that one trouble is one problem.
    fn unsaved(&mut self, error: &io::Error) {
        let detail = format!("{}: {error}", self.backend.place(""));
        self.problems.report(ProblemKind::CannotSave, detail);
    }
}

pub fn game_key(folder: &str, id: u64) -> String {
    format!("{folder}/{id:016x}")
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
