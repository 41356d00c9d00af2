//! `scan`, and `solve` with a picture.

use std::fs::{self, File};

use image::imageops;
use image::{DynamicImage, Rgba, RgbaImage};
use serde_json::{Value, json};

use super::drawn::{CELL, GAME, MARGIN, screenshot};
use super::{Home, text, words};

fn save(home: &Home, name: &str, picture: &RgbaImage) {
    DynamicImage::from(picture.clone()).to_rgb8().save(home.0.path().join(name)).unwrap();
}

/// Standard output and standard error.
fn printed(home: &Home, line: &str) -> (String, String) {
    let output = home.run(&words(line));
    assert!(output.status.success(), "{output:?}");
    (text(&output.stdout).into(), text(&output.stderr).into())
}

fn position(mines: &str) -> String {
    format!("9x9x{mines}\n{}\n", GAME.join("\n"))
}

#[test]
fn the_mine_count_is_offered_and_never_assumed() {
    let home = Home::new();
    save(&home, "shot.webp", &screenshot());
    let (output, message) = printed(&home, "scan shot.webp");
    assert_eq!(output, position("?"));
    assert!(message.contains("--mines 10"), "{message}");
    assert_eq!(printed(&home, "scan shot.webp --mines 12"), (position("12"), String::new()));
}

#[test]
fn solve_takes_a_picture_as_it_takes_its_position() {
    let home = Home::new();
    save(&home, "shot.bmp", &screenshot());
    home.write("typed.mine", position("?"));
    let expected = printed(&home, "solve --json typed.mine").0;
    assert_eq!(printed(&home, "solve --json shot.bmp").0, expected);
    let piped = home
        .command(&words("solve --json"))
        .stdin(File::open(home.0.path().join("shot.bmp")).unwrap())
        .output();
    assert_eq!(text(&piped.unwrap().stdout), expected);
}

#[test]
fn an_unsure_cell_is_named_and_stops_all_but_json() {
    let home = Home::new();
    let (mut picture, blot) =
        (screenshot(), RgbaImage::from_pixel(10, 10, Rgba([20, 160, 20, 255])));
    imageops::replace(
        &mut picture,
        &blot,
        (MARGIN + 7 * CELL + 5).into(),
        (MARGIN + 3 * CELL + 5).into(),
    );
    save(&home, "shot.png", &picture);
    for line in ["scan shot.png", "solve shot.png"] {
        assert!(home.refusal(&words(line)).contains("shot.png: these cells may be misread: 4,8."));
    }
    let line: Value = serde_json::from_str(&printed(&home, "scan --json shot.png").0).unwrap();
    assert_eq!(
        [&line["file"], &line["rows"], &line["unsure"]],
        [&json!("shot.png"), &json!(GAME), &json!([[4, 8]])]
    );
    assert_eq!(printed(&home, "scan shot.png --cell 4,8=h").0, position("?"));
}

#[test]
fn numbers_at_a_cut_are_left_out_unless_the_board_is_said_to_be_whole() {
    let home = Home::new();
    let whole = screenshot();
    save(
        &home,
        "cut.png",
        &imageops::crop_imm(&whole, 0, 0, whole.width(), MARGIN + 8 * CELL).to_image(),
    );
    let (output, message) = printed(&home, "scan cut.png");
    assert!(output.ends_with("\nHHHH0HHHH\n") && message.contains("--whole"), "{output}{message}");
    assert!(home.refusal(&words("scan cut.png --mines 10")).contains("cannot be used"));
    assert!(printed(&home, "scan cut.png --whole").0.ends_with(&format!("\n{}\n", GAME[7])));
}

#[test]
fn each_file_that_gives_no_position_gets_its_cause() {
    let home = Home::new();
    save(&home, "plain.png", &RgbaImage::new(120, 90));
    home.write("short.png", &fs::read(home.0.path().join("plain.png")).unwrap()[..60]);
    home.write("film.gif", "GIF89a and so on");
    home.write("notes.png", "not a picture");
    let message = home.refusal(&words("scan plain.png short.png film.gif notes.png gone.png"));
    let causes =
        ["no Minesweeper board", "damaged or cut short", "not a PNG", "not a PNG", "no such file"];
    assert_eq!(message.lines().count(), causes.len(), "{message}");
    assert!(message.lines().zip(causes).all(|(line, cause)| line.contains(cause)), "{message}");
    assert!(home.refusal(&words("scan plain.png --lang pl")).contains("nie znaleziono planszy"));
}
