use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use minesweeper::{AppState, Mine, Revealed};

use crate::harness::*;

#[test]
fn a_click_and_its_cascade_are_done_in_one_frame() {
    let mut player = Player::on(BOARD);
    assert_eq!(player.open(1, 4).frame().board(), "_100 _211 ____ ____");
}

#[test]
fn mines_are_laid_at_the_first_reveal_around_an_opening() {
    let mut player = Player::start("--level expert --seed 3");
    assert_eq!(player.flag(1, 1).frame().count::<Mine>(), 0);
    assert_eq!(player.open(8, 8).frame().count::<Mine>(), 99);
    assert!(player.count::<Revealed>() >= 9);
    assert!(player.board().starts_with('F'));
}

#[test]
fn two_hundred_clicks_in_one_frame_all_land() {
    let mut player = Player::start("20 20 50");
    for row in 1..=20 {
        for col in (1..=20).step_by(2) {
            player.flag(row, col);
        }
    }
    assert_eq!(player.frame().board(), vec!["F_".repeat(10); 20].join(" "));
    assert_eq!(player.hud("MinesLeft"), "-150");
}

#[test]
fn every_kind_of_chord_opens_the_rest() {
    let chords: [fn(&mut Player) -> &mut Player; 5] = [
        |player| player.down(Left).down(Right).up(Left).up(Right),
        |player| player.down(Left).down(Right).up(Right).up(Left),
        |player| player.down(Middle).up(Middle),
        |player| {
            player
                .key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Pressed)
                .down(Left)
                .up(Left)
        },
        |player| {
            player.hover(3, 3).down(Right).up(Right).down(Right).hover(2, 2).down(Left).up(Left)
        },
    ];
    let mut player = Player::configured("(rules: (click_chords: false))", BOARD, "");
    for chord in chords {
        player.keys("F3").open(2, 2).flag(1, 1).flag(3, 3).open(2, 2);
        assert_eq!(player.frame().board(), "F___ _2__ __F_ ____");
        assert_eq!(chord(&mut player).frame().board(), "F100 1211 12F_ ____");
        player.up(Right).key_event(KeyCode::ShiftLeft, Key::Shift, ButtonState::Released);
    }
}

#[test]
fn a_left_click_on_a_number_chords_by_default() {
    let mut player = Player::on(BOARD);
    player.open(2, 2).flag(1, 1).flag(3, 3).open(2, 2).frame();
    assert_eq!(player.board(), "F100 1211 12F_ ____");
}

#[test]
fn sliding_off_or_losing_focus_cancels_a_press() {
    let mut player = Player::on(BOARD);
    assert_eq!(player.hover(1, 1).down(Left).frame().hud("Smiley"), "Tense face");
    assert_eq!(player.point(Vec2::new(1.0, 200.0)).frame().hud("Smiley"), "Calm face");
    let window = player.window;
    player.up(Left).hover(1, 1).down(Left).send(WindowFocused { window, focused: false }).frame();
    assert_eq!(player.hud("Smiley"), "Calm face");
    assert_eq!(player.up(Left).frame().count::<Revealed>(), 0);
}

#[test]
fn a_loss_ends_the_game_before_the_next_click_of_its_frame() {
    let mut player = Player::on(BOARD);
    assert_eq!(player.open(1, 1).open(1, 4).flag(4, 4).frame().board(), "!___ ____ ____ ____");
    assert_eq!((player.state(), player.hud("Smiley").as_str()), (AppState::GameOver, "Dead face"));
    player.sees("You lost").sees("0% done");
}

#[test]
fn a_win_flags_the_mines_and_shows_the_result() {
    let mut player = Player::on("*.*. .... ....");
    player.open(3, 1).frame().open(1, 2).wait(1000).open(1, 4).wait(500);
    assert_eq!(player.board(), "F2F1 1211 0000");
    assert_eq!(
        (player.hud("MinesLeft").as_str(), player.hud("Smiley").as_str()),
        ("0", "Cool face")
    );
    assert!(!player.sees("You won").sees("1.500 s").text().contains("3BV/s"));
    player.press("details").keys("Esc").sees("2.00\n3BV/s");
    player.again("()", "9 9 1 --theme classic --cell-size 16").open(1, 1).clear(100).sees("3BV/s");
}

#[test]
fn the_smiley_deals_a_game_that_takes_a_click_in_the_same_frame() {
    let mut player = Player::start("--level beginner");
    player.flag(1, 1).click("New game").flag(1, 2).frame();
    assert!(player.board().starts_with("_F_"));
}

#[test]
fn clicks_land_on_the_first_and_last_pixel_of_a_cell_at_a_fractional_scale() {
    let mut player = Player::start("--level beginner");
    let window = player.window;
    player.app.world_mut().get_mut::<Window>(window).unwrap().resolution.set_scale_factor(1.25);
    let (corner, cell) = player.settle().placement();
    assert_eq!(cell * 1.25, 45.0);
    for col in 0..9 {
        player.point(corner + Vec2::new(col as f32 * cell, 0.0)).down(Right).up(Right);
        player.point(corner + Vec2::new((col + 1) as f32, 2.0) * cell - 0.8).down(Right).up(Right);
    }
    assert!(player.frame().board().starts_with("FFFFFFFFF FFFFFFFFF _"));
}

#[test]
fn an_icon_is_named_while_the_pointer_rests_on_it() {
    let mut player = Player::on(BOARD);
    let button = player.open(1, 4).open(1, 1).settle().control("Controls");
    assert!(!player.point(button.center()).frame().wait(100).text().contains("Controls"));
    player.wait(500).sees("Controls");
    assert!(!player.hover(1, 1).frame().text().contains("Controls"));
}
