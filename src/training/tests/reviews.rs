use proptest::prelude::*;

use super::*;
use crate::rules::testing::{any_game, seeded};
use crate::rules::{Deal, Guesses};
use FindingKind::*;
use Move::{Chord, Mark, Open};

/// Its first move shows 1 1 2 1 1 under a wall, whose middle and ends are safe.
const WALL: &str = ".*.*. ..... .....";
/// Its first move shows a 1 in a corner: a third beside it, and a seventh elsewhere.
const CORNER: &str = ".*... ..... ....* *....";

fn review(layout: &str, moves: &[(u32, Move)]) -> Findings {
    finish(Findings::of(&record(Layout::drawn(layout), moves.iter().copied())))
}

fn outline(findings: &Findings) -> Vec<(FindingKind, usize, Cell)> {
    findings.list.iter().map(|it| (it.kind, it.index, it.cell)).collect()
}

#[test]
fn a_provable_mine_is_a_blunder_with_the_step_that_was_there() {
    let findings = review(WALL, &[(0, Open(at(3, 1))), (500, Open(at(1, 2)))]);
    assert_eq!(outline(&findings), [(Blunder, 1, at(1, 2))]);
    assert_eq!(findings.loss, Some(LossCause::Blunder));
    let words =
        "You opened a cell that was sure to be a mine; the simplest step was a 1-1 pattern.";
    assert_eq!(findings.list[0].words, words);
    assert_eq!(
        findings.list[0].puzzle.as_ref().unwrap().answers(),
        [1, 3, 5].map(|col| at(1, col))
    );
}

#[test]
fn a_slow_blunder_is_listed_once_and_its_time_is_waiting() {
    let findings = review(WALL, &[(0, Open(at(3, 1))), (9000, Open(at(1, 2)))]);
    assert_eq!(outline(&findings), [(Blunder, 1, at(1, 2))]);
    assert_eq!((findings.time.waiting_ms, findings.time.rest_ms), (9000, 0));
}

#[test]
fn the_flag_that_misled_a_chord_outranks_a_stall_and_a_lifted_flag() {
    let findings = review(
        WALL,
        &[
            (0, Open(at(3, 1))),
            (100, Mark(at(1, 5))),
            (9000, Mark(at(1, 5))),
            (100, Mark(at(1, 1))),
            (100, Chord(at(2, 1))),
        ],
    );
    let expected = [
        (Blunder, 4, at(1, 2)),
        (WrongFlag, 3, at(1, 1)),
        (Stall, 2, at(1, 5)),
        (WrongFlag, 1, at(1, 5)),
    ];
    assert_eq!(outline(&findings), expected);
}

#[test]
fn a_forced_guess_is_found_only_if_it_was_poor_or_lost() {
    let after = |cell| review(CORNER, &[(0, Open(at(1, 1))), (500, Open(cell))]);
    assert_eq!(outline(&after(at(3, 3))), []);
    let words = "You had to guess, but took a risk of 33% when another cell had only 13%.";
    assert_eq!(after(at(2, 2)).list[0].words, words);
    let unlucky = after(at(4, 1));
    assert_eq!(
        unlucky.list[0].words,
        "You had to guess, and were unlucky: a risk of 13% was a good choice."
    );
    assert_eq!(unlucky.loss, Some(LossCause::BadLuck));
}

#[test]
fn a_fair_game_has_no_forced_guess_and_no_flag_that_only_luck_made_wrong() {
    let moves = [(0, Open(at(1, 1))), (100, Mark(at(2, 1))), (100, Open(at(2, 2)))];
    let found = [Guesses::Luck, Guesses::Fair, Guesses::Strict].map(|guesses| {
        let rules = Rules { guesses, ..Rules::default() };
        finish(Findings::of(&Record { rules, ..record(Layout::drawn(CORNER), moves) })).list.len()
    });
    assert_eq!(found, [2, 0, 0]);
}

#[test]
fn a_click_that_sets_the_routine_flags_is_not_wasted() {
    let moves = [Open(at(1, 1)), Chord(at(1, 1)), Chord(at(1, 1))].map(|made| (100, made));
    let rules = Rules { click_flags: true, ..Rules::default() };
    let record = Record { rules, ..record(Layout::drawn(".*."), moves) };
    assert_eq!(finish(Findings::of(&record)).wasted, [2]);
}

#[test]
fn a_wasted_click_does_not_end_a_stall() {
    let findings = review(
        WALL,
        &[
            (0, Open(at(3, 1))),
            (1500, Open(Cell::OFF_BOARD)),
            (1500, Chord(at(2, 3))),
            (1000, Open(at(1, 3))),
        ],
    );
    assert_eq!((outline(&findings), findings.wasted), (vec![(Stall, 3, at(1, 3))], vec![1, 2]));
    assert_eq!(
        findings.list[0].words,
        "You took 4.0 s over this move; the simplest step was a 1-1 pattern."
    );
    // One 3BV in the first tenth of a second, and one in the last.
    assert_eq!((findings.pace[0], findings.pace[20], findings.pace[39]), (10.0, 0.0, 10.0));
}

#[test]
fn a_first_click_on_a_mine_is_bad_luck_and_no_finding() {
    let findings = review(WALL, &[(0, Open(at(1, 2)))]);
    assert_eq!((outline(&findings), findings.loss), (vec![], Some(LossCause::BadLuck)));
    assert!(findings.pace.is_empty() && findings.note().is_some());
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn any_game_has_findings_whose_puzzles_are_its_positions((spec, rules, seed, moves) in any_game()) {
        let layout = Deal::Random { spec, seed }.lay(&rules, Cell::new(0, 0));
        let timed = moves.into_iter().zip([100, 100, 5000].into_iter().cycle());
        let record = Record { rules, ..record(layout, timed.map(|(made, wait)| (wait, made))) };
        for finding in finish(Findings::of(&record)).list {
            prop_assert_eq!(finding.sketch.looks.len(), finding.sketch.size.area());
            let Some(puzzle) = finding.puzzle else { continue };
            let (then, now) = (record.game_after(finding.index), super::puzzles::board_of(&puzzle));
            let open = |game: &crate::rules::Game| -> Vec<Cell> {
                spec.size().cells().filter(|&cell| game.tile(cell).is_open()).collect()
            };
            prop_assert_eq!(open(&then), open(&now));
            let judgement = puzzle.judge.judge(&now, Open(puzzle.answers()[0]));
            prop_assert!(matches!(judgement, crate::lessons::Judgement::Right));
        }
    }
}

#[test]
fn a_needless_guess_in_a_strict_game_was_no_matter_of_chance() {
    let moves = [(0, Open(at(1, 4))), (500, Open(at(3, 3)))];
    let mut lost = record(Layout::drawn("*... .... ..*. *..."), moves);
    assert!(finish(Findings::of(&lost)).list[0].words.worded("en").contains("on a risk of"));
    lost.rules.guesses = Guesses::Strict;
    assert!(finish(Findings::of(&lost)).list[0].words.worded("en").contains("always loses"));
}
