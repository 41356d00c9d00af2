//! `--no-guess` and `--logic`.

use super::terminal::{generate, play};
use super::{Home, words};

#[test]
fn boards_do_not_depend_on_the_threads_and_follow_their_seeds() {
    let boards = |more: &str| generate(&format!("--level expert --no-guess --start 1,1 {more}"));
    let four = boards("--seed 5 --count 4 --threads 1");
    assert_eq!(four, boards("--seed 5 --count 4 --threads 3"));
    assert!(four.ends_with(&format!("\n\n{}", boards("--seed 8"))));
}

#[test]
fn a_level_of_logic_implies_no_guess_but_any_does_not() {
    let board = |more: &str| generate(&format!("9 9 30 --start 5,5 --seed 1 {more}"));
    assert_eq!(board("--logic pairs"), board("--logic pairs --no-guess"));
    assert_eq!(board("--logic any"), board("--count 1"));
    assert_ne!(board("--logic any"), board("--no-guess"));
}

#[test]
fn the_terminal_deals_the_board_that_generate_prints() {
    let options = "9 9 30 --no-guess --seed 4";
    let board = generate(&format!("{options} --start 2,7"));
    let mut moves = String::from("f 9 9\nf 9 9\n2 7\n");
    for (row, line) in (1..).zip(board.lines()) {
        let safe = (1..).zip(line.chars()).filter(|&(_, cell)| cell == '.');
        moves.extend(safe.map(|(col, _)| format!("{row} {col}\n")));
    }
    let (shown, _) = play(&Home::new(), &format!("text {options}"), moves);
    assert!(shown.contains("You won"), "{shown}");
}

#[test]
fn what_cannot_be_made_is_refused_before_play() {
    let home = Home::new();
    home.write("board", "..*\n...\n");
    for (line, reason) in [
        ("text 9 9 60 --no-guess", "at most 36 mines, not 60"),
        ("generate 9 9 1 --logic hard --start 1,1", "at least 5 mines, not 1"),
        ("generate 30 1 5 --no-guess --start 1,1", "sides of at least 3"),
        ("text --board board --no-guess", "played as it is"),
        ("text --board board --logic pairs", "played as it is"),
    ] {
        let message = home.refusal(&words(line));
        assert!(message.contains(reason), "{line}: {message}");
    }
}

#[test]
fn a_config_that_asks_for_no_guess_leaves_a_board_file_alone() {
    let home = Home::new();
    home.write("board", "..*\n...\n");
    home.write("mine.ron", "(rules: (no_guess: true))");
    let (shown, _) = play(&home, "text --config mine.ron --board board", "1 3\n");
    assert!(shown.contains("You lost"), "{shown}");
    let message = home.refusal(&words("text --config mine.ron 9 9 60"));
    assert!(message.contains("no-guess"), "{message}");
}
