//! Pictures from sheets that are drawn here, pixel by pixel.

use std::io::Cursor;

use image::{ImageFormat, Rgba};

use super::*;
use crate::config::tests::skins::{bmp, pixel_at};
use crate::config::tests::theme_with;
use crate::config::{Colour, Config};
use crate::rules::Look;

const CLEAR: [u8; 4] = [0; 4];
const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn art_with(field: &str, width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Art {
    let mut png = Cursor::new(Vec::new());
    let sheet = RgbaImage::from_fn(width, height, |x, y| Rgba(pixel(x, y)));
    sheet.write_to(&mut png, ImageFormat::Png).unwrap();
    Art::new(&theme_with(&format!(r#"{field}: "f""#), png.get_ref()).unwrap()).unwrap()
}

fn built_in(name: &str) -> Art {
    Art::new(Config::built_in().theme_named(name).unwrap()).unwrap()
}

fn opaque(Colour([red, green, blue]): Colour) -> [u8; 4] {
    [red, green, blue, 255]
}

#[test]
fn every_theme_draws_each_tile_mark_and_face_differently() {
    use Mark::*;
    let marks = [Blast, Clue, Safe, Mine, Guess, BestGuess, Named, WrongFlag, IfSafe, IfMine];
    let marks = marks.into_iter().chain([Conflict, Saved, Wasted]).chain((0..4).map(Group));
    for theme in Config::built_in().themes {
        let art = Art::new(&theme).unwrap();
        // Classic's pressed tile is its empty one, as in the original.
        let tiles = TileArt::all().filter(|&tile| tile != TileArt::PRESSED);
        let mut pictures: Vec<_> = tiles.map(|tile| art.tile(tile, 16)).collect();
        pictures.extend(marks.clone().map(|mark| art.mark(mark, 16)));
        pictures.extend([Face::Calm, Face::Tense, Face::Dead, Face::Cool].map(|f| art.face(f, 16)));
        pictures.extend((-1..10).map(|value| art.counter(value, 16)));
        pictures.push(RgbaImage::new(16, 16));
        for (at, picture) in pictures.iter().enumerate() {
            assert!(!pictures[..at].contains(picture), "{}: picture {at}", theme.name);
        }
    }
}

#[test]
fn no_size_is_too_small() {
    let skin = Art::new(&Theme::from_skin("s", &bmp(4, 40)).unwrap()).unwrap();
    for art in [built_in("dark"), built_in("classic"), built_in("molehill"), skin] {
        for side in 0..7 {
            let least = side.max(1);
            assert_eq!(art.tile_on_grid(TileArt::FLAG, side).dimensions(), (least, least));
            assert_eq!(art.counter(-5, side).width(), art.counter_width(-5, side));
            assert_eq!(art.frame(FramePart::Header, (side, side)).height(), 3 * least);
            assert_eq!(art.ring(0.0, side).width(), least);
        }
    }
}

#[test]
fn a_sheet_of_whole_tiles_is_shown_as_it_is() {
    let art = art_with("sprites", 128, 8, |x, y| [x as u8, y as u8, 7, 255]);
    for tile in TileArt::all() {
        let left = tile.layer() as u8 * 8;
        let drawn = RgbaImage::from_fn(8, 8, |x, y| Rgba([left + x as u8, y as u8, 7, 255]));
        assert_eq!(art.tile_on_grid(tile, 8), drawn);
    }
}

#[test]
fn a_transparent_flag_or_digit_is_drawn_over_its_tile() {
    let art = art_with("sprites", 128, 8, |x, y| match x / 8 {
        0 | 1 => GREEN,
        2 => BLUE,
        _ if y < 4 => RED,
        _ => CLEAR,
    });
    for (look, under) in [
        (Look::Flag, GREEN),
        (Look::Question, GREEN),
        (Look::Number(3), BLUE),
        (Look::Mine, BLUE),
        (Look::HitMine, BLUE),
    ] {
        let tile = art.tile(look.into(), 8);
        assert_eq!([tile[(4, 1)].0, tile[(4, 6)].0], [RED, under], "{look:?}");
    }
}

#[test]
fn what_a_sheet_leaves_empty_or_out_is_the_games_own() {
    let dark = built_in("dark");
    let art = art_with("sprites", 128, 8, |x, _| if x < 8 { GREEN } else { CLEAR });
    assert_eq!(art.tile(Look::Number(3).into(), 32), dark.tile(Look::Number(3).into(), 32));
    let flag = art.tile(TileArt::FLAG, 100);
    assert_eq!([flag[(0, 0)].0, flag[(50, 37)].0], [GREEN, opaque(dark.theme.flag)]);
    let art = art_with("icons", 8, 8, |_, _| RED);
    assert_eq!(art.icon(Icon::Menu, 20)[(0, 0)].0, RED);
    assert_eq!(art.icon(Icon::Help, 20), dark.icon(Icon::Help, 20));
}

#[test]
fn pixel_art_stays_sharp_at_any_enlargement() {
    let art = art_with("faces", 32, 8, |x, y| if (x + y) % 2 == 0 { RED } else { BLUE });
    for side in [8, 13, 16, 37] {
        assert!(art.face(Face::Cool, side).pixels().all(|pixel| [RED, BLUE].contains(&pixel.0)));
    }
}

#[test]
fn shrinking_takes_no_colour_from_transparent_pixels_or_from_neighbours() {
    let art = art_with("faces", 128, 32, |x, y| match x / 32 {
        1 if y < 15 => RED,
        1 => [0, 255, 0, 0],
        _ => BLUE,
    });
    assert!(art.face(Face::Tense, 11).pixels().all(|pixel| pixel[1] == 0 && pixel[2] == 0));
}

#[test]
fn an_svg_of_any_scale_takes_the_themes_colours() {
    let svg = br#"<svg xmlns="http://www.w3.org/2000/svg" width="40mm" height="10mm"
        viewBox="0 0 4 1"><rect class="hint-safe" x="2" width="1" height="1"/></svg>"#;
    let art = Art::new(&theme_with(r#"faces: "f", hint_safe: "00f""#, svg).unwrap()).unwrap();
    assert!(art.face(Face::Dead, 9).pixels().all(|pixel| pixel.0 == BLUE));
}

#[test]
fn a_frame_of_nine_pieces_also_goes_round_a_header() {
    let art = art_with("frame", 3, 3, |x, y| [x as u8, y as u8, 0, 255]);
    let rows = |part| art.frame(part, (1, 1)).pixels().map(|pixel| pixel[1]).collect::<Vec<_>>();
    assert_eq!(rows(FramePart::Header), [0, 0, 0, 1, 1, 1, 1, 0, 1]);
    assert_eq!(rows(FramePart::BoardUnderHeader), [1, 0, 1, 1, 1, 1, 2, 2, 2]);
}

#[test]
fn at_16_pixels_a_skin_is_shown_pixel_for_pixel() {
    let art = Art::new(&Theme::from_skin("s", &bmp(24, 40)).unwrap()).unwrap();
    let assert_from = |picture: RgbaImage, place: &dyn Fn(u32, u32) -> (u32, u32)| {
        for (x, y, pixel) in picture.enumerate_pixels() {
            let (across, down) = place(x, y);
            assert_eq!(pixel.0, pixel_at(across, down, 24), "at {x},{y}");
        }
    };
    let others = [Look::Mine, Look::Flag, Look::WrongFlag, Look::HitMine, Look::Question];
    let others = [TileArt::HIDDEN, TileArt::PRESSED].into_iter().chain(others.map(TileArt::from));
    for (place, tile) in (0..).zip(others) {
        assert_from(art.tile(tile, 16), &|x, y| (16 * place + x, 16 + y));
    }
    assert_from(art.tile(Look::Number(8).into(), 16), &|x, y| (128 + x, y));
    assert!(art.faces_are_buttons());
    assert_from(art.face(Face::Pressed, 26), &|x, y| (108 + x, 55 + y));

    assert_eq!(art.counter_width(-19, 25), 41);
    assert_from(art.counter(-19, 25), &|x, y| match (x, y) {
        (2..13, 2..23) => (120 + x - 2, 31 + y),
        (15..26, 2..23) => (12 + x - 15, 31 + y),
        (28..39, 2..23) => (108 + x - 28, 31 + y),
        _ => (28 + x, 82 + y),
    });

    assert_eq!(art.frame_border(16), (12, 11));
    assert_ne!(pixel_at(70, 82, 24), pixel_at(13, 87, 24));
    assert_eq!(art.frame(FramePart::Header, (12, 11))[(18, 16)].0, pixel_at(70, 82, 24));
    assert_from(art.frame(FramePart::BoardUnderHeader, (12, 11)), &|x, y| {
        let across = [x, 13, x.saturating_sub(9)][x as usize / 12];
        (across, [96 + y, 108, 88 + y][y as usize / 11])
    });
}

#[test]
fn a_themes_sheets_give_its_pictures_back() {
    let skin = Theme::from_skin("s", &bmp(24, 40)).unwrap();
    for theme in Config::built_in().themes.into_iter().chain([skin]) {
        let art = Art::new(&theme).unwrap();
        for &kind in SheetKind::VARIANTS {
            let sheet = art.sheet(kind, 16);
            let (width, height) = sheet.dimensions();
            let copy = art_with(kind.into(), width, height, |x, y| sheet[(x, y)].0);
            assert!(copy.sheet(kind, 16) == sheet, "{}: {kind:?}", theme.name);
        }
    }
}
