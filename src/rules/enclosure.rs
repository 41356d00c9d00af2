//! Boards on which every mine has a safe neighbour.
//!
//! Such a board is redrawn until one fits, which is uniform. Where that is too slow, safe cells
//! called guards are scattered until every cell touches one, and the mines are drawn from the rest.

use rand::rngs::Xoshiro256PlusPlus;

use super::deal::{cells_outside, draw};
use super::{Cell, Layout, Size, Spec};

/// Redrawing stops after about this many cells, so that it stays quick on any board.
const REDRAW_CELLS: usize = 200_000;
const MOST_REDRAWS: usize = 500;
const THRIFTY_ATTEMPTS: usize = 64;

/// Where the guard of an unguarded cell goes.
#[derive(Clone, Copy)]
enum Placing {
    /// On the cell. No two such guards touch, so each 2x2 square holds at most one.
    Apart,
    /// Wherever it guards the most. This leaves room for an opening on a small, full board.
    Thrifty,
}

/// What is left beside one guard for each 2x2 square: never less than half, rounded down.
pub fn most_mines(size: Size) -> u32 {
    let squares = u32::from(size.width).div_ceil(2) * u32::from(size.height).div_ceil(2);
    size.area() as u32 - squares
}

pub fn enclosed_mine(layout: &Layout) -> Option<Cell> {
    let size = layout.size();
    size.cells().find(|&cell| size.block(cell).all(|other| layout.is_mine(other)))
}

/// Never `None` for up to [`most_mines`] and at most one spared cell.
pub fn lay(spec: Spec, spared: &[Cell], rng: &mut Xoshiro256PlusPlus) -> Option<Layout> {
    redraw(spec, spared, rng).or_else(|| {
        let mut placings = [Placing::Apart].into_iter().chain([Placing::Thrifty; THRIFTY_ATTEMPTS]);
        placings.find_map(|placing| {
            let mut free = cells_beside_guards(spec.size(), spared, placing, rng);
            let fits = spec.mines() as usize <= free.len();
            fits.then(|| Layout::with_mines(spec, draw(&mut free, spec.mines(), rng)))
        })
    })
}

fn redraw(spec: Spec, spared: &[Cell], rng: &mut Xoshiro256PlusPlus) -> Option<Layout> {
    let mut free = cells_outside(spec.size(), spared);
    (0..(REDRAW_CELLS / spec.size().area()).min(MOST_REDRAWS))
        .map(|_| Layout::with_mines(spec, draw(&mut free, spec.mines(), rng)))
        .find(|layout| enclosed_mine(layout).is_none())
}

/// The cells that may all take mines, once the spared cells and enough others stand guard.
fn cells_beside_guards(
    size: Size,
    spared: &[Cell],
    placing: Placing,
    rng: &mut Xoshiro256PlusPlus,
) -> Vec<Cell> {
    let mut is_guard = vec![false; size.area()];
    let mut guarded = vec![false; size.area()];
    let mut post = |guard: Cell, guarded: &mut [bool]| {
        is_guard[size.index(guard)] = true;
        size.block(guard).for_each(|cell| guarded[size.index(cell)] = true);
    };
    spared.iter().for_each(|&cell| post(cell, &mut guarded));
    let mut order: Vec<Cell> = size.cells().collect();
    for &cell in draw(&mut order, size.area() as u32, rng) {
        if guarded[size.index(cell)] {
            continue;
        }
        let gain = |&guard: &Cell| size.block(guard).filter(|&at| !guarded[size.index(at)]).count();
        let guard = match placing {
            Placing::Apart => cell,
            Placing::Thrifty => size.block(cell).max_by_key(gain).unwrap_or(cell),
        };
        post(guard, &mut guarded);
    }
    order.retain(|&cell| !is_guard[size.index(cell)]);
    order
}
