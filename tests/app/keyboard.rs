use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use minesweeper::{AppState, GridCell, Revealed};

use crate::harness::*;

#[test]
fn a_game_can_be_won_and_the_next_begun_by_keys_alone() {
    let mut player = Player::on("*.*. .... ....");
    assert_eq!(
        player.keys("Space").frame().count::<Revealed>(),
        0,
        "the first key only shows the cursor"
    );
    assert_eq!(player.keys("f Down Down Space Up Space").frame().board(), "F2__ 1211 0000");
    assert_eq!(player.keys("d d d d w Enter").frame().state(), AppState::GameOver);
    assert_eq!(player.sees("You won").wait(500).keys("Enter").frame().state(), AppState::Playing);
    assert_eq!(player.count::<Revealed>(), 0);
}

#[test]
fn letter_keys_work_on_a_cyrillic_layout() {
    let mut player = Player::on(BOARD);
    player.keys("Up").key_event(KeyCode::KeyF, Key::Character("а".into()), ButtonState::Pressed);
    assert!(player.frame().board().starts_with('F'));
}

#[test]
fn f3_repeats_the_board_and_f2_deals_another() {
    let mut player = Player::start("--level beginner --seed 1");
    let first = player.open(5, 5).frame().mines();
    assert_eq!(player.keys("F3").open(1, 1).frame().mines(), first);
    assert_ne!(player.keys("F2").open(5, 5).frame().mines(), first);
    assert_eq!(player.count::<GridCell>(), 81);
}

#[test]
fn the_view_follows_the_cursor_across_a_big_board() {
    let mut player = Player::start("120 120 500");
    player.resize(500.0, 500.0).keys(&"Left Up ".repeat(70)).keys("f").frame();
    assert!(player.board().starts_with('F'));
    assert!(Rect::new(0.0, 0.0, 500.0, 500.0).contains(player.middle(1, 1)));
}
