use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use minesweeper::{AppState, Flagged, GridCell, Revealed};

use crate::harness::*;

impl Player {
    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.send(TouchInput { phase, position, window: self.window, force: None, id })
    }

    pub fn hold(&mut self, row: u8, col: u8, millis: u64) -> &mut Self {
        let point = self.middle(row, col);
        self.touch(0, Started, point).frame().wait(millis).touch(0, Ended, point).frame()
    }

    pub fn tap_on(&mut self, label: &str) -> &mut Self {
        let point = self.control(label).center();
        self.touch(0, Started, point).touch(0, Ended, point).settle()
    }
}

#[test]
fn a_tap_opens_a_long_press_flags_and_a_tap_on_a_number_chords() {
    let mut player = Player::on(BOARD);
    assert_eq!(
        player.hold(2, 2, 50).hold(1, 1, 400).hold(3, 3, 2000).board(),
        "F___ _2__ __F_ ____"
    );
    assert_eq!(player.hold(2, 2, 300).board(), "F100 1211 12F_ ____");
}

#[test]
fn a_hold_slightly_too_short_shows_the_ring_and_opens_nothing() {
    let mut player = Player::on(BOARD);
    let (mine, ring) = (player.middle(1, 1), player.named("Ring"));
    player.touch(0, Started, mine).frame().wait(350);
    assert!(player.app.world().get::<ComputedNode>(ring).unwrap().size.x > 90.0);
    assert_eq!(player.touch(0, Ended, mine).frame().board(), "____ ____ ____ ____");
    assert!(player.app.world().get::<ComputedNode>(ring).unwrap().is_empty());
}

#[test]
fn the_toggle_swaps_dig_and_flag() {
    let mut player = Player::on(BOARD);
    player.hold(2, 2, 0).tap_on("A tap digs");
    assert_eq!(player.hold(1, 1, 50).hold(2, 1, 500).board(), "F___ 12__ ____ ____");
}

#[test]
fn dragging_pinching_and_cancelling_never_act_on_a_cell() {
    let mut player = Player::start("--level expert");
    let (corner, cell) = player.resize(360.0, 640.0).placement();
    let (middle, step) = (Vec2::new(180.0, 320.0), Vec2::X * 40.0);
    player.touch(0, Started, middle).touch(0, Moved, middle + step).frame().wait(900);
    assert_eq!(player.touch(0, Ended, middle + step).frame().placement(), (corner + step, cell));
    player.touch(0, Started, middle).touch(1, Started, middle + step).frame().wait(900);
    player
        .touch(1, Moved, middle + 2.0 * step)
        .touch(1, Ended, middle + 2.0 * step)
        .frame()
        .wait(900);
    assert_eq!(player.touch(0, Ended, middle).frame().placement().1, 2.0 * cell);
    player.touch(0, Started, middle).touch(0, Canceled, middle).frame().wait(900);
    assert_eq!((player.count::<Revealed>(), player.count::<Flagged>()), (0, 0));
}

#[test]
fn a_custom_board_can_be_typed_on_the_keypad() {
    let mut player = Player::start("");
    player
        .tap_on("More…")
        .wait(500)
        .tap_on("Custom")
        .wait(500)
        .tap_on("Height")
        .tap_on("1")
        .tap_on("2")
        .tap_on("Play");
    assert_eq!((player.state(), player.count::<GridCell>()), (AppState::Playing, 240));
}

#[test]
fn a_phone_shows_all_of_beginner_and_finger_sized_buttons_either_way_up() {
    let mut player = Player::start("--level beginner");
    for (width, height) in [(360.0, 640.0), (640.0, 360.0)] {
        let screen = Rect::new(0.0, 0.0, width, height);
        let (corner, cell) = player.resize(width, height).placement();
        assert!(cell >= 30.0 && screen.contains(corner) && screen.contains(corner + 9.0 * cell));
        for label in ["New game", "Menu", "Resume"] {
            if label == "Resume" {
                player.tap_on("Menu");
            }
            let button = player.control(label);
            assert!(
                button.size().min_element() >= 44.0 && screen.union(button) == screen,
                "{label}"
            );
        }
        player.tap_on("Resume");
    }
}
