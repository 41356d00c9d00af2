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
    require_each!(FOR_SHAPES, track on background, track on panel);
    for (number, &digit) in (1..).zip(&theme.digits) {
        require(FOR_TEXT, &format!("digit {number} on open"), contrast(digit, theme.open));
    }
    let flag = contrast(theme.flag, theme.tile).max(contrast(theme.flag_pole, theme.tile));
    require(FOR_SHAPES, "flag or flag_pole on tile", flag);
    require_each_hint(theme, &mut require);
    found
}

fn require_each_hint(theme: &Theme, require: &mut impl FnMut(f64, &str, f64)) {
    let groups = (1..).zip(theme.groups).map(|(number, group)| (format!("group {number}"), group));
    let hints = [("safe", theme.hint_safe), ("mine", theme.hint_mine), ("clue", theme.hint_clue)];
    let hints = hints.map(|(name, colour)| (format!("hint_{name}"), colour));
    let mut marks = vec![("accent".to_owned(), theme.accent, theme.on_accent)];
    marks.extend(hints.into_iter().chain(groups).map(|(name, fill)| (name, fill, theme.hint_ink)));
    for (name, fill, ink) in marks {
        require(FOR_TEXT, &format!("the ink on {name}"), contrast(ink, fill));
        require(FOR_TEXT, &format!("{name} on background"), contrast(fill, theme.background));
        require(FOR_TEXT, &format!("{name} on panel"), contrast(fill, theme.panel));
        // A mark is outlined in its ink, so one of the two has to stand out.
        for (cell, ground) in [("tile", theme.tile), ("open", theme.open)] {
            let best = contrast(fill, ground).max(contrast(ink, ground));
            require(FOR_SHAPES, &format!("{name} or its ink on {cell}"), best);
        }
    }
    for percent in 0..=100 {
        let ground = theme.odds(f64::from(percent) / 100.0);
        require(FOR_TEXT, &format!("odds_text at {percent}%"), contrast(theme.odds_text, ground));
    }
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

#[test]
fn colours_that_mean_different_things_are_far_apart() {
    for theme in Config::built_in().themes {
        let Theme { hint_safe, hint_mine, hint_clue, accent, groups: [a, b, c, d], .. } = theme;
        for set in
            [&[hint_safe, hint_mine, hint_clue, accent][..], &[hint_safe, hint_mine, a, b, c, d]]
        {
            for (index, one) in set.iter().enumerate() {
                for other in &set[..index] {
                    let apart = (0..3).map(|at| u32::from(one.0[at].abs_diff(other.0[at])));
                    assert!(apart.sum::<u32>() >= 90, "{}: {one} and {other}", theme.name);
                }
            }
        }
    }
}
