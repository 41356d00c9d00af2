//! Positions far harder than play brings: numbers scattered among hidden cells, and huge boards.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::checker::{check, closes_inner_supposition};
use crate::rules::{Cell, Size};
use crate::solver::cell_set::CellSet;
use crate::solver::hint::frontier::Frontier;
use crate::solver::hint::goal::Goal;
use crate::solver::hint::grounds::{needed_clues, needs_count};
use crate::solver::hint::notebook::{Basis, Note, Notebook};
use crate::solver::hint::telling::tell;
use crate::solver::meter::Meter;
use crate::solver::testing::random_position;
use crate::solver::*;

/// This share of the safe cells is open.
fn scattered(side: u8, density: f64, open: f64, seed: u64) -> Position {
    let (size, mut rng) =
        (Size { width: side, height: side }, Xoshiro256PlusPlus::seed_from_u64(seed));
    let mined: Vec<bool> = size.cells().map(|_| rng.random_bool(density)).collect();
    let is_mine = |cell: &Cell| mined[size.index(*cell)];
    let mut position = Position::hidden(size, size.cells().filter(is_mine).count() as u32);
    for cell in size.cells().filter(|cell| !is_mine(cell) && rng.random_bool(open)) {
        position.set(cell, Some(size.neighbours(cell).filter(is_mine).count() as u8));
    }
    position
}

#[test]
fn every_cell_of_a_tangle_has_a_true_proof() {
    let mut has_nested = false;
    for seed in 0..60 {
        let view = Viewpoint::new(scattered(7, 0.35, 0.5, seed), Vec::new());
        let analysis = finish(analyse(&view.position)).unwrap();
        for &cell in analysis.safe.iter().chain(&analysis.mines) {
            let proof = finish(view.prove(cell)).expect("a proof");
            check(&view.position, &[], &proof);
            has_nested |= proof.steps.iter().any(closes_inner_supposition);
        }
    }
    assert!(has_nested, "no proof tests a supposition within another");
}

/// No known position gets this far within a test's time, so the note is written here.
#[test]
fn the_last_resort_is_told_as_one_true_step() {
    let (meter, no_flags) = (&mut Meter::for_clues(), CellSet::from_iter([]));
    for position in (0..50).map(random_position) {
        let Some(&cell) = finish(analyse(&position)).unwrap().safe.first() else { continue };
        let count = finish(needs_count(&position, &[(cell, false)])).contains(cell);
        let frontier = finish(Frontier::of(&position, &[], meter));
        let clues = finish(needed_clues(&frontier, vec![], &[Some((cell, false))], count));
        let mut notebook = Notebook::new(&frontier);
        let id =
            notebook.add(Note::new(Basis::AllAtOnce { clues, count }, vec![cell], false, vec![]));
        check(&position, &[], &finish(tell(&notebook, id, Goal::SafeCell, &no_flags, meter)));
    }
}

#[test]
fn a_proof_on_a_large_board_comes_in_slices() {
    let view = Viewpoint::new(scattered(80, 0.2, 0.9, 1), Vec::new());
    let (position, slices) = (view.position.clone(), |mut job: Job<bool>| {
        (1..).find(|_| job.step().inspect(|&found| assert!(found)).is_some()).unwrap()
    });
    let analysing = slices(Job::new(async move { analyse(&position).await.is_ok() }));
    let proving = slices(Job::new(async move { view.study().await.unwrap().hint.is_some() }));
    assert!(proving >= analysing + 4, "{proving} slices, {analysing} of them to analyse");
}

/// The window runs them as jobs, which must be `Send`.
#[test]
fn every_question_can_be_a_job() {
    let (view, cell) = (Viewpoint::new(scattered(7, 0.35, 0.5, 1), Vec::new()), Cell::new(0, 0));
    let mut job = Job::new(async move {
        view.unflagged_mine().await;
        view.prove(cell).await;
        view.advise().await.is_ok()
            && view.why(cell).await.is_ok()
            && view.judge(cell, &[]).await.is_ok()
    });
    assert!(std::iter::repeat_with(|| job.step()).flatten().next().unwrap());
}
