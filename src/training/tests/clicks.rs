use proptest::prelude::*;

use super::*;
use crate::rules::testing::{any_game, seeded};
use crate::rules::{Deal, PathPoint, Win};
use Move::{Chord, Mark, Open};

/// Opening 1,4 leaves the first column covered, and its ends are safe.
const SIDE: &str = ".... *... ....";

fn review(layout: &str, moves: &[Move]) -> Findings {
    finish(Findings::of(&record(Layout::drawn(layout), moves.iter().map(|&made| (200, made)))))
}

fn totals(findings: &Findings) -> Vec<usize> {
    findings.clicks.iter().map(|finding| finding.total).collect()
}

#[test]
fn a_flag_that_no_chord_used_is_wasted_and_so_is_lifting_it() {
    let (flag, ends) = (Mark(at(2, 1)), [Open(at(1, 1)), Open(at(3, 1))]);
    let findings = review(SIDE, &[Open(at(1, 4)), flag, ends[0], ends[1]]);
    assert_eq!(totals(&findings), [1, 0, 0, 0]);
    assert!(findings.note().unwrap().worded("en").contains("clicks to save"));
    let findings = review(SIDE, &[Open(at(1, 4)), flag, flag, ends[0], ends[1]]);
    let worst = findings.clicks[0].worst.clone().unwrap();
    assert_eq!((worst.index, worst.played, worst.cheaper), (1, vec![flag; 2], vec![]));
}

#[test]
fn a_flag_is_not_wasted_if_the_game_stopped_before_its_chord_or_if_flags_win() {
    assert_eq!(totals(&review(SIDE, &[Open(at(1, 4)), Mark(at(2, 1))])), [0; 4]);
    let moves = [Open(at(1, 4)), Mark(at(2, 1))].map(|made| (200, made));
    let rules = Rules { win: Win::Flags, ..Rules::default() };
    let won = Record { rules, ..record(Layout::drawn(SIDE), moves) };
    assert_eq!(totals(&finish(Findings::of(&won))), [0; 4]);
}

#[test]
fn chords_that_open_one_cell_each_do_not_pay_for_the_flag_that_they_share() {
    let played = [Mark(at(2, 1)), Chord(at(1, 2)), Chord(at(3, 2))];
    let findings = review(SIDE, &[&[Open(at(1, 4))], &played[..]].concat());
    assert_eq!(totals(&findings), [0, 1, 0, 0]);
    assert_eq!(
        findings.clicks[1].worst.as_ref().unwrap().lines().map(|line| line.worded("en")),
        [
            "Worst at 0:00, move 2. You played 3: flag 2,1 · chord 1,2 · chord 3,2",
            "2 would have done: open 1,1 · open 3,1"
        ]
    );
    assert_eq!(totals(&review(SIDE, &[Open(at(1, 4)), played[0], Chord(at(2, 2))])), [0; 4]);
}

#[test]
fn a_chord_is_missed_only_once_its_mine_can_be_seen() {
    // The 1 in the corner shows the mine once its other two neighbours are open.
    let board = "..... .*... ....* ....*";
    let opened = |cells: &[(u8, u8)]| {
        review(board, &Vec::from_iter(cells.iter().map(|&(row, col)| Open(at(row, col)))))
    };
    let (corner, around) =
        ([(1, 1), (1, 2), (2, 1)], [(2, 3), (1, 3), (2, 4), (3, 2), (3, 3), (3, 4), (1, 4)]);
    assert_eq!(totals(&opened(&around)), [0; 4]);
    let findings = opened(&[&corner[..], &around].concat());
    let worst = findings.clicks[2].worst.clone().unwrap();
    assert_eq!((worst.index, worst.cheaper), (4, vec![Mark(at(2, 2)), Chord(at(2, 3))]));
    assert_eq!(totals(&findings), [0, 0, 4, 0]);
}

#[test]
fn the_longest_run_of_idle_clicks_is_the_worst() {
    let (start, idle) = (Open(at(1, 4)), Chord(at(1, 2)));
    let findings = review(SIDE, &[start, idle, Open(at(1, 1)), start, Open(Cell::OFF_BOARD)]);
    assert_eq!((totals(&findings), findings.clicks[3].cost_ms), (vec![0, 0, 0, 3], 600));
    assert_eq!(findings.clicks[3].worst.as_ref().unwrap().index, 3);
}

#[test]
fn time_is_moving_waiting_or_the_rest() {
    // A forced guess after a second, and then a proved cell after two more.
    let moves = [(0, Open(at(1, 2))), (1000, Open(at(1, 4))), (2000, Open(at(3, 1)))];
    let mut game = record(Layout::drawn(".... *... .... ...*"), moves);
    let point = |at_ms, x| PathPoint { at_ms, x, y: 0 };
    // A dash of 200 ms, and later a drift of one thirty-second of a cell.
    game.path = vec![point(0, 0), point(100, 32), point(200, 64), point(2000, 65)];
    let time = finish(Findings::of(&game)).time;
    assert_eq!((time.moving_ms, time.waiting_ms, time.rest_ms), (210, 1990, 800));
}

#[test]
fn clicks_that_fish_for_a_start_are_no_needless_guesses_and_make_no_puzzles() {
    // The first click opens the corner, where cells can be proved safe.
    let board = "...*...... ...*...... .*........ .*.*.*.*.* .*.*.*.*.* *......... *.*.*.*.*.";
    let after = |cell| review(board, &[Open(at(1, 1)), Open(cell)]);
    assert_eq!(after(at(7, 2)).list, []);
    let lost = after(at(7, 1));
    assert!(lost.list[0].words.worded("en").starts_with("You were clicking for a start"));
    assert_eq!((lost.loss, &lost.list[0].puzzle), (Some(LossCause::BadLuck), &None));
    // Nor were they forced.
    assert_eq!(lost.list[0].kind.title().worded("en"), "Opening click");
    let fished = record(Layout::drawn(board), [(0, Open(at(1, 1))), (300, Open(at(7, 2)))]);
    let luck = finish(crate::solver::weigh_luck(&fished)).luck;
    assert_eq!((luck.forced, luck.needless, luck.has_guesses()), (0, 0, true));
    // A guess beside the numbers is an opening click only while it is hasty.
    let beside = |wait_ms| {
        let moves = [(0, Open(at(1, 1))), (wait_ms, Open(at(3, 1)))];
        let findings = finish(Findings::of(&record(Layout::drawn(board), moves)));
        findings.list.iter().any(|finding| finding.kind == FindingKind::NeedlessGuess)
    };
    assert_eq!([300, 4000].map(beside), [false, true]);
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn any_game_has_parts_that_add_up((spec, rules, seed, moves) in any_game()) {
        let layout = Deal::Random { spec, seed }.lay(&rules, Cell::new(0, 0));
        let game = Record { rules, ..record(layout, moves.into_iter().map(|made| (150, made))) };
        let Findings { clicks, time, wasted, .. } = finish(Findings::of(&game));
        prop_assert_eq!(time.moving_ms + time.waiting_ms + time.rest_ms, game.elapsed_ms);
        prop_assert_eq!(clicks[3].total, wasted.len());
        prop_assert!(clicks.iter().map(|it| it.total).sum::<usize>() <= game.moves.len());
        for worst in clicks.into_iter().filter_map(|it| it.worst) {
            prop_assert!(worst.cheaper.len() < worst.played.len());
            let opens = |made: &Move| !matches!(made, Move::Open(cell) if game.layout.is_mine(*cell));
            prop_assert!(worst.cheaper.iter().all(opens));
        }
    }
}
