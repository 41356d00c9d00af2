//! Laying the mines at the first reveal.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{Cell, FirstClick, Layout, Rules, Size, Spec, enclosure};

/// Where a game's mines come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Drawn at the first reveal, around that cell.
    Random { spec: Spec, seed: u64 },
    /// Known beforehand, so the first click is promised nothing.
    Fixed(Layout),
}

impl Deal {
    pub fn spec(&self) -> Spec {
        match self {
            Self::Random { spec, .. } => *spec,
            Self::Fixed(layout) => layout.spec(),
        }
    }

    /// # Panics
    ///
    /// May panic on a deal that [`Rules::check`] refuses.
    pub fn lay(&self, rules: &Rules, start: Cell) -> Layout {
        let (spec, seed) = match *self {
            Self::Fixed(ref layout) => return layout.clone(),
            Self::Random { spec, seed } => (spec, seed),
        };
        // A named generator and 32-bit draws give a seed one board on every platform.
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let spared = spared_cells(spec, rules.first_click, start);
        if rules.no_enclosed_mines {
            return enclosure::lay(spec, &spared, &mut rng)
                .or_else(|| enclosure::lay(spec, &[start], &mut rng))
                .expect("the rules have checked the deal");
        }
        let mut free = cells_outside(spec.size(), &spared);
        Layout::with_mines(spec, draw(&mut free, spec.mines(), &mut rng))
    }
}

/// The cells that the promise to the first click keeps free of mines.
fn spared_cells(spec: Spec, promise: FirstClick, start: Cell) -> Vec<Cell> {
    let opening: Vec<Cell> = spec.size().block(start).collect();
    match promise {
        FirstClick::Any => Vec::new(),
        FirstClick::Opening if opening.len() as u32 <= spec.safe_cells() => opening,
        FirstClick::Opening | FirstClick::Safe => vec![start],
    }
}

pub(super) fn cells_outside(size: Size, spared: &[Cell]) -> Vec<Cell> {
    size.cells().filter(|cell| !spared.contains(cell)).collect()
}

pub(super) fn draw<'a>(
    cells: &'a mut [Cell],
    count: u32,
    rng: &mut Xoshiro256PlusPlus,
) -> &'a [Cell] {
    shuffle_first(cells, count, |limit| rng.random_range(0..limit as u32) as usize)
}

/// Draws `count` of the items by a partial Fisher-Yates shuffle, with `below` giving a random number
/// under its limit. `rand` has one too, but an update may change it, and so every seed's board.
pub fn shuffle_first<T>(
    items: &mut [T],
    count: u32,
    mut below: impl FnMut(usize) -> usize,
) -> &[T] {
    for taken in 0..count as usize {
        items.swap(taken, taken + below(items.len() - taken));
    }
    &items[..count as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::{any_spec, seeded};

    fn lay(spec: Spec, first_click: FirstClick, start: Cell, seed: u64) -> Layout {
        let rules = Rules { first_click, ..Rules::default() };
        Deal::Random { spec, seed }.lay(&rules, start)
    }

    #[test]
    fn a_seed_keeps_its_board() {
        let layout = lay(Spec::new(9, 4, 10).unwrap(), FirstClick::Opening, Cell::new(1, 1), 7);
        assert_eq!(layout.to_string(), "....*.***\n.......*.\n....*.*..\n.*.*....*\n");
    }

    #[test]
    fn every_layout_is_equally_likely() {
        let spec = Spec::new(3, 2, 2).unwrap();
        let mut seen: HashMap<Layout, f64> = HashMap::new();
        for seed in 0..10_000 {
            *seen.entry(lay(spec, FirstClick::Safe, Cell::new(0, 0), seed)).or_default() += 1.0;
        }
        assert_eq!(seen.len(), 10);
        let chi_squared: f64 = seen.values().map(|n| (n - 1000.0).powi(2) / 1000.0).sum();
        // The 99.9th percentile for nine degrees of freedom.
        assert!(chi_squared < 27.9, "{chi_squared}");
    }

    #[test]
    fn a_large_board_has_no_mine_free_stripe() {
        let spec = Spec::new(255, 255, 13_000).unwrap();
        let layout = lay(spec, FirstClick::Opening, Cell::new(0, 0), 1);
        for line in 0..255 {
            assert!((0..255).any(|at| layout.is_mine(Cell::new(line, at))));
            assert!((0..255).any(|at| layout.is_mine(Cell::new(at, line))));
        }
    }

    #[test]
    fn the_fullest_board_spares_only_the_first_cell() {
        let start = Cell::new(100, 100);
        let layout = lay(Spec::new(255, 255, 65_024).unwrap(), FirstClick::Opening, start, 1);
        assert_eq!((layout.is_mine(start), layout.adjacent(start)), (false, 8));
    }

    #[test]
    fn with_no_promise_the_first_cell_can_be_a_mine() {
        let (spec, start) = (Spec::new(2, 2, 2).unwrap(), Cell::new(0, 0));
        assert!((0..20).any(|seed| lay(spec, FirstClick::Any, start, seed).is_mine(start)));
    }

    proptest! {
        #![proptest_config(seeded(256))]
        #[test]
        fn the_first_click_opens_wherever_there_is_room(spec in any_spec(), at: prop::sample::Index, seed: u64) {
            let size = spec.size();
            let start = size.cells().nth(at.index(size.area())).unwrap();
            let layout = lay(spec, FirstClick::Opening, start, seed);
            prop_assert_eq!(layout.to_string().matches('*').count() as u32, spec.mines());
            prop_assert!(!layout.is_mine(start));
            let room = size.block(start).count() as u32 <= spec.safe_cells();
            prop_assert_eq!(layout.adjacent(start) == 0, room);
        }
    }
}
