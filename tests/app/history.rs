//! No game vanishes, and the figures are true.

use std::fs;
use std::process::Command;

use bevy::prelude::*;
use minesweeper::AppState;

use crate::harness::*;

impl Player {
    pub fn run(&self, arguments: &[&str]) -> String {
        minesweeper::wait_for_disk();
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command.arg("--data-dir").arg(self.folder.path().join("data")).args(arguments);
        String::from_utf8(command.output().unwrap().stdout).unwrap()
    }

    /// Of each game in the history.
    pub fn outcomes(&self) -> Vec<String> {
        let outcome = |line: &str| {
            serde_json::from_str::<serde_json::Value>(line).unwrap()["outcome"]
                .as_str()
                .unwrap()
                .to_owned()
        };
        self.run(&["stats", "--json"]).lines().map(outcome).collect()
    }

    pub fn leave(&mut self) -> &mut Self {
        self.keys("Esc").frame().click("Title screen").settle()
    }

    pub fn drop_file(&mut self, name: &str, bytes: &[u8]) -> &mut Self {
        let (window, path_buf) = (self.window, self.folder.path().join(name));
        fs::write(&path_buf, bytes).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window, path_buf }).settle()
    }
}

#[test]
fn a_game_given_up_counts_as_played_and_ends_the_streak() {
    let mut player = Player::start("--level intermediate");
    player.open(8, 8).clear(1000).keys("F2 F2").open(8, 8).frame().click("New game").frame();
    assert_eq!(player.outcomes(), ["won", "abandoned"]);
    player
        .leave()
        .click("Statistics")
        .frame()
        .sees("1 of 2")
        .sees("Winning streak\n0\n")
        .sees("Abandoned after");
}

#[test]
fn a_new_level_gives_up_the_saved_game_at_its_first_reveal_and_not_before() {
    let mut player = Player::start("--level expert");
    player.open(8, 8).frame().leave().click("Intermediate").frame().wait(500).keys("F2").frame();
    player.again("()", "").sees("Continue");
    assert!(player.outcomes().is_empty());
    player.open(8, 8).frame();
    assert_eq!(player.outcomes(), ["abandoned"]);
}

#[test]
fn no_other_kind_of_game_displaces_the_ordinary_one() {
    let mut player = Player::start("--level expert");
    let board = player.open(8, 8).frame().board();
    player.leave().click("Daily").frame().wait(500).open(8, 8).frame().leave();
    player.click("Learn").frame().keys("Enter").frame().leave();
    player
        .drop_file("board.txt", BOARD.replace(' ', "\n").as_bytes())
        .wait(500)
        .open(1, 4)
        .open(1, 1)
        .frame();
    player.frame().click("Review").settle().wait(9000).press("more-tools").press("take-over");
    assert_eq!(player.leave().click("Continue").frame().board(), board);
    assert_eq!(player.outcomes(), ["lost"]);
}

#[test]
fn a_new_game_that_is_refused_leaves_the_old_one_in_play_and_saved() {
    let mut player = Player::start("9 9 75 --seed 1");
    let board = player.open(5, 5).frame().board();
    player.keys("Esc").frame().press("settings").press("house-rules").click("No enclosed mines");
    player.frame().keys("F2").frame().sees("cannot be dealt");
    assert_eq!((player.board(), player.outcomes().len()), (board, 0));
    player.again("()", "").sees("Continue");
}

#[test]
fn a_game_finished_in_two_windows_is_stored_twice_and_the_second_says_so() {
    let mut first = Player::on(BOARD);
    first.open(1, 4).frame();
    let mut second = first.again("()", "");
    second.click("Continue").frame().wait(500);
    first.open(1, 1).frame();
    second.clear(1000).sees("You won").sees("another window");
    let mut outcomes = first.outcomes();
    outcomes.sort();
    assert_eq!(outcomes, ["lost", "won"]);
}

#[test]
fn an_import_shows_its_saved_game_settings_and_lessons_at_once() {
    let mut old = Player::start("");
    old.click("Settings")
        .frame()
        .keys("Right Esc")
        .frame()
        .click("Learn")
        .frame()
        .keys("Enter")
        .frame()
        .wait(500);
    (0..4).for_each(|_| _ = old.clear(100));
    old.leave().click("Expert").frame().wait(500).open(8, 8).frame();
    let backup = old.folder.path().join("all.msbackup");
    old.run(&["export", backup.to_str().unwrap()]);

    let mut new = Player::start("");
    new.drop_file("all.msbackup", &fs::read(backup).unwrap()).frame().sees("Continue");
    assert_eq!(
        new.app.world().resource::<ClearColor>().0,
        old.app.world().resource::<ClearColor>().0
    );
    new.keys("Esc").frame().click("Learn").frame().keys("Enter").frame().sees("1. Flags");
}

#[test]
fn closing_a_replay_returns_to_where_it_was_opened() {
    let mut player = Player::on(BOARD);
    let lost = player.open(1, 4).frame().open(1, 1).wait(1000).board();
    player.click("Review").settle().click("Close the replay").frame().sees("You lost");
    assert_eq!((player.board(), player.outcomes().len()), (lost, 1));

    let in_play = player.resize(500.0, 1200.0).keys("F3").open(4, 4).frame().board();
    player.keys("Esc").frame().click("Statistics").frame().click("Lost after 1.000 s").settle();
    player.click("Close the replay").frame().sees("History").keys("Esc Esc").frame();
    assert_eq!((player.board(), player.state()), (in_play, AppState::Playing));

    player
        .leave()
        .resize(500.0, 1200.0)
        .click("Statistics")
        .frame()
        .click("Lost after 1.000 s")
        .settle();
    assert_eq!(player.click("Close the replay").frame().sees("History").state(), AppState::Menu);
}

#[test]
fn a_blunder_is_not_praised_and_a_stored_game_shows_its_luck() {
    let mut player = Player::on("*.* ... ...");
    player
        .open(3, 2)
        .frame()
        .open(1, 1)
        .wait(1000)
        .until(|player| player.text().contains("opened was a mine"));
    assert!(!player.wait(100).wait(100).text().contains("No guesses"));
    let mut later = player.again("()", "");
    later.resize(500.0, 1200.0).click("Statistics").frame().click("Lost after 1.000 s").frame();
    later.sees("Move ").press("more-tools").press("details").sees("Forced guesses");
}
