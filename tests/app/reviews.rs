//! Reviews, puzzles and the daily's calendar.

use bevy::prelude::*;
use minesweeper::{AppState, Revealed};

use crate::harness::*;

/// After 1,4 the cell at 3,2 can be proved safe, and 3,3 is a poor guess.
fn reviewed_loss() -> Player {
    let mut player = Player::on(BOARD);
    player.open(1, 4).wait(600).open(3, 3).wait(600).wait(600).click("Review").frame();
    player.until(|player| player.text().contains("Needless guess"));
    player
}

fn cells(player: &mut Player, wanted: char) -> Vec<(u8, u8)> {
    let board = player.board();
    let rows = board.split(' ').zip(1..);
    let all =
        rows.flat_map(|(line, row)| line.chars().zip(1..).map(move |(it, col)| (it, row, col)));
    all.filter(|cell| cell.0 == wanted).map(|(_, row, col)| (row, col)).collect()
}

#[test]
fn a_finding_asks_for_the_move_explains_a_wrong_one_and_leads_back() {
    let mut player = reviewed_loss();
    player.wait(600).click("Needless guess · 0:00").sees("Move 1 of 2").named("Named 3,3");
    player.click("Find the move").wait(600).sees("Find the move");
    let position = player.board();
    assert_eq!(position, "_100 _211 ____ ____");
    player.open(3, 3).until(|player| player.text().contains("not proved yet"));
    assert_eq!(player.board(), position);
    player.open(3, 2).frame().sees("Right.");
    player.wait(600).click("Answer").frame();
    assert_eq!(player.board(), position);
    player.wait(600).click("Close the puzzle").frame().sees("Needless guess");
    assert_eq!(player.press("replay-leave").sees("You lost").state(), AppState::GameOver);
    assert_eq!(player.outcomes(), ["lost"]);
}

#[test]
fn the_history_leads_to_the_review_with_its_replay_and_findings() {
    let first = reviewed_loss();
    let mut player = first.again("()", "");
    player.resize(1000.0, 1200.0).click("Statistics").wait(600).click("Lost after 0.600 s");
    player.sees("Needless guess").sees("Move ").named("Pace");
}

#[test]
fn a_replay_shows_the_wasted_clicks_so_far_and_the_pointer_has_a_trail() {
    let mut player = Player::on(BOARD);
    player.open(1, 4).wait(600).flag(1, 3).wait(600).open(1, 1).wait(600).wait(600);
    player.click("Review").settle().wait(100);
    let is_marked = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query::<&Name>().iter(world).any(|name| name.as_str() == "Wasted 1,3")
    };
    assert!(!is_marked(&mut player));
    player.until(is_marked);
    let dot = player.named("Trail(3)");
    assert_eq!(player.app.world().get::<Node>(dot).unwrap().display, Display::Flex);
}

#[test]
fn drills_go_on_and_leave_the_records_and_the_saved_game_alone() {
    let mut player = Player::on(BOARD);
    player.resize(1000.0, 900.0).open(1, 4).keys("Esc").frame().press("title-screen");
    player.press("learn").until(|player| player.text().contains("Too few games"));
    player.wait(600).click("Drill: The 1-2 pattern").until(|player| {
        player.count::<Revealed>() > 0 && player.text().contains("sure to be safe")
    });
    let first = player.wait(600).board();
    for (row, col) in cells(&mut player, '_') {
        player.open(row, col).settle();
    }
    player
        .sees("Right.")
        .wait(600)
        .click("Next")
        .at_once(|player| player.text().contains("sure to be safe"));
    let second = player.board();
    assert_ne!(second, first);
    player.down(Left).up(Left);
    (0..50).for_each(|_| _ = player.frame());
    assert_eq!(player.board(), second, "the second half of a double click passed over a puzzle");
    player.press("puzzle-leave").sees("Go on").keys("Esc").frame().sees("Continue");
    assert!(player.outcomes().is_empty());
}

#[test]
fn a_past_day_is_played_from_the_calendar_and_mends_no_streak() {
    let mut player = Player::start("");
    player.resize(1000.0, 900.0).press("calendar").sees("Next board in").press("step-down");
    let world = player.app.world_mut();
    let mut labels = world.query::<&AccessibleLabel>();
    let day =
        labels.iter(world).find_map(|it| it.0.strip_suffix(": Not played")).unwrap().to_owned();
    player.wait(600).click(&day).frame().sees("mends no streak").wait(600);
    player.open(1, 1).clear(100).wait(600).click("Copy the result").settle().sees("Copied");
    player.keys("Esc").frame().press("title-screen").press("calendar");
    player.sees("won later: 1").sees("Winning streak\n0\nLongest: 0");
}

#[test]
fn a_levels_key_gives_up_the_game_that_waits_behind_a_puzzle() {
    let mut player = reviewed_loss();
    player.resize(1000.0, 1200.0).keys("3").wait(600).open(8, 8).frame();
    player.keys("Esc").frame().press("statistics").wait(600).click("Lost after 0.600 s");
    player.sees("Needless guess").keys("h").sees("Find the move");
    player.keys("1").wait(600).open(5, 5).wait(600).wait(600);
    assert_eq!(player.outcomes()[..2], ["lost", "abandoned"]);
}
