//! What a player is told about a config that is wrong.

use proptest::prelude::*;

use super::read;
use crate::config::BUILT_IN_TEXT;
use crate::rules::testing::seeded;

/// In `picture`, `|` is a line break with comments around it, and `@` marks the line at fault.
#[track_caller]
fn assert_mistake(picture: &str, cause: &str) {
    let text = picture.replace('|', " /* one */ // two\n// three\n\n");
    let line = 1 + text[..text.find('@').unwrap()].matches('\n').count();
    let message = read(text.replace('@', "")).unwrap_err().to_string();
    assert!(
        message.starts_with(&format!("c:{line}: ")) && message.contains(cause),
        "line {line}: {message}"
    );
}

#[test]
fn wrong_names() {
    assert_mistake(
        "(|@colour|:|1|)",
        "unknown field `colour`: the fields here are theme, cell_size",
    );
    assert_mistake(r#"(themes: {"a": (|@backgrond: "123"|)})"#, "did you mean `background`?");
    assert_mistake(r#"(theme: "a",|@themess: {"a": ()}|)"#, "did you mean `themes`?");
    assert_mistake("(rules: (|@undo: None|))", "unknown field `undo`");
    assert_mistake(r#"(|@theme: "plum",|)"#, r#"unknown theme "plum": the themes are dark, light"#);
    assert_mistake(r#"(themes: {"a": (), "b": (|@base: "a"|)})"#, "base must be a built-in theme");
    assert_mistake(r#"(themes: {|@" ": ()|})"#, "a name cannot be empty");
    assert_mistake(
        "(cell_size: 20,|@cell_size: 20|)",
        "`cell_size` is given twice: first on line 1",
    );
    assert_mistake(r#"(themes: {"a": (),|@"A": (|)})"#, "`A` is given twice");
}

#[test]
fn wrong_values() {
    for size in ["11", "97", "-20", "20.5", "\"20\"", "99999999999999999999"] {
        let cause = format!("cell_size must be a whole number from 12 to 96, not {size}");
        assert_mistake(&format!("(|@cell_size: {size}|)"), &cause);
    }
    assert_mistake("(animation: (|@win_ms: 10001|))", "from 0 to 10000");
    assert_mistake("(animation: (|@enabled: yes|))", "enabled must be true or false, not yes");
    assert_mistake("(rules: (|@first_click: lucky|))", "must be safe or opening or any, not lucky");
    assert_mistake("(|@rules: classic|)", "rules must be fields in brackets");
    assert_mistake("(|@theme: dark|)", "theme must be text in double quotes");
    assert_mistake("(|@themes: {plum: ()}|)", "names in quotes");
    assert_mistake(r#"(themes: {"a": (|@tile: "blue"|)})"#, "tile must be a colour");
    assert_mistake(r#"(themes: {"a": (digits: ["123",|@"12",|"123"])})"#, "not \"12\"");
    assert_mistake(r#"(themes: {"a": (|@digits: ["123"]|)})"#, "needs 8 colours, not 1");
}

#[test]
fn impossible_levels() {
    assert_mistake(
        r#"(levels: {"a": (width: 3, height: 3,|@mines: 9|)})"#,
        "takes 1 to 8 mines, not 9",
    );
    assert_mistake(
        r#"(levels: {"a": (|@width: 256,|height: 3, mines: 1)})"#,
        "from 1 to 255, not 256",
    );
    assert_mistake(
        r#"(levels: {|@"expert": (width: 2)|})"#,
        "a 2x16 board takes 1 to 31 mines, not 99",
    );
    assert_mistake(r#"(levels: {|@"a": (|width: 3, mines: 1)})"#, "lacks `height`");
}

#[test]
fn unusable_files() {
    assert_mistake(
        r#"(themes: {"a": (|@sprites: "no.png"|)})"#,
        "\"no.png\": there is no such file",
    );
    assert_mistake(r#"(themes: {"a": (|@sprites: "square.png"|)})"#, "it is 32x32 pixels");
    assert_mistake(r#"(themes: {"a": (sprites: "good.png",|@font: "good.png"|)})"#, "not a TTF");
    assert_mistake(r#"(themes: {"a": (|@sprites: "art\tiles.png"|)})"#, "in place of `\\`");
    assert_mistake(r#"(themes: {"a": (|@sprites: "art\my.png"|)})"#, "in place of `\\`");
}

#[test]
fn slips_of_syntax() {
    assert_mistake(r#"(|@cell_size: 20|theme: "dark")"#, "a comma is missing before `theme:`");
    assert_mistake("(cell_size: 20,|@theme = \"dark\"|)", "expected colon");
    assert_mistake("(|@cell_size = 20|)", "fields go in brackets");
    assert_mistake("(|cell_size:|@)", "cannot read `)`");
    assert_mistake("(|@theme: \"dark,\nrules: (first_click: \"any\"))", "a quote is missing");
    assert_mistake("(|@theme: 'dark'|)", "straight double quotes");
    assert_mistake(r#"(themes: {"a": (|@sprites: art/x.png|)})"#, "straight double quotes");
    assert_mistake("(|@theme: “dark”|)", "straight double quotes");
    assert_mistake(r#"(themes: {"a": (|@tile: #123456|)})"#, "a colour goes in quotes");
    assert_mistake("|@# mine|()", "a comment starts with `//`");
    assert_mistake("|@theme: \"dark\"|", "fields go in brackets");
    assert_mistake("(|@cell_size: 20,|", "the file ends before its closing `)`");
    assert_mistake(r#"(themes: {"a": (),|@)"#, "cannot read `)`");
    assert_mistake("()|@cell_size: 20|", "trailing characters");
    assert_mistake("(|@/* open)", "a comment");
}

#[test]
fn a_name_in_a_legacy_encoding_is_not_guessed() {
    let message = read(b"(themes: {\n\"caf\xe9\": ()})").unwrap_err().to_string();
    assert_eq!(message, "c:2: a letter here cannot be read: save the file as UTF-8");
}

#[test]
fn absurd_files_are_refused() {
    assert_mistake(&format!("@{}", "(".repeat(500_000)), "nested too deeply");
    assert_mistake(&format!("@(theme: {}", "Some(".repeat(100_000)), "nested too deeply");
    assert_mistake(&format!("@{}", "/*".repeat(500_000)), "a comment");
    let themes: String = (0..101).map(|number| format!("\"{number}\": (),")).collect();
    assert_mistake(&format!("@(themes: {{{themes}}})"), "at most 100");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_config_is_read_or_gets_one_line_within_the_file(
        at in 0..BUILT_IN_TEXT.len(),
        dropped in 0..4_usize,
        typed in r#"[(){}\[\]"'\\/*#:,.\nr0-9a-fé-]{0,3}"#,
    ) {
        let mut bytes = BUILT_IN_TEXT.as_bytes().to_vec();
        bytes.splice(at..bytes.len().min(at + dropped), typed.bytes());
        if let Err(error) = read(&bytes) {
            let message = error.to_string();
            let line: usize = message.split(':').nth(1).unwrap().parse().unwrap();
            prop_assert!(line <= bytes.split(|&byte| byte == b'\n').count(), "{message}");
            prop_assert_eq!(message.lines().count(), 1);
        }
    }
}

#[test]
fn wrong_keys() {
    assert_mistake(r#"(keys: (|@flag: "F"|))"#, "flag must be keys in square brackets");
    assert_mistake(r#"(keys: (|@flags: ["F"]|))"#, "did you mean `flag`?");
    for key in ["F13", "", " ", "ж"] {
        assert_mistake(&format!("(keys: (flag: [|@\"{key}\"|]))"), "must be one ASCII character");
    }
    assert_mistake(
        r#"(keys: (mute: ["q"],|@up: ["Q"]|))"#,
        r#"the key "Q" is bound twice: first to mute on line 1"#,
    );
}

#[test]
fn wrong_sound_and_accessibility() {
    assert_mistake("(sound: (|@volume: 101|))", "from 0 to 100");
    assert_mistake(r#"(sound: (|@win: "good.png"|))"#, "it is not a WAV file");
    assert_mistake(r#"(sound: (|@win: "gone.wav"|))"#, r#"cannot use the sound "gone.wav""#);
    assert_mistake("(accessibility: (|@ui_scale: 74|))", "from 75 to 200");
    assert_mistake("(accessibility: (|@long_press_ms: 1501|))", "from 200 to 1500");
}
