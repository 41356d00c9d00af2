//! The built-in themes against WCAG 2's level AA.

use crate::config::{Colour, Config, Theme};

const FOR_TEXT: f64 = 4.5;
const FOR_SHAPES: f64 = 3.0;

fn luminance(Colour(channels): Colour) -> f64 {
    let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
        dark if dark <= 0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn contrast(one: Colour, other: Colour) -> f64 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

fn shortfalls(theme: &Theme) -> Vec<String> {
    let mut found = Vec::new();
    let mut require = |least: f64, pair: &str, ratio: f64| {
        if ratio < least {
            found.push(format!("{}: {pair} is {ratio:.2}:1, under {least}:1", theme.name));
        }
    };
    macro_rules! require_each {
        ($least:expr, $($ink:ident on $ground:ident),*) => {
            $(require($least, stringify!($ink on $ground), contrast(theme.$ink, theme.$ground));)*
        };
    }
    require_each!(FOR_TEXT, text on background, text_dim on background, danger on background);
    require_each!(FOR_TEXT, text on panel, text_dim on panel, danger on panel);
    require_each!(FOR_TEXT, accent on background, accent on panel, on_accent on accent);
    require_each!(FOR_TEXT, background on danger, segment_on on display, question on tile);
    require_each!(FOR_SHAPES, mine on open, hit_mine on hit, cursor on tile, cursor on open);
    for (number, &digit) in (1..).zip(&theme.digits) {
        require(FOR_TEXT, &format!("digit {number} on open"), contrast(digit, theme.open));
    }
    let flag = contrast(theme.flag, theme.tile).max(contrast(theme.flag_pole, theme.tile));
    require(FOR_SHAPES, "flag or flag_pole on tile", flag);
    found
}

#[test]
fn contrast_is_measured_as_wcag_defines_it() {
    let on_white = |colour| format!("{:.2}", contrast(Colour(colour), Colour([255; 3])));
    assert_eq!([[0; 3], [0x76; 3], [0, 0, 255]].map(on_white), ["21.00", "4.54", "8.59"]);
}

#[test]
fn every_built_in_theme_is_legible() {
    let found: Vec<_> = Config::built_in().themes.iter().flat_map(shortfalls).collect();
    assert!(found.is_empty(), "{found:#?}");
}
