//! Lines that are only ever added to, by any number of windows.

use std::collections::HashMap;

use super::files::Files;
use super::format::{Stored, Unreadable, lines, seal, unseal};

/// About a thousand games, and more than a browser's segment.
const RECENT_BYTES: usize = 64 * 1024;
/// A few milliseconds' work.
pub const SLICE_BYTES: usize = 128 * 1024;

pub struct Journal {
    folder: &'static str,
    /// How much of each file has been read.
    read: HashMap<String, usize>,
    /// The files that the reading under way has not finished, last first, with their sizes.
    unread: Vec<(String, usize)>,
    /// The bad lines so far of the file that is being read.
    damaged: Vec<Vec<u8>>,
    /// Lines that could not be stored yet.
    unsaved: String,
}

impl Journal {
    pub fn new(folder: &'static str) -> Self {
        Self {
            folder,
            read: HashMap::new(),
            unread: Vec::new(),
            damaged: Vec::new(),
            unsaved: String::new(),
        }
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

    /// Visits what was added since the last reading, and perhaps some lines again.
    pub fn read_new<T: Stored>(&mut self, files: &mut Files, mut visit: impl FnMut(T)) {
        self.begin_reading(files);
        while !self.read_slice(files, &mut visit) {}
    }

    /// Finds what is new for [`Self::read_slice`], and gives its length in bytes.
    pub fn begin_reading(&mut self, files: &mut Files) -> usize {
        let mut new_bytes = 0_usize;
        self.unread.clear();
        for key in files.list(self.folder).into_iter().rev() {
            let size = files.size(&key);
            new_bytes =
                new_bytes.saturating_add(size.map_or(0, |it| it - self.resume_at(&key, it)));
            // Where the size is withheld, the read must be tried, so that it says why.
            self.unread.push((key, size.unwrap_or(usize::MAX)));
        }
        new_bytes
    }

    /// Visits about [`SLICE_BYTES`] of the lines, and says whether the reading is done.
    pub fn read_slice<T: Stored>(&mut self, files: &mut Files, mut visit: impl FnMut(T)) -> bool {
        let mut taken = 0;
        while taken < SLICE_BYTES
            && let Some((key, size)) = self.unread.pop()
        {
            let skip = self.resume_at(&key, size);
            let piece = (skip < size).then(|| next_lines(files, &key, skip)).flatten();
            let (bytes, has_more) = piece.unwrap_or_default();
            for line in lines(&bytes) {
                match unseal(line) {
                    Ok(value) => visit(value),
                    Err(Unreadable::Newer) => files.report_newer(),
                    Err(Unreadable::Damaged) => self.damaged.push(line.to_vec()),
                }
            }
            let read = skip + whole_lines(&bytes);
            self.read.insert(key.clone(), read);
            if has_more {
                self.unread.push((key, size.max(read + 1)));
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
            let size = files.size(&key);
            let skip = size.map_or(0, |size| {
                size.saturating_sub(RECENT_BYTES).max(self.resume_at(&key, size))
            });
            if size != Some(skip) {
                let bytes = files.read(&key, skip, usize::MAX).unwrap_or_default();
                lines(&bytes).filter_map(|line| unseal(line).ok()).for_each(&mut visit);
            }
        }
    }

    fn resume_at(&self, key: &str, size: usize) -> usize {
        // A file that has shrunk was replaced.
        self.read.get(key).copied().filter(|&read| read <= size).unwrap_or(0)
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
