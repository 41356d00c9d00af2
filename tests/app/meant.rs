//! No move is made that the player did not mean.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use minesweeper::{AppState, Flagged, GridCell, Revealed};
use winit::event::WindowEvent::ModifiersChanged;
use winit::window::WindowId;

use crate::harness::*;

const UNTOUCHED: &str = "____ ____ ____ ____";

#[test]
fn ctrl_and_a_click_flags_and_ctrl_and_a_drag_pans() {
    let mut player = Player::on(BOARD);
    player.key_event(KeyCode::ControlLeft, Key::Control, Pressed);
    assert_eq!(player.open(1, 1).frame().board(), "F___ ____ ____ ____");

    let mut big = Player::start("200 200 5000");
    let (corner, _) = big.resize(800.0, 600.0).placement();
    let (from, by) = (Vec2::new(400.0, 300.0), Vec2::new(90.0, -40.0));
    big.key_event(KeyCode::ControlLeft, Key::Control, Pressed);
    assert_eq!(
        big.point(from).down(Left).point(from + by).up(Left).frame().placement().0,
        corner + by
    );
    assert_eq!(big.count::<Flagged>(), 0);
    assert_eq!(
        (big.down(Left).up(Left).frame().count::<Flagged>(), big.count::<Revealed>()),
        (1, 0)
    );
}

#[test]
fn a_double_tap_on_resume_or_continue_opens_nothing() {
    let mut player = Player::start("--level expert");
    let board = player.open(1, 1).frame().board();
    for label in ["Resume", "Continue"] {
        if label == "Resume" {
            player.keys("Esc").wait(500)
        } else {
            player.leave().wait(500)
        };
        let point = player.control(label).center() + 5.0;
        player.tap_on(label).wait(120).touch(0, Started, point).touch(0, Ended, point).frame();
        assert_eq!((player.state(), player.board()), (AppState::Playing, board.clone()));
    }
}

#[test]
fn a_double_click_on_new_game_presses_nothing_that_takes_its_place() {
    let mut player = Player::start("--level expert --first-click any --seed 1");
    let odds = player.control("Odds").center();
    (1..=30).for_each(|col| _ = player.open(8, col));
    player.settle().point(odds).down(Left).up(Left).frame();
    player.frame().down(Left).up(Left).wait(120);
    assert_eq!(player.state(), AppState::Playing);
    assert!(!player.text().contains("aided"));
}

#[test]
fn a_second_space_leaves_the_verdict_but_f2_and_the_smiley_never_wait() {
    let mut player = Player::on(BOARD);
    player.keys("Up Space").frame().keys("Space Right Space").wait(120).sees("You lost");
    assert_eq!(player.wait(500).keys("Space").frame().state(), AppState::Playing);
    assert_ne!(player.keys("F3 Space").frame().count::<Revealed>(), 0);
    player.click("New game").frame().open(1, 1).click("New game").frame();
    assert_eq!(player.board(), UNTOUCHED);
}

#[test]
fn alt_belongs_to_the_system_and_its_word_ends_a_modifier() {
    let mut player = Player::on(BOARD);
    player.keys("Up").key_event(KeyCode::AltLeft, Key::Alt, Pressed).keys("Space f");
    assert_eq!(player.key_event(KeyCode::AltLeft, Key::Alt, Released).frame().board(), UNTOUCHED);

    player
        .key_event(KeyCode::SuperLeft, Key::Super, Pressed)
        .key_event(KeyCode::ShiftLeft, Key::Shift, Pressed)
        .frame();
    player.app.add_message::<RawWinitWindowEvent>();
    let none_held =
        RawWinitWindowEvent { window_id: WindowId::dummy(), event: ModifiersChanged(default()) };
    player.app.world_mut().write_message(none_held);
    assert_eq!(player.open(2, 2).frame().board(), "____ _2__ ____ ____");
}

#[test]
fn a_finger_that_rests_before_it_pans_leaves_the_cell_as_it_was() {
    for (config, flag_mode) in
        [("()", false), ("(rules: (question_marks: true))", false), ("()", true)]
    {
        let mut player = Player::configured(config, BOARD, "");
        player.hold(2, 2, 0);
        if flag_mode {
            player.tap_on("A tap digs");
        }
        let mine = player.middle(1, 1);
        player.touch(0, Started, mine).frame().wait(500).touch(0, Moved, mine + 60.0).frame();
        assert_eq!(
            crate::view::drawn(player.touch(0, Ended, mine + 60.0).wait(500)),
            "____ _2__ ____ ____"
        );
    }
}

