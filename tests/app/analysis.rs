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
    player.settle().wait(500).click("Position").frame().wait(500).click("Paste").settle();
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

#[test]
fn an_edit_leaves_the_view_alone_and_an_arrow_points_to_what_is_out_of_it() {
    let hidden = format!("{}\n", "H".repeat(100));
    let mut player = studying(&format!("100x60x?\n08{}{}", &hidden[2..], hidden.repeat(59)));
    let view = player.resize(390.0, 844.0).until(|it| !it.marks("Beyond").is_empty()).placement();
    player
        .open(30, 50)
        .until(|player| player.board().contains('1') && !player.marks("Beyond").is_empty());
    assert_eq!(player.placement(), view);
}

#[test]
fn a_copy_has_the_mine_count_as_it_is_typed() {
    let mut player = studying("3x2x?\nHHH\n1HH\n");
    player
        .press("analyse-setup")
        .keys("Tab Tab 2")
        .frame()
        .press("analyse-copy")
        .press("analyse-paste");
    assert_eq!(player.hud("MinesLeft"), "2");
}

#[test]
fn a_drag_paints_by_mouse_or_finger_and_is_one_edit() {
    use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
    let mut player = studying("4x2x?\nHHHH\nHHHH\n");
    player.hover(1, 1).down(Left).hover(1, 3).hover(1, 4).up(Left).frame();
    assert_eq!(player.board(), "1111 ____");
    let [from, to] = [1, 3].map(|col| player.middle(2, col));
    player.touch(0, Started, from).touch(0, Moved, to).touch(0, Ended, to).frame();
    assert_eq!(player.board(), "1111 111_");
    assert_eq!(player.keys("u").frame().board(), "1111 ____");
    assert_eq!(player.keys("u").frame().board(), "____ ____");
}

#[test]
fn a_standard_size_is_one_tap_and_the_odds_wait_for_a_pause_in_typing() {
    let mut player = studying("3x2x?\nHHH\n1HH\n");
    player.press("analyse-setup").click("8×8\u{a0}·\u{a0}10").settle();
    assert_eq!((player.count::<GridCell>(), player.hud("MinesLeft").as_str()), (64, "10"));
    let odds = |player: &mut Player| player.count::<bevy::prelude::Text2d>();
    player.until(|player| odds(player) > 0).keys("Up Right 2").wait(1000).settle();
    assert_eq!(odds(&mut player), 0);
    player.until(|player| odds(player) > 0);
}
