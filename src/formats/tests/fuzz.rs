//! Damages files at random. Nothing may panic, and whatever is accepted must convert faithfully.

use std::time::{Duration, Instant};
use std::{env, fs, panic};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{replay, samples};
use crate::formats::file::WriteError;
use crate::formats::{Opened, read_file, write_file};
use crate::rules::{Metrics, Record};

const FORMATS: [&str; 6] = ["evf", "avf", "rmv", "mvf", "rawvf", "mbf"];
const SPLICES: [&[u8]; 10] = [
    b"\xff\xff\xff\xff",
    b"\0\0\0\0",
    b"\x7f\xff",
    b"\x80\0",
    b"4294967295",
    b"-2147483648",
    b"\n0.3 mt\n",
    b"\n0.3 rc (40 8)\n",
    b"SquareSize: 1\n",
    "é".as_bytes(),
];

#[test]
fn damaged_files_do_no_harm() {
    for format in FORMATS {
        let accepted = fuzz(format, &made_up_seeds(format), 0x5eed, |runs| runs < 1000).1;
        assert!((1..1000).contains(&accepted), "{format}: {accepted}");
    }
}

#[test]
#[ignore = "takes two minutes"]
fn damaged_real_files_do_no_harm() {
    let folder = env::var("MINESWEEPER_REPLAYS").expect("MINESWEEPER_REPLAYS names a folder");
    let end = Instant::now() + Duration::from_secs(120);
    std::thread::scope(|scope| {
        for format in FORMATS {
            let seeds = [made_up_seeds(format), real_seeds(&folder, format)].concat();
            scope.spawn(move || {
                let (runs, accepted) =
                    fuzz(format, &seeds, rand::random(), |_| Instant::now() < end);
                println!("{format}: {runs} runs, {accepted} accepted");
            });
        }
    });
}

#[test]
#[ignore = "takes two minutes"]
fn damaged_real_mvf_does_no_harm() {
    let folder =
        env::var("MINESWEEPER_REPLAYS_MVF").expect("MINESWEEPER_REPLAYS_MVF names a folder");
    let (made_up, real) = (made_up_seeds("mvf"), real_seeds(&folder, "mvf"));
    // Apart, or the small made-up files would take most of the turns.
    for seeds in [made_up, real] {
        let end = Instant::now() + Duration::from_secs(60);
        let (runs, accepted) = fuzz("mvf", &seeds, 0x5eed, |_| Instant::now() < end);
        println!("{} files: {runs} runs, {accepted} accepted", seeds.len());
        assert!((1..runs).contains(&accepted));
    }
}

fn made_up_seeds(format: &str) -> Vec<Vec<u8>> {
    let files = samples::replays().into_iter().chain([("mbf", samples::MBF.into())]);
    let files = files.chain(samples::early_mvfs().map(|bytes| ("mvf", bytes)));
    files.filter(|(extension, _)| *extension == format).map(|(_, bytes)| bytes).collect()
}

/// The folder's files of that format, and the others converted to it.
fn real_seeds(folder: &str, format: &str) -> Vec<Vec<u8>> {
    let seed = |path: std::path::PathBuf| {
        let bytes = fs::read(&path).ok()?;
        match read_file(path.to_str()?, &bytes).ok()? {
            _ if path.extension()? == format => Some(bytes),
            Opened::Replay(record) => write_file(format, &record).ok().filter(|b| b.len() < 20_000),
            Opened::Board(_) => None,
        }
    };
    fs::read_dir(folder).unwrap().filter_map(|entry| seed(entry.unwrap().path())).collect()
}

/// Gives the number of runs, and how many of their files were accepted.
fn fuzz(format: &str, seeds: &[Vec<u8>], luck: u64, goes_on: impl Fn(u32) -> bool) -> (u32, u32) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(luck);
    let (mut runs, mut accepted) = (0, 0);
    while goes_on(runs) {
        // Small files are quick, so they get more turns.
        let seed = seeds.choose_weighted(&mut rng, |seed| 1.0 / (seed.len() + 2000) as f64);
        let mut bytes = seed.unwrap().clone();
        (0..rng.random_range(1..5)).for_each(|_| damage(&mut bytes, &mut rng));
        let name = if rng.random_ratio(1, 8) { "a".into() } else { format!("a.{format}") };
        let result = panic::catch_unwind(|| is_accepted(&name, &bytes));
        accepted +=
            u32::from(result.unwrap_or_else(|_| panic!("{name}: {}", bytes.escape_ascii())));
        runs += 1;
    }
    (runs, accepted)
}

fn damage(bytes: &mut Vec<u8>, rng: &mut Xoshiro256PlusPlus) {
    // The counts and lengths are near the start.
    let reach = if rng.random() { bytes.len().min(160) } else { bytes.len() };
    let at = rng.random_range(0..=reach);
    let span = |length: usize| at..bytes.len().min(at + length);
    let splice = SPLICES.choose(rng).unwrap().to_vec();
    let (range, new) = match rng.random_range(0..12) {
        0 => (span(bytes.len()), Vec::new()),
        1 => (span(rng.random_range(1..17)), Vec::new()),
        2 => (span(0), bytes[span(rng.random_range(1..65))].to_vec()),
        3 => (span(0), splice),
        4 | 5 => (span(splice.len()), splice),
        6..=8 => (span(1), vec![rng.random_range(0..30)]),
        _ => (span(1), vec![rng.random()]),
    };
    bytes.splice(range, new);
}

fn is_accepted(name: &str, bytes: &[u8]) -> bool {
    let Ok(opened) = read_file(name, bytes) else { return false };
    let Opened::Replay(record) = opened else { return true };
    // EVF drops the clicks that clear a question mark.
    let figures = |record: &Record| Metrics { right: 0, ..Metrics::of(record) };
    let expected = figures(&record);
    for extension in ["evf", "rawvf"] {
        match write_file(extension, &record) {
            Ok(copy) => assert_eq!(figures(&replay("a", &copy)), expected),
            Err(error) => assert_eq!(error, WriteError::NoMoves),
        }
    }
    true
}
