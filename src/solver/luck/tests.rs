use proptest::prelude::*;

use super::MomentKind::{ForcedGuess, Mistake, NeedlessGuess, OpeningClick};
use super::*;
use crate::rules::testing::{any_game, seeded};
use crate::rules::{Cell, Deal, Layout, Origin, Outcome, Played, Rules, Spec};
use crate::solver::{Job, Position, analyse, finish, lay};

fn record(layout: Layout, rules: Rules, moves: &[Move]) -> Record {
    let question_marks = rules.question_marks;
    Record {
        id: 0,
        started_at_ms: 0,
        utc_offset: None,
        layout,
        rules,
        origin: Origin::Loaded,
        aided: false,
        paused: false,
        moves: moves.iter().map(|&made| Played { at_ms: 0, made, question_marks }).collect(),
        start: None,
        path: Vec::new(),
        elapsed_ms: 0,
    }
}

fn listed(review: &LuckReport) -> Vec<(usize, MomentKind)> {
    review.moments.iter().map(|moment| (moment.index, moment.kind)).collect()
}

#[track_caller]
fn check(picture: &str, moves: &[Move], moments: &[(usize, MomentKind)], survival: f64) -> Luck {
    let review = finish(weigh_luck(&record(Layout::drawn(picture), Rules::default(), moves)));
    assert_eq!(listed(&review), moments);
    assert!(review.complete);
    assert!((review.luck.survival - survival).abs() < 1e-9, "{:?}", review.luck);
    review.luck
}

fn open(row: u8, col: u8) -> Move {
    Move::Open(Cell::new(row, col))
}

fn flag(row: u8, col: u8) -> Move {
    Move::Mark(Cell::new(row, col))
}

#[test]
fn the_first_reveal_and_wasted_moves_are_no_guesses() {
    check("*. ..", &[Move::Open(Cell::OFF_BOARD), open(0, 0), open(1, 1)], &[], 1.0);
    check("*. ..", &[open(1, 1), open(1, 1), Move::Chord(Cell::new(1, 1))], &[], 1.0);
}

#[test]
fn forced_guesses_multiply_whether_they_win_or_lose() {
    for last in [open(1, 0), open(0, 0)] {
        let moments = [(1, ForcedGuess), (2, ForcedGuess)];
        let luck = check("*. ..", &[open(1, 1), open(0, 1), last], &moments, 1.0 / 3.0);
        assert_eq!((luck.forced, luck.needless), (2, 0));
    }
}

#[test]
fn a_guess_is_needless_while_the_count_proves_a_cell_safe() {
    let luck = check("*...", &[open(0, 1), open(0, 2)], &[(1, NeedlessGuess)], 0.5);
    assert_eq!((luck.forced, luck.needless), (0, 1));
    check("*...", &[open(0, 1), open(0, 3)], &[], 1.0);
}

#[test]
fn a_chord_is_one_guess_on_all_its_cells() {
    let moves = [open(1, 1), flag(0, 0), Move::Chord(Cell::new(1, 1))];
    check("*. ..", &moves, &[(2, ForcedGuess)], 1.0 / 3.0);
}

#[test]
fn mistakes_are_not_bad_luck() {
    check("..*.*", &[open(0, 0), open(0, 2)], &[(1, Mistake)], 1.0);
    check("..*.*", &[open(0, 0), flag(0, 3), flag(0, 3), flag(0, 4)], &[(1, Mistake)], 1.0);
}

#[test]
fn a_review_stops_at_its_budget_and_says_so() {
    let moves = [open(1, 1), open(0, 1), open(1, 0)];
    let record = record(Layout::drawn("*. .."), Rules::default(), &moves);
    let whole = finish(weigh_luck(&record));
    let mut lengths = Vec::new();
    for budget in (0..5000).step_by(20) {
        let part = finish(weigh_luck_within(&record, budget));
        assert!(whole.moments.starts_with(&part.moments));
        assert_eq!(part.complete, part == whole);
        lengths.push((part.moments.len(), part.complete));
    }
    lengths.dedup();
    assert_eq!(lengths, [(0, false), (1, false), (2, true)]);
}

#[test]
fn a_large_game_of_pure_logic_has_no_luck_and_is_reviewed_in_slices() {
    let (spec, start) = (Spec::new(60, 60, 600).unwrap(), Cell::new(30, 30));
    let rules = Rules { no_guess: true, ..Rules::default() };
    let layout = finish(lay(&Deal::Random { spec, seed: 1 }, &rules, start)).unwrap();
    let mut game = Game::new(Deal::Fixed(layout.clone()), rules);
    let (mut moves, mut safe) = (Vec::new(), vec![start]);
    while game.outcome().is_none() {
        for made in safe.into_iter().map(Move::Open) {
            game.play(made);
            moves.push(made);
        }
        safe = finish(analyse(&Position::of(&game, spec.mines()))).unwrap().safe;
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
    let record = record(layout, rules, &moves);
    let mut job = Job::new(async move { weigh_luck(&record).await });
    let (pauses, review) = (0..).find_map(|pauses| Some((pauses, job.step()?))).unwrap();
    assert_eq!((listed(&review), review.complete), (vec![], true));
    assert!((3..100).contains(&pauses), "{pauses} pauses");
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn kept_proofs_agree_with_a_fresh_analysis((spec, rules, seed, moves) in any_game()) {
        // With no flag on the board, each move opens the cell that it names.
        let (start, rules) = (Cell::new(0, 0), Rules { click_flags: false, ..rules });
        let layout = Deal::Random { spec, seed }.lay(&rules, start);
        let mut cells: Vec<Cell> = moves.iter().map(|made| made.cell()).collect();
        cells.sort_by_key(|&cell| layout.is_mine(cell));
        let moves: Vec<Move> = [start].into_iter().chain(cells).map(Move::Open).collect();
        let record = record(layout, rules, &moves);
        let (mut game, mut expected) = (record.game_after(1), Vec::new());
        let report = finish(weigh_luck(&record));
        let is_opening = |index| report.moments.iter().any(|it| it.index == index && it.is_opening_click);
        for (index, &made) in moves.iter().enumerate().skip(1) {
            if game.outcome().is_some() {
                break;
            }
            let analysis = finish(analyse(&Position::of(&game, spec.mines()))).unwrap();
            match analysis.probability(made.cell()) {
                None | Some(0.0) => {}
                Some(1.0) => expected.push((index, Mistake)),
                _ if analysis.safe.is_empty() => expected.push((index, ForcedGuess)),
                _ if is_opening(index) && game.progress() < 0.2 => expected.push((index, OpeningClick)),
                _ => expected.push((index, NeedlessGuess)),
            }
            game.play(made);
        }
        prop_assert_eq!(listed(&report), expected);
    }
}
