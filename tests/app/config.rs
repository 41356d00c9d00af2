use std::fs;

use bevy::prelude::*;

use crate::harness::*;

const PLUM: &str = r##"(theme: "plum", themes: {"plum": (background: "#2b1237")})"##;

fn is_plum(player: &mut Player) -> bool {
    player.app.world().resource::<ClearColor>().0 == Color::srgb_u8(0x2b, 0x12, 0x37)
}

fn save(player: &mut Player, config: &str) {
    fs::write(player.folder.path().join("config"), config).unwrap();
}

#[test]
fn saving_restyles_the_game_in_play_even_over_a_chosen_theme() {
    let mut player = Player::configured("()", BOARD, "--theme light");
    let board = player.open(1, 4).flag(1, 1).frame().board();
    save(&mut player, PLUM);
    assert_eq!(player.until(is_plum).board(), board);
}

#[test]
fn a_mistake_is_shown_with_its_line_until_it_is_mended() {
    let mut player = Player::configured(PLUM, BOARD, "");
    save(&mut player, "(\n  theem: \"dark\")");
    player.until(|player| player.text().contains("config:2: ")).sees("theem");
    assert!(is_plum(&mut player), "the last good config stays");
    save(&mut player, "()");
    player.until(|player| !player.text().contains("theem"));
}

#[test]
fn a_mistake_at_the_start_still_opens_the_title() {
    Player::configured("(cell_size: 5)", "", "").sees("config:1: ").sees("Beginner");
}

#[test]
fn settings_keep_working_while_the_config_has_a_mistake() {
    let mut player = Player::configured("(cell_size: 20)", "", "");
    player.click("Settings").frame().keys("Down Down Right").frame().sees("24 px");
    let mut broken = player.again("(cell_size: 20, theem: 1)", "");
    broken.sees("the built-in one is in use").keys("Esc").frame();
    broken.click("Settings").frame().sees("24 px").keys("Right").frame().sees("Light");
    player.again("(cell_size: 20)", "").click("Settings").frame().sees("24 px").sees("Light");
    player.again("(theme: \"classic\")", "").click("Settings").frame().sees("Classic");
}
