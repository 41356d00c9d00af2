//! Cuts a Minesweeper X skin into a theme's sheets.

use std::io::Cursor;
use std::sync::Arc;

use image::codecs::bmp::BmpDecoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, RgbaImage};

use super::{BUILT_IN, SheetImage, SheetKind, Sheets, Theme, TileStyle};

/// The theme whose menus suit a skin.
pub(super) const BASE: &str = "classic";

const SIZE: (u32, u32) = (144, 122);

/// Left, top, width and height in the skin.
type Area = (u32, u32, u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SkinError {
    #[error("it is not a BMP image")]
    NotBmp,
    #[error("the BMP image is damaged or cut short")]
    Damaged,
    #[error("it is {width}x{height} pixels, but a Minesweeper X skin is 144x122")]
    WrongSize { width: u32, height: u32 },
}

/// Whether a dropped file is a skin, and no screenshot.
pub fn is_skin(bytes: &[u8]) -> bool {
    BmpDecoder::new(Cursor::new(bytes)).is_ok_and(|decoder| decoder.dimensions() == SIZE)
}

impl Theme {
    /// The theme that `(skin: FILE)` gives for a file of these bytes.
    pub fn from_skin(name: &str, bytes: &[u8]) -> Result<Self, SkinError> {
        let base = BUILT_IN.theme_named(BASE).expect("a built-in theme");
        let mut theme = Self { name: name.into(), ..base.clone() };
        take_proportions(&mut theme);
        theme.sheets.extend(decode(bytes)?);
        Ok(theme)
    }
}

/// Every skin is drawn for the original game's bevelled tiles and thick frame.
pub(super) fn take_proportions(theme: &mut Theme) {
    (theme.tile_style, theme.frame_width) = (TileStyle::Bevel, 75);
}

pub(super) fn decode(bytes: &[u8]) -> Result<Sheets, SkinError> {
    if !bytes.starts_with(b"BM") {
        return Err(SkinError::NotBmp);
    }
    let decoder = BmpDecoder::new(Cursor::new(bytes)).map_err(|_| SkinError::Damaged)?;
    // Judged by its header, so that a huge image is never unpacked.
    let (width, height) = decoder.dimensions();
    if (width, height) != SIZE {
        return Err(SkinError::WrongSize { width, height });
    }
    let image = DynamicImage::from_decoder(decoder).map_err(|_| SkinError::Damaged)?;
    // Minesweeper X knows no transparency, so editors leave anything in a fourth byte.
    Ok(cut(&DynamicImage::from(image.into_rgb8()).into_rgba8()))
}

fn cut(skin: &RgbaImage) -> Sheets {
    let sheet = |areas: Vec<Area>, columns, size| {
        Arc::new(SheetImage::Pixels(gather(skin, &areas, columns, size)))
    };
    let open = |number: u32| (16 * number, 0, 16, 16);
    let [hidden, pressed, mine, flag, wrong_flag, hit_mine, question] =
        [0, 1, 2, 3, 4, 5, 6].map(|place| (16 * place, 16, 16, 16));
    let mut tiles = vec![hidden, pressed];
    tiles.extend((0..=8).map(open).chain([flag, question, mine, hit_mine, wrong_flag]));
    let faces = (0..5).map(|place| (27 * place, 55, 26, 26)).collect();
    let digits = (0..11).map(|place| (12 * place, 33, 11, 21)).collect();
    let mut frame = [(82, 11), (94, 1), (96, 11), (108, 1), (110, 11)].map(|(top, height)| {
        [(0, 12), (13, 1), (15, 12)].map(|(left, width)| (left, top, width, height))
    });
    // The header's fill has a pixel of its own, to the right of the counter's box.
    frame[1][1] = (70, 82, 1, 1);
    Sheets::from([
        (SheetKind::Sprites, sheet(tiles, 16, (16, 16))),
        (SheetKind::Faces, sheet(faces, 5, (26, 26))),
        (SheetKind::Counter, sheet(digits, 11, (11, 21))),
        (SheetKind::CounterBox, sheet(vec![(28, 82, 41, 25)], 1, (41, 25))),
        (SheetKind::Frame, sheet(frame.concat(), 3, (12, 11))),
    ])
}

/// The areas in rows of `columns`, each stretched to one size.
fn gather(skin: &RgbaImage, areas: &[Area], columns: u32, size: (u32, u32)) -> RgbaImage {
    let mut sheet = RgbaImage::new(columns * size.0, areas.len() as u32 / columns * size.1);
    for (place, &(left, top, width, height)) in (0..).zip(areas) {
        let piece = imageops::crop_imm(skin, left, top, width, height).to_image();
        let piece = imageops::resize(&piece, size.0, size.1, FilterType::Nearest);
        let (x, y) = (place % columns * size.0, place / columns * size.1);
        imageops::replace(&mut sheet, &piece, x.into(), y.into());
    }
    sheet
}
