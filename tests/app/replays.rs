use std::fs;

use bevy::prelude::*;
use minesweeper::{AppState, Revealed};

use crate::harness::*;

/// A lost game with a needless guess: its moves are at 0, 1, 2 and 3 seconds.
fn lost_game() -> Player {
    let mut player = Player::on(BOARD);
    player.open(1, 4).frame().open(4, 4).wait(1000).flag(3, 3).wait(1000).open(4, 1).wait(1000);
    player
}

#[test]
fn a_replay_plays_steps_and_scrubs_and_takes_no_moves() {
    let mut player = lost_game();
    let ending = player.board();
    player.click("Review").settle().wait(1500).sees("Move 2 of 4");
    assert_eq!(
        (player.board().as_str(), player.hud("Seconds").as_str()),
        ("_100 _211 ____ ___1", "1")
    );
    assert_eq!(player.keys("Space").open(2, 1).wait(9000).count::<Revealed>(), 7);
    assert_eq!(player.keys("Left").frame().count::<Revealed>(), 6);
    player.until(|player| player.keys("Right Right Left Left").text().contains("Move 1 of"));
    let bar = player.control("Position in the replay");
    player.point(bar.center()).down(Left).point(bar.max).up(Left).frame();
    assert_eq!((player.board(), player.state()), (ending, AppState::GameOver));
    player.until(|player| player.text().contains("a needless guess")).named("NeedlessGuess");
}

#[test]
fn play_from_here_is_practice() {
    let mut player = lost_game();
    player.click("Review").settle().wait(1500).press("more-tools").press("take-over");
    player.clear(1000).sees("You won").sees("aided");
}

#[test]
fn a_click_on_a_viewer_that_has_just_closed_does_not_steer_the_next_replay() {
    let mut player = lost_game();
    player.click("Review").settle().wait(1500);
    player.keys("F3").click("One move on").frame().open(1, 4).open(4, 4).open(4, 1).frame();
    player.click("Review").settle().wait(9000).sees("Move 3 of 3");
}

#[test]
fn the_result_tells_luck_from_skill() {
    let mut player = Player::on("*... ....");
    player
        .open(1, 4)
        .open(2, 1)
        .frame()
        .press("details")
        .keys("Esc")
        .until(|player| player.text().contains("50%\nLuck"));
    player
        .click("Luck")
        .frame()
        .sees("The chance of surviving")
        .click("Details and sharing")
        .frame();
    player.sees("Forced guesses\n1").sees("Needless guesses\n0").sees("ZiNi").sees("Islands");
}

#[test]
fn a_copied_code_deals_the_same_board_and_marks_its_first_cell() {
    let mut player = Player::start("12 12 30");
    let mines = player.flag(1, 1).open(1, 1).flag(1, 1).open(3, 7).clear(1000).mines();
    player.resize(500.0, 1000.0).click("Details and sharing").frame().click("Copy code").frame();
    player.frame().sees("Copied").keys("Esc Esc").frame().click("Title screen").settle();
    player.click("More…").frame().click("Paste a code").settle().named("Safe 3,7");
    assert_eq!(player.wait(500).open(3, 7).frame().mines(), mines);
    assert!(!player.clear(10).text().contains("best"));
}

#[test]
fn the_daily_board_is_the_same_for_everyone() {
    let deal = || {
        let mut player = Player::start("");
        player.click("Daily").until(|player| player.text().contains("ticked cell")).wait(500);
        player.open(1, 1).frame().mines()
    };
    let mines = deal();
    // The day may turn between two deals, but not twice in three.
    assert!(deal() == mines || deal() == deal());
    assert_eq!(mines.matches('*').count(), 40);
}

#[test]
fn a_dropped_file_opens_or_is_refused_in_words() {
    let mut player = Player::start("");
    for (name, bytes, words) in [
        ("cut.EVF", &[4_u8, 128][..], "cannot be opened"),
        ("board.MBF", &[4, 3, 0, 2, 2, 0, 0, 1], "4 × 3 · 2 mines"),
    ] {
        let (window, path_buf) = (player.window, player.folder.path().join(name));
        fs::write(&path_buf, bytes).unwrap();
        player
            .send(FileDragAndDrop::DroppedFile { window, path_buf })
            .until(|player| player.text().contains(words));
    }
}

#[test]
fn the_view_follows_a_replay_backwards_and_the_solver_on_a_big_board() {
    let mut player = Player::start("100 100 1200 --seed 1");
    let screen = Rect::new(0.0, 0.0, 500.0, 500.0);
    player.resize(500.0, 500.0).keys("Left").keys(&"Left Up ".repeat(60)).keys("Space").frame();
    player.keys(&"Right Down ".repeat(99)).keys("f").wait(1000).keys("F3").frame();
    player
        .keys("Esc")
        .frame()
        .click("Watch the solver play")
        .until(|player| player.count::<Revealed>() > 0);
    assert!(!screen.contains(player.middle(100, 100)));

    player.keys("Esc").frame().resize(500.0, 1200.0).click("Statistics").frame();
    player.click("Abandoned after 1.000 s").frame().resize(500.0, 500.0).wait(5000).frame();
    assert!(screen.contains(player.middle(100, 100)));
    assert!(screen.contains(player.keys("Left").frame().middle(1, 1)));
}
