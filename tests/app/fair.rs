use minesweeper::AppState;

use crate::harness::*;

/// Opening the right-hand side leaves a fifty-fifty in the first column.
const TOSS: &str = "*... ....";

#[test]
fn a_forced_guess_on_a_mine_moves_the_mine_and_is_counted() {
    let mut player = Player::configured("()", TOSS, "--guesses fair");
    assert_eq!(player.open(1, 4).frame().board(), "_100 _100");
    assert_eq!(player.open(1, 1).settle().mines(), ".... *...");
    player.sees("You won").press("details").keys("Esc").sees("1\nSaved").named("Saved 1,1");
}

#[test]
fn a_needless_guess_on_a_safe_cell_loses_a_strict_game_and_shows_the_safe_cell() {
    let mut player = Player::configured("()", "*.*..* ...... ...... *....*", "--guesses strict");
    player.open(3, 3).frame();
    assert_eq!(player.board(), "______ _2111_ _1001_ _1001_");
    player.open(1, 2).until(|player| player.text().contains("You did not have to guess"));
    assert_eq!(player.state(), AppState::GameOver);
    assert_eq!(player.mines().matches('*').count(), 5);
}

#[test]
fn asking_leave_to_guess_names_no_cell_and_is_aid() {
    let mut player = Player::configured("()", TOSS, "--guesses fair");
    player.open(1, 4).frame().click("May I guess?").settle().sees("Yes, you may guess");
    player.open(1, 1).frame().sees("aided");
    let mut classic = Player::on(TOSS);
    assert!(!classic.open(1, 4).keys("g").settle().text().contains("guess"));
}

#[test]
fn the_title_screen_has_three_choices_of_which_one_holds() {
    let mut player = Player::start("--no-guess");
    player.click("Fair").frame().sees("When you must guess");
    player.click("Beginner").settle().sees("10 mines · Fair\n");
}

#[test]
fn a_house_rule_that_clashes_is_refused_in_words() {
    let mut player = Player::start("--open-neighbours");
    player.click("Fair").frame().click("Beginner").frame().sees("cannot have the house rule");
    assert_eq!(player.state(), AppState::Menu);
}