#[test]
fn two_overlapping_taps_both_count() {
    let mut player = Player::on(BOARD);
    let (one, other) = (player.middle(2, 2), player.middle(4, 4));
    player.touch(0, Started, one).wait(30).touch(1, Started, other).wait(30).touch(0, Ended, one);
    assert_eq!(player.touch(1, Ended, other).wait(30).board(), "____ _2__ ____ ___1");
}

#[test]
fn a_pinch_stops_at_the_whole_board() {
    let mut player = Player::start("--level beginner");
    let (_, cell) = player.resize(390.0, 844.0).placement();
    let (one, other) = (player.middle(5, 1), player.middle(5, 9));
    player.touch(0, Started, one).touch(1, Started, other).touch(1, Moved, one + 30.0).frame();
    assert_eq!(player.frame().placement().1, cell);
}

#[test]
fn in_flag_mode_a_pen_that_is_reported_as_a_mouse_flags() {
    let mut player = Player::on(BOARD);
    assert_eq!(
        player.hold(2, 2, 0).tap_on("A tap digs").open(1, 1).frame().board(),
        "F___ _2__ ____ ____"
    );
}

#[test]
fn the_custom_form_reads_only_whole_numbers() {
    for (typed, cells) in [("- 5", 0), ("2 . 5", 0), ("1 e 1", 0), ("a", 280), ("d 1 0", 140)] {
        let mut player = Player::start("");
        player.click("More…").frame().click("Custom").frame().keys(typed).keys("Enter").frame();
        assert_eq!(player.count::<GridCell>(), cells, "{typed}");
    }
}

#[test]
fn a_quick_small_pinch_opens_nothing() {
    let mut player = Player::on(BOARD);
    let (one, other, step) = (player.middle(2, 2), player.middle(2, 4), Vec2::X * 11.0);
    player.touch(0, Started, one).touch(1, Started, other).wait(30);
    player.touch(0, Moved, one - step).touch(1, Moved, other + step).wait(30);
    player.touch(0, Ended, one - step).touch(1, Ended, other + step).frame();
    assert_eq!(player.board(), UNTOUCHED);
}

#[test]
fn in_flag_mode_a_rest_and_a_short_drag_open_nothing() {
    let mut player = Player::on(BOARD);
    let from = player.hold(2, 2, 0).tap_on("A tap digs").middle(1, 1);
    let to = from + Vec2::X * 22.0;
    player.touch(0, Started, from).frame().wait(500).touch(0, Moved, to).touch(0, Ended, to);
    assert_eq!(player.frame().board(), "____ _2__ ____ ____");
}

#[test]
fn a_rest_before_a_pan_keeps_the_hint_and_logs_no_move() {
    let mut player = Player::on(BOARD);
    player.hold(1, 4, 0).keys("h").until(|player| !player.marks("Clue").is_empty());
    let from = player.middle(4, 4);
    player.touch(0, Started, from).frame().wait(500).touch(0, Moved, from + 60.0).frame();
    assert!(!player.touch(0, Ended, from + 60.0).frame().marks("Clue").is_empty());
    assert!(player.hold(1, 1, 0).run(&["stats", "--json"]).contains(r#""right":0"#));
}

#[test]
fn a_double_click_on_a_mine_does_not_begin_the_game_that_follows_at_once() {
    for gap in [None, Some(0), Some(150)] {
        let config = "(routine: (instant_restart: true))";
        let mut player = Player::configured(config, "", "--level expert");
        let mine = player.open(8, 8).frame().mines().replace(' ', "").find('*').unwrap();
        player.open((mine / 30 + 1) as u8, (mine % 30 + 1) as u8);
        gap.into_iter().for_each(|millis| _ = player.wait(millis));
        assert_eq!(player.down(Left).up(Left).frame().sees("You lost").count::<Revealed>(), 0);
        assert_ne!(player.wait(500).down(Left).up(Left).frame().count::<Revealed>(), 0);
    }
}

#[test]
fn keys_at_the_pointer_do_nothing_while_it_is_off_the_board() {
    let mut player = Player::configured("(routine: (keys_at_pointer: true))", BOARD, "");
    assert_eq!(player.keys("Space Space f").frame().board(), UNTOUCHED);
    assert_eq!(player.point(Vec2::ONE).keys("Space Space f").frame().board(), UNTOUCHED);
}

#[test]
fn a_no_guess_board_keeps_its_start_cell_when_it_is_repeated() {
    let mut player = Player::start("--level beginner --no-guess --seed 1");
    let opening = player.open(5, 5).until(|player| player.count::<Revealed>() > 0).board();
    assert_eq!(player.keys("F3").frame().sees("No guessing").marks("Safe"), ["5,5"]);
    assert_eq!(player.open(1, 1).frame().board(), opening);
}
