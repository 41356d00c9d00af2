//! Draws the pictures of `docs/theming.md`.
//!
//!     cargo run --no-default-features --example manual_pictures

// The library keeps these modules to itself, so they are compiled again here.
#![allow(dead_code, unused_imports, unused_macros)]

#[path = "../src"]
mod game {
    pub mod art;
    pub mod calendar;
    pub mod config;
    pub mod rules;
    pub mod text_file;
}

use std::error::Error;
use std::path::Path;

use art::{Art, Face, FramePart, Mark};
use config::{Colour, Config, SheetKind, Theme};
use game::{art, calendar, config, rules, text_file};
use image::{Rgba, RgbaImage, imageops};
use rules::Look;
use strum::VariantArray;

const CELL: u32 = 32;

/// Letters stand for marks over hidden cells.
const BOARD: [&str; 7] =
    ["001F__?__", "0012_sm__", "11012F3__", "F100123g_", "221001*__", "__2112!x_", "_________"];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/theming");
    let config = Config::built_in();
    let (dark, molehill) = (config.theme_named("dark")?, config.theme_named("molehill")?);
    for &kind in SheetKind::VARIANTS {
        let theme = if molehill.sheet(kind).is_some() { molehill } else { dark };
        let ground = if kind == SheetKind::Sprites { theme.grid } else { theme.panel };
        let sheet = on(ground, &Art::new(theme)?.sheet(kind, 48));
        sheet.save(folder.join(format!("{}.png", <&str>::from(kind))))?;
    }
    let windows = [window(dark)?, window(config.theme_named("classic")?)?, window(molehill)?];
    let (width, height) = windows[0].dimensions();
    let mut row = RgbaImage::new(3 * width, height);
    for (at, window) in (0..).zip(&windows) {
        imageops::overlay(&mut row, window, at * i64::from(width), 0);
    }
    Ok(row.save(folder.join("themes.png"))?)
}

fn on(Colour([red, green, blue]): Colour, picture: &RgbaImage) -> RgbaImage {
    let (width, height) = picture.dimensions();
    let mut ground = RgbaImage::from_pixel(width, height, Rgba([red, green, blue, 255]));
    imageops::overlay(&mut ground, picture, 0, 0);
    ground
}

fn window(theme: &Theme) -> Result<RgbaImage, Box<dyn Error>> {
    let art = Art::new(theme)?;
    let (width, height, header) = (9 * CELL, 7 * CELL, 2 * CELL);
    let border = art.frame_border(CELL);
    let mut canvas = RgbaImage::new(width + 2 * CELL, height + header + 3 * CELL);
    let mut put = |picture: RgbaImage, x: u32, y: u32| {
        imageops::overlay(&mut canvas, &picture, x.into(), y.into());
    };
    let top = (3 * CELL - border.1) / 2;
    let board_top = top + header + border.1;
    for (part, top, height) in
        [(FramePart::Header, top, header), (FramePart::BoardUnderHeader, board_top, height)]
    {
        let nine = art.frame(part, border);
        let spans =
            |start, edge, inner| [(start - edge, edge), (start, inner), (start + inner, edge)];
        for (row, (y, down)) in (0..).zip(spans(top, border.1, height)) {
            for (column, (x, across)) in (0..).zip(spans(CELL, border.0, width)) {
                let piece = imageops::crop_imm(
                    &nine,
                    column * border.0,
                    row * border.1,
                    border.0,
                    border.1,
                );
                put(imageops::resize(&*piece, across, down, imageops::Nearest), x, y);
            }
        }
    }
    put(art.counter(7, 48), CELL + 8, top + 8);
    put(art.face(Face::Calm, 52), CELL + width / 2 - 26, top + 6);
    put(art.counter(142, 48), CELL + width - 8 - art.counter_width(142, 48), top + 8);
    for (row, line) in (0..).zip(BOARD) {
        for (column, sign) in (1..).zip(line.chars()) {
            let (look, mark) = match sign {
                '3' if row == 2 => (Look::Number(3), Some(Mark::Clue)),
                '0'..='8' => (Look::Number(sign as u8 - b'0'), None),
                'F' => (Look::Flag, None),
                '?' => (Look::Question, None),
                '*' => (Look::Mine, None),
                '!' => (Look::HitMine, None),
                'x' => (Look::WrongFlag, None),
                's' => (Look::Hidden, Some(Mark::Safe)),
                'm' => (Look::Hidden, Some(Mark::Mine)),
                'g' => (Look::Hidden, Some(Mark::Guess)),
                _ => (Look::Hidden, None),
            };
            let (x, y) = (column * CELL, board_top + row * CELL);
            put(art.tile_on_grid(look.into(), CELL), x, y);
            if let Some(mark) = mark {
                put(art.mark(mark, CELL), x, y);
            }
        }
    }
    Ok(on(theme.background, &canvas))
}
