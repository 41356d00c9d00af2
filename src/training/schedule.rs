//! When the player's missed positions come back: on later days, until solved twice running.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Puzzle;
use super::crop::LONGEST_SIDE;
use crate::calendar::day_of;
use crate::lessons::{ORIENTATIONS, Scene};
use crate::messages::{Phrase, say};
use crate::rules::Tiles;
use crate::solver::finish;
use crate::storage::{PuzzleTry, Store};

/// Beyond this many, the oldest of those that were never tried are dropped.
const MOST_WAITING: usize = 60;

/// The player's missed positions, as they stand on one day.
pub struct Missed {
    due: Vec<Waiting>,
    /// Those that come back on a later day.
    pub later: usize,
}

struct Waiting {
    id: u32,
    game: u64,
    scene: Scene,
    /// The day of its last try, or else of its game.
    seen_on: u32,
    /// The days on which it was tried.
    showings: u32,
}

impl Missed {
    pub fn of(store: &mut Store, today: u32) -> Self {
        let (due, later): (Vec<_>, Vec<_>) =
            waiting(store).into_iter().partition(|it| it.seen_on < today);
        Self { due, later: later.len() }
    }

    pub fn due(&self) -> usize {
        self.due.len()
    }

    /// It is never as it was in the game, nor as it was last time. After [`note_try`], another
    /// takes its place.
    pub fn next(&self) -> Option<Puzzle> {
        self.due.iter().find_map(|it| {
            let way = 1 + (it.id % ORIENTATIONS + it.showings) % (ORIENTATIONS - 1);
            let mut puzzle = finish(Puzzle::new(it.scene.turned(way), None))?;
            puzzle.id = Some(it.id);
            Some(puzzle)
        })
    }

    pub fn summary(&self) -> Phrase {
        match (self.due(), self.later) {
            (0, 0) => say!("missed-none"),
            (0, later) => say!("missed-later", count = later),
            (due, _) => say!("missed-due", count = due),
        }
    }
}

/// Call it at every right or wrong answer, and as unsolved when the solution is asked for. Only
/// the first of a day counts, and only for a missed position.
pub fn note_try(store: &mut Store, puzzle: &Puzzle, solved: bool, at_ms: u64) {
    let Some(puzzle) = puzzle.id else { return };
    let is_todays = |it: &PuzzleTry| it.puzzle == puzzle && day_of(it.at_ms) == day_of(at_ms);
    if !store.puzzle_tries().iter().any(is_todays) {
        store.add_puzzle_tries(&[PuzzleTry { at_ms, puzzle, solved }]);
    }
}

pub fn games_with_puzzles(store: &mut Store) -> HashSet<u64> {
    waiting(store).iter().map(|it| it.game).collect()
}

/// Those that have been tried come first, and then the newest.
fn waiting(store: &mut Store) -> Vec<Waiting> {
    let mut results: HashMap<u32, Vec<(u32, bool)>> = HashMap::new();
    for tried in store.puzzle_tries() {
        let (days, day) = (results.entry(tried.puzzle).or_default(), day_of(tried.at_ms));
        // Two windows, or two devices, may each have had a first try.
        if days.last().is_none_or(|&(last, _)| last != day) {
            days.push((day, tried.solved));
        }
    }
    let (mut waiting, mut seen) = (Vec::new(), HashSet::new());
    for notes in store.game_notes().iter().rev() {
        for drawing in &notes.puzzles {
            let id = crc32fast::hash(drawing.as_bytes());
            let days = results.get(&id).map_or(&[][..], Vec::as_slice);
            let is_learnt = days.windows(2).any(|pair| pair[0].1 && pair[1].1);
            let fits = |it: &Scene| it.size().width.max(it.size().height) <= LONGEST_SIDE;
            if !is_learnt
                && seen.insert(id)
                && let Some(scene) = Scene::read(drawing).filter(fits)
            {
                let seen_on = days.last().map_or(day_of(notes.started_at_ms), |last| last.0);
                let showings = days.len() as u32;
                waiting.push(Waiting { id, game: notes.game, scene, seen_on, showings });
            }
        }
    }
    waiting.sort_by_key(|it| Reverse(it.showings > 0));
    waiting.truncate(MOST_WAITING);
    waiting
}
