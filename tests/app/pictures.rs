//! From a screenshot to the analysis board.

use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage, imageops};

use crate::drawn::{CELL, GAME, MARGIN, screenshot};
use crate::harness::*;

impl Player {
    pub fn drop_picture(&mut self, picture: &RgbaImage, format: ImageFormat) -> &mut Self {
        let mut bytes = Cursor::new(Vec::new());
        picture.write_to(&mut bytes, format).unwrap();
        self.drop_file("shot", bytes.get_ref())
    }
}

/// The 3 in the third row is under a blot.
pub fn blotted() -> RgbaImage {
    let (mut picture, blot) =
        (screenshot(), RgbaImage::from_pixel(11, 11, Rgba([20, 160, 20, 255])));
    imageops::replace(
        &mut picture,
        &blot,
        (MARGIN + 6 * CELL + 5).into(),
        (MARGIN + 2 * CELL + 5).into(),
    );
    picture
}

fn game() -> String {
    GAME.join(" ").replace('H', "_")
}

#[test]
fn a_picture_is_analysed_at_once_and_its_mine_count_is_only_offered() {
    let mut player = Player::start("");
    player
        .drop_picture(&screenshot(), ImageFormat::Bmp)
        .until(|it| it.text().contains("Proved safe"));
    assert_eq!(
        (player.board(), player.hud("MinesLeft")),
        (game(), "The number of mines is unknown".into())
    );
    assert_eq!(player.click("Use a mine count of 10").settle().hud("MinesLeft"), "7");
    player.press("picture-compare").named("Screenshot");
    assert_eq!(player.press("analyse").hud("MinesLeft"), "7");
}

#[test]
fn nothing_is_called_safe_until_each_unsure_group_is_named() {
    let mut player = Player::start("");
    player.drop_picture(&blotted(), ImageFormat::Png).until(|it| it.page() == Some("UnsureCell"));
    assert!(player.marks("Safe").is_empty());
    assert_eq!(player.settle().click("3").sees("Proved safe").board(), game());
}

#[test]
fn a_board_that_a_window_cuts_short_waits_for_the_player_who_can_move_its_sides() {
    let (mut picture, mut player) = (screenshot(), Player::start(""));
    let window = RgbaImage::from_pixel(200, 300, Rgba([90, 60, 120, 255]));
    imageops::replace(&mut picture, &window, (MARGIN + 8 * CELL).into(), 0);
    player.drop_picture(&picture, ImageFormat::Png).until(|it| it.page() == Some("Picture"));
    assert!(player.sees("Read as 8 × 9").marks("Safe").is_empty());
    player.settle().click("Bottom").until(|player| player.text().contains("Read as 8 × 10"));
    player.keys("Left").until(|player| player.text().contains("Read as 8 × 9"));
    assert_eq!(player.reload().page(), Some("Title"));
}

#[test]
fn a_picture_without_a_board_is_refused_and_the_game_goes_on() {
    let mut player = Player::on(BOARD);
    let board = player.open(1, 4).frame().board();
    player.drop_picture(&RgbaImage::new(300, 200), ImageFormat::Png).sees("no Minesweeper board");
    assert_eq!(player.drop_file("cut.png", b"\x89PNG\r\n\x1a\n").sees("damaged").board(), board);
}
