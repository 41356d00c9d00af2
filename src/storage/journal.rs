//! Reads lines that are only ever added to, by any number of windows.

use std::collections::{BTreeSet, HashMap};

use super::files::Files;
use super::format::{Stored, Unreadable, lines, seal, unseal};

/// About a thousand games, and more than a browser keeps under one key.
const RECENT_BYTES: usize = 64 * 1024;
/// A few milliseconds' work.
pub const SLICE_BYTES: usize = 128 * 1024;

#[derive(Default)]
pub struct Journal {
    folder: &'static str,
    /// How much of each file has been read.
    read: HashMap<String, usize>,
    /// The files that the reading under way has not finished, last first.
    unread: Vec<String>,
    /// The bad lines so far of the file that is being read.
    damaged: Vec<Vec<u8>>,
}

impl Journal {
    pub fn new(folder: &'static str) -> Self {
        Self { folder, ..Self::default() }
    }

    /// Visits what was added since the last reading, and perhaps some lines again.
    pub fn read_new<T: Stored>(&mut self, files: &mut Files, mut visit: impl FnMut(T)) {
        while !self.read_slice(files, &mut visit) {}
    }

    /// Does about [`SLICE_BYTES`] of [`Self::read_new`], and says whether the reading is done.
    pub fn read_slice<T: Stored>(&mut self, files: &mut Files, mut visit: impl FnMut(T)) -> bool {
        if self.unread.is_empty() {
            self.unread.extend(files.list(self.folder).into_iter().rev());
        }
        let mut taken = 0;
        while taken < SLICE_BYTES
            && let Some(key) = self.unread.pop()
        {
            let Some(skip) = self.resume_at(files, &key) else { continue };
            let (bytes, is_cut) = next_lines(files, &key, skip).unwrap_or_default();
            for line in lines(&bytes) {
                match unseal(line) {
                    Ok(value) => visit(value),
                    Err(Unreadable::Newer) => files.report_newer(),
                    Err(Unreadable::Damaged) => self.damaged.push(line.to_vec()),
                }
            }
            self.read.insert(key.clone(), skip + whole_lines(&bytes));
            if is_cut && self.resume_at(files, &key).is_some() {
                self.unread.push(key);
                break;
            }
            // The file itself stays, since another window may be adding to it.
            if !self.damaged.is_empty() {
                files.set_aside(&key, &std::mem::take(&mut self.damaged).join(&b'\n'));
            }
            taken += bytes.len();
        }
        self.unread.is_empty()
    }

    /// Visits the end of each file, unless it has been read already.
    pub fn read_recent<T: Stored>(&self, files: &mut Files, mut visit: impl FnMut(T)) {
        for key in files.list(self.folder) {
            let Some(read) = self.resume_at(files, &key) else { continue };
            let recent = files.backend.size(&key).unwrap_or(0).saturating_sub(RECENT_BYTES);
            let bytes = files.read(&key, read.max(recent), usize::MAX).unwrap_or_default();
            lines(&bytes).filter_map(|line| unseal(line).ok()).for_each(&mut visit);
        }
    }

    /// Where a file's unread part begins, if it has one.
    fn resume_at(&self, files: &Files, key: &str) -> Option<usize> {
        // If the size cannot be had, the file is read all the same, so that the error is reported.
        let size = files.backend.size(key).unwrap_or(usize::MAX);
        // A file that has shrunk was replaced.
        let read = self.read.get(key).copied().filter(|&read| read <= size).unwrap_or(0);
        (read < size).then_some(read)
    }
}

/// A journal of distinct values. It only grows, so windows and backups merge in any order.
pub struct StoredSet<T> {
    journal: Journal,
    known: BTreeSet<T>,
}

impl<T: Ord + Clone + Stored> StoredSet<T> {
    pub fn new(folder: &'static str) -> Self {
        Self { journal: Journal::new(folder), known: BTreeSet::new() }
    }

    pub fn read(&mut self, files: &mut Files) -> &BTreeSet<T> {
        self.journal.read_new(files, |value: T| self.known.extend([value]));
        &self.known
    }

    pub fn add(&mut self, files: &mut Files, values: &[T]) {
        self.read(files);
        let new = values.iter().filter(|&value| self.known.insert(value.clone()));
        let lines: String = new.map(seal).collect();
        files.append(self.journal.folder, &lines);
    }
}

/// A slice that cuts no line, and whether the file may go on after it.
fn next_lines(files: &mut Files, key: &str, skip: usize) -> Option<(Vec<u8>, bool)> {
    let mut most = SLICE_BYTES;
    loop {
        let mut bytes = files.read(key, skip, most)?;
        match whole_lines(&bytes) {
            _ if bytes.len() < most => return Some((bytes, false)),
            // Only damage makes a line this long.
            0 => most = most.saturating_mul(2),
            length => {
                bytes.truncate(length);
                return Some((bytes, true));
            }
        }
    }
}

/// The length up to the last line break.
fn whole_lines(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1)
}
