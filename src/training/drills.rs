//! Endless puzzles of one pattern, found by playing small games until it comes up.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::crop::LONGEST_SIDE;
use super::{Pattern, Puzzle};
use crate::lessons::Scene;
use crate::rules::{Cell, Cover, Deal, Rules, Spec, Tiles};
use crate::solver::pause;

/// About as dense as Expert.
const MINES: u32 = 16;
/// A board with fewer open cells is little more than a corner's opening, and those few repeat.
pub(super) const LEAST_OPEN: usize = 18;
/// The rarest pattern takes some hundreds.
const MOST_GAMES: u32 = 50_000;
/// Every wrong answer to a guess is at least this much riskier than the safest.
const CLEAR_LEAD: f64 = 0.05;

/// The same pattern and seed give the same puzzle. `None` for a pattern that has no drill.
pub async fn drill(pattern: Pattern, seed: u64) -> Option<Puzzle> {
    if !pattern.has_drill() {
        return None;
    }
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..MOST_GAMES {
        if let Some(puzzle) = play_for(pattern, &mut rng).await {
            return Some(puzzle);
        }
        pause().await;
    }
    None
}

/// Looks at each position of one game in which single numbers have nothing more to give.
async fn play_for(pattern: Pattern, rng: &mut Xoshiro256PlusPlus) -> Option<Puzzle> {
    let spec = Spec::new(LONGEST_SIDE.into(), LONGEST_SIDE.into(), MINES).expect("it is playable");
    let [row, col] = [(); 2].map(|()| rng.random_range(0..LONGEST_SIDE));
    let mut next = Cell::new(row, col);
    let layout = Deal::Random { spec, seed: rng.random() }.lay(&Rules::default(), next);
    let mut scene = Scene::new(layout, |_| Cover::Hidden);
    loop {
        scene.solve(next);
        scene.settle();
        let mut ways_on = Vec::new();
        let open = spec.size().cells().filter(|&cell| scene.tile(cell).is_open());
        if open.count() >= LEAST_OPEN && may_hold(&scene, pattern) {
            let puzzle = Puzzle::new(scene.clone(), None).await?;
            if puzzle.pattern() == pattern && is_clear(&puzzle).await {
                return Some(puzzle);
            }
            ways_on = puzzle.judge.step.map_or(ways_on, |proof| proof.cells);
        }
        if ways_on.is_empty() {
            // The game goes on by a guess that comes off.
            let numbers = spec.size().cells().filter(|&cell| scene.tile(cell).is_open());
            let beside_numbers = numbers.flat_map(|cell| scene.hidden_around(cell));
            ways_on.extend(beside_numbers.filter(|&cell| !scene.tile(cell).mine));
        }
        next = *ways_on.get(rng.random_range(0..ways_on.len().max(1) as u32) as usize)?;
    }
}

/// A quick look for the numbers of the long patterns, which are too rare to ask the solver for.
fn may_hold(scene: &Scene, pattern: Pattern) -> bool {
    let needs: &[usize] = match pattern {
        Pattern::OneTwoOne => &[1, 2, 1],
        Pattern::OneTwoTwoOne => &[1, 2, 2, 1],
        _ => return true,
    };
    let runs_from = |first: Cell, [down, right]: [u8; 2]| {
        (0..).zip(needs).all(|(place, &need)| {
            let cell = Cell::new(first.row + place * down, first.col + place * right);
            scene.size().contains(cell) && scene.tile(cell).is_open() && scene.need(cell) == need
        })
    };
    scene.size().cells().any(|cell| runs_from(cell, [0, 1]) || runs_from(cell, [1, 0]))
}

/// Whether the puzzle's pattern is beyond doubt the thing to see.
async fn is_clear(puzzle: &Puzzle) -> bool {
    let (view, pattern) = (puzzle.scene.viewpoint(), puzzle.pattern());
    if pattern == Pattern::Guess {
        let answers = puzzle.answers();
        let is_wrong = |cell: &Cell| puzzle.scene.tile(*cell).may_open() && !answers.contains(cell);
        let wrong: Vec<Cell> = puzzle.scene.size().cells().filter(is_wrong).collect();
        return wrong.len() >= 2 * answers.len()
            && wrong.iter().all(|&cell| puzzle.judge.excess_risk(cell) >= CLEAR_LEAD);
    }
    // A hint also considers mines, and must not name anything else.
    let hint = view.study().await.ok().and_then(|study| study.hint);
    if hint.as_ref().map(Pattern::of) != Some(pattern) {
        return false;
    }
    for &cell in &puzzle.judge.analysis.safe {
        if view.prove(cell).await.is_some_and(|proof| Pattern::of(&proof) < pattern.root()) {
            return false;
        }
    }
    true
}
