mod abandoning;
mod backup;
mod browser;
mod damage;
mod disk;
mod loading;
mod long_games;
mod pinned;
mod records;
mod released;
mod replay_import;
mod saving;
mod training;

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex};

use tempfile::TempDir;

use super::backend::{Backend, BackendStatus, Fetched};
use super::import::Imported;
use super::{Backup, Entry, ProblemKind, Store};
use crate::rules::{Cell, Layout, Metrics, Move, Origin, PathPoint, Played, Record, Rules};
use crate::solver::{self, Luck};

const LUCK: Luck = Luck { forced: 2, needless: 1, survival: 0.375 };

impl Store {
    fn read_replay(&mut self, id: u64) -> Option<Record> {
        solver::finish(self.replay(id))
    }

    fn backup(&mut self) -> Backup {
        solver::finish(self.export_backup())
    }
}

/// A site's storage, whose replays are never at hand, as in a database. Its clones share it.
#[derive(Clone, Default)]
struct Site {
    items: Arc<Mutex<BTreeMap<String, String>>>,
    quota: Arc<Mutex<Option<usize>>>,
    status: Arc<Mutex<BackendStatus>>,
    fetched: Arc<Mutex<Vec<String>>>,
}

impl Site {
    fn tab(&self) -> Store {
        Store::on(Box::new(Tab { site: self.clone(), log: rand::random() }))
    }

    fn item(&self, key: &str) -> Option<String> {
        self.items.lock().unwrap().get(key).cloned()
    }

    fn limit(&self, bytes: usize) {
        *self.quota.lock().unwrap() = Some(bytes);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.items.lock().unwrap().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn set(&mut self, key: &str, value: &str) -> io::Result<()> {
        let mut items = self.items.lock().unwrap();
        let others = items.iter().filter(|&(other, _)| other != key);
        let used: usize = others.map(|(key, value)| key.len() + value.len()).sum();
        if self.quota.lock().unwrap().is_some_and(|quota| used + key.len() + value.len() > quota) {
            return Err(ErrorKind::StorageFull.into());
        }
        items.insert(key.into(), value.into());
        Ok(())
    }
}

/// Stands in for `web/page/storage.js`, which has its own tests in a browser.
struct Tab {
    site: Site,
    /// Names the key that it appends to.
    log: u64,
}

fn prefixed(key: &str) -> String {
    format!("minesweeper/{key}")
}

impl Backend for Tab {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let keys = self.site.keys(&prefixed(&format!("{folder}/")));
        Ok(keys.iter().map(|key| key.replacen(&prefixed(""), "", 1)).collect())
    }

    fn size(&self, key: &str) -> Option<usize> {
        self.site.item(&prefixed(key)).map(|value| value.len())
    }

    fn read(&self, key: &str, skip: usize, most: usize) -> io::Result<Vec<u8>> {
        let value = self.site.item(&prefixed(key)).ok_or(ErrorKind::NotFound)?;
        if key.starts_with("replays/") {
            return Err(ErrorKind::WouldBlock.into());
        }
        let rest = &value.as_bytes()[skip..];
        Ok(rest[..most.min(rest.len())].to_vec())
    }

    fn fetch(&self, key: &str) -> Fetched {
        self.site.fetched.lock().unwrap().push(prefixed(key));
        let value = self.site.item(&prefixed(key)).unwrap();
        Box::pin(async {
            solver::pause().await;
            Ok(value.into_bytes())
        })
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        self.site.set(&prefixed(key), &String::from_utf8_lossy(bytes))
    }

    fn append(&mut self, folder: &str, lines: &str) -> io::Result<()> {
        let key = prefixed(&format!("{folder}/{:016x}", self.log));
        let before = self.site.item(&key).unwrap_or_default();
        self.site.set(&key, &(before + lines))
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        self.site.items.lock().unwrap().remove(&prefixed(key));
        Ok(())
    }

    fn place(&self, key: &str) -> String {
        prefixed(key)
    }

    fn status(&self) -> BackendStatus {
        self.site.status.lock().unwrap().clone()
    }

    fn retry(&mut self) {
        self.site.status.lock().unwrap().failure = None;
    }
}

fn window(folder: &TempDir) -> Store {
    Store::open(Some(folder.path()))
}

/// Runs a test on a folder and in a browser. Each call of its argument opens another window.
fn on_both(test: impl Fn(&dyn Fn() -> Store)) {
    let (folder, site) = (TempDir::new().unwrap(), Site::default());
    test(&|| window(&folder));
    test(&|| site.tab());
}

/// A won game. Higher ids start later.
fn game(id: u64) -> Record {
    let played = |at_ms, made| Played { at_ms, made, question_marks: at_ms == 700 };
    Record {
        id,
        started_at_ms: 1_800_000_000_000 + id * 1000,
        utc_offset: None,
        layout: Layout::drawn("*.. ..*"),
        rules: Rules::default(),
        origin: Origin::Fresh,
        aided: false,
        paused: false,
        moves: vec![
            played(0, Move::Open(Cell::new(1, 0))),
            played(700, Move::Mark(Cell::new(0, 0))),
            played(800, Move::Open(Cell::OFF_BOARD)),
            played(900, Move::Chord(Cell::new(1, 0))),
            played(1234, Move::Open(Cell::new(0, 2))),
        ],
        start: None,
        path: vec![
            PathPoint { at_ms: 0, x: 16, y: 48 },
            PathPoint { at_ms: 650, x: i16::MIN, y: i16::MAX },
        ],
        elapsed_ms: 1234,
    }
}

/// Of a win that sets records.
pub fn entry() -> Entry {
    Entry::new(&game(1), Metrics::of(&game(1)))
}

fn unfinished(id: u64) -> Record {
    let mut record = game(id);
    record.moves.pop();
    record
}

fn finish(store: &mut Store, record: &Record) {
    store.finish(record, &Metrics::of(record));
}

fn ids(store: &mut Store) -> Vec<u64> {
    store.history().iter().map(|entry| entry.id).collect()
}

fn problems(store: &mut Store) -> Vec<ProblemKind> {
    store.take_problems().iter().map(|problem| problem.kind).collect()
}

/// An intact line that a later release might write.
fn newer_line() -> String {
    format!("2 anything at all {:08x}\n", crc32fast::hash(b"2 anything at all"))
}
