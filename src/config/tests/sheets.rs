//! The shapes and contents of sheets.

use super::{png, theme_with};
use crate::config::{SheetImage, SheetKind};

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
                let theme = theme_with(&format!(r#"{}: "f""#, <&str>::from(kind)), &bytes).unwrap();
                assert!(theme.sheet(kind).is_some());
            }
        }
        for (width, height) in bad {
            for bytes in [png(width, height), svg(width, height, "")] {
                assert_refused(<&str>::from(kind), &bytes, &format!("it is {width}x{height}"));
            }
        }
    }
}

#[test]
fn a_sheet_without_transparency_becomes_opaque() {
    let theme = theme_with(r#"sprites: "f""#, &png(128, 8)).unwrap();
    let Some(SheetImage::Pixels(sheet)) = theme.sheet(SheetKind::Sprites) else { panic!() };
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
    let dot = r#"<path d="M0 0H.01V.01Z"/>"#;
    assert_refused("faces", &svg(4, 1, &dot.repeat(5_001)), "over 5000 shapes");
    let mut copies = format!(r#"<g id="n0">{dot}</g>"#);
    for level in 1..10 {
        let uses = format!(r##"<use href="#n{}"/>"##, level - 1).repeat(10);
        copies += &format!(r#"<g id="n{level}">{uses}</g>"#);
    }
    assert_refused("faces", &svg(4, 1, &copies), "copies written out");
}

#[test]
fn drawings_that_would_hold_up_the_window_are_refused() {
    let path =
        |step: &str, count, more: &str| format!(r#"<path {more} d="M0 0{}"/>"#, step.repeat(count));
    let sheet = |more: &str| format!(r#"<rect {more} width="4" height="1"/>"#);
    let filter = |steps: String| {
        format!(r#"<filter id="f">{steps}</filter>"#) + &sheet(r#"filter="url(#f)""#)
    };
    let within = |tag: &str, body: &str, user: &str| {
        let tile = r#"id="a" width="4" height="1" patternUnits="userSpaceOnUse""#;
        format!("<{tag} {tile}>{body}</{tag}>") + &sheet(&format!(r#"{user}="url(#a)""#))
    };
    let dashes = path("H4", 1, r#"stroke="red" stroke-dasharray=".0002""#);
    let wiggle = |count| path("l.001 .001l0-.001", count, "");
    for (body, cause) in [
        (dashes.clone(), "a path of over 5000"),
        (within("pattern", &dashes, "fill"), "a path of over 5000"),
        (within("mask", &dashes, "mask"), "a path of over 5000"),
        (within("clipPath", &wiggle(2_600), "clip-path"), "a path of over 5000"),
        (wiggle(2_000).repeat(7), "over 25000 segments"),
        (path("L4 1L0 0", 400, ""), "outlines over 3000"),
        (sheet("").repeat(201), "painted over 200"),
        (filter(r#"<feGaussianBlur stdDeviation="1"/>"#.repeat(20)), "painted over 200"),
        (
            filter(format!(
                r#"<feConvolveMatrix order="20" kernelMatrix="{}"/>"#,
                "1 ".repeat(400)
            )),
            "painted over 200",
        ),
        (
            within("pattern", &sheet(""), "fill").replacen(r#"width="4""#, r#"width="9999""#, 1),
            "painted over 200",
        ),
        (
            format!(r#"<marker id="m">{}</marker>"#, wiggle(500))
                + &path("l1 1", 900, r#"marker-mid="url(#m)""#),
            "copies written out",
        ),
        (
            format!("<style>{}</style>", "a{fill:red}".repeat(9_000)) + &"<g/>".repeat(3_000),
            "copies written out",
        ),
    ] {
        assert_refused("faces", &svg(4, 1, &body), cause);
    }
}

#[test]
fn pixel_art_shadows_and_the_games_own_art_are_within_the_limits() {
    let pixel = |at| format!(r#"<rect x="{}" y="{}" width="1" height="1"/>"#, at / 16, at % 16);
    let shadow = r#"<filter id="f"><feFlood/><feColorMatrix/><feOffset dy="1"/>
        <feGaussianBlur stdDeviation="1"/><feComposite/><feBlend/></filter>"#;
    let pixels: String = (0..4096).map(pixel).collect();
    let body = format!(r#"{shadow}<g filter="url(#f)">{pixels}</g>"#);
    theme_with(r#"sprites: "f""#, &svg(256, 16, &body)).unwrap();
    for (path, bytes) in crate::art::STOCK_FILES {
        assert_eq!(crate::config::svg::check(bytes).err(), None, "{path}");
    }
}

#[test]
fn built_in_sheets_need_no_file_and_come_with_a_base() {
    let named = theme_with(r#"faces: "built-in:molehill/faces.svg""#, b"").unwrap();
    let based = theme_with(r#"base: "molehill""#, b"").unwrap();
    assert_eq!(named.sheet(SheetKind::Faces).unwrap(), based.sheet(SheetKind::Faces).unwrap());
    let wrong = theme_with(r#"faces: "built-in:molehill/frame.svg""#, b"").unwrap_err();
    assert!(wrong.to_string().contains("built-in:molehill/faces.svg"), "{wrong}");
}
