//! Pictures of this game's own themes, which the network was not trained on.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::{env, fs};

use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};

use super::*;
use crate::art::Art;
use crate::config::Config;
use crate::rules::{Cell, Look};
use crate::solver::{analyse, finish};

/// The first cell of the last row is safe and touches only numbers and a flag, yet is no blank.
const GAME: [&str; 9] = [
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
const CELL: u32 = 22;
const MARGIN: u32 = 30;

fn look(symbol: char) -> Look {
    match symbol {
        'H' => Look::Hidden,
        'F' => Look::Flag,
        '*' => Look::Mine,
        digit => Look::Number(digit as u8 - b'0'),
    }
}

fn drawn(theme: &str, rows: &[&str]) -> RgbaImage {
    let art = Art::new(Config::built_in().theme_named(theme).unwrap()).unwrap();
    let side = |cells: usize| cells as u32 * CELL + 2 * MARGIN;
    let mut picture =
        RgbaImage::from_pixel(side(rows[0].len()), side(rows.len()), Rgba([90, 60, 120, 255]));
    for (row, symbols) in (0..).zip(rows) {
        for (col, symbol) in (0..).zip(symbols.chars()) {
            let [x, y] = [col, row].map(|at| i64::from(MARGIN + at * CELL));
            imageops::replace(&mut picture, &art.tile_on_grid(look(symbol).into(), CELL), x, y);
        }
    }
    picture
}

fn saved(picture: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(picture).to_rgb8().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn reading_of(picture: &RgbaImage) -> Result<Reading, PictureError> {
    finish(read(&Screenshot::from_rgba(picture.width(), picture)))
}

fn rows(reading: &Reading) -> Vec<String> {
    reading.cells.to_string().lines().skip(1).map(str::to_owned).collect()
}

#[track_caller]
fn assert_exact(reading: &Reading, expected: &[&str]) {
    assert_eq!(rows(reading), expected);
    assert_eq!((&reading.questions, &reading.cut_off), (&Vec::new(), &Vec::new()));
}

#[test]
fn flat_and_bevelled_themes_are_read_exactly() {
    for theme in ["classic", "dark", "light"] {
        let reading = reading_of(&drawn(theme, &GAME)).unwrap();
        assert_exact(&reading, &GAME);
        assert_eq!((reading.offered_mines(), reading.cells.mines), (Some(10), None));
        let expected = [MARGIN, MARGIN, MARGIN + 9 * CELL, MARGIN + 9 * CELL];
        for (found, expected) in reading.bounds.into_iter().zip(expected) {
            assert!((found - expected as f32).abs() < 2.0, "{theme}: {:?}", reading.bounds);
        }
    }
}

#[test]
fn a_drawing_on_every_hidden_cell_is_no_number() {
    let mut game = ["HHHHHHHHH"; 9];
    game[..4].copy_from_slice(&["00001HHHH", "01111HHHH", "01F12HHHH", "1222HHHHH"]);
    let reading = reading_of(&drawn("molehill", &game)).unwrap();
    assert_eq!(rows(&reading), game);
    assert!(reading.unsure().iter().all(|&cell| reading.cells.look(cell) == Look::Hidden));
}

#[test]
fn a_scaled_jpeg_reads_the_same() {
    let scaled = imageops::resize(&drawn("classic", &GAME), 221, 221, FilterType::Triangle);
    let picture = decode(&saved(scaled, ImageFormat::Jpeg)).unwrap();
    assert_exact(&finish(read(&picture)).unwrap(), &GAME);
}

#[test]
fn mines_shown_after_a_loss_read_as_hidden() {
    let mut lost = GAME;
    (lost[2], lost[4], lost[8]) = ("01111*3HH", "1*1001HHH", "HF*100000");
    assert_exact(&reading_of(&drawn("classic", &lost)).unwrap(), &GAME);
}

#[test]
fn an_untouched_board_is_all_hidden() {
    let untouched = ["HHHHHHHH"; 8];
    assert_exact(&reading_of(&drawn("classic", &untouched)).unwrap(), &untouched);
}

#[test]
fn a_position_that_no_layout_fits_is_all_in_doubt() {
    let mut impossible = GAME;
    impossible[3] = "121012HHH";
    let reading = reading_of(&drawn("light", &impossible)).unwrap();
    assert_eq!((reading.unsure().len(), reading.position()), (81, None));
}

#[test]
fn a_blotted_cell_is_asked_about_until_it_is_answered() {
    let mut picture = drawn("light", &GAME);
    let blot = RgbaImage::from_pixel(12, 12, Rgba([20, 160, 20, 255]));
    imageops::replace(
        &mut picture,
        &blot,
        (MARGIN + 6 * CELL + 5).into(),
        (MARGIN + 2 * CELL + 5).into(),
    );
    let mut reading = reading_of(&picture).unwrap();
    assert_eq!((reading.unsure(), reading.position()), (vec![Cell::new(2, 6)], None));
    reading.answer(Cell::new(2, 6), Look::Number(3));
    assert_exact(&reading, &GAME);
    assert_eq!(reading.position().as_ref(), Some(&reading.cells));
}

#[test]
fn no_proof_leans_on_an_edge_that_the_picture_cuts() {
    let whole = drawn("classic", &GAME);
    // Through the seventh column, and exactly before it.
    for width in [MARGIN + 6 * CELL + CELL / 2, MARGIN + 6 * CELL] {
        let cut = imageops::crop_imm(&whole, 0, 0, width, whole.height()).to_image();
        let reading = reading_of(&cut).unwrap();
        assert_eq!(rows(&reading), GAME.map(|row| &row[..6]));
        assert_eq!((&reading.cut_off[..], reading.offered_mines()), (&[Side::Right][..], None));
        // Were the edge real, the 1 at its foot would have nowhere for its mine.
        assert!(finish(analyse(&reading.cells.position())).is_err());
        let proved = finish(analyse(&reading.position().unwrap().position())).unwrap();
        assert!(proved.mines.contains(&Cell::new(4, 1)));
        let is_covered =
            |cell: &Cell| matches!(reading.cells.look(*cell), Look::Hidden | Look::Flag);
        assert!(proved.mines.iter().all(is_covered));
    }
}

#[test]
fn a_standard_board_that_is_cropped_to_fit_is_whole() {
    let cropped =
        imageops::crop_imm(&drawn("classic", &GAME), MARGIN, MARGIN, 9 * CELL, 9 * CELL).to_image();
    assert_exact(&reading_of(&cropped).unwrap(), &GAME);
}

#[test]
fn a_picture_without_a_board_is_refused_whatever_its_shape() {
    let grey = |level: u32| Rgba([level as u8, level as u8, level as u8, 255]);
    let noise = |x: u32, y: u32| grey(crc32fast::hash(&[x as u8, y as u8]).wrapping_pow(3) >> 24);
    let graph_paper = |x: u32, y: u32| grey(if x % 14 == 5 || y % 14 == 5 { 120 } else { 250 });
    for (width, height) in [(0, 0), (1, 1), (900, 1), (2, 900), (49, 300), (140, 140)] {
        for picture in [
            RgbaImage::from_fn(width, height, noise),
            RgbaImage::from_fn(width, height, graph_paper),
        ] {
            assert_eq!(reading_of(&picture), Err(PictureError::NoBoard), "{width}x{height}");
        }
    }
}

#[test]
fn a_picture_is_refused_for_its_size_before_it_is_decoded() {
    let mut bmp = saved(RgbaImage::new(1, 1), ImageFormat::Bmp);
    bmp[18..26].copy_from_slice([9000_u32.to_le_bytes(), 5000_u32.to_le_bytes()].as_flattened());
    assert_eq!(decode(&bmp).err(), Some(PictureError::TooLarge { width: 9000, height: 5000 }));
    assert_eq!(Screenshot::check_size(8192, 4320), Ok(()));
}

/// The readings are model-labelled, and kept as checksums since the pictures are not ours.
#[test]
#[ignore = "needs other programs' screenshots"]
fn real_screenshots_are_read_as_labelled() {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/screenshots");
    let folder = env::var_os("MINESWEEPER_SCREENSHOTS").map_or(beside, PathBuf::from);
    // With the cells that may be asked about.
    let labels = [
        ("antimine-dark.png", 0x6552_a79e, ""),
        ("antimine-hint.png", 0xf6a5_e6f4, "5,7 14,9"),
        ("gnome-grey.png", 0x0b7e_cc63, ""),
        ("gnome-new.png", 0xe601_193d, ""),
        ("jsminesweeper-1.jpg", 0x2efc_5576, "9,1"),
        ("libremines-dots.png", 0x43ce_47f8, "8,9"),
        ("libremines-light.png", 0xd22d_7afc, ""),
        ("qt-dark.png", 0xea7a_3ef7, ""),
        ("qt-lost.png", 0xbec2_ce42, "2,23"),
        ("secuso-portrait.png", 0x7006_2e94, ""),
    ];
    for (name, checksum, askable) in labels {
        let picture = decode(&fs::read(folder.join(name)).unwrap()).unwrap();
        let reading = finish(read(&picture)).unwrap();
        assert_eq!(crc32fast::hash(rows(&reading).join("\n").as_bytes()), checksum, "{name}");
        let is_askable = |cell: &Cell| askable.split(' ').any(|it| it == cell.to_string());
        assert!(reading.unsure().iter().all(is_askable), "{name}");
        assert_eq!(reading.cut_off, [], "{name}");
    }
}

#[test]
fn a_side_of_the_grid_is_moved_in_and_out_again_but_not_off_the_picture() {
    let picture = drawn("light", &GAME);
    let picture = Screenshot::from_rgba(picture.width(), &picture);
    let moved = |reading: &Reading, by| {
        let (bounds, size) = moved_bounds(&picture, reading, Side::Left, by)?;
        finish(read_again(&picture, bounds, size, Vec::new())).ok()
    };
    let narrow = moved(&finish(read(&picture)).unwrap(), -1).unwrap();
    assert_eq!(rows(&narrow), GAME.map(|row| &row[1..]));
    let whole = moved(&narrow, 1).unwrap();
    assert_exact(&whole, &GAME);
    assert_eq!(moved_bounds(&picture, &whole, Side::Left, 2), None);
}
