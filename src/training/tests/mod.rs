mod bot;
mod calendar;
mod clicks;
mod fewest;
mod habits;
mod puzzles;
mod reviews;
mod weak_player;

use tempfile::TempDir;

use super::*;
use crate::calendar::MS_PER_DAY;
use crate::lessons::Scene;
use crate::rules::{Cell, Layout, Metrics, Move, Origin, Played, Record, Rules, Tiles};
use crate::solver::finish;
use crate::storage::Store;

/// Every test's games are played on it.
const DAY: u32 = 20_000;

fn noon(day: u32) -> u64 {
    u64::from(day) * MS_PER_DAY + MS_PER_DAY / 2
}

/// Each move comes with the time since the one before.
fn record(layout: Layout, moves: impl IntoIterator<Item = (u32, Move)>) -> Record {
    let mut at_ms = 0;
    let played = |(wait_ms, made)| {
        at_ms += wait_ms;
        Played { at_ms, made, question_marks: false }
    };
    let moves = moves.into_iter().map(played).collect();
    Record {
        id: 1,
        started_at_ms: noon(DAY),
        utc_offset: None,
        layout,
        rules: Rules::default(),
        origin: Origin::Fresh,
        aided: false,
        paused: false,
        start: None,
        moves,
        path: Vec::new(),
        elapsed_ms: at_ms,
    }
}

/// From 1.
fn at(row: u8, col: u8) -> Cell {
    Cell::new(row - 1, col - 1)
}

fn store_with(records: &[Record]) -> (Store, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(Some(folder.path()));
    records.iter().for_each(|record| assert!(store.finish(record, &Metrics::of(record))));
    (store, folder)
}

fn review_recent(store: &mut Store) {
    let notes = finish(catch_up(store));
    store_notes(store, &notes);
}
