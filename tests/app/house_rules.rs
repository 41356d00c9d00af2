use minesweeper::AppState;

use crate::harness::*;
use crate::view::drawn;

#[test]
fn flags_win_at_the_moment_the_last_wrong_one_is_lifted() {
    let mut player = Player::configured("()", BOARD, "--win flags");
    player.flag(1, 1).flag(4, 4).flag(4, 3).open(1, 4).flag(3, 3).flag(4, 1).flag(4, 4).frame();
    assert_eq!(player.state(), AppState::Playing);
    player.flag(4, 3).frame().sees("You won");
}

#[test]
fn a_started_game_keeps_its_rules_and_the_next_takes_the_new_ones() {
    let mut player = Player::on(BOARD);
    player
        .resize(500.0, 1400.0)
        .open(4, 4)
        .keys("Esc")
        .frame()
        .press("settings")
        .press("house-rules");
    player
        .click("Open safe neighbours too")
        .sees("starts with the next game")
        .keys("Esc Esc Esc")
        .wait(500)
        .wait(500);
    assert_eq!(player.open(2, 1).frame().board(), "____ 1___ ____ ___1");
    assert_eq!(player.keys("F3").open(2, 1).frame().board(), "_1__ 12__ 12__ ____");
}

#[test]
fn a_board_that_the_rules_cannot_meet_is_refused_in_words() {
    let config = r#"(levels: {"full": (width: 9, height: 9, mines: 80)})"#;
    let mut player = Player::configured(config, "", "--no-enclosed-mines");
    player
        .resize(500.0, 900.0)
        .click("More…")
        .frame()
        .click("Full")
        .frame()
        .sees("cannot be dealt");
    assert_eq!(player.state(), AppState::Menu);
}

#[test]
fn the_cheat_keys_work_only_when_enabled_and_mark_the_game() {
    let mut fair = Player::on(BOARD);
    assert_eq!(drawn(fair.open(2, 2).keys("x").frame()), "____ _2__ ____ ____");
    let mut player = Player::configured("()", BOARD, "--cheat");
    assert_eq!(drawn(player.open(2, 2).keys("x").frame()), "!100 1211 12!1 !211");
    assert_eq!(drawn(player.keys("x l").frame()), "____ _2__ ____ ____");
    assert_eq!(player.sees("aided").count::<bevy::prelude::Text2d>(), 16);
}
