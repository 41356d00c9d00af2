//! The sheets of pictures that a theme can name, and the shape that each must have.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, Limits, RgbaImage};
use strum::{IntoStaticStr, VariantArray};

use super::svg;

/// Hidden, pressed, open with 0 to 8, flag, question mark, mine, hit mine, crossed mine.
pub const SHEET_TILES: u32 = 16;

/// The digits 0 to 9 and the minus sign.
const COUNTER_DIGITS: u32 = 11;

/// The most pictures in a sheet of marks or icons, which need not be as long as the game's own.
const MOST_SYMBOLS: u32 = 64;

/// Bounds what a PNG's compressed colour profile or text may unpack to.
const MAX_DECODER_BYTES: u64 = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum SheetKind {
    Sprites,
    Faces,
    Counter,
    CounterBox,
    Frame,
    Marks,
    Icons,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum SheetImage {
    Pixels(RgbaImage),
    /// It stays source text until a theme gives it colours.
    Svg(String),
}

pub(super) type Sheets = BTreeMap<SheetKind, Arc<SheetImage>>;

impl SheetKind {
    /// The columns and rows of a sheet of this size, if it has a shape that this kind allows.
    pub fn grid(self, width: f32, height: f32) -> Option<(u32, u32)> {
        let ratio = width / height;
        // A drawing program rounds the size of an SVG's page.
        let is_about = |wanted: u32| (ratio - wanted as f32).abs() < 0.02;
        let squares = |mut counts: RangeInclusive<u32>| Some((counts.find(|&n| is_about(n))?, 1));
        match self {
            Self::Sprites => squares(SHEET_TILES..=SHEET_TILES),
            Self::Faces => squares(4..=5),
            Self::Marks | Self::Icons => squares(1..=MOST_SYMBOLS),
            Self::Counter => (3.0..=11.02).contains(&ratio).then_some((COUNTER_DIGITS, 1)),
            Self::CounterBox => (1.0..=4.0).contains(&ratio).then_some((1, 1)),
            Self::Frame if is_about(1) => Some((3, 3)),
            Self::Frame => (0.5..=0.75).contains(&ratio).then_some((3, 5)),
        }
    }

    /// What messages call it.
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Sprites => "sprite sheet",
            Self::Faces => "sheet of faces",
            Self::Counter => "sheet of counter digits",
            Self::CounterBox => "counter box",
            Self::Frame => "frame",
            Self::Marks => "sheet of marks",
            Self::Icons => "sheet of icons",
        }
    }

    /// The shape that the sheet must have, in words, and an example of its size.
    fn shape(self) -> (&'static str, &'static str) {
        match self {
            Self::Sprites => ("one row of 16 square tiles", "512x32"),
            Self::Faces => ("one row of 4 or 5 square faces", "128x32"),
            Self::Counter => ("one row of 11 equal, upright or square digits", "198x32"),
            Self::CounterBox => ("one box, 1 to 4 times as wide as high,", "82x50"),
            Self::Frame => ("3 columns and 3 or 5 rows of square pieces", "48x48"),
            Self::Marks | Self::Icons => ("one row of up to 64 square pictures", "480x32"),
        }
    }

    /// How many pixels high one picture of a PNG may be.
    fn heights(self) -> RangeInclusive<u32> {
        if self == Self::Frame { 1..=256 } else { 8..=256 }
    }

    fn fits_pixels(self, width: u32, height: u32) -> bool {
        self.grid(width as f32, height as f32).is_some_and(|(columns, rows)| {
            let is_square = width / columns == height / rows;
            width.is_multiple_of(columns)
                && height.is_multiple_of(rows)
                && self.heights().contains(&(height / rows))
                && (is_square || matches!(self, Self::Counter | Self::CounterBox | Self::Frame))
        })
    }
}

impl SheetImage {
    pub(super) fn decode(kind: SheetKind, bytes: &[u8]) -> Result<Self, String> {
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => decode_png(kind, bytes).map(Self::Pixels),
            Ok(ImageFormat::Bmp) => {
                Err("it is not a PNG or SVG image; a Minesweeper X skin goes in `skin`".into())
            }
            Ok(_) => Err(svg::NOT_AN_IMAGE.into()),
            Err(_) => {
                let (text, size) = svg::check(bytes)?;
                let ((width, height), (shape, example)) = (size, kind.shape());
                kind.grid(width, height).map(|_| Self::Svg(text)).ok_or_else(|| {
                    let shape = shape.trim_end_matches(',');
                    format!("it is {width}x{height}, but must be {shape}, such as {example}")
                })
            }
        }
    }
}

fn decode_png(kind: SheetKind, bytes: &[u8]) -> Result<RgbaImage, String> {
    let damaged = |_| "the PNG image is damaged or cut short".to_owned();
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODER_BYTES);
    let decoder = PngDecoder::with_limits(Cursor::new(bytes), limits).map_err(damaged)?;
    // Judged by its header, so that a huge image is never unpacked.
    let (width, height) = decoder.dimensions();
    if !kind.fits_pixels(width, height) {
        let ((shape, example), (least, most)) = (kind.shape(), kind.heights().into_inner());
        return Err(format!(
            "it is {width}x{height} pixels, but must be {shape} {least} to {most} pixels high, \
             such as {example}"
        ));
    }
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}
