//! Minesweeper X skins, drawn here byte by byte.

use proptest::prelude::*;

use super::{png, read, theme_with};
use crate::config::{Colour, Config, SheetImage, SheetKind, SkinError, Theme, TileStyle, is_skin};
use crate::messages::Phrase;
use crate::rules::testing::seeded;

/// A pattern with no period, so that a piece cut from the wrong place shows.
fn index_at(x: u32, y: u32, bits: u16) -> u8 {
    let hash = crc32fast::hash(&[x as u8, y as u8]);
    (hash % if bits == 1 { 2 } else { 16 }) as u8
}

/// Each channel is 0 or 255 in the depth that cannot hold more.
fn colour_of(index: u8, bits: u16) -> [u8; 3] {
    match bits {
        16 => [1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { 255 }),
        _ => [index * 16, 255 - index * 9, index * 3],
    }
}

pub fn pixel_at(x: u32, y: u32, bits: u16) -> [u8; 4] {
    let [red, green, blue] = colour_of(index_at(x, y, bits), bits);
    [red, green, blue, 255]
}

/// A skin with that many bits a pixel and a header of that many bytes.
pub fn bmp(bits: u16, header: u32) -> Vec<u8> {
    let mut info = header.to_le_bytes().to_vec();
    let side_bytes = if header == 12 { 2 } else { 4 };
    info.extend([144_u32, 122].iter().flat_map(|side| side.to_le_bytes()[..side_bytes].to_vec()));
    info.extend([1, bits].map(u16::to_le_bytes).concat());
    info.resize(header as usize, 0);
    for index in 0..if bits <= 8 { 1_u32 << bits } else { 0 } {
        let [red, green, blue] = colour_of(index as u8 % 16, bits);
        info.extend(&[blue, green, red, 0][..if header == 12 { 3 } else { 4 }]);
    }
    let rows: Vec<u8> = (0..122).rev().flat_map(|y| row(y, bits)).collect();
    let start = 14 + info.len() as u32;
    let sizes = [start + rows.len() as u32, 0, start].map(u32::to_le_bytes).concat();
    [b"BM".to_vec(), sizes, info, rows].concat()
}

fn row(y: u32, bits: u16) -> Vec<u8> {
    let indices: Vec<u8> = (0..144).map(|x| index_at(x, y, bits)).collect();
    let colours = indices.iter().map(|&index| colour_of(index, bits));
    let mut bytes: Vec<u8> = match bits {
        16 => colours
            .map(|colour| colour.iter().fold(0, |all, &part| all << 5 | u16::from(part >> 3)))
            .flat_map(u16::to_le_bytes)
            .collect(),
        24 => colours.flat_map(|[red, green, blue]| [blue, green, red]).collect(),
        32 => colours.flat_map(|[red, green, blue]| [blue, green, red, 0]).collect(),
        _ => indices
            .chunks(8 / usize::from(bits))
            .map(|few| few.iter().fold(0_u16, |all, &index| all << bits | u16::from(index)) as u8)
            .collect(),
    };
    bytes.resize(bytes.len().next_multiple_of(4), 0);
    bytes
}

#[test]
fn every_depth_and_header_gives_the_pixels_that_were_drawn() {
    let old = [1, 4, 8, 24].map(|bits| (bits, 12));
    let new = [40, 108, 124].map(|header| [1, 4, 8, 16, 24, 32].map(|bits| (bits, header)));
    for (bits, header) in new.concat().into_iter().chain(old) {
        let bytes = bmp(bits, header);
        assert!(is_skin(&bytes));
        let theme = Theme::from_skin("s", &bytes).unwrap();
        let Some(SheetImage::Pixels(faces)) = theme.sheet(SheetKind::Faces) else { panic!() };
        for (x, y, pixel) in faces.enumerate_pixels() {
            let drawn = pixel_at(x / 26 * 27 + x % 26, 55 + y, bits);
            assert_eq!(pixel.0, drawn, "{bits} bits, header of {header}");
        }
    }
}

#[test]
fn a_dropped_skin_is_the_theme_that_a_config_gives() {
    let theme = theme_with(r#"skin: "f.bmp""#, &bmp(4, 40)).unwrap();
    assert_eq!(Theme::from_skin("mine", &bmp(4, 40)).as_ref(), Ok(&theme));
    assert_eq!(theme.panel, Config::built_in().theme_named("classic").unwrap().panel);
}

#[test]
fn fields_beside_a_skin_replace_their_part_of_it() {
    let fields = r#"faces: "built-in:molehill/faces.svg", skin: "f", base: "dark", frame_width: 9"#;
    let theme = theme_with(fields, &bmp(24, 108)).unwrap();
    assert!(matches!(theme.sheet(SheetKind::Faces), Some(SheetImage::Svg(_))));
    assert!(matches!(theme.sheet(SheetKind::Sprites), Some(SheetImage::Pixels(_))));
    let expected = (Colour([0x14, 0x18, 0x24]), TileStyle::Bevel, 9);
    assert_eq!((theme.background, theme.tile_style, theme.frame_width), expected);
}

#[test]
fn what_is_no_skin_is_refused_with_its_cause() {
    let refusal = |bytes: &[u8]| Theme::from_skin("s", bytes).unwrap_err();
    assert_eq!(refusal(&png(144, 122)), SkinError::NotBmp);
    assert_eq!(refusal(&bmp(24, 40)[..20_000]), SkinError::Damaged);
    let mut huge = bmp(24, 40);
    huge[18..22].copy_from_slice(&30_000_u32.to_le_bytes());
    assert_eq!(
        Phrase::from(refusal(&huge)),
        "This image is 30000 × 122 pixels, but a Minesweeper X skin is 144 × 122."
    );
    let message = read(r#"(themes: {"a": (skin: "good.png")})"#).unwrap_err().to_string();
    assert_eq!(message, r#"c:1: cannot use the skin "good.png": it is not a BMP image"#);
}

#[test]
fn a_board_that_starts_like_a_bitmap_is_no_skin() {
    assert!(!is_skin(b"BM\0\x08\x01\x01\x02\x02\x03\x03\x04\x04\x05\x05\x28\x06\x07\x07\x08\x08"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_damaged_header_never_panics(at in 2..130_usize, byte: u8) {
        let mut bytes = bmp(4, 108);
        bytes[at] = byte;
        let _ = Theme::from_skin("s", &bytes);
    }
}
