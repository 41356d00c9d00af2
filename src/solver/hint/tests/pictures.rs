use super::checker::check;
use crate::messages::{self, loss, proof_step, tease};
use crate::rules::Guesses;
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

/// The board with `c` for a clue of the grounds, and `s` or `m` for a cell that is proved safe or a mine.
fn marks(position: &Position, step: &Deduction) -> String {
    let (clues, _) = finish(grounds(position, step));
    let mark = |cell| match (clues.contains(&cell), step.cells.contains(&cell)) {
        (true, _) => 'c',
        (_, true) if step.mines => 'm',
        (_, true) => 's',
        _ => '.',
    };
    let Size { width, height } = position.size();
    let row = |row| (0..width).map(|col| mark(Cell::new(row, col))).collect::<String>();
    (0..height).map(row).collect::<Vec<_>>().join("/")
}

fn simplest(position: &Position) -> Deduction {
    finish(Viewpoint::new(position.clone(), Vec::new()).study()).unwrap().hint.unwrap()
}

fn view(picture: &str, mines: u32) -> Viewpoint {
    let (position, flags) = drawn(picture, mines);
    Viewpoint::new(position, flags)
}

/// The sentences of the hint.
fn told(view: &Viewpoint) -> Vec<String> {
    let Ok(Advice::Deduction(proof) | Advice::WrongFlag(proof)) = finish(view.advise()) else {
        panic!("no deduction")
    };
    check(&view.position, &view.flags, &proof);
    proof.steps.iter().map(|step| proof_step(step).to_string()).collect()
}

fn advised(picture: &str, mines: u32) -> Advice {
    let (position, flags) = drawn(picture, mines);
    finish(advise(&position, &flags)).unwrap()
}

#[track_caller]
fn assert_hint(picture: &str, mines: u32, reason: Reason, expected: &str) {
    let Advice::Deduction(step) = advised(picture, mines) else { panic!("no deduction") };
    assert_eq!((step.reason, marks(&drawn(picture, mines).0, &step).as_str()), (reason, expected));
}

#[test]
fn one_number_is_the_simplest_step_and_a_safe_cell_wins_a_tie() {
    let first = |picture| {
        let position = drawn(picture, 1).0;
        let step = simplest(&position);
        (step.reason, marks(&position, &step))
    };
    assert_eq!(first("1_1_"), (Reason::Number(1), "cm..".into()));
    assert_eq!(first("1_10_"), (Reason::Number(0), "...cs".into()));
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
    let step = simplest(&drawn("_1__", 2).0);
    assert_eq!((step.cells, step.mines, step.uses_count), (vec![Cell::new(0, 3)], true, true));
}

#[test]
fn a_flag_that_is_provably_wrong_comes_first() {
    let Advice::WrongFlag(step) = advised("_01_1F_", 2) else { panic!("the flag was missed") };
    assert_eq!(step.cells, [Cell::new(0, 5)]);
}

#[test]
fn a_hint_is_about_a_mine_only_when_nothing_is_left_to_open() {
    for picture in ["1____", "1F___"] {
        let words = tease(&advised(picture, 2)).to_string();
        assert!(words.contains("best guess") && words.contains("33%"), "{words}");
    }
    assert_hint("1_", 1, Reason::Number(1), "cm");
    assert_eq!(advised("1F", 1), Advice::Done);
}

#[test]
fn obvious_mines_are_known_all_at_once_and_the_hint_leads_to_a_safe_cell() {
    let advice = advised("1_1___1", 2);
    let Advice::Deduction(proof) = &advice else { panic!("no deduction") };
    assert_eq!(proof.known_mines, [Cell::new(0, 1), Cell::new(0, 5)]);
    assert_eq!((&proof.cells[..], proof.steps.len()), (&[Cell::new(0, 3)][..], 1));
    assert!(tease(&advice).to_string().starts_with("Mines that one number gives away are shown."));
}

#[test]
fn a_loss_is_judged() {
    let judged = |picture, mines, col| {
        loss(
            &finish(
                Viewpoint::new(drawn(picture, mines).0, Vec::new()).judge(Cell::new(0, col), &[]),
            )
            .unwrap(),
            Guesses::Luck,
        )
    };
    assert_eq!(judged("1___", 2, 1), "The numbers showed that the cell you opened was a mine.");
    assert_eq!(judged("0___", 1, 3), "There was a safe cell to open, at 1,2.");
    assert_eq!(
        judged("_1______", 2, 0),
        "You had to guess. Your cell had a risk of 50%, but the one at 1,5 only 20%."
    );
    assert_eq!(judged("_1_", 1, 0), "You had to guess, and a risk of 50% was a good choice.");
}

#[test]
fn an_impossible_position_gets_no_advice() {
    assert!(finish(advise(&drawn("2_", 1).0, &[])).is_err());
}

