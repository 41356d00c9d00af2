//! A screenshot of a game, for the tests of the commands and of the window.

use std::process::Command;

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

pub const GAME: [&str; 9] = [
    "0111001HH",
    "01F1112HH",
    "01111H3HH",
    "111012HHH",
    "1H1001HHH",
    "111001HHH",
    "000001F3H",
    "122101121",
    "HFH100000",
];
/// The order of a sheet's first tiles.
const SHEET: &str = "H_012345678F";
pub const CELL: u32 = 20;
pub const MARGIN: u32 = 24;

/// The game, from the classic theme's exported sheet.
pub fn screenshot() -> RgbaImage {
    let folder = tempfile::tempdir().unwrap();
    let mut export = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    let export = export.args(["export-theme", "classic", "theme"]).current_dir(folder.path());
    assert!(export.output().unwrap().status.success());
    let sheet = image::open(folder.path().join("theme/sprites.png")).unwrap();
    let (side, tile) = (9 * CELL + 2 * MARGIN, sheet.height());
    let tile = |index| {
        sheet.crop_imm(index * tile, 0, tile, tile).resize(CELL, CELL, FilterType::Triangle)
    };
    let tiles = Vec::from_iter((0..SHEET.len() as u32).map(|index| tile(index).to_rgba8()));
    let mut picture = RgbaImage::from_pixel(side, side, Rgba([90, 60, 120, 255]));
    for (row, symbols) in (0..).zip(GAME) {
        for (col, symbol) in (0..).zip(symbols.chars()) {
            let [x, y] = [col, row].map(|at| i64::from(MARGIN + at * CELL));
            imageops::replace(&mut picture, &tiles[if symbol == 'F' { 0 } else { 2 }], x, y);
            imageops::overlay(&mut picture, &tiles[SHEET.find(symbol).unwrap()], x, y);
        }
    }
    picture
}
