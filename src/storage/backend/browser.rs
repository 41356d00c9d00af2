//! Files in a key-value store that has a quota and no locks.

use std::collections::HashMap;
use std::io::{self, ErrorKind};

use super::{Backend, Status};

/// Other pages of the same site share the store.
const PREFIX: &str = "minesweeper/";
/// An append rewrites its segment, so segments stay short.
const SEGMENT_BYTES: usize = 16 * 1024;

pub trait KeyValue: Send + Sync {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// When full, it leaves the old value and fails: with `QuotaExceeded` if deleting replays would
    /// make room, and otherwise with `StorageFull`.
    fn set(&mut self, key: &str, value: &str) -> io::Result<()>;
    fn remove(&mut self, key: &str);
    fn status(&self) -> Status;
    fn retry(&mut self);
}

pub struct Browser<S> {
    items: S,
    /// For each folder, the key that this tab appends to. No other tab ever writes it.
    own_segments: HashMap<String, String>,
}

impl<S: KeyValue> Browser<S> {
    pub fn new(items: S) -> Self {
        Self { items, own_segments: HashMap::new() }
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.get(&format!("{PREFIX}{key}"))
    }
}

impl<S: KeyValue> Backend for Browser<S> {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let start = format!("{PREFIX}{folder}/");
        let inside = self.items.keys().into_iter().filter(|key| key.starts_with(&start));
        Ok(inside.map(|key| key[PREFIX.len()..].to_owned()).collect())
    }

    fn size(&self, key: &str) -> Option<usize> {
        self.get(key).map(|value| value.len())
    }

    fn read(&self, key: &str, skip: usize, most: usize) -> io::Result<Vec<u8>> {
        let value = self.get(key).ok_or(ErrorKind::NotFound)?;
        let rest = value.as_bytes().get(skip..).unwrap_or_default();
        Ok(rest[..most.min(rest.len())].to_vec())
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.items.set(&format!("{PREFIX}{key}"), &String::from_utf8_lossy(bytes))
    }

    fn append(&mut self, folder: &str, lines: &str) -> io::Result<()> {
        let own = self.own_segments.get(folder).and_then(|key| Some((key.clone(), self.get(key)?)));
        let (key, before) = own
            .filter(|(_, before)| before.len() < SEGMENT_BYTES && before.ends_with('\n'))
            .unwrap_or_else(|| (format!("{folder}/{:016x}", rand::random::<u64>()), String::new()));
        self.write(&key, (before + lines).as_bytes())?;
        self.own_segments.insert(folder.to_owned(), key);
        Ok(())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.items.remove(&format!("{PREFIX}{key}"));
        Ok(())
    }

    fn place(&self, key: &str) -> String {
        format!("browser storage {PREFIX}{key}")
    }

    fn wants_room(&self, error: &io::Error) -> bool {
        error.kind() == ErrorKind::QuotaExceeded
    }

    fn status(&self) -> Status {
        self.items.status()
    }

    fn retry(&mut self) {
        self.items.retry();
    }
}
