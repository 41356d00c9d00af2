//! What a valid config means.

use std::time::Duration;

use super::read;
use crate::config::{Animation, BUILT_IN_TEXT, Colour, Config, Draft, SheetKind, Theme, TileStyle};
use crate::rules::{FirstClick, Rules, Spec};

#[test]
fn the_built_in_rules_are_the_default_rules() {
    assert_eq!(Config::built_in().preferences.rules(), Rules::default());
}

#[test]
fn the_built_in_levels_are_the_classic_ones() {
    let levels = Config::built_in().levels;
    let levels: Vec<_> =
        levels.iter().map(|level| format!("{} {}", level.name, level.spec)).collect();
    assert_eq!(
        levels.join(", "),
        "beginner 9x9/10, intermediate 16x16/40, expert 30x16/99, tournament 8x8/10, relaxed 10x10/10"
    );
}

#[test]
fn each_built_in_theme_gives_every_colour() {
    let code = BUILT_IN_TEXT.lines().filter(|line| !line.trim().starts_with("//"));
    let written: usize = code.map(|line| line.matches("\"#").count()).sum();
    assert_eq!(written, format!("{:?}", Config::built_in().themes).matches("Colour(").count());
}

#[test]
fn a_file_that_changes_nothing_is_the_built_in_config() {
    for text in [
        "",
        " // nothing\n/* at /* all */ */",
        "()",
        "( )",
        "(levels: {}, themes: {\"Dark\": ()}, rules: (), animation: (\n))",
        "(theme: None) // no line end",
        BUILT_IN_TEXT,
    ] {
        assert_eq!(read(text), Ok(Config::built_in()), "{text}");
    }
}

#[test]
fn every_spelling_gives_the_same_config() {
    let plain = read(r##"(theme: "light", cell_size: 20, rules: (first_click: safe))"##).unwrap();
    assert_eq!((plain.theme().name.as_str(), plain.preferences.cell_size), ("light", 20));
    assert_eq!(
        plain.preferences.rules(),
        Rules { first_click: FirstClick::Safe, ..Rules::default() }
    );
    for text in [
        r##"(rules: (first_click: "safe",), cell_size: 0x14, theme: "LIGHT",)"##,
        r##"Config(theme: Some("light"), cell_size: Some(20), rules: Rules(first_click: Safe))"##,
        r##"#![enable(implicit_some)] (theme: r#"light"#, cell_size: 20, rules: (first_click: safe))"##,
        r##"{"theme": "light", "cell_size": 20, "rules": {"first_click": "safe"}}"##,
        "(theme:\u{a0}\"light\" /* it's \"( */, cell_size\n:\n20, rules: (first_click: safe // a\n))",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn an_accent_in_a_legacy_encoding_is_harmless_in_a_comment() {
    assert_eq!(read(b"// caf\xe9\n()"), Ok(Config::built_in()));
}

#[test]
fn a_new_theme_starts_from_its_base_and_goes_last() {
    let config = read(
        r##"(theme: "plum", themes: {
            "Plum": (background: "#2b1237"),
            "ash": (base: "classic", tile_style: "flat"),
            "light": (mine: "123"),
        })"##,
    )
    .unwrap();
    let built_in = Config::built_in();
    let base = |name| built_in.theme_named(name).unwrap().clone();
    let plum =
        Theme { name: "Plum".into(), background: Colour([0x2b, 0x12, 0x37]), ..base("dark") };
    let ash = Theme { name: "ash".into(), tile_style: TileStyle::Flat, ..base("classic") };
    let light = Theme { mine: Colour([0x11, 0x22, 0x33]), ..base("light") };
    assert_eq!(config.theme(), &plum);
    let [dark, classic, contrast, molehill] = ["dark", "classic", "contrast", "molehill"].map(base);
    assert_eq!(config.themes, [dark, light, classic, contrast, molehill, plum, ash]);
}

#[test]
fn levels_merge_by_name() {
    let text = r#"(levels: {"tiny": (width: 2, height: 1, mines: 1), "EXPERT": (mines: 120)})"#;
    let config = read(text).unwrap();
    assert_eq!(
        (config.levels[2].name.as_str(), Ok(config.levels[2].spec)),
        ("expert", Spec::new(30, 16, 120))
    );
    assert_eq!(config.level_named("Tiny"), Ok(&config.levels[5]));
    assert_eq!(
        config.level_named("huge").unwrap_err().to_string(),
        "unknown level \"huge\": the levels are beginner, intermediate, expert, tournament, relaxed, tiny"
    );
}

#[test]
fn each_animation_field_sets_its_own_time() {
    let text = "(animation: (enabled: false, ripple_step_ms: 0, ripple_max_ms: 2, reveal_ms: 3,
        flag_ms: 4, explosion_ms: 5, win_ms: 10000))";
    let [ripple_step, ripple_max, reveal, flag, explosion, win] =
        [0, 2, 3, 4, 5, 10_000].map(Duration::from_millis);
    let expected =
        Animation { enabled: false, ripple_step, ripple_max, reveal, flag, explosion, win };
    assert_eq!(read(text).unwrap().animation, expected);
}

#[test]
fn a_file_named_twice_is_listed_and_decoded_once() {
    let text = r#"(themes: {"dark": (sprites: "good.png"), "light": (sprites: "good.png")})"#;
    assert_eq!(Draft::parse("c", text.as_bytes()).unwrap().files(), ["good.png"]);
    let config = read(text).unwrap();
    let sheet = |name| config.theme_named(name).unwrap().sheet(SheetKind::Sprites).unwrap();
    assert!(std::ptr::eq(sheet("dark"), sheet("light")));
}