#[test]
fn a_flag_that_can_be_proved_is_not_proved_again() {
    let full = "[A] has all its mines, so [B] is safe.";
    assert_eq!(told(&view("1F1__", 2)), [full]);
    let mine = "[A] still needs 1 mine and has no other cells left, so [B] is a mine.";
    assert_eq!(told(&Viewpoint { proves_obvious_mines: true, ..view("1_1__", 2) }), [mine, full]);
    assert_eq!(told(&Viewpoint { taught: Taught::Numbers, ..view("1_1__", 2) }), [mine, full]);
}

#[test]
fn the_words_say_to_lift_a_wrong_flag() {
    assert_eq!(told(&view("0F_", 1)), ["[A] touches no mine, so [B] is safe. Lift the flag."]);
}

#[test]
fn a_pattern_is_named_in_its_steps_and_leads_to_its_lesson() {
    let words = "A 1-1 pattern: [A] must have 1 mine in [C], which is all that [B] needs, so the cells [D] are safe.";
    assert_eq!(told(&view("____/11__", 2)), [words]);
    let wall = told(&view("1221/____", 2));
    assert!(wall.len() == 3 && wall.iter().all(|step| step.starts_with("A 1-2-2-1")), "{wall:?}");
    assert_eq!(simplest(&drawn("1221/____", 2).0).reason.lesson(), Some("one-two-two-one"));
}

#[test]
fn a_chain_is_a_supposition() {
    let steps = [
        "Suppose that [A] is a mine.",
        "[B] and [C] would have all their mines, so the cells [D] would be safe.",
        "But then [B] would have too few cells left for its mines, so [A] is safe.",
    ];
    assert_eq!(told(&view("_1_1_/1___1/_1_1_", 3)), steps);
}

#[test]
fn a_pattern_says_when_known_mines_are_counted_off() {
    let steps = told(&view("___/232/1F1/111", 3));
    assert!(steps[0].starts_with("A 1-2-1 pattern, minus the known mines: "), "{steps:?}");
}

#[test]
fn the_layouts_for_a_cell_that_cannot_be_known_are_no_solid_blocks() {
    let size = Size { width: 30, height: 16 };
    for (count, asked) in [Some(99), None].into_iter().zip([Cell::new(8, 15), Cell::new(3, 3)]) {
        let mut position = Position::hidden(size, 0);
        position.set_mines(count);
        let answer = finish(Viewpoint::new(position, Vec::new()).why(asked));
        let Ok(Answer::Unknown { examples: Some(examples), .. }) = answer else { panic!() };
        let near = examples.with_mine.iter().filter(|mine| mine.distance(asked) < 3.0).count();
        assert!((2..12).contains(&near), "{near} mines in 25 cells");
        assert!(examples.differing.len() <= 2);
    }
}

#[test]
fn the_count_is_a_sum() {
    let sum = "2 mines are still to be found. [A] holds 1, [B] holds 1. That is all of them, so [C] is safe.";
    assert_eq!(told(&view("_1__1__", 2)), [sum]);
}

#[test]
fn the_nearest_of_equally_simple_steps_is_taken() {
    for (near, expected) in [(0, 1), (6, 5)] {
        let view = Viewpoint { last_move: Some(Cell::new(0, near)), ..view("0_____0", 1) };
        assert_eq!(finish(view.study()).unwrap().hint.unwrap().cells, [Cell::new(0, expected)]);
    }
}

#[test]
fn a_proof_keeps_to_what_has_been_taught() {
    let after = |taught| Viewpoint { taught, ..view("___/121", 2) };
    let reason = |taught| finish(after(taught).prove(Cell::new(0, 1))).map(|proof| proof.reason);
    assert_eq!(reason(Taught::OneOne), None);
    assert_eq!(reason(Taught::OneTwo), Some(Reason::OneTwo { reduced: false }));
    assert_eq!(reason(Taught::OneTwoOne), Some(Reason::OneTwoOne { reduced: false }));
    assert!(matches!(finish(after(Taught::Numbers).advise()), Ok(Advice::Deduction(_))));
    let mine = finish(view("1F__10_", 2).unflagged_mine()).unwrap();
    assert_eq!((mine.cells, mine.mines), (vec![Cell::new(0, 3)], true));
}

#[test]
fn a_loss_names_the_flag_that_misled_and_no_other() {
    let view = view("F1_F0", 1);
    let loss = finish(view.judge(Cell::new(0, 2), &view.flags)).unwrap();
    assert_eq!(
        messages::loss(&loss, Guesses::Luck),
        "The flag at 1,1 was wrong. There was a safe cell to open, at 1,4."
    );
}

#[test]
fn an_open_cell_or_one_off_the_board_has_no_proof() {
    for cell in [Cell::new(0, 0), Cell::OFF_BOARD] {
        assert_eq!(finish(view("1_", 1).why(cell)), Ok(Answer::NotHidden));
        assert_eq!(finish(view("1_", 1).prove(cell)), None);
    }
}
