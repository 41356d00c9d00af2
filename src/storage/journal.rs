//! Lines that are only ever added to, by any number of windows.

use std::collections::HashMap;

use super::files::Files;
use super::format::{Stored, Unreadable, lines, seal, unseal};

/// About a thousand games, and more than a browser's segment.
const RECENT_BYTES: usize = 64 * 1024;

pub struct Journal {
    folder: &'static str,
    /// How much of each file has been read.
    read: HashMap<String, usize>,
    /// Lines that could not be stored yet.
    unsaved: String,
}

impl Journal {
    pub fn new(folder: &'static str) -> Self {
        Self { folder, read: HashMap::new(), unsaved: String::new() }
    }

    /// What cannot be stored now goes with the next addition.
    pub fn add<T: Stored>(&mut self, files: &mut Files, values: &[T]) {
        self.unsaved.extend(values.iter().map(seal));
        self.retry(files);
    }

    pub fn retry(&mut self, files: &mut Files) {
        if !self.unsaved.is_empty() && files.append(self.folder, &self.unsaved) {
            self.unsaved = String::new();
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Visits what was added since the last call, and perhaps some lines again.
    pub fn read_new<T: Stored>(&mut self, files: &mut Files, mut visit: impl FnMut(T)) {
        for key in files.list(self.folder) {
            // Where the size is withheld, the read must be tried, so that it says why.
            let size = files.size(&key).unwrap_or(usize::MAX);
            // A file that has shrunk was replaced.
            let skip = self.read.get(&key).copied().filter(|&read| read <= size).unwrap_or(0);
            let Some(bytes) = (skip < size).then(|| files.read(&key, skip)).flatten() else {
                continue;
            };
            let mut damaged = Vec::new();
            for line in lines(&bytes) {
                match unseal(line) {
                    Ok(value) => visit(value),
                    Err(Unreadable::Newer) => files.report_newer(),
                    Err(Unreadable::Damaged) => damaged.push(line),
                }
            }
            // The file itself stays, since another window may be adding to it.
            if !damaged.is_empty() {
                files.set_aside(&key, &damaged.join(&b'\n'));
            }
            let whole_lines = bytes.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
            self.read.insert(key, skip + whole_lines);
        }
    }

    /// Visits the end of each file.
    pub fn read_recent<T: Stored>(&self, files: &mut Files, mut visit: impl FnMut(T)) {
        for key in files.list(self.folder) {
            let skip = files.size(&key).unwrap_or(0).saturating_sub(RECENT_BYTES);
            let bytes = files.read(&key, skip).unwrap_or_default();
            lines(&bytes).filter_map(|line| unseal(line).ok()).for_each(&mut visit);
        }
    }
}
