use std::fs;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use minesweeper::AppState;

use crate::harness::*;

impl Player {
    /// Another window on the same data.
    pub fn again(&self, config: &str, arguments: &str) -> Self {
        let data = self.folder.path().join("data");
        Self::configured(config, "", &format!("--data-dir {} {arguments}", data.display()))
    }

    /// Wins a game whose first cell is open, taking this long.
    pub fn clear(&mut self, millis: u64) -> &mut Self {
        for (row, line) in (1..).zip(self.frame().mines().split(' ')) {
            for (col, _) in (1..).zip(line.chars()).filter(|&(_, cell)| cell == '.') {
                self.open(row, col);
            }
        }
        self.wait(millis)
    }
}

#[test]
fn a_game_cut_short_is_continued_with_its_board_and_clock() {
    let mut first = Player::start("--level intermediate");
    let board = first.open(8, 8).frame().flag(1, 1).wait(7300).board();
    let mut second = first.again("()", "");
    second.sees("Intermediate · 0:07").click("Continue").settle();
    assert_eq!((second.board(), second.mines()), (board, first.mines()));
    assert_eq!(second.wait(700).hud("Seconds"), "8");
    second.wait(500).flag(1, 1).clear(1000).sees("a new best time");
    assert!(!second.again("()", "").text().contains("Continue"));
}

#[test]
fn a_game_given_up_is_not_offered_again() {
    let mut player = Player::start("--level expert");
    player.open(8, 8).frame().keys("F2").wait(500);
    assert!(!player.again("()", "").text().contains("Continue"));
}

#[test]
fn a_paused_game_that_another_window_passed_over_is_saved_again_on_return() {
    let mut first = Player::start("--level intermediate");
    first.open(8, 8).frame().keys("Esc").wait(500).wait(500);
    let mut second = first.again("()", "");
    second.sees("Continue").click("Expert").frame().wait(500).open(8, 8).frame().clear(500);
    let window = first.window;
    first.send(WindowFocused { window, focused: true }).frame();
    first.again("()", "").sees("Continue").sees("Intermediate · 0:00");
}

#[test]
fn only_a_fresh_unaided_win_sets_a_best_time_but_all_are_in_the_history() {
    let mut player = Player::start("12 12 30");
    player.open(6, 6).clear(9000).sees("a new best time");
    for (keys, millis) in [("F3", 1000), ("F2 p", 2000), ("F2", 9001)] {
        let text = player.keys(keys).frame().open(6, 6).clear(millis).sees("You won").text();
        assert!(!text.contains("best"), "{keys}");
    }
    player.keys("F2").frame().open(6, 6).clear(8999).sees("a new best time");
    let mut later = player.again("()", "");
    let text = later.click("Statistics").frame().sees("known board").sees("aided").text();
    assert_eq!(
        [text.matches("Won in 8.999 s").count(), text.matches("Won in 1.000 s").count()],
        [2, 1]
    );
}

#[test]
fn a_setting_lasts_until_its_field_of_the_config_is_edited() {
    let mut player = Player::start("--cell-size 20");
    player.click("Settings").frame().keys("Right").frame().sees("Light");
    player.again("()", "").click("Settings").frame().sees("Light").sees("36");
    player.again("(theme: \"classic\")", "").click("Settings").frame().sees("Classic");
}

#[test]
fn play_goes_on_where_nothing_can_be_saved() {
    let mut player = Player::on("*.*. .... ....");
    fs::write(player.folder.path().join("data"), "a file in the folder's place").unwrap();
    player.open(3, 1).settle().sees("cannot save").keys("Esc Esc").clear(1000).sees("You won");
    assert_eq!(player.state(), AppState::GameOver);
}

#[test]
fn a_game_that_could_not_be_stored_is_stored_once_there_is_room() {
    for closes in [false, true] {
        let mut player = Player::on(BOARD);
        let blocker = player.folder.path().join("data");
        fs::write(&blocker, "a file in the folder's place").unwrap();
        player.open(1, 4).open(1, 1).settle().sees("cannot save");
        fs::remove_file(blocker).unwrap();
        if closes {
            player.app.world_mut().write_message(AppExit::Success);
        }
        assert_eq!(player.wait(if closes { 0 } else { 6000 }).outcomes(), ["lost"]);
    }
}
