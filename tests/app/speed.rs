//! What a speed player uses: counters, level keys, restarts, races, charts, the list and imports.

use std::fs;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use minesweeper::{AppState, GridCell, Revealed};

use crate::harness::*;

#[test]
fn counters_run_beside_the_board_only_when_asked_for() {
    let mut player = Player::configured("(routine: (live_counters: true))", BOARD, "");
    player.open(1, 4).frame().flag(1, 1).wait(2340);
    let text = player.text();
    for shown in ["2.34 s", "Time", "2", "Clicks", "50%", "Efficiency", "0.43", "3BV/s"] {
        assert!(text.lines().any(|line| line == shown), "{shown} is not in {text}");
    }
    assert!(!Player::on(BOARD).open(1, 4).frame().text().contains("Clicks"));
}

#[test]
fn digits_start_the_levels_and_can_be_rebound() {
    let mut player = Player::configured(r#"(keys: (level_1: ["B"]))"#, "", "");
    assert_eq!(player.keys("1").frame().state(), AppState::Menu);
    assert_eq!(player.keys("3").frame().count::<GridCell>(), 480);
    assert_eq!(player.wait(500).open(8, 8).frame().keys("b").frame().count::<GridCell>(), 81);
    assert_eq!(player.outcomes(), ["abandoned"]);
    assert_eq!(player.keys("Esc 2").frame().count::<GridCell>(), 81);
}

#[test]
fn a_loss_can_restart_at_once_and_is_still_stored() {
    let mut player = Player::configured("(routine: (instant_restart: true))", "", "--level expert");
    let mine = player.open(8, 8).frame().mines().replace(' ', "").find('*').unwrap();
    player.open((mine / 30 + 1) as u8, (mine % 30 + 1) as u8).settle();
    assert_eq!((player.state(), player.count::<Revealed>()), (AppState::Playing, 0));
    assert_eq!(player.outcomes(), ["lost"]);
}

fn lanes(player: &mut Player) -> Vec<Val> {
    let world = player.app.world_mut();
    let mut nodes = world.query::<(&Name, &Node)>();
    nodes.iter(world).filter(|it| it.0.as_str() == "Lane").map(|it| it.1.width).collect()
}

#[test]
fn a_race_shows_the_rival_and_the_gap_and_sets_no_record() {
    let mut player = Player::start("--level beginner --seed 3");
    let mines = player.open(5, 5).clear(1000).wait(600).mines();
    player.click("Review").wait(600).wait(600).press("more-tools").press("race-start").wait(600);
    assert_eq!(lanes(&mut player), [percent(0); 2]);
    assert_eq!(player.wait(600).open(1, 1).frame().wait(500).mines(), mines);
    assert!(lanes(&mut player).iter().all(|&lane| lane != percent(0)));
    player.clear(100).frame().sees("You beat the replay by");
    let games = player.run(&["stats", "--json"]);
    assert!(games.lines().last().unwrap().contains(r#""counts":false"#), "{games}");
}

fn after_games(count: usize) -> Player {
    let mut player = Player::start("--level intermediate --seed 1");
    for game in 0..count {
        player.open(8, 8).frame();
        if game % 4 == 0 {
            player.clear(1000 + game as u64);
        }
        player.keys("F2").frame();
    }
    player.resize(1000.0, 700.0).leave().wait(600).click("Statistics").wait(600);
    player
}

#[test]
fn the_statistics_show_today_and_a_chart_of_the_chosen_figure() {
    let mut player = after_games(12);
    assert_eq!(player.sees("Today").sees("Lower is faster").text().matches("3 of 12").count(), 1);
    player.click("Chart: Time").frame().sees("Chart: 3BV/s").sees("Higher is better");
}

#[test]
fn the_table_fills_the_window_and_is_scrolled_sorted_and_filtered() {
    let mut player = after_games(20);
    player.sees("Mean of the last 5 wins").click("All games…").wait(600).sees("1–11 of 20");
    assert!(!player.scrolls());
    let (window, unit) = (player.window, MouseScrollUnit::Pixel);
    player.send(MouseWheel { unit, x: 0.0, y: -100.0, window, phase: TouchPhase::Moved });
    player.frame().sees("3–13 of 20").press("step-up").sees("10–20 of 20");
    let first = |player: &mut Player| {
        player.controls().into_iter().find(|control| control.0.starts_with("Won in")).unwrap().0
    };
    let fastest = first(player.wait(600).click("Time").settle());
    assert!(fastest < first(player.wait(600).click("Time").settle()));
    player.wait(600).click("Result: All").frame().sees("1–5 of 5");
    assert!(!player.text().contains("Abandoned"));
}

#[test]
fn several_dropped_replays_are_imported_once_and_the_rest_is_named() {
    let mut player = Player::start("");
    let window = player.window;
    let replay = "RawVF_Version: Rev6\nWidth: 4\nHeight: 2\nMines: 1\nBoard:\n*000\n0000\nEvents:\n\
                  0.00 lc 4 1 (56 8)\n0.00 lr 4 1 (56 8)\n1.00 lc 1 2 (8 24)\n1.00 lr 1 2 (8 24)\n";
    for (name, text) in [("a.rawvf", replay), ("copy.rawvf", replay), ("notes.txt", "hello")] {
        let path_buf = player.folder.path().join(name);
        fs::write(&path_buf, text).unwrap();
        player.send(FileDragAndDrop::DroppedFile { window, path_buf });
    }
    player.until(|player| player.text().contains("Files refused: 1")).sees("notes.txt");
    assert_eq!((player.outcomes(), player.state()), (vec!["won".to_owned()], AppState::Menu));
    player.keys("Esc").frame().click("Statistics").frame().sees("imported");
}
