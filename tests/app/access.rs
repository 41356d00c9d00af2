use bevy::a11y::AccessibilityNode;
use bevy::input::touch::TouchPhase::Started;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use crate::harness::*;
use crate::view::drawn;

fn spoken(player: &Player, entity: Entity) -> String {
    player.app.world().get::<AccessibilityNode>(entity).unwrap().label().unwrap().to_owned()
}

fn focused(player: &mut Player) -> String {
    spoken(player, player.app.world().resource::<InputFocus>().get().unwrap())
}

fn announced(player: &mut Player) -> String {
    let region = player.named("LiveRegion");
    spoken(player, region)
}

#[test]
fn the_focused_control_and_the_cursor_s_cell_have_names() {
    let mut player = Player::on(BOARD);
    assert_eq!(focused(player.keys("Up Right Down Space").frame()), "Row 2, column 2: 2");
    assert_eq!(focused(player.keys("Esc").frame()), "Resume");
    assert_eq!(focused(player.click("Settings").frame()), "Theme: Dark");
}

#[test]
fn each_move_and_the_ending_are_announced() {
    let mut player = Player::on(BOARD);
    assert_eq!(announced(player.open(1, 4).frame()), "Row 1, column 4: empty. 6 cells opened");
    assert_eq!(announced(player.flag(4, 4).frame()), "Row 4, column 4: flag");
    assert!(announced(player.open(1, 1).frame()).starts_with("Row 1, column 1: mine. You lost"));
}

#[test]
fn buttons_keys_and_the_long_press_follow_the_config() {
    let config =
        r#"(accessibility: (swap_buttons: true, long_press_ms: 900), keys: (flag: ["Q"]))"#;
    let mut player = Player::configured(config, BOARD, "");
    assert_eq!(
        player.open(4, 4).flag(2, 2).keys("Up f Right q").frame().board(),
        "_F__ _2__ ____ ___F"
    );
    let point = player.middle(3, 3);
    assert!(player.touch(0, Started, point).frame().wait(800).board().contains(" ____ "));
    assert!(player.wait(100).board().contains(" __F_ "));
}

#[test]
fn the_ui_scale_grows_the_controls_and_not_the_cells() {
    let mut player = Player::configured("(accessibility: (ui_scale: 150))", BOARD, "");
    let button = player.frame().control("Menu");
    let world = player.app.world();
    assert_eq!(world.resource::<UiScale>().0, 1.5);
    assert_eq!((button.height(), player.placement().1), (66.0, 36.0));
    player.click("Menu").frame().sees("Paused");
}

#[test]
fn reduce_motion_shows_a_cascade_at_once() {
    let mut player = Player::on("....*.");
    player
        .resize(500.0, 1400.0)
        .keys("Esc")
        .frame()
        .click("Settings")
        .frame()
        .click("Reduce motion");
    assert_eq!(drawn(player.keys("Esc Esc").frame().wait(500).open(1, 1).frame()), "0001__");
}

#[test]
fn the_language_changes_at_once() {
    let mut player = Player::start("");
    player.click("Settings").frame().keys("Down Right").frame().sees("Ustawienia");
    Player::start("--lang uk").sees("Статистика");
}
