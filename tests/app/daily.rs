//! The daily board: its start cell, and its one try that counts.

use minesweeper::{AppState, Revealed};

use crate::harness::*;

fn daily() -> Player {
    let mut player = Player::start("");
    player.click("Daily").frame().wait(500);
    player
}

/// From 1.
fn a_mine(player: &mut Player) -> (u8, u8) {
    let place = player.mines().replace(' ', "").find('*').unwrap();
    ((place / 16 + 1) as u8, (place % 16 + 1) as u8)
}

#[test]
fn no_first_click_loses_and_the_hint_names_the_start() {
    let mut player = daily();
    player.keys("h").frame().sees("starts at the ticked cell");
    let opening = player.open(1, 1).frame().board();
    let (row, col) = a_mine(&mut player);
    assert_eq!(player.keys("F3").open(row, col).frame().board(), opening);
}

#[test]
fn the_solver_starts_at_the_start_cell_and_wins() {
    let mut player = daily();
    player.keys("Esc").frame().click("Watch the solver play");
    player.until(|player| player.wait(100).state() == AppState::GameOver).sees("You won");
}

#[test]
fn it_says_that_the_first_try_counts_and_then_that_today_is_done() {
    let mut player = daily();
    player.sees("first try counts").keys("F2").frame().sees("first try counts");
    player.open(8, 8).frame().keys("Esc").frame().sees("Give up today's try").keys("F2").frame();
    assert!(!player.sees("Today is done").sees("Daily").text().contains("Intermediate"));
    assert_eq!(player.outcomes(), ["abandoned"]);
}

#[test]
fn it_resumes_with_its_aid_mark_and_keeps_its_start_cell() {
    let mut player = daily();
    let board = player.open(8, 8).keys("p").frame().wait(500).board();
    for way_in in ["Daily", "Continue"] {
        let mut later = player.again("()", "");
        assert_eq!(later.click(way_in).frame().sees("aided").board(), board);
        if way_in == "Continue" {
            assert_eq!(later.keys("F3").frame().sees("ticked cell").count::<Revealed>(), 0);
        }
    }
}

#[test]
fn an_aided_win_is_no_win_on_the_title_screen() {
    let mut player = daily();
    player.open(8, 8).keys("p p").frame().clear(100).leave().sees("Done for today");
}
