mod abandoning;
mod backup;
mod browser;
mod damage;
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

use super::backend::Status;
use super::backend::browser::{Browser, KeyValue};
use super::import::Imported;
use super::{Entry, ProblemKind, Store};
use crate::rules::{Cell, Layout, Metrics, Move, Origin, PathPoint, Played, Record, Rules};
use crate::solver::Luck;

const LUCK: Luck = Luck { forced: 2, needless: 1, survival: 0.375 };

/// A site's local storage. Its clones are tabs.
#[derive(Clone, Default)]
struct Site {
    items: Arc<Mutex<BTreeMap<String, String>>>,
    quota: Arc<Mutex<Option<usize>>>,
    status: Arc<Mutex<Status>>,
}

impl Site {
    fn tab(&self) -> Store {
        Store::on(Box::new(Browser::new(self.clone())))
    }

    fn limit(&self, bytes: usize) {
        *self.quota.lock().unwrap() = Some(bytes);
    }
}

impl KeyValue for Site {
    fn keys(&self) -> Vec<String> {
        self.items.lock().unwrap().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.lock().unwrap().get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> io::Result<()> {
        let mut items = self.items.lock().unwrap();
        let others = items.iter().filter(|&(other, _)| other != key);
        let used: usize = others.map(|(key, value)| key.len() + value.len()).sum();
        if self.quota.lock().unwrap().is_some_and(|quota| used + key.len() + value.len() > quota) {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        items.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.items.lock().unwrap().remove(key);
    }

    fn status(&self) -> Status {
        *self.status.lock().unwrap()
    }

    fn retry(&mut self) {
        self.status.lock().unwrap().has_failed_writes = false;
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
