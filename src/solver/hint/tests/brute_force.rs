use std::collections::HashSet;
use std::mem::discriminant;

use crate::messages::explain;
use crate::rules::Cell;
use crate::solver::testing::random_position;
use crate::solver::*;

/// A position with a bit for each hidden cell.
struct Oracle {
    position: Position,
    hidden: Vec<Cell>,
}

impl Oracle {
    fn new(seed: u64) -> Self {
        let position = random_position(seed);
        let hidden = position.size().cells().filter(|&cell| position.number(cell).is_none());
        Self { hidden: hidden.collect(), position }
    }

    fn bits(&self, cells: impl Iterator<Item = Cell>) -> u32 {
        cells.filter_map(|cell| self.hidden.binary_search(&cell).ok()).map(|at| 1 << at).sum()
    }

    /// The cells that are mines in every layout that fits the evidence, and those that are in none.
    fn settled(&self, clues: &[Cell], count: bool) -> (u32, u32) {
        let sum = |&clue: &Cell| {
            let number = self.position.number(clue).expect("a clue is open");
            (self.bits(self.position.size().neighbours(clue)), u32::from(number))
        };
        let mut sums: Vec<_> = clues.iter().map(sum).collect();
        sums.extend(count.then_some((u32::MAX, self.position.mines())));
        let (mut always, mut ever) = (u32::MAX, 0);
        'layouts: for layout in 0..1_u32 << self.hidden.len() {
            for &(cells, mines) in &sums {
                if (layout & cells).count_ones() != mines {
                    continue 'layouts;
                }
            }
            (always, ever) = (always & layout, ever | layout);
        }
        (always, !ever & ((1 << self.hidden.len()) - 1))
    }

    fn truth(&self) -> (u32, u32) {
        let open = self.position.size().cells().filter(|cell| !self.hidden.contains(cell));
        self.settled(&open.collect::<Vec<_>>(), true)
    }

    fn check(&self, step: &Deduction) {
        let cells = self.bits(step.cells.iter().copied());
        let proves = |clues: &[Cell], count| {
            let (mines, safe) = self.settled(clues, count);
            cells & !(if step.mines { mines } else { safe }) == 0
        };
        let case = || format!("{step:?} in {:?}", self.position);
        assert!(cells != 0 && cells.count_ones() as usize == step.cells.len(), "{}", case());
        assert!(proves(&step.clues, step.uses_count), "too few clues: {}", case());
        for spare in 0..step.clues.len() {
            let rest = [&step.clues[..spare], &step.clues[spare + 1..]].concat();
            assert!(!proves(&rest, step.uses_count), "a spare clue: {}", case());
        }
        if step.uses_count {
            let open = self.position.size().cells().filter(|cell| !self.hidden.contains(cell));
            assert!(!proves(&open.collect::<Vec<_>>(), false), "a spare count: {}", case());
        }
        let words = explain(step).to_string();
        assert!(words.ends_with('.') && words.len() <= 130 && !words.contains('{'), "{words}");
    }
}

#[test]
fn the_simplest_deduction_exists_whenever_anything_is_provable() {
    for oracle in (0..2000).map(Oracle::new) {
        let step = finish(simplest_deduction(&oracle.position));
        assert_eq!(step.is_some(), oracle.truth() != (0, 0), "{:?}", oracle.position);
        step.inspect(|step| oracle.check(step));
    }
}

#[test]
fn every_provable_cell_has_a_proof_with_no_spare_clue() {
    let mut reasons = HashSet::new();
    for oracle in (2000..3000).map(Oracle::new) {
        let (mines, safe) = oracle.truth();
        for (at, &cell) in oracle.hidden.iter().enumerate() {
            let step = finish(prove(&oracle.position, cell));
            assert_eq!(step.is_some(), (mines | safe) >> at & 1 == 1, "{:?}", oracle.position);
            if let Some(step) = step {
                assert_eq!(step.cells, [cell]);
                oracle.check(&step);
                reasons.insert(discriminant(&step.reason));
            }
        }
    }
    assert!(reasons.len() >= 7, "the positions are too easy to test much");
}

#[test]
fn advice_is_news_whatever_the_flags() {
    for seed in 3000..5000_u32 {
        let oracle = Oracle::new(seed.into());
        let (mines, safe) = oracle.truth();
        let scattered = seed.wrapping_mul(0x9e37_79b9) >> 16;
        let flagged = [0, mines, mines & scattered, scattered][seed as usize % 4];
        let is_flagged = |cell: &Cell| oracle.bits([*cell].into_iter()) & flagged != 0;
        let flags: Vec<_> = oracle.hidden.iter().copied().filter(is_flagged).collect();
        let given = finish(advise(&oracle.position, &flags, true)).unwrap();
        assert_eq!(matches!(given, Advice::WrongFlag(_)), flagged & safe != 0, "seed {seed}");
        match given {
            Advice::WrongFlag(step) => {
                assert!(!step.mines && step.cells.iter().all(is_flagged), "seed {seed}");
                oracle.check(&step);
            }
            Advice::Deduction(step) => {
                assert!(!step.cells.iter().any(is_flagged), "seed {seed}");
                assert!(!(step.mines && flags.is_empty() && safe != 0), "seed {seed}");
                oracle.check(&step);
            }
            Advice::Guess { .. } => {
                assert!(safe == 0 && (flags.is_empty() || mines & !flagged == 0), "seed {seed}");
            }
            Advice::Done => assert_eq!((mines & flagged).count_ones(), oracle.hidden.len() as u32),
        }
    }
}
