//! The list of controls.

use bevy::prelude::*;

use crate::app::services::{Page, Screen, Settings};
use crate::app::ui::{AddPage, Sheet, Type, Ui};
use crate::config::KeyCommand::{self, *};
use crate::config::Keys;
use crate::messages::{Phrase, say};

pub fn plugin(app: &mut App) {
    app.add_page(Page::Help, build);
}

fn build(mut sheet: Sheet, settings: Res<Settings>) {
    let (mut page, screen) = sheet.open(say!("controls"));
    page.text(say!("help-goal"), Type::Small, page.skin.theme.text);
    page.columns(
        screen.is_wide(),
        [&mut |left| pointing(left, &settings, screen), &mut |right| keyboard(right, &settings)],
    );
}

fn pointing(page: &mut Ui, settings: &Settings, screen: Screen) {
    if screen.is_touched {
        let touch = [
            (say!("help-open"), say!("help-touch-open")),
            (say!("help-flag"), say!("help-touch-flag")),
            (say!("help-chord"), say!("help-touch-chord")),
            (say!("help-zoom"), say!("help-touch-zoom")),
            (say!("help-pan"), say!("help-touch-pan")),
        ];
        page.table(say!("help-touch"), touch);
    }
    let mut clicks = [say!("help-mouse-open"), say!("help-mouse-flag")];
    if settings.swap_buttons {
        clicks.reverse();
    }
    let [opens, flags] = clicks;
    let mouse = [
        (say!("help-open"), opens),
        (say!("help-flag"), Phrase::join(", ", [flags, say!("help-mouse-flag-too")])),
        (say!("help-chord"), say!("help-mouse-chord")),
        (say!("help-zoom"), say!("help-mouse-zoom")),
        (say!("help-pan"), say!("help-mouse-pan")),
    ];
    page.table(say!("help-mouse"), mouse);
    let keys = |commands: &[KeyCommand]| key_names(&settings.config.keys, commands);
    let replay = [
        (Phrase::join(", ", [say!("play"), say!("pause")]), keys(&[Open])),
        (say!("move-back"), keys(&[Left])),
        (say!("move-on"), keys(&[Right])),
        (say!("help-replay-speed"), keys(&[Up, Down])),
    ];
    page.table(say!("watch-replay-short"), replay);
}

fn keyboard(page: &mut Ui, settings: &Settings) {
    let keys = |commands: &[KeyCommand]| key_names(&settings.config.keys, commands);
    let mut keyboard = vec![
        (
            say!("help-cursor"),
            Phrase::join("\n", [keys(&[Up, Left, Down, Right]), say!("help-keys-cursor-note")]),
        ),
        (say!("help-open-or-chord"), keys(&[Open])),
        (say!("help-flag"), keys(&[Flag])),
        (say!("help-chord"), keys(&[Chord])),
        (say!("help-zoom-in"), keys(&[ZoomIn])),
        (say!("help-zoom-out"), keys(&[ZoomOut])),
        (say!("help-fit"), keys(&[Fit])),
        (say!("hint"), keys(&[Hint])),
        (say!("help-why"), keys(&[Why])),
        (say!("step-back"), keys(&[StepBack])),
        (say!("step-on"), keys(&[StepOn])),
        (say!("odds"), keys(&[Odds])),
        (say!("pencil-marks"), keys(&[Pencil])),
        (say!("pencil-tint"), keys(&[Tint])),
        (say!("pencil-wipe-all"), keys(&[Wipe])),
        (say!("help-undo"), keys(&[Undo])),
        (say!("new-game"), keys(&[NewGame])),
        (say!("same-board"), keys(&[SameBoard])),
        (say!("help-levels"), keys(&[Level1, Level2, Level3])),
        (say!("menu"), keys(&[Menu])),
        (say!("controls"), keys(&[Help])),
    ];
    keyboard.extend(settings.guesses.are_judged().then(|| (say!("may-guess"), keys(&[MayGuess]))));
    keyboard.push((say!("setting-muted"), keys(&[Mute])));
    if settings.rules().cheat {
        keyboard
            .extend([(say!("x-ray"), keys(&[XRay])), (say!("coordinates"), keys(&[Coordinates]))]);
    }
    page.table(say!("help-keyboard"), keyboard);
}

fn key_names(keys: &Keys, commands: &[KeyCommand]) -> Phrase {
    let set_name = |set: Vec<&str>| match set[..] {
        ["Up", "Left", "Down", "Right"] => say!("key-arrows"),
        // A set such as W A S D stays on one line.
        _ if set.iter().all(|key| key.len() == 1) => set.join("\u{a0}").into(),
        _ => Phrase::join(" ", set.into_iter().map(key_name)),
    };
    Phrase::join(", ", keys.sets(commands).into_iter().map(set_name))
}

/// A key with its name on its cap is called that in every language.
fn key_name(key: &str) -> Phrase {
    match key {
        "Space" => say!("key-space"),
        "Up" => say!("key-up"),
        "Down" => say!("key-down"),
        "Left" => say!("key-left"),
        "Right" => say!("key-right"),
        "Escape" => "Esc".into(),
        printed => printed.into(),
    }
}
