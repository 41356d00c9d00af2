//! Reads and writes through a backend without losing anything: damage is set aside, newer data is
//! left alone, and a failure becomes a problem to tell the player.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::mem::take;

use super::ProblemKind;
use super::backend::Backend;
use super::format::{Raw, Stored, Unreadable, seal, unseal};
use super::problem::Problems;

const DAMAGED: &str = "damaged";

pub struct Files {
    pub backend: Box<dyn Backend>,
    pub problems: Problems,
    /// What could not be written yet, by key. It reads as if it had been.
    waiting: BTreeMap<String, Raw>,
    /// The lines that could not be appended yet, by folder.
    waiting_lines: BTreeMap<&'static str, String>,
    /// How many writes have been refused so far.
    pub refusals: usize,
}

/// A file holds something that cannot be read, and that must not be overwritten.
struct Protected;

impl Files {
    pub fn new(backend: Box<dyn Backend>) -> Self {
        let (problems, waiting, waiting_lines) = Default::default();
        Self { backend, problems, waiting, waiting_lines, refusals: 0 }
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

    pub fn read(&mut self, key: &str, skip: usize, most: usize) -> Option<Vec<u8>> {
        self.backend.read(key, skip, most).inspect_err(|error| self.unread(key, error)).ok()
    }

    pub fn get<T: Stored>(&mut self, key: &str) -> Option<T> {
        if let Some(Raw(payload)) = self.waiting.get(key) {
            return T::from_payload(payload);
        }
        self.load(key).ok().flatten()
    }

    /// Those in the folder that can be read.
    pub fn get_all<T: Stored>(&mut self, folder: &str) -> Vec<T> {
        self.list(folder).iter().filter_map(|key| self.get(key)).collect()
    }

    /// As [`Self::get`], but also from a browser's database. The reading begins at once.
    pub fn fetch<T: Stored + Send>(
        &mut self,
        key: &str,
    ) -> impl Future<Output = Option<T>> + Send + use<T> {
        let at_hand = self.get(key);
        let is_distant = at_hand.is_none() && self.is_distant(key);
        let fetched = is_distant.then(|| (self.backend.fetch(key), self.backend.place(key)));
        let (problems, store) = (self.problems.clone(), self.backend.place(""));
        async move {
            let Some((bytes, place)) = fetched else { return at_hand };
            let (kind, detail) = match bytes.await.map(|bytes| unseal(&bytes)) {
                Ok(Ok(value)) => return Some(value),
                Ok(Err(Unreadable::Newer)) => (ProblemKind::Newer, store),
                Ok(Err(Unreadable::Damaged)) => (ProblemKind::Damaged, place),
                Err(error) => (ProblemKind::Damaged, format!("{place}: {error}")),
            };
            problems.report(kind, detail);
            None
        }
    }

    /// Whether it is in a browser's database, which only [`Self::fetch`] reads.
    pub fn is_distant(&self, key: &str) -> bool {
        self.backend.read(key, 0, 0).is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    }

    pub fn holds<T: Stored>(&mut self, key: &str) -> bool {
        !self.waiting.contains_key(key) && (self.get::<T>(key).is_some() || self.is_distant(key))
    }

    /// Whether it was stored. If not, it waits for [`Self::retry`].
    pub fn put<T: Stored>(&mut self, key: &str, value: &T) -> bool {
        self.waiting.remove(key);
        let stored = self.try_put(key, value);
        if !stored {
            self.waiting.insert(key.into(), Raw(value.payload()));
        }
        stored
    }

    /// Lines go first, since the history matters most.
    pub fn retry(&mut self) {
        self.backend.retry();
        for (folder, lines) in take(&mut self.waiting_lines) {
            self.append(folder, &lines);
        }
        for (key, value) in take(&mut self.waiting) {
            self.put(&key, &value);
        }
    }

    pub fn has_unsaved(&self) -> bool {
        let is_waiting = !self.waiting.is_empty() || !self.waiting_lines.is_empty();
        is_waiting || self.backend.status().failure.is_some()
    }

    pub fn has_unsaved_lines(&self, folder: &str) -> bool {
        self.waiting_lines.contains_key(folder)
    }

    /// Whether it was stored.
    pub fn try_put<T: Stored>(&mut self, key: &str, value: &T) -> bool {
        if self.load::<T>(key).is_err() {
            self.refusals += 1;
            return false;
        }
        let written = self.backend.write(key, seal(value).as_bytes());
        self.succeeded(written)
    }

    /// Lines that cannot be stored wait for the next ones, or for [`Self::retry`].
    pub fn append(&mut self, folder: &'static str, lines: &str) {
        let lines = self.waiting_lines.remove(folder).unwrap_or_default() + lines;
        if !self.try_append(folder, &lines) {
            self.waiting_lines.insert(folder, lines);
        }
    }

    /// Whether they were stored.
    pub fn try_append(&mut self, folder: &str, lines: &str) -> bool {
        let appended = if lines.is_empty() { Ok(()) } else { self.backend.append(folder, lines) };
        self.succeeded(appended)
    }

    pub fn remove<T: Stored>(&mut self, key: &str) {
        self.waiting.remove(key);
        if self.get::<T>(key).is_some() {
            let removed = self.backend.remove(key);
            self.succeeded(removed);
        }
    }

    /// Copies damaged bytes to where nothing overwrites them, and says whether they are safe there.
    /// The copy is named by its content, so the same damage is told in one run only.
    pub fn set_aside(&mut self, key: &str, bytes: &[u8]) -> bool {
        let copy = format!("{DAMAGED}/{}-{:08x}", key.replace('/', "-"), crc32fast::hash(bytes));
        if self.backend.size(&copy).is_some() {
            return true;
        }
        let written = self.backend.write(&copy, bytes);
        let kept = self.succeeded(written);
        let place = self.backend.place(if kept { &copy } else { key });
        self.problems.report(ProblemKind::Damaged, place);
        kept
    }

    pub fn report_newer(&mut self) {
        self.problems.report(ProblemKind::Newer, self.backend.place(""));
    }

    fn load<T: Stored>(&mut self, key: &str) -> Result<Option<T>, Protected> {
        let bytes = match self.backend.read(key, 0, usize::MAX) {
            Ok(bytes) => bytes,
            Err(error) if is_not_at_hand(&error) => return Ok(None),
            Err(error) => {
                self.unread(key, &error);
                return Err(Protected);
            }
        };
        match unseal(&bytes) {
            Ok(value) => Ok(Some(value)),
            Err(Unreadable::Newer) => {
                self.report_newer();
                Err(Protected)
            }
            Err(Unreadable::Damaged) => {
                let cleared = self.set_aside(key, &bytes) && self.backend.remove(key).is_ok();
                if cleared { Ok(None) } else { Err(Protected) }
            }
        }
    }

    /// Reports a failure without the file's name, so that a full disk is told only once.
    pub fn succeeded(&mut self, write: io::Result<()>) -> bool {
        let Err(error) = write else { return true };
        let detail = format!("{}: {error}", self.backend.place(""));
        self.problems.report(ProblemKind::CannotSave, detail);
        self.refusals += 1;
        false
    }

    pub fn unread(&mut self, key: &str, error: &io::Error) {
        if !is_not_at_hand(error) {
            let detail = format!("{}: {error}", self.backend.place(key));
            self.problems.report(ProblemKind::Damaged, detail);
        }
    }
}

pub fn game_key(folder: &str, id: u64) -> String {
    format!("{folder}/{id:016x}")
}

fn is_not_at_hand(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::WouldBlock)
}
