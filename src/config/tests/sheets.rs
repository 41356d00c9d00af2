//! The shapes and contents of sheets.

use super::{png, theme_with};
use crate::config::{Sheet, SheetKind};

fn svg(width: u32, height: u32, body: &str) -> Vec<u8> {
    let page = format!(r#"xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}""#);
    format!("<svg {page}>{body}</svg>").into_bytes()
}

#[track_caller]
fn assert_refused(field: &str, bytes: &[u8], cause: &str) {
    let message = theme_with(&format!(r#"{field}: "f""#), bytes).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn each_sheet_takes_its_own_shapes_as_png_or_svg() {
    use SheetKind::*;
    for (kind, good, bad) in [
        (Sprites, [(128, 8), (512, 32)], [(130, 8), (32, 32)]),
        (Faces, [(32, 8), (130, 26)], [(24, 8), (48, 8)]),
        (Counter, [(121, 21), (88, 8)], [(132, 8), (22, 21)]),
        (CounterBox, [(41, 25), (8, 8)], [(20, 25), (200, 25)]),
        (Frame, [(3, 3), (36, 55)], [(48, 24), (12, 60)]),
        (Marks, [(8, 8), (512, 8)], [(20, 8), (520, 8)]),
        (Icons, [(8, 8), (512, 8)], [(20, 8), (520, 8)]),
    ] {
        for (width, height) in good {
            for bytes in [png(width, height), svg(width, height, "")] {
                let theme = theme_with(&format!(r#"{}: "f""#, kind.field()), &bytes).unwrap();
                assert!(theme.sheet(kind).is_some());
            }
        }
        for (width, height) in bad {
            for bytes in [png(width, height), svg(width, height, "")] {
                assert_refused(kind.field(), &bytes, &format!("it is {width}x{height}"));
            }
        }
    }
}

#[test]
fn a_sheet_without_transparency_becomes_opaque() {
    let theme = theme_with(r#"sprites: "f""#, &png(128, 8)).unwrap();
    let Some(Sheet::Pixels(sheet)) = theme.sheet(SheetKind::Sprites) else { panic!() };
    assert_eq!((sheet.dimensions(), sheet[(127, 7)].0), ((128, 8), [1, 2, 3, 255]));
}

#[test]
fn a_wrong_size_is_told_from_the_header_alone() {
    for (width, height) in [(112, 7), (129, 8), (32, 32), (4112, 257), (4097, 256)] {
        let cause = format!("it is {width}x{height} pixels");
        assert_refused("sprites", &png(width, height)[..50], &cause);
    }
    assert_refused("frame", &png(50, 50), "it is 50x50 pixels");
    assert_refused("counter", &png(120, 21), "it is 120x21 pixels");
}

#[test]
fn other_files_are_refused() {
    for bytes in [&b"GIF89a"[..], b"", b"\0\x01\x02", b"hello"] {
        assert_refused("sprites", bytes, "it is not a PNG or SVG image");
    }
    assert_refused("sprites", &png(128, 8)[..50], "damaged");
    assert_refused("sprites", &super::skins::bmp(24, 40), "goes in `skin`");
    assert_refused("sprites", &svg(16, 1, "<g>"), "the SVG image is damaged");
}

#[test]
fn what_would_be_left_out_of_an_svg_is_named() {
    assert_refused("faces", &svg(4, 1, "\n<text>:)</text>"), "line 2 of the SVG holds text");
    assert_refused("faces", &svg(4, 1, r#"<image href="a.png"/>"#), "holds an image");
}

#[test]
fn absurd_drawings_are_refused() {
    assert_refused("faces", &svg(4, 1, &" ".repeat(1 << 20)), "the limit is 1 MB");
    let nested = "<g>".repeat(100_000) + &"</g>".repeat(100_000);
    assert_refused("faces", &svg(4, 1, &nested), "nested");
    let dot = r#"<path d="M0 0H1V1Z"/>"#;
    assert_refused("faces", &svg(4, 1, &dot.repeat(10_001)), "over 10000");
    let mut copies = format!(r#"<g id="n0">{dot}</g>"#);
    for level in 1..10 {
        let uses = format!(r##"<use href="#n{}"/>"##, level - 1).repeat(10);
        copies += &format!(r#"<g id="n{level}">{uses}</g>"#);
    }
    assert_refused("faces", &svg(4, 1, &copies), "SVG");
}

#[test]
fn built_in_sheets_need_no_file_and_come_with_a_base() {
    let named = theme_with(r#"faces: "built-in:molehill/faces.svg""#, b"").unwrap();
    let based = theme_with(r#"base: "molehill""#, b"").unwrap();
    assert_eq!(named.sheet(SheetKind::Faces).unwrap(), based.sheet(SheetKind::Faces).unwrap());
    let wrong = theme_with(r#"faces: "built-in:molehill/frame.svg""#, b"").unwrap_err();
    assert!(wrong.to_string().contains("built-in:molehill/faces.svg"), "{wrong}");
}
