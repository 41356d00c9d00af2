use crate::messages::{advice, verdict};
use crate::rules::{Cell, Size};
use crate::solver::*;

/// Rows are separated by `/`. A digit is open, `F` is flagged and anything else is hidden.
fn drawn(picture: &str, mines: u32) -> (Position, Vec<Cell>) {
    let rows: Vec<_> = picture.split('/').collect();
    let size = Size { width: rows[0].len() as u8, height: rows.len() as u8 };
    let (mut position, mut flags) = (Position::hidden(size, mines), Vec::new());
    for (cell, symbol) in size.cells().zip(rows.concat().chars()) {
        position.set(cell, symbol.to_digit(10).map(|number| number as u8));
        flags.extend((symbol == 'F').then_some(cell));
    }
    (position, flags)
}

/// The board with `c` for a clue, and `s` or `m` for a cell that is proved safe or a mine.
fn marks(position: &Position, step: &Deduction) -> String {
    let mark = |cell| match (step.clues.contains(&cell), step.cells.contains(&cell)) {
        (true, _) => 'c',
        (_, true) if step.mines => 'm',
        (_, true) => 's',
        _ => '.',
    };
    let Size { width, height } = position.size();
    let row = |row| (0..width).map(|col| mark(Cell::new(row, col))).collect::<String>();
    (0..height).map(row).collect::<Vec<_>>().join("/")
}

fn advised(picture: &str, mines: u32) -> Advice {
    let (position, flags) = drawn(picture, mines);
    finish(advise(&position, &flags, true)).unwrap()
}

#[track_caller]
fn assert_hint(picture: &str, mines: u32, reason: Reason, expected: &str) {
    let Advice::Deduction(step) = advised(picture, mines) else { panic!("no deduction") };
    assert_eq!((step.reason, marks(&drawn(picture, mines).0, &step).as_str()), (reason, expected));
}

#[test]
fn one_number_is_the_simplest_step_and_a_safe_cell_wins_a_tie() {
    let simplest = |picture| {
        let position = drawn(picture, 1).0;
        let step = finish(simplest_deduction(&position)).unwrap();
        (step.reason, marks(&position, &step))
    };
    assert_eq!(simplest("1_1_"), (Reason::Number(1), "cm..".into()));
    assert_eq!(simplest("1_10_"), (Reason::Number(0), "...cs".into()));
}

#[test]
fn the_numbers_behind_a_known_mine_are_clues_whether_or_not_it_is_flagged() {
    for picture in ["1_1__", "1F1__"] {
        assert_hint(picture, 2, Reason::ReducedNumber(1), "c.cs.");
    }
}

#[test]
fn pairs_are_named() {
    assert_hint("____/11__", 2, Reason::OneOne { reduced: false }, "..s./ccs.");
    assert_hint("_____/_122_", 3, Reason::OneTwo { reduced: false }, "s..../scc..");
    let pair = Reason::Pair { giver: 3, taker: 1, reduced: false };
    assert_hint("____/_13_", 3, pair, "s.../scc.");
}

#[test]
fn walls_are_named_in_any_direction() {
    let short = Reason::OneTwoOne { reduced: false };
    assert_hint("___/121", 2, short, ".s./ccc");
    assert_hint("1_/2_/1_", 2, short, "c./cs/c.");
    assert_hint("1221/____", 2, Reason::OneTwoTwoOne { reduced: false }, "cccc/s..s");
}

#[test]
fn a_wall_is_named_after_reduction() {
    assert_hint("___/232/1F1/111", 3, Reason::OneTwoOne { reduced: true }, ".s./ccc/c../...");
}

#[test]
fn a_chain_is_shown_where_no_two_numbers_prove_anything() {
    assert_hint("1___1/1_2_1", 2, Reason::Chain, "c.s.c/..c..");
}

#[test]
fn the_count_is_named_when_it_settles_a_cell() {
    assert_hint("_1__", 1, Reason::MineCount, ".c.s");
    let step = finish(simplest_deduction(&drawn("_1__", 2).0)).unwrap();
    assert_eq!((step.cells, step.mines, step.uses_count), (vec![Cell::new(0, 3)], true, true));
}

#[test]
fn a_flag_that_is_provably_wrong_comes_first() {
    let Advice::WrongFlag(step) = advised("_01_1F_", 2) else { panic!("the flag was missed") };
    assert_eq!(step.cells, [Cell::new(0, 5)]);
}

#[test]
fn a_mine_is_news_only_to_a_player_who_flags_and_has_not_flagged_it() {
    assert_hint("1__F1_", 2, Reason::Number(1), "cm....");
    for picture in ["1____", "1F___"] {
        let words = advice(&advised(picture, 2)).to_string();
        assert!(words.contains("best guess") && words.contains("33%"), "{words}");
    }
    assert_hint("1_", 1, Reason::Number(1), "cm");
    assert_eq!(advised("1F", 1), Advice::Done);
}

#[test]
fn the_first_hint_of_a_game_is_the_simplest_step_even_if_it_is_a_mine() {
    let given = finish(advise(&drawn("1_1__", 2).0, &[], false));
    assert!(matches!(given, Ok(Advice::Deduction(step)) if step.mines && step.clues.len() == 1));
}

#[test]
fn a_loss_is_judged() {
    let judged = |picture, mines, col| {
        verdict(&finish(judge(&drawn(picture, mines).0, Cell::new(0, col))).unwrap())
    };
    assert_eq!(judged("1___", 2, 1), "This cell was provably a mine.");
    assert_eq!(judged("0___", 1, 3), "A safe move existed.");
    assert_eq!(judged("_1______", 2, 0), "You had to guess: yours was 50%, the best was 20%.");
    assert_eq!(judged("_1_", 1, 0), "You had to guess, and yours was a fair one at 50%.");
}

#[test]
fn an_impossible_position_gets_no_advice() {
    assert!(finish(advise(&drawn("2_", 1).0, &[], true)).is_err());
}
