use accesskit::{Action, NodeId, Role, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input::touch::TouchPhase::{Ended, Started};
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

fn press_smiley(player: &mut Player) -> &mut Player {
    let smiley = player.named("Smiley");
    let button = player.app.world().get::<ChildOf>(smiley).unwrap().parent();
    player.app.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
        action: Action::Click,
        target_tree: TreeId::ROOT,
        target_node: NodeId(button.to_bits()),
        data: None,
    }));
    player
}

/// What a screen reader finds in and under this node, in order.
fn outline(player: &mut Player, root: &str) -> Vec<String> {
    fn read(world: &World, entity: Entity, lines: &mut Vec<String>) {
        let node = world.get::<AccessibilityNode>(entity).unwrap();
        if node.is_hidden() {
            return;
        }
        match node.role() {
            Role::GenericContainer => {}
            Role::Label => lines.push(node.value().unwrap().to_owned()),
            Role::Button => {
                lines.push(format!("[{}|{}]", node.label().unwrap(), node.description().unwrap()))
            }
            other => panic!("{entity} is listed as {other:?}"),
        }
        for &child in world.get::<Children>(entity).into_iter().flatten() {
            read(world, child, lines);
        }
    }
    player.app.world().resource::<AccessibilityRequested>().set(true);
    let (root, mut lines) = (player.frame().named(root), Vec::new());
    read(player.app.world(), root, &mut lines);
    lines
}

#[test]
fn a_screen_reader_finds_text_and_details_in_order_and_no_decoration() {
    let mut player = Player::start("");
    let title = outline(&mut player, "Title");
    assert_eq!(title[0], "Minesweeper");
    assert!(title.contains(&"[Expert|30 × 16 · 99 mines]".to_owned()), "{title:?}");
    let help = outline(player.keys("F1").frame(), "Help").join("; ");
    assert!(help.starts_with("[Back|]; Controls; Open every cell"), "{help}");
    assert!(help.contains("Mouse; Open; Left click; Flag; Right click"), "{help}");
}

#[test]
fn a_screen_reader_finds_the_smiley_s_mood_and_a_menu_hides_nothing_that_returns() {
    let mut player = Player::on(BOARD);
    assert_eq!(outline(&mut player, "Smiley"), ["Calm face"]);
    assert_eq!(outline(player.open(1, 4).open(1, 1).frame(), "Smiley"), ["Dead face"]);
    assert_eq!(outline(&mut player, "Header").len(), 6);
    assert_eq!(outline(player.keys("Esc").frame(), "Header").len(), 6);
    let cell = player.named("CursorCell");
    assert!(!player.app.world().get::<AccessibilityNode>(cell).unwrap().is_hidden());
}

#[test]
fn a_screen_reader_s_click_on_the_smiley_leaves_a_replay_and_its_clock_behind() {
    let mut player = Player::on(BOARD);
    player.open(1, 4).frame().wait(3000).open(1, 1).frame().wait(1000);
    assert_eq!(player.click("Review").settle().wait(1500).hud("Seconds"), "1");
    press_smiley(&mut player);
    assert_eq!(player.settle().board(), "____ ____ ____ ____");
    assert_eq!(player.hud("Seconds"), "0");
}

#[test]
fn keys_are_named_in_the_player_s_language() {
    let mut player = Player::start("--lang ru");
    player.keys("F1").frame().sees("Стрелки, W\u{a0}A\u{a0}S\u{a0}D").sees("Пробел, Enter");
    let mut rebound = Player::configured(r#"(keys: (up: ["I"]))"#, "", "--lang pt");
    rebound.keys("F1").frame().sees("I Esquerda Baixo Direita");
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
    assert!(drawn(player.touch(0, Started, point).frame().wait(800)).contains(" __._ "));
    assert!(drawn(player.wait(100)).contains(" __F_ "));
    assert!(player.touch(0, Ended, point).frame().board().contains(" __F_ "));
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
    player.click("Settings").frame().keys("Down Right").frame().sees("Ajustes");
    Player::start("--lang uk").sees("Статистика");
}

#[test]
fn a_screen_reader_cannot_press_a_control_under_a_menu() {
    let mut player = Player::on(BOARD);
    let board = player.open(1, 4).keys("Esc").frame().board();
    assert_eq!(press_smiley(&mut player).settle().sees("Paused").board(), board);
}

#[test]
fn tab_passes_over_arrows_that_have_nothing_to_turn_to() {
    let mut player = Player::on(BOARD);
    player.open(1, 1).keys("Esc").frame().click("Statistics").frame();
    assert!(focused(player.keys("Tab").frame()).starts_with("Lost after"));
}

#[test]
fn notices_and_hints_are_reworded_with_the_language() {
    let mut player = Player::on(BOARD);
    player.resize(500.0, 1000.0);
    player
        .keys("h Esc")
        .frame()
        .press("settings")
        .drop_file("cut.evf", &[4, 128])
        .sees("cannot be opened");
    let text = player.keys("Down Right").sees("Ajustes").text();
    assert!(!text.contains("cannot be opened") && text.contains("cut.evf"));
    player.keys("Esc Esc").sees("Aún no se sabe nada");
}

#[test]
fn a_refused_move_is_announced_each_time() {
    let mut player = Player::start("");
    player.press("learn-offer").wait(500);
    for _ in 0..2 {
        assert!(announced(player.open(2, 2).frame()).starts_with("That move was not played"));
        player.sees("That is a mine").keys("h").settle();
    }
}
