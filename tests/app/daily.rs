//! The daily board: its start cell, and its one try that counts.

use minesweeper::{AppState, Revealed, set_clock};

use crate::harness::*;

fn daily() -> Player {
    let mut player = Player::start("");
    player.click("Daily").frame().wait(500);
    player
}

/// From 1.
fn a_mine(player: &mut Player) -> (u8, u8) {
    let place = player.mines().replace(' ', "").find('*').unwrap();
    ((place / 16 + 1) as u8, (place % 16 + 1) as u8)
}

#[test]
fn no_first_click_loses_and_the_hint_names_the_start() {
    let mut player = daily();
    player.keys("h").frame().sees("starts at the ticked cell");
    let opening = player.open(1, 1).frame().board();
    let (row, col) = a_mine(&mut player);
    assert_eq!(
        player.keys("F3").frame().press("daily-give-up").open(row, col).frame().board(),
        opening
    );
}

#[test]
fn the_solver_starts_at_the_start_cell_and_wins() {
    let mut player = daily();
    player.keys("Esc").frame().click("Watch the solver play").frame().press("daily-help-yes");
    player.until(|player| player.wait(100).state() == AppState::GameOver).sees("You won");
}

#[test]
fn it_says_that_the_first_try_counts_and_then_that_today_is_done() {
    let mut player = daily();
    player.sees("first try counts").keys("F2").frame().sees("first try counts");
    player.open(8, 8).frame().keys("F2").frame().press("daily-give-up");
    assert!(!player.sees("Today is done").sees("Daily").text().contains("Intermediate"));
    assert_eq!(player.outcomes(), ["abandoned"]);
}

#[test]
fn it_resumes_with_its_aid_mark_and_keeps_its_start_cell() {
    let mut player = daily();
    let board = player.open(8, 8).keys("p").frame().press("daily-help-yes").wait(500).board();
    for way_in in ["Daily", "Continue"] {
        let mut later = player.again("()", "");
        assert_eq!(later.click(way_in).frame().sees("aided").board(), board);
        if way_in == "Continue" {
            assert_eq!(later.keys("F3").frame().sees("ticked cell").count::<Revealed>(), 0);
        }
    }
}

#[test]
fn an_aided_win_is_shown_as_that() {
    let mut player = daily();
    player.open(8, 8).keys("p").frame().press("daily-help-yes").clear(100).leave();
    player.sees("Won with help").press("calendar").sees("Winning streak\n0\n");
}

#[test]
fn nothing_forfeits_the_try_unasked() {
    let ways: [fn(&mut Player) -> &mut Player; 8] = [
        |player| player.click("Hint"),
        |player| player.click("New game"),
        |player| player.click("Why?"),
        |player| player.hover(1, 1).keys("y"),
        |player| player.keys("p"),
        |player| player.keys("F2 F2 F3"),
        |player| player.keys("Esc").frame().press("analyse-this"),
        |player| player.keys("Esc").frame().press("watch-solver"),
    ];
    let mut player = daily();
    let board = player.open(8, 8).frame().board();
    for way in ways {
        way(player.wait(500)).frame().sees("your streak").press("question-no");
        if player.text().contains("Paused") {
            player.press("resume");
        }
        assert_eq!(player.board(), board);
    }
    player.wait(500).clear(100).sees("1 day in a row");
}

/// 23:58 on 2026-03-03 in a zone eight hours west of UTC.
const BEFORE_MIDNIGHT: u64 = 1_772_611_080_000;
const MINUTE: u64 = 60_000;

#[test]
fn a_daily_begun_before_midnight_and_reloaded_after_it_is_won_on_its_day() {
    set_clock(BEFORE_MIDNIGHT, -480);
    let mut evening = daily();
    evening.open(8, 8).frame().wait(500);
    set_clock(BEFORE_MIDNIGHT + 3 * MINUTE, -480);
    let mut night = evening.again("()", "");
    night.press("continue").clear(100).sees("1 day in a row").leave().press("calendar");
    night.control("2026-03-03: Won on the day");
}

#[test]
fn a_daily_left_blank_is_dated_by_its_first_reveal() {
    set_clock(BEFORE_MIDNIGHT, -480);
    let mut player = daily();
    set_clock(BEFORE_MIDNIGHT + 25 * 60 * MINUTE, -480);
    player.frame().sees("mends no streak").open(8, 8).clear(100).leave().press("calendar");
    player.control("2026-03-03: Won later");
    assert!(player.run(&["stats", "--json"]).contains(r#""date":"2026-03-05""#));
}

#[test]
fn open_screens_follow_midnight() {
    set_clock(BEFORE_MIDNIGHT, -480);
    let mut player = daily();
    player.open(8, 8).clear(100).leave().sees("Won today");
    set_clock(BEFORE_MIDNIGHT + 3 * MINUTE, -480);
    player.frame().sees("One board for everyone today · 1 day in a row");

    set_clock(BEFORE_MIDNIGHT, -480);
    player.press("statistics").sees("Today");
    set_clock(BEFORE_MIDNIGHT + 3 * MINUTE, -480);
    assert!(!player.frame().text().contains("Today"));
}
