//! Finds a board for a chapter: it changes a random one a cell at a time, keeps the changes that
//! bring it nearer to the chapter's demand, and has the solver judge the result.

use std::ops::RangeInclusive;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::bit_board::{BitBoard, Bits, all_cells, each};
use super::demand::{Demand, hard_rounds};
use crate::rules::Size;
use crate::solver::pause;

/// How often a board can be asked to make its chapter's demand.
pub const STOPS: RangeInclusive<u32> = 2..=6;

/// A board with more stops has a shape from further on.
const SHAPES: [(u8, u8); 7] = [(5, 5), (6, 5), (6, 6), (7, 6), (7, 7), (8, 7), (8, 8)];
/// In percent. It is the same in every chapter, and a little over Expert's.
const DENSITY: u32 = 24;
/// After so many changes, the search starts again from a new board.
const MOST_CHANGES: u32 = 10_000;
const MOST_STARTS: u32 = 60;
const CHANGES_BETWEEN_PAUSES: u32 = 8;
/// A missing stop weighs as much as this many cells that are unsolved or dull.
const STOP_WEIGHT: u32 = 12;

/// `stops` is one of [`STOPS`]. The same demand, stops and seed give the same board.
pub async fn search(demand: Demand, stops: u32, seed: u64) -> Option<BitBoard> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for _ in 0..MOST_STARTS {
        let (width, height) = SHAPES[(stops - STOPS.start() + rng.random_range(0..3)) as usize];
        if let Some(board) = improve(Size { width, height }, demand, stops, &mut rng).await
            && let Some(rounds) = hard_rounds(board).await
            && (demand != Demand::Hardest || rounds >= stops)
        {
            return Some(board);
        }
    }
    None
}

async fn improve(
    size: Size,
    demand: Demand,
    stops: u32,
    rng: &mut Xoshiro256PlusPlus,
) -> Option<BitBoard> {
    let (cells, area) = (all_cells(size), size.area() as u32);
    let mut mines = (0..area * DENSITY / 100).fold(0, |mines, _| mines | pick(cells & !mines, rng));
    let mut clicked = (0..area / 4).fold(0, |clicked, _| clicked | pick(cells & !mines, rng));
    let mut kept_shortfall = u32::MAX;
    for change in 0..MOST_CHANGES {
        let (mut new_mines, mut new_clicked) = (mines, clicked);
        match rng.random_range(0..6_u32) {
            0..3 => new_mines ^= pick(mines, rng) | pick(cells & !mines, rng),
            3 => new_clicked ^= pick(clicked, rng),
            4 => new_clicked ^= pick(cells & !mines & !clicked, rng),
            _ => new_clicked ^= pick(clicked, rng) | pick(cells & !mines & !clicked, rng),
        }
        let board = BitBoard::new(size, new_mines, new_clicked);
        if change % CHANGES_BETWEEN_PAUSES == 0 {
            pause().await;
        }
        let shortfall = shortfall(board, demand, stops);
        if shortfall == 0 {
            return Some(board);
        }
        // A change that is a little worse is kept too, as a way out of a dead end.
        if shortfall <= kept_shortfall.saturating_add(rng.random_range(0..3)) {
            (mines, clicked, kept_shortfall) = (new_mines, new_clicked & !new_mines, shortfall);
        }
    }
    None
}

/// 0 for a board that meets the demand and is not dull: at least half of it is hidden, and single
/// numbers never settle over a third of it in a row.
pub fn shortfall(board: BitBoard, demand: Demand, stops: u32) -> u32 {
    let (played, area) = (demand.play(board), board.size.area() as u32);
    STOP_WEIGHT * stops.saturating_sub(played.stops)
        + played.unsolved
        + board.open.count_ones().saturating_sub(area / 2)
        + played.longest_routine.saturating_sub(area / 3)
}

/// One of the cells, or none if there are none.
fn pick(cells: Bits, rng: &mut Xoshiro256PlusPlus) -> Bits {
    each(cells).nth(rng.random_range(0..cells.count_ones().max(1)) as usize).unwrap_or(0)
}
