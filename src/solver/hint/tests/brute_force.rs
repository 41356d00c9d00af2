use std::collections::HashSet;
use std::mem::discriminant;

use super::checker::{check, is_small};
use crate::messages::explain;
use crate::rules::Cell;
use crate::solver::testing::{layouts, random_position};
use crate::solver::*;

/// A position with a bit for each hidden cell.
struct BruteForce {
    position: Position,
    hidden: Vec<Cell>,
}

impl BruteForce {
    fn new(seed: u64) -> Self {
        let position = random_position(seed);
        let hidden = position.size().cells().filter(|&cell| position.number(cell).is_none());
        Self { hidden: hidden.collect(), position }
    }

    fn view(&self) -> Viewpoint {
        Viewpoint::new(self.position.clone(), Vec::new())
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
        sums.extend(self.position.mines().filter(|_| count).map(|mines| (u32::MAX, mines)));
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

    fn check(&self, step: &Deduction, flags: &[Cell]) {
        let mines = if flags.is_empty() { 0 } else { self.truth().0 };
        let is_proved = |&flag: &Cell| self.bits([flag].into_iter()) & mines != 0;
        check(&self.position, &Vec::from_iter(flags.iter().copied().filter(is_proved)), step);
        let (clues, uses_count) = finish(grounds(&self.position, step));
        let cells = self.bits(step.cells.iter().copied());
        let proves = |clues: &[Cell], count| {
            let (mines, safe) = self.settled(clues, count);
            cells & !(if step.mines { mines } else { safe }) == 0
        };
        let case = || format!("{step:?} in {:?}", self.position);
        assert!(cells != 0 && cells.count_ones() as usize == step.cells.len(), "{}", case());
        assert!(step.steps.iter().all(is_small), "a large step: {}", case());
        assert!(proves(&clues, uses_count), "too few clues: {}", case());
        for spare in 0..clues.len() {
            let rest = [&clues[..spare], &clues[spare + 1..]].concat();
            assert!(!proves(&rest, uses_count), "a spare clue: {}", case());
        }
        if uses_count {
            let open = self.position.size().cells().filter(|cell| !self.hidden.contains(cell));
            assert!(!proves(&open.collect::<Vec<_>>(), false), "a spare count: {}", case());
        }
        let words = explain(step).to_string();
        assert!(words.ends_with('.') && words.len() <= 130 && !words.contains('{'), "{words}");
    }
}

#[test]
fn the_simplest_deduction_exists_whenever_anything_is_provable() {
    for oracle in (0..2000).map(BruteForce::new) {
        let step = finish(oracle.view().study()).unwrap().hint;
        assert_eq!(step.is_some(), oracle.truth() != (0, 0), "{:?}", oracle.position);
        step.inspect(|step| oracle.check(step, &[]));
    }
}

#[test]
fn every_provable_cell_has_a_proof_with_no_spare_clue() {
    let mut reasons = HashSet::new();
    for oracle in (2000..3000).map(BruteForce::new) {
        let (mines, safe) = oracle.truth();
        for (at, &cell) in oracle.hidden.iter().enumerate() {
            let step = finish(prove(&oracle.position, cell));
            assert_eq!(step.is_some(), (mines | safe) >> at & 1 == 1, "{:?}", oracle.position);
            if let Some(step) = step {
                assert_eq!(step.cells, [cell]);
                oracle.check(&step, &[]);
                reasons.insert(discriminant(&step.reason));
            }
        }
    }
    assert!(reasons.len() >= 7, "the positions are too easy to test much");
}

#[test]
fn advice_is_news_whatever_the_flags() {
    for seed in 3000..5000_u32 {
        let oracle = BruteForce::new(seed.into());
        let (mines, safe) = oracle.truth();
        let scattered = seed.wrapping_mul(0x9e37_79b9) >> 16;
        let flagged = [0, mines, mines & scattered, scattered][seed as usize % 4];
        let is_flagged = |cell: &Cell| oracle.bits([*cell].into_iter()) & flagged != 0;
        let flags: Vec<_> = oracle.hidden.iter().copied().filter(is_flagged).collect();
        let given = finish(advise(&oracle.position, &flags)).unwrap();
        assert_eq!(matches!(given, Advice::WrongFlag(_)), flagged & safe != 0, "seed {seed}");
        match given {
            Advice::WrongFlag(step) => {
                assert!(!step.mines && step.cells.iter().all(is_flagged), "seed {seed}");
                assert_eq!(step.steps.last().unwrap().wrong_flags, step.cells, "seed {seed}");
                oracle.check(&step, &flags);
            }
            Advice::Deduction(step) => {
                assert!(!step.cells.iter().any(is_flagged), "seed {seed}");
                assert!(!(step.mines && safe != 0), "seed {seed}");
                oracle.check(&step, &flags);
            }
            Advice::Guess { .. } => {
                assert_eq!(safe, 0, "seed {seed}");
            }
            Advice::Done => assert_eq!((mines & flagged).count_ones(), oracle.hidden.len() as u32),
        }
    }
}

#[test]
fn each_cell_has_a_proof_or_two_layouts_with_or_without_the_count() {
    for seed in 5000..5600 {
        let mut oracle = BruteForce::new(seed);
        if seed % 2 == 0 {
            oracle.position.set_mines(None);
        }
        let (size, fitting) = (oracle.position.size(), layouts(&oracle.position));
        for &cell in &oracle.hidden {
            let mined = fitting.iter().filter(|layout| layout[size.index(cell)]).count();
            match finish(oracle.view().why(cell)).unwrap() {
                Answer::Proved(proof) => {
                    assert_eq!(mined, if proof.mines { fitting.len() } else { 0 }, "seed {seed}");
                    oracle.check(&proof, &[]);
                }
                Answer::Unknown { risk, exact, examples: Some(examples) } => {
                    assert_eq!(exact, oracle.position.mines().is_some());
                    assert!(!exact || (risk - mined as f64 / fitting.len() as f64).abs() < 1e-9);
                    for (mines, has_mine) in [(examples.with_mine, true), (examples.without, false)]
                    {
                        let layout: Vec<_> = size.cells().map(|at| mines.contains(&at)).collect();
                        assert!(fitting.contains(&layout), "seed {seed}, cell {cell}");
                        assert_eq!(mines.contains(&cell), has_mine, "seed {seed}");
                    }
                    assert!(examples.differing.contains(&cell));
                }
                other => panic!("seed {seed}: {other:?}"),
            }
        }
    }
}

#[test]
fn a_conflict_has_no_spare_number() {
    let mut kinds = HashSet::new();
    for seed in 6000..7500_u32 {
        let mut oracle = BruteForce::new(seed.into());
        let position = &mut oracle.position;
        let open: Vec<_> =
            position.size().cells().filter(|&at| position.number(at).is_some()).collect();
        match open.get(seed as usize % (open.len() + 2)) {
            Some(&cell) => position.set(cell, Some((seed / 7 % 5) as u8)),
            None => position.set_mines(Some(seed / 7 % 12)),
        }
        if seed % 5 == 0 {
            position.set_mines(None);
        }
        // With no layout, every cell is both always and never a mine.
        let is_impossible = |numbers: &[Cell], count| oracle.settled(numbers, count).0 == u32::MAX;
        let study = finish(oracle.view().study());
        assert_eq!(study.is_err(), is_impossible(&open, true), "seed {seed}");
        let Err(Conflict { numbers, uses_count, .. }) = study else { continue };
        assert!(is_impossible(&numbers, uses_count), "seed {seed}");
        assert_eq!(uses_count, !is_impossible(&open, false), "seed {seed}");
        for spare in 0..numbers.len() {
            let rest = [&numbers[..spare], &numbers[spare + 1..]].concat();
            assert!(!is_impossible(&rest, uses_count), "seed {seed}");
        }
        kinds.insert((numbers.len().min(2), uses_count));
    }
    assert_eq!(kinds.len(), 5, "{kinds:?}");
}
