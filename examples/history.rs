//! Times what the window does with a long history. `docs/performance.md` has the figures.
//!
//!     cargo run --release --no-default-features --example history -- 1000000

// The library keeps these modules to itself, so they are compiled again here.
#![allow(dead_code, unused_imports, unused_macros)]

#[path = "../src"]
mod game {
    pub mod art;
    pub mod atomic_file;
    pub mod calendar;
    pub mod config;
    pub mod data_file;
    pub mod formats;
    pub mod messages;
    pub mod rules;
    pub mod screenshot;
    pub mod session;
    pub mod solver;
    pub mod statistics;
    pub mod storage;
    pub mod text_file;
}

use std::error::Error;
use std::fs::{self, File};
use std::hint::black_box;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use base64::Engine;
use game::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rules::{Cell, Deal, Move, Origin, Rules, Spec};
use session::{Session, Summary};
use statistics::{Chart, Measure, Plot, Query, Records, Sort, Span, Today, Wins};
use storage::{Category, ReplayImport, Store};

const NOW: Duration = Duration::ZERO;

fn main() -> Result<(), Box<dyn Error>> {
    let games = std::env::args().nth(1).map_or(Ok(1_000_000), |count| count.parse())?;
    let (folder, spec) = (tempfile::tempdir()?, Spec::new(30, 16, 99)?);
    write_history(folder.path(), games)?;
    let open = || Store::open(Some(folder.path()));

    let (mut store, config) = (open(), config::Config::built_in());
    timed("start-up", || (store.load_settings(Some(&config)), store.saved_games()));
    let mut summary = timed("a game from start to end, nothing loaded", || play(spec, &mut store));
    let (mut slices, mut done) = (Vec::new(), false);
    while !done {
        let began = Instant::now();
        done = store.load_history();
        slices.push(began.elapsed());
    }
    slices.sort();
    let [median, nearly_all, longest] =
        [50, 99, 100].map(|it| slices[(slices.len() - 1) * it / 100]);
    println!(
        "{} slices: median {median:.1?}, 99% {nearly_all:.1?}, longest {longest:.1?}",
        slices.len()
    );

    let history = timed("the loaded history, put in order", || store.history());
    let (category, now) = (Category::new(spec, Rules::default()), calendar::now_ms());
    timed("a game's new records", || summary.compare_with(history));
    timed("categories and statistics", || {
        (storage::categories(history), storage::Statistics::of(history.iter()))
    });
    timed("records", || Records::of(history, category));
    timed("today and the last 100", || {
        (Today::of(history, category, now), Wins::recent(history, category))
    });
    timed("a chart of all", || {
        Chart::of(history, category, Plot::WinRate, Span::All, false, now).is_ok()
    });
    for sort in [Sort::Date, Sort::By(Measure::Speed)] {
        timed(&format!("a list, {sort:?}"), || Query { sort, ..Query::default() }.run(history));
    }
    timed("checking for other windows' games", || store.history().len());
    let mut elsewhere = Store::open(Some(&folder.path().join("elsewhere")));
    let replay = formats::write_file("evf", &play(spec, &mut elsewhere).record)?;
    timed("importing a replay", || ReplayImport::default().add(&mut store, "a.evf", &replay, None));
    timed("loading it all at once", || open().history().len());
    Ok(())
}

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let began = Instant::now();
    let result = black_box(work());
    println!("{what}: {:.1?}", began.elapsed());
    result
}

/// A first click, a save, and a click on a mine.
fn play(spec: Spec, store: &mut Store) -> Summary {
    store.saved_games();
    let deal = Deal::Random { spec, seed: rand::random() };
    let mut session = Session::new(deal, Rules::default(), Origin::Fresh);
    let layout = session.quick_layout(Cell::default()).expect("a classic board needs no search");
    let mine = spec.size().cells().find(|&cell| layout.is_mine(cell)).expect("it has mines");
    session.begin(layout);
    session.log(session.stamp(Move::Open(Cell::default()), NOW));
    session.save(store, NOW);
    session.log(session.stamp(Move::Open(mine), NOW));
    session.finish(store, NOW).expect("the game has started")
}

/// Reviewed Expert games in version 1 of the format, since the store would sync each to disk. One
/// in a hundred ends long after it began, as a saved game does.
fn write_history(folder: &Path, games: u64) -> Result<(), Box<dyn Error>> {
    fs::create_dir(folder.join("history"))?;
    let mut log = BufWriter::new(File::create(folder.join("history/log"))?);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let now = calendar::now_ms();
    for age in (1..=games).rev() {
        let wait = if rng.random_ratio(1, 100) { rng.random_range(0..2000) } else { 0 };
        let (id, started_at_ms) = (rng.random::<u64>(), now.saturating_sub((age + wait) * 60_000));
        let (board, rules) = ((30_u8, 16_u8, 99_u32), (1_u8, 0_u8, 3_u8, 2_u32));
        let result = (Some(rng.random_ratio(1, 3)), rng.random_range(50_000..200_000_u32));
        let figures = [170_u32, 170, 12, 20, 130, 150, rng.random_range(0..60), 70];
        let added = (None::<u32>, Some(rng.random::<u32>()));
        let entry = (0_u8, id, started_at_ms, board, rules, 0_u8, false, result, figures, added);
        let luck = (1_u8, id, 2_u32, 1_u32, 0.375_f64);
        for bytes in [postcard::to_allocvec(&entry), postcard::to_allocvec(&luck)] {
            let bytes = bytes.map_err(|error| error.to_string())?;
            let body = format!("1 {}", base64::prelude::BASE64_STANDARD_NO_PAD.encode(bytes));
            writeln!(log, "{body} {:08x}", crc32fast::hash(body.as_bytes()))?;
        }
    }
    Ok(log.into_inner()?.sync_all()?)
}
