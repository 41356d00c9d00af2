//! Follows the hints through whole games, and checks every proof on the way.

use super::checker::{check, is_small};
use crate::lessons;
use crate::rules::{Cell, Deal, Game, Logic, Move, Outcome, Rules, Spec};
use crate::solver::*;

/// Opens what each hint proves, for as long as there is a proof. A player who `sets_flags` also
/// flags each mine that the hint has shown.
fn follow(
    game: &mut Game,
    mines: u32,
    taught: Taught,
    sets_flags: bool,
    mut see: impl FnMut(&Viewpoint, &Deduction),
) {
    let mut last_move = None;
    while game.outcome().is_none() {
        let view = Viewpoint { last_move, taught, ..Viewpoint::of(game, mines) };
        let Ok(Advice::Deduction(proof)) = finish(view.advise()) else { return };
        see(&view, &proof);
        let found = proof.found_before(proof.steps.len() - 1).into_iter();
        let found = found.filter(|found| found.mine && !found.supposed).map(|found| found.cell);
        for mine in found.chain(proof.known_mines.iter().copied()).filter(|_| sets_flags) {
            game.play(Move::Mark(mine));
        }
        for &cell in &proof.cells {
            game.play(if proof.mines { Move::Mark(cell) } else { Move::Open(cell) });
        }
        last_move = proof.cells.last().copied();
    }
}

fn hard_game(spec: Spec, seed: u64) -> Game {
    let rules = Rules { no_guess: true, logic: Logic::Hard, ..Rules::default() };
    let start = Cell::new(7, 7);
    let layout = finish(lay(&Deal::Random { spec, seed }, &rules, start)).unwrap();
    let mut game = Game::new(Deal::Fixed(layout), Rules::default());
    game.play(Move::Open(start));
    game
}

/// The shares of all proofs, and of those with over three numbers or the count, that take at most
/// ten small steps.
fn reach(spec: Spec, boards: u64, sets_flags: bool) -> [f64; 2] {
    let (mut proofs, mut longest) = (Vec::new(), 0);
    for seed in 1..=boards {
        let mut game = hard_game(spec, seed);
        follow(&mut game, spec.mines(), Taught::Everything, sets_flags, |view, proof| {
            check(&view.position, &view.flags, proof);
            assert!(!proof.mines, "a hint leads to a safe cell");
            let is_short = proof.steps.len() <= 10 && proof.steps.iter().all(is_small);
            proofs.push((proof.clues.len() > 3 || proof.uses_count, is_short));
            longest = longest.max(proof.steps.len());
        });
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
    }
    [false, true].map(|only_hard| {
        let counted = proofs.iter().filter(|(is_hard, _)| *is_hard || !only_hard);
        let (all, short) = (counted.clone().count(), counted.filter(|proof| proof.1).count());
        println!(
            "flags: {sets_flags}, only hard: {only_hard}: {short} of {all}; longest {longest}"
        );
        short as f64 / all as f64
    })
}

#[test]
#[ignore = "a benchmark: docs/solver.md has the command"]
fn reach_on_hard_expert_boards() {
    let shares = [true, false].map(|flags| reach(Spec::new(30, 16, 99).unwrap(), 300, flags));
    assert!(shares.as_flattened().iter().all(|&share| share >= 0.98), "{shares:?}");
}

#[test]
fn hints_clear_hard_boards_in_short_proofs_with_flags_or_without() {
    for sets_flags in [true, false] {
        let [all, hard] = reach(Spec::new(16, 16, 40).unwrap(), 8, sets_flags);
        assert!(all >= 0.98 && hard >= 0.9, "{all} {hard}");
    }
}

#[test]
fn each_lesson_is_cleared_with_what_it_has_taught() {
    for (index, lesson) in lessons::all().iter().enumerate() {
        let taught = Taught::by(lessons::all()[..=index].iter().map(|lesson| &*lesson.name));
        let layout = lesson.scene.session().layout().unwrap().clone();
        let mut game = Game::new(Deal::Fixed(layout), Rules::default());
        lesson.scene.opening().into_iter().for_each(|made| game.play(made));
        follow(&mut game, lesson.scene.mines(), taught, true, |view, proof| {
            check(&view.position, &view.flags, proof);
            let is_taught = |step: &ProofStep| step.reason.stage() <= taught;
            assert!(proof.steps.iter().all(is_taught), "{}: {proof:#?}", lesson.name);
            let link = proof.reason.lesson().expect("a lesson");
            assert!(lessons::all()[..=index].iter().any(|lesson| lesson.name == link));
        });
        assert!(
            game.outcome() == Some(crate::rules::Outcome::Won) || lesson.name == "guessing",
            "{}",
            lesson.name
        );
    }
}
