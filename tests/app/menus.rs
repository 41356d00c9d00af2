use bevy::prelude::*;
use minesweeper::{AppState, Flagged, GridCell, Revealed};

use crate::harness::*;

#[test]
fn the_title_lists_the_config_s_levels_and_starts_them() {
    let mut player =
        Player::configured(r#"(levels: {"tiny": (width: 3, height: 2, mines: 1)})"#, "", "");
    assert_eq!(player.state(), AppState::Menu);
    player
        .click("More…")
        .frame()
        .sees("Tournament")
        .sees("3 × 2 · 1 mine")
        .keys("Esc")
        .frame()
        .click("Expert")
        .frame();
    assert_eq!((player.state(), player.count::<GridCell>()), (AppState::Playing, 480));
    player.keys("Esc").frame().click("Title screen").frame();
    assert_eq!((player.state(), player.count::<GridCell>()), (AppState::Menu, 0));
}

#[test]
fn arrows_move_through_the_title_as_it_is_laid_out() {
    let mut player = Player::start("");
    assert_eq!(player.keys("Down Up Right Enter").frame().count::<GridCell>(), 256);
}

#[test]
fn a_custom_board_is_checked_as_it_is_typed() {
    let mut player = Player::start("");
    player
        .click("More…")
        .frame()
        .click("Custom")
        .frame()
        .keys("3 0 0")
        .frame()
        .sees("Must be 1 to 255");
    player.keys("Backspace Tab 2 Tab 6 0 Enter").frame().sees("Must be 1 to 59");
    assert_eq!(player.state(), AppState::Menu);
    assert_eq!(player.keys("Backspace Enter").frame().count::<GridCell>(), 60);
    assert_eq!(player.hud("MinesLeft"), "6");
}

#[test]
fn the_menu_hides_the_board_and_stops_every_click_even_in_its_first_frame() {
    let mut player = Player::start("--level expert");
    player.flag(2, 2).keys("Esc").open(1, 1).flag(1, 2).click("New game").frame();
    let board = player.named("Board");
    assert_eq!(player.app.world().get::<Visibility>(board), Some(&Visibility::Hidden));
    player.open(1, 1).keys("f").frame();
    assert_eq!((player.count::<Revealed>(), player.count::<Flagged>()), (0, 1));
}

#[test]
fn a_double_click_on_resume_does_not_reach_the_board() {
    let mut player = Player::start("--level expert");
    player.keys("Esc").frame().click("Resume").frame().down(Left).up(Left).wait(100);
    assert_eq!(player.count::<Revealed>(), 0);
    assert_ne!(player.down(Left).up(Left).wait(500).count::<Revealed>(), 0);
}

#[test]
fn question_marks_can_be_switched_on_in_mid_game() {
    let mut player = Player::on(BOARD);
    player
        .resize(500.0, 900.0)
        .keys("Esc")
        .frame()
        .click("Settings")
        .frame()
        .press("settings-game")
        .click("Question marks")
        .keys("Esc Esc Esc");
    assert_eq!(player.wait(500).flag(1, 1).flag(1, 1).flag(1, 1).frame().count::<Flagged>(), 0);
    assert_eq!(player.flag(1, 1).frame().count::<Flagged>(), 1);
}

#[test]
fn help_returns_to_where_it_was_opened() {
    let mut player = Player::on(BOARD);
    player.keys("F1").frame().sees("Right click").keys("Esc").open(1, 4).frame();
    assert_eq!(player.count::<Revealed>(), 6);
}

#[test]
fn a_full_number_is_selected_so_that_typing_replaces_it() {
    let mut player = Player::start("");
    player.press("more").press("custom").named("Selection");
    player.keys("2").settle().named("Caret");
    assert_eq!(player.keys("0 0 3 0 Enter").frame().count::<GridCell>(), 30 * 14);
}

#[test]
fn the_scroll_bar_can_be_dragged() {
    let mut player = Player::start("");
    player.press("settings").resize(400.0, 480.0).wait(500);
    assert!(player.control("House rules").min.y > 480.0);
    player.point(Vec2::new(396.0, 100.0)).down(Left).point(Vec2::new(396.0, 479.0)).up(Left);
    assert!(player.settle().control("House rules").max.y <= 480.0);
}
