//! The rules of the screens, held on a tour of them all. `SCREENS_ALL=1` takes the tour in every
//! language, look and interface size together, and not only in each of them once.

use std::collections::HashMap;

use bevy::prelude::*;
use image::ImageFormat;

use crate::harness::*;
use crate::monkey::sight::translations;
use crate::pictures::blotted;

const WINDOWS: [(f32, f32); 7] = [
    (320.0, 568.0),
    (390.0, 844.0),
    (640.0, 360.0),
    (820.0, 1180.0),
    (960.0, 1000.0),
    (1280.0, 720.0),
    (1920.0, 1080.0),
];
const LANGUAGES: [&str; 9] = ["en", "pl", "pt", "ru", "uk", "de", "es", "ja", "zh"];
const LOOKS: [&str; 6] = ["classic", "dark", "molehill", "light", "contrast", "skin"];
/// A window takes as much of the last as it has room for.
const INTERFACE_SIZES: [u32; 6] = [75, 100, 125, 150, 175, 200];

fn start(language: &str, look: &str, percent: u32) -> Player {
    let folder = tempfile::tempdir().unwrap();
    let skin = folder.path().join("skin.bmp");
    image::RgbImage::from_pixel(144, 122, image::Rgb([192; 3])).save(&skin).unwrap();
    let config =
        format!(r#"(accessibility: (ui_scale: {percent}), themes: {{"skin": (skin: {skin:?})}})"#);
    let mut player =
        Player::configured(&config, BOARD, &format!("--lang {language} --theme {look}"));
    // The game watches the skin's file.
    player.others.push(folder);
    player
}

impl Player {
    /// Waits for as long as this message shows.
    fn outwait(&mut self, key: &str) -> &mut Self {
        let words = translations(key);
        self.frame().until(|player| !player.text().lines().any(|line| words.contains(&line)))
    }

    fn await_control(&mut self, key: &str) -> &mut Self {
        self.until(|player| player.find(key).is_some())
    }
}

/// Calls `look` with the name of each screen as it shows.
fn tour(player: &mut Player, mut look: impl FnMut(&mut Player, &str)) {
    look(player.keys("Up Right Right Right Space").frame(), "play");
    look(player.keys("h h").outwait("status-thinking"), "hint");
    look(player.keys("F3 Space Left Left Left Space").await_control("show-proof"), "loss");
    look(player.keys("h").frame(), "proof");
    look(player.keys("y Down Down Down Space").outwait("status-thinking"), "answer");
    look(player.drop_file("cut.evf", &[4, 128]), "notice");
    look(player.keys("Esc").frame(), "pause");
    look(player.press("details"), "details");
    look(
        player.keys("Esc").frame().press("review").wait(9000).await_control("puzzle-find-move"),
        "review",
    );
    look(player.press("puzzle-find-move"), "puzzle");
    look(player.press("hint"), "puzzle nudge");
    look(player.press("puzzle-leave").press("coach").wait(500).wait(500), "coach");
    look(player.press("more-tools"), "tools");
    look(player.press("race-start"), "race");
    look(player.resize(800.0, 800.0).wait(500).open(1, 4).clear(1000), "end of a race");
    look(player.keys("1").wait(500).open(5, 5).clear(1000), "win");
    player.keys("F3").wait(500).open(5, 5).keys("Esc").frame();
    look(player.press("title-screen"), "title");
    look(player.press("guesses-fair"), "title");
    look(player.press("setting-no-guess"), "title");
    for pages in [
        &["statistics", "history-all"][..],
        &["settings", "settings-game"],
        &["learn"],
        &["calendar"],
        &["more", "custom"],
    ] {
        pages.iter().for_each(|page| look(player.press(page).outwait("puzzles-reviewing"), page));
        player.keys("Esc Esc").frame();
    }
    look(player.press("settings").press("house-rules"), "house rules");
    look(player.keys("F1").frame(), "help");
    look(player.keys("Esc Esc Esc").frame().press("daily").keys("p").frame(), "question");
    look(player.press("daily-help-yes"), "daily");
    look(player.resize(800.0, 800.0).wait(500).open(8, 8).clear(1000), "end of a daily");
    player.keys("Esc").frame().press("title-screen").press("guesses-fair");
    look(player.keys("3").frame(), "fair expert");
    player.keys("Esc").frame().press("title-screen").press("learn").wait(500).keys("Enter").frame();
    look(player.keys("h h").outwait("status-thinking"), "lesson");
    player.press("puzzle-next").press("puzzle-next").press("puzzle-next");
    look(player.keys("h").outwait("status-thinking"), "path");
    look(player.press("dismiss").keys("t").frame(), "pencil");
    player.drop_picture(&blotted(), ImageFormat::Png).await_control("picture-compare");
    look(player, "unsure cell");
    look(player.press("picture-compare"), "picture");
    look(
        player.press("analyse").wait(500).keys("Enter").await_control("show-proof"),
        "picture's position",
    );
    look(
        player.drop_file("position.txt", b"3x3x?\nHHH\n121\n000").outwait("status-thinking"),
        "analysis",
    );
    look(player.keys("h").frame(), "analysis proof");
    look(player.keys("Esc").frame().press("analyse-setup"), "position");
}

fn faults(language: &str, look: &str, percent: u32) -> Vec<String> {
    let (mut faults, mut back_arrows) = (Vec::new(), HashMap::new());
    tour(&mut start(language, look, percent), |player, screen| {
        for (number, (width, height)) in WINDOWS.into_iter().enumerate() {
            let mut found = player.frame().resize(width, height).misfits();
            let is_usual = percent == 100 && (width == 390.0 || width == 1280.0);
            if screen == "title" && is_usual && player.scrolls() {
                found.push("it scrolls".into());
            }
            if let Some(arrow) = player.find("back")
                && *back_arrows.entry(number).or_insert(arrow) != arrow
            {
                found.push("its back arrow has moved".into());
            }
            let place = format!("{language} {look} {percent}% {width}x{height} {screen}");
            faults.extend(found.iter().map(|fault| format!("{place}: {fault}")));
        }
    });
    faults
}

/// Each language takes two looks and two interface sizes, so that between them all are toured.
fn check(number: usize) {
    let mut tours = vec![
        (LOOKS[number % 6], 100),
        (LOOKS[(number + 5) % 6], [200, 75, 125, 200, 150][number % 5]),
    ];
    if std::env::var_os("SCREENS_ALL").is_some() {
        tours = LOOKS.iter().flat_map(|&look| INTERFACE_SIZES.map(|size| (look, size))).collect();
    }
    let found = tours.into_iter().flat_map(|(look, size)| faults(LANGUAGES[number], look, size));
    let found: Vec<_> = found.collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn english_keeps_the_rules() {
    check(0);
}

#[test]
fn polish_keeps_the_rules() {
    check(1);
}

#[test]
fn portuguese_keeps_the_rules() {
    check(2);
}

#[test]
fn russian_keeps_the_rules() {
    check(3);
}

#[test]
fn ukrainian_keeps_the_rules() {
    check(4);
}

#[test]
fn german_keeps_the_rules() {
    check(5);
}

#[test]
fn spanish_keeps_the_rules() {
    check(6);
}

#[test]
fn japanese_keeps_the_rules() {
    check(7);
}

#[test]
fn chinese_keeps_the_rules() {
    check(8);
}

#[test]
fn a_line_that_just_fits_its_column_does_not_wrap_over_the_next_row() {
    for (language, look, percent, (width, height)) in
        [("de", "classic", 125, (390.0, 844.0)), ("pt", "dark", 150, (820.0, 1180.0))]
    {
        let mut player = start(language, look, percent);
        let misfits = player.keys("F1").frame().resize(width, height).misfits();
        assert!(player.page().is_some() && misfits.is_empty(), "{language}: {misfits:?}");
    }
}

#[test]
fn every_language_is_toured() {
    let folders = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/messages"));
    assert_eq!(folders.unwrap().count(), LANGUAGES.len());
}

#[test]
fn no_control_moves_while_its_screen_stays() {
    for (number, (width, height)) in WINDOWS.into_iter().enumerate() {
        let mut player = start(LANGUAGES[number * 4 % 9], LOOKS[number % 6], 100);
        let stays = |player: &mut Player, changes: &[fn(&mut Player) -> &mut Player]| {
            let mut places = HashMap::new();
            player.frame().resize(width, height);
            for change in changes {
                let controls = change(player).outwait("status-thinking").settle().controls();
                let board =
                    (player.page().is_none()).then(|| ("board".to_owned(), player.middle(1, 1)));
                let is_unique =
                    |label: &str| controls.iter().filter(|it| it.0 == label).count() < 2;
                for (label, place) in
                    controls.iter().filter(|it| is_unique(&it.0)).cloned().chain(board)
                {
                    let first = *places.entry(label.clone()).or_insert(place);
                    assert_eq!(place, first, "{label} in {width}x{height}");
                }
            }
        };
        stays(
            &mut player,
            &[
                |it| it,
                |it| it.keys("Up Right Right Right Space"),
                |it| it.keys("p"),
                |it| it.keys("h"),
                |it| it.keys("h"),
                |it| it.keys("h"),
                |it| it.keys("y"),
                |it| it.drop_file("cut.evf", &[4, 128]),
            ],
        );
        player.keys("Left Left Left Space").frame().press("review").wait(9000);
        player.await_control("puzzle-find-move");
        stays(&mut player, &[|it| it, |it| it.keys("Left"), |it| it.keys("n"), |it| it.keys("Up")]);
        player.keys("1").wait(500).open(5, 5).clear(1000).keys("Esc").frame().press("title-screen");
        stays(
            &mut player,
            &[|it| it, |it| it.press("guesses-fair"), |it| it.press("setting-no-guess")],
        );
    }
}
