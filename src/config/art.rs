//! Checks a player's own sprite sheets and fonts.

use std::io::Cursor;
use std::ops::RangeInclusive;

use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, Limits, RgbaImage};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// Hidden, pressed, open with 0 to 8, flag, question mark, mine, hit mine, crossed mine.
pub const SHEET_TILES: u32 = 16;

const TILE_SIDES: RangeInclusive<u32> = 8..=256;

/// Bounds what a PNG's compressed colour profile or text may unpack to.
const MAX_DECODER_BYTES: u64 = 32 << 20;

pub fn decode_sheet(bytes: &[u8]) -> Result<RgbaImage, String> {
    if !matches!(image::guess_format(bytes), Ok(ImageFormat::Png)) {
        return Err("it is not a PNG image".into());
    }
    let damaged = |_| "the PNG image is damaged or cut short".to_owned();
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODER_BYTES);
    let decoder = PngDecoder::with_limits(Cursor::new(bytes), limits).map_err(damaged)?;
    // Judged by its header, so that a huge image is never unpacked.
    let (width, height) = decoder.dimensions();
    if !TILE_SIDES.contains(&height) || width != height * SHEET_TILES {
        return Err(format!(
            "it is {width}x{height} pixels, but must be one row of {SHEET_TILES} square tiles \
             of {} to {} pixels, such as {}x32",
            TILE_SIDES.start(),
            TILE_SIDES.end(),
            SHEET_TILES * 32,
        ));
    }
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}

pub fn check_font(bytes: &[u8]) -> Result<(), String> {
    let font = FontRef::from_index(bytes, 0).map_err(|_| "it is not a TTF or OTF font")?;
    let has_scale = font.head().is_ok_and(|head| head.units_per_em() > 0);
    if !has_scale || font.hmtx().is_err() {
        return Err("the font is damaged or cut short".into());
    }
    let (characters, outlines) = (font.charmap(), font.outline_glyphs());
    match ('0'..='9').find(|&c| characters.map(c).and_then(|glyph| outlines.get(glyph)).is_none()) {
        Some(digit) => Err(format!("the font cannot draw the digit {digit}")),
        None => Ok(()),
    }
}

#[cfg(test)]
pub mod tests {
    use image::{Rgb, RgbImage, Rgba};

    use super::*;

    pub fn png(width: u32, height: u32) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        let image = RgbImage::from_pixel(width, height, Rgb([1, 2, 3]));
        image.write_to(&mut bytes, ImageFormat::Png).unwrap();
        bytes.into_inner()
    }

    #[test]
    fn a_sheet_without_transparency_becomes_opaque() {
        let sheet = decode_sheet(&png(128, 8)).unwrap();
        assert_eq!((sheet.dimensions(), sheet[(127, 7)]), ((128, 8), Rgba([1, 2, 3, 255])));
    }

    #[test]
    fn a_wrong_size_is_told_from_the_header_alone() {
        for (width, height) in [(112, 7), (129, 8), (32, 32), (4112, 257)] {
            let cause = decode_sheet(&png(width, height)[..50]).unwrap_err();
            assert!(cause.starts_with(&format!("it is {width}x{height} pixels")), "{cause}");
        }
    }

    #[test]
    fn other_files_are_refused() {
        assert_eq!(decode_sheet(b"GIF89a").unwrap_err(), "it is not a PNG image");
        assert!(decode_sheet(&png(128, 8)[..50]).unwrap_err().contains("damaged"));
        assert_eq!(check_font(&png(128, 8)).unwrap_err(), "it is not a TTF or OTF font");
    }

    #[cfg(feature = "gui")]
    #[test]
    fn a_real_font_passes_unless_it_is_cut_short() {
        assert_eq!(check_font(notosans::REGULAR_TTF), Ok(()));
        assert!(check_font(&notosans::REGULAR_TTF[..2000]).is_err());
    }
}
