//! Follows the hints through whole games, and checks every proof on the way.

use std::collections::BTreeMap;

use super::checker::{check, closes_inner_supposition, is_small};
use crate::lessons;
use crate::rules::{Cell, Deal, Game, Logic, Move, Outcome, Rules, Spec};
use crate::solver::*;

/// Opens or flags what each hint proves, for as long as there is a proof.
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
        let Ok(Advice::Deduction(proof)) = finish(view.advise(!sets_flags)) else { return };
        see(&view, &proof);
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

/// The share of the proofs with over three numbers or the count that take at most ten small steps.
fn reach(spec: Spec, boards: u64, sets_flags: bool) -> f64 {
    // By the number of steps: how many proofs have only small ones, and how many do not.
    let mut lengths = BTreeMap::<usize, [u32; 2]>::new();
    let (mut hints, mut nested, mut at_once) = (0, 0, 0);
    for seed in 1..=boards {
        let mut game = hard_game(spec, seed);
        follow(&mut game, spec.mines(), Taught::Everything, sets_flags, |view, proof| {
            check(&view.position, &view.flags, proof);
            hints += 1;
            if proof.clues.len() > 3 || proof.uses_count {
                let large = !proof.steps.iter().all(is_small);
                lengths.entry(proof.steps.len()).or_default()[usize::from(large)] += 1;
            }
            let any = |test: fn(&ProofStep) -> bool| u32::from(proof.steps.iter().any(test));
            nested += any(closes_inner_supposition);
            at_once += any(|step| matches!(step.argument, Argument::AllAtOnce { .. }));
        });
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
    }
    let hard: u32 = lengths.values().flatten().sum();
    let short: u32 = lengths.range(..=10).map(|(_, proofs)| proofs[0]).sum();
    println!("{hints} hints on {boards} boards; {hard} need over three numbers or the count");
    println!("{short} of those take at most ten small steps");
    println!("{nested} nest suppositions, and {at_once} take their numbers all at once");
    println!("by steps, [all small, some large]: {lengths:?}");
    f64::from(short) / f64::from(hard)
}

#[test]
#[ignore = "a benchmark: docs/solver.md has the command"]
fn reach_on_hard_expert_boards() {
    let [with_flags, without] = [true, false].map(|sets_flags| {
        println!("A player who sets {}flags:", if sets_flags { "" } else { "no " });
        100.0 * reach(Spec::new(30, 16, 99).unwrap(), 300, sets_flags)
    });
    println!("reach: {with_flags:.1}% with flags, {without:.1}% without");
    assert!(with_flags >= 90.0);
}

#[test]
fn hints_clear_hard_boards_in_short_proofs() {
    assert!(reach(Spec::new(16, 16, 40).unwrap(), 8, true) >= 0.9);
}

#[test]
fn hints_clear_a_hard_board_for_a_player_who_sets_no_flags() {
    reach(Spec::new(16, 16, 40).unwrap(), 3, false);
}

#[test]
fn each_lesson_is_cleared_with_what_it_has_taught() {
    for (index, lesson) in lessons::all().iter().enumerate() {
        let taught = Taught::by(lessons::all()[..=index].iter().map(|lesson| &*lesson.name));
        let mut game = Game::new(Deal::Fixed(lesson.layout.clone()), Rules::default());
        lesson.opening.iter().for_each(|&made| game.play(made));
        follow(&mut game, lesson.layout.spec().mines(), taught, true, |view, proof| {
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
