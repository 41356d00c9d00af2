//! The analysis board.

use std::fs;

use minesweeper::{AppState, GridCell, Mine};

use crate::harness::*;

fn studying(position: &str) -> Player {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("position"), position).unwrap();
    Player::start(&format!("study {}", folder.path().join("position").display()))
}

#[test]
fn a_position_is_drawn_by_palette_or_keys_and_each_edit_is_answered_and_can_be_undone() {
    let mut player = Player::start("");
    player.click("Analyse").frame().wait(500).sees("Stuck in a game?").click("0").open(1, 1);
    player.until(|player| player.marks("Safe").len() == 3).sees("Proved safe: 3").sees("any count");
    player.keys("Up 3").until(|player| player.marks("Mine").len() == 3);
    assert!(player.flag(2, 2).keys("u u").frame().board().starts_with("0________ _________"));
    assert_eq!(player.keys("Left Left Backspace").frame().count::<Mine>(), 0);
    assert!(player.board().starts_with("__"));
}

#[test]
fn an_impossible_position_marks_the_numbers_that_conflict() {
    let mut player = studying("4x2x2\nHHHH\n03H1\n");
    player.until(|player| !player.marks("Conflict").is_empty());
    let mut marked = player.marks("Conflict");
    marked.sort();
    assert_eq!(marked, ["2,1", "2,2"]);
}

#[test]
fn the_size_and_the_mine_count_are_set_on_a_page() {
    let mut player = studying("3x2x?\nHHH\n1HH\n");
    assert_eq!(player.frame().hud("MinesLeft"), "The number of mines is unknown");
    assert_eq!(player.hud("Seconds"), "The clock is hidden");
    player.click("Position").frame().keys("4 Tab Tab 1 Enter").frame();
    assert_eq!((player.board().as_str(), player.hud("MinesLeft").as_str()), ("____ 1___", "1"));
    player.until(|player| player.marks("Safe").len() == 4);
    assert_eq!(player.keys("u").frame().count::<GridCell>(), 6);
}

#[test]
fn a_copied_position_can_be_pasted_and_the_last_one_is_there_next_time() {
    let mut player = studying("```\n###\n121\n000\n```");
    player
        .frame()
        .click("Position")
        .frame()
        .click("Copy as text")
        .frame()
        .wait(500)
        .click("Clear the board")
        .frame();
    assert_eq!(player.board(), "___ ___ ___");
    player
        .frame()
        .frame()
        .frame()
        .wait(500)
        .click("Position")
        .frame()
        .wait(500)
        .click("Paste")
        .frame()
        .frame()
        .frame();
    assert_eq!(player.board(), "___ 121 000");
    assert_eq!(player.again("()", "").click("Analyse").frame().board(), "___ 121 000");
}

#[test]
fn analysing_a_game_in_play_is_aid_and_closing_returns_to_it() {
    let mut player = Player::on(BOARD);
    let board = player.open(1, 4).flag(1, 1).frame().board();
    player.keys("Esc").frame().click("Analyse this position").frame().wait(500);
    assert_eq!((player.board(), player.count::<Mine>()), (board.clone(), 0));
    player.open(4, 4).frame().click("Close the analysis").frame().keys("Esc").frame().sees("aided");
    assert_eq!((player.board(), player.state()), (board, AppState::Playing));
}
