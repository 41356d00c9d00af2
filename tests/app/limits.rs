//! The smallest and the largest boards and windows, and long sittings.

use bevy::prelude::*;
use minesweeper::{AppState, Flagged, GridCell, Mine, Revealed};

use crate::harness::*;
use crate::view::drawn;

#[test]
fn the_first_click_wins_a_board_of_two_cells() {
    let mut player = Player::start("1 2 1");
    player.open(2, 1).frame().wait(5000).sees("You won");
    assert_eq!(drawn(&mut player), "F 1");
}

#[test]
fn the_longest_row_and_column_are_played_to_their_far_ends() {
    let cells = format!("..*{}", ".".repeat(252));
    let column: String = cells.chars().flat_map(|cell| [cell, ' ']).collect();
    for (board, (row, col)) in [(cells.as_str(), (1, 255)), (column.trim_end(), (255, 1))] {
        let mut player = Player::on(board);
        player.resize(4000.0, 4000.0).open(row, col).open(1, 1).frame().wait(5000).sees("You won");
        assert_eq!(drawn(&mut player).replace(' ', ""), format!("01F1{}", "0".repeat(251)));
    }
}

#[test]
fn the_first_click_wins_the_fullest_board() {
    let mut player = Player::start("255 255 65024");
    assert_eq!(player.hud("MinesLeft").replace(',', ""), "65024");
    player.open(128, 128).frame().wait(5000).sees("You won");
    let counts = [player.count::<Mine>(), player.count::<Flagged>(), player.count::<Revealed>()];
    assert_eq!(counts, [65_024, 65_024, 1]);
    assert_eq!(drawn(&mut player).replace(['F', ' '], ""), "8");
}

#[test]
fn a_game_and_its_menu_outlast_a_window_of_one_pixel() {
    let mut player = Player::on(BOARD);
    let board = player.open(1, 4).frame().board();
    player.resize(1.0, 1.0).point(Vec2::ZERO).down(Right).up(Right).keys("+ - 0 Esc").frame();
    player.resize(320.0, 300.0).click("Resume").wait(500);
    assert_eq!(player.wait(500).board(), board);
    player.clear(100).sees("You won");
}

#[test]
fn the_board_is_whole_and_clickable_in_any_window_at_any_scale() {
    let mut player = Player::start("--level beginner");
    for scale in [1.0, 1.25, 2.0] {
        for size in [Vec2::new(320.0, 400.0), Vec2::new(7680.0, 4320.0)] {
            let (corner, cell) = player.rescale(scale).resize(size.x, size.y).placement();
            assert!(corner.min_element() >= 0.0 && (corner + 9.0 * cell).cmple(size).all());
            let board = player.keys("F2").flag(1, 1).flag(9, 9).frame().board();
            assert!(board.starts_with("F_") && board.ends_with("_F"), "{size} at {scale}");
        }
    }
}

#[test]
fn games_in_a_row_leave_no_entities_behind() {
    let mut player = Player::start("--level beginner --seed 1");
    let play = |player: &mut Player, games| {
        for _ in 0..games {
            player.keys("F2").open(5, 5).clear(100);
            assert_eq!(player.state(), AppState::GameOver);
        }
        player.keys("F2").wait(5000).wait(5000);
        (player.count::<GridCell>(), player.entities())
    };
    let games = std::env::var("GAMES_IN_A_ROW").map_or(40, |text| text.parse().unwrap());
    assert_eq!(play(&mut player, 1), play(&mut player, games));
}
