//! The game or its config changes under a hand that is in the middle of something.

use std::fs;

use bevy::input::touch::TouchPhase::{Ended, Started};
use bevy::prelude::*;
use minesweeper::{Flagged, GridCell, Revealed};

use crate::harness::*;

impl Player {
    /// Drops a board of 2 by 2 with a mine in its first cell.
    fn drop_small_board(&mut self) -> &mut Self {
        let (window, path_buf) = (self.window, self.folder.path().join("small.mbf"));
        fs::write(&path_buf, [2, 2, 0, 1, 0, 0]).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window, path_buf })
    }

    /// The solver plays Expert, and has just chosen its next moves.
    fn watching_the_solver() -> Self {
        let mut player = Player::start("--level expert --no-guess --seed 1");
        player.keys("Esc").frame().click("Watch the solver play").frame();
        player.until(|player| player.count::<Flagged>() > 0).wait(100);
        player
    }
}

#[test]
fn the_cursor_stays_on_a_smaller_board_that_replaces_its_own() {
    let mut player = Player::on(BOARD);
    player.keys("Down Down Down Right Right").frame().drop_small_board().settle();
    assert_eq!(player.keys("Enter").frame().board(), "__ _1");
}

#[test]
fn the_solvers_last_moves_do_not_fall_on_the_next_game() {
    let mut player = Player::watching_the_solver();
    player.keys("F2").frame().wait(100);
    assert_eq!((player.count::<Revealed>(), player.count::<Flagged>()), (0, 0));
}

#[test]
fn stopping_the_solver_as_its_board_is_replaced_does_not_start_it_on_the_next() {
    let mut player = Player::watching_the_solver();
    let stop = player.control("Put away").center();
    player.point(stop).down(Left).frame().up(Left).drop_small_board();
    assert_eq!(player.frame().wait(100).wait(100).board(), "__ __");
}

#[test]
fn a_finger_on_one_board_does_nothing_to_the_next() {
    let mut player = Player::on(BOARD);
    for (row, col) in [(4, 4), (1, 1)] {
        let point = player.middle(row, col);
        player.touch(0, Started, point).frame().drop_small_board().settle();
        assert_eq!(player.touch(0, Ended, point).frame().board(), "__ __");
    }
}

#[test]
fn a_press_ends_as_it_began_when_the_buttons_are_swapped_meanwhile() {
    let mut player = Player::on(BOARD);
    player.hover(2, 2).down(Left).frame();
    let config = r#"(accessibility: (swap_buttons: true), theme: "light")"#;
    let dark = player.app.world().resource::<ClearColor>().0;
    fs::write(player.folder.path().join("config"), config).unwrap();
    player.until(|player| player.app.world().resource::<ClearColor>().0 != dark);
    assert_eq!(player.up(Left).open(1, 1).frame().board(), "F___ _2__ ____ ____");
}

#[test]
fn a_daily_board_that_is_still_being_made_does_not_replace_a_later_choice() {
    let mut player = Player::start("");
    // A fast machine has the daily board before the second click, which then falls on it.
    player.click("Daily").click("Expert").frame();
    let chosen = player.count::<GridCell>();
    for _ in 0..60 {
        assert_eq!(player.wait(20).count::<GridCell>(), chosen);
    }
}
