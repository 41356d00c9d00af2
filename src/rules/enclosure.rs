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

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;
    use crate::rules::{Deal, FirstClick, Rules};

    fn rules(first_click: FirstClick) -> Rules {
        Rules { first_click, no_enclosed_mines: true, ..Rules::default() }
    }

    fn deal(spec: Spec, first_click: FirstClick, start: Cell, seed: u64) -> Layout {
        let layout = Deal::Random { spec, seed }.lay(&rules(first_click), start);
        assert_eq!(enclosed_mine(&layout), None, "{layout}");
        assert_eq!(layout.to_string().matches('*').count() as u32, spec.mines());
        assert!(first_click == FirstClick::Any || !layout.is_mine(start), "{layout}");
        layout
    }

    fn fullest(width: u8, height: u8) -> Spec {
        Spec::new(width.into(), height.into(), most_mines(Size { width, height })).unwrap()
    }

    #[test]
    fn every_size_takes_half_its_cells() {
        for (width, height) in
            (1..=255).flat_map(|width| (1..=255).map(move |height| (width, height)))
        {
            let size = Size { width, height };
            assert!(most_mines(size) as usize >= size.area() / 2, "{size:?}");
        }
    }

    #[test]
    fn a_refusal_names_the_limit_or_the_cell() {
        let check = |deal| rules(FirstClick::Safe).check(&deal).map_err(|error| error.to_string());
        let random = |mines| Deal::Random { spec: Spec::new(9, 9, mines).unwrap(), seed: 0 };
        assert_eq!(check(random(56)), Ok(()));
        assert!(check(random(57)).unwrap_err().contains("at most 56 mines, not 57"));
        assert_eq!(check(Deal::Fixed(Layout::drawn("*** *.* ***"))), Ok(()));
        assert!(check(Deal::Fixed(Layout::drawn(".** .**"))).unwrap_err().contains("at 1,3"));
    }

    #[test]
    fn sparse_layouts_are_equally_likely() {
        let mut seen: HashMap<Layout, f64> = HashMap::new();
        for seed in 0..8000 {
            let layout = deal(Spec::new(5, 1, 2).unwrap(), FirstClick::Any, Cell::new(0, 0), seed);
            *seen.entry(layout).or_default() += 1.0;
        }
        assert_eq!(seen.len(), 8);
        let chi_squared: f64 = seen.values().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
        // The 99.9th percentile for seven degrees of freedom.
        assert!(chi_squared < 24.3, "{chi_squared}");
    }

    #[test]
    fn the_fullest_large_board_has_no_lattice() {
        let layout = deal(fullest(255, 255), FirstClick::Opening, Cell::new(9, 9), 1);
        for period in 2..=4 {
            for phase in (Size { width: period, height: period }).cells() {
                let in_phase =
                    |cell: &Cell| Cell::new(cell.row % period, cell.col % period) == phase;
                let cells: Vec<Cell> = layout.size().cells().filter(in_phase).collect();
                let mines = cells.iter().filter(|&&cell| layout.is_mine(cell)).count();
                assert!((72..78).contains(&(100 * mines / cells.len())), "{period} {phase}");
            }
        }
    }

    #[test]
    fn a_full_beginner_board_opens_from_every_cell() {
        let spec = fullest(9, 9);
        for (seed, start) in (0..).zip(spec.size().cells()) {
            assert_eq!(deal(spec, FirstClick::Opening, start, seed).adjacent(start), 0, "{start}");
        }
    }

    #[test]
    fn a_small_board_opens_whenever_any_layout_would() {
        for (width, height) in [(6, 1), (1, 12), (6, 2), (3, 4), (4, 4), (5, 3)] {
            let size = Size { width, height };
            let block = |cell| size.block(cell).map(|at| 1 << size.index(at)).sum::<u32>();
            let blocks: Vec<u32> = size.cells().map(block).collect();
            let unenclosed: Vec<u32> = (0..1 << size.area())
                .filter(|safe| blocks.iter().all(|block| block & safe != 0))
                .collect();
            for start in size.cells() {
                let opening = block(start);
                let opened = unenclosed.iter().filter(|&safe| safe & opening == opening);
                let fewest_safe = opened.map(|safe| safe.count_ones()).min().unwrap();
                let mines = most_mines(size).min(size.area() as u32 - fewest_safe);
                let spec = Spec::new(width.into(), height.into(), mines).unwrap();
                assert_eq!(
                    deal(spec, FirstClick::Opening, start, 3).adjacent(start),
                    0,
                    "{spec} {start}"
                );
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]
        #[test]
        fn the_most_mines_are_dealt_from_any_cell(width in 1..12_u8, height in 2..12_u8, at: prop::sample::Index, seed: u64) {
            let spec = fullest(width, height);
            let start = spec.size().cells().nth(at.index(spec.size().area())).unwrap();
            for promise in [FirstClick::Any, FirstClick::Safe, FirstClick::Opening] {
                prop_assert_eq!(deal(spec, promise, start, seed).spec(), spec);
            }
        }
    }
}
