//! Brute force, and small random positions to try it on.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::Position;
use crate::rules::{Cell, Size};

/// Every layout that fits, as whether each cell is a mine, row by row.
pub fn layouts(position: &Position) -> Vec<Vec<bool>> {
    let size = position.size();
    let hidden: Vec<Cell> = size.cells().filter(|&cell| position.number(cell).is_none()).collect();
    assert!(hidden.len() <= 24, "too many hidden cells for brute force");
    let bit = |cell| hidden.iter().position(|&other| other == cell).map_or(0, |at| 1_u32 << at);
    let clues: Vec<(u32, u32)> = (size.cells())
        .filter_map(|cell| {
            Some((position.number(cell)?.into(), size.neighbours(cell).map(bit).sum()))
        })
        .collect();
    let bits: Vec<u32> = size.cells().map(bit).collect();
    (0..1_u32 << hidden.len())
        .filter(|mines| position.mines().is_none_or(|count| mines.count_ones() == count))
        .filter(|mines| clues.iter().all(|(number, set)| (mines & set).count_ones() == *number))
        .map(|mines| bits.iter().map(|bit| mines & bit != 0).collect())
        .collect()
}

/// A position that some layout fits, on at most 6x5 cells of which at most 13 are hidden.
pub fn random_position(seed: u64) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = Size { width: rng.random_range(2..=6), height: rng.random_range(1..=5) };
    let mut cells: Vec<Cell> = size.cells().collect();
    for taken in 0..cells.len() {
        let pick = rng.random_range(taken..cells.len());
        cells.swap(taken, pick);
    }
    // Scattered numbers leave little to guess, so half of the positions hide one side.
    if rng.random() {
        cells.sort_by_cached_key(|cell| cell.col + rng.random_range(0..3));
    }
    let most_hidden = size.area().min(13);
    let (hidden, open) = cells.split_at(rng.random_range(most_hidden / 2..=most_hidden));
    let density = rng.random_range(0.15..0.65);
    let is_mine = |&(at, _): &(usize, &Cell)| at == 0 || rng.random_bool(density);
    let mines: Vec<Cell> = hidden.iter().enumerate().filter(is_mine).map(|(_, &at)| at).collect();
    let mut position = Position::hidden(size, mines.len() as u32);
    for &cell in open {
        let number = size.neighbours(cell).filter(|cell| mines.contains(cell)).count();
        position.set(cell, Some(number as u8));
    }
    position
}
