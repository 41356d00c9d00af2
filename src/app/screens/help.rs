//! The list of controls.

use bevy::prelude::*;

use super::{Context, heading, table};
use crate::app::sound;
use crate::app::ui::Type;
use crate::config::KeyCommand::{self, *};
use crate::config::Keys;
use crate::messages::say;

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let skin = &*context.skin;
    sheet.spawn(heading(skin, say!("controls")));
    sheet.spawn(skin.text(say!("help-goal"), Type::Small, skin.theme.text));
    if context.touch_screen.0 {
        let touch = [
            (say!("help-open"), say!("help-touch-open")),
            (say!("help-flag"), say!("help-touch-flag")),
            (say!("help-chord"), say!("help-touch-chord")),
            (say!("help-zoom"), say!("help-touch-zoom")),
            (say!("help-pan"), say!("help-touch-pan")),
        ];
        table(sheet, skin, say!("help-touch"), touch);
    }
    let mut clicks = [say!("help-mouse-open"), say!("help-mouse-flag")];
    if context.settings.overrides.swap_buttons(&context.settings.config) {
        clicks.reverse();
    }
    let [opens, flags] = clicks;
    let mouse = [
        (say!("help-open"), opens),
        (say!("help-flag"), flags),
        (say!("help-chord"), say!("help-mouse-chord")),
        (say!("help-zoom"), say!("help-mouse-zoom")),
        (say!("help-pan"), say!("help-mouse-pan")),
    ];
    table(sheet, skin, say!("help-mouse"), mouse);
    let keys = |commands: &[KeyCommand]| key_names(&context.settings.config.keys, commands);
    let mut keyboard = vec![
        (
            say!("help-cursor"),
            format!("{}\n{}", keys(&[Up, Left, Down, Right]), say!("help-keys-cursor-note")),
        ),
        (say!("help-open-or-chord"), keys(&[Open])),
        (say!("help-flag"), keys(&[Flag])),
        (say!("help-chord"), keys(&[Chord])),
        (say!("help-zoom-in"), keys(&[ZoomIn])),
        (say!("help-zoom-out"), keys(&[ZoomOut])),
        (say!("help-fit"), keys(&[Fit])),
        (say!("hint"), keys(&[Hint])),
        (say!("odds"), keys(&[Odds])),
        (say!("help-undo"), keys(&[Undo])),
        (say!("new-game"), keys(&[NewGame])),
        (say!("same-board"), keys(&[SameBoard])),
        (say!("menu"), keys(&[Menu])),
        (say!("controls"), keys(&[Help])),
    ];
    keyboard.extend(sound::IS_AVAILABLE.then(|| (say!("setting-muted"), keys(&[Mute]))));
    if context.settings.rules().cheat {
        keyboard
            .extend([(say!("x-ray"), keys(&[XRay])), (say!("coordinates"), keys(&[Coordinates]))]);
    }
    table(sheet, skin, say!("help-keyboard"), keyboard);
}

fn key_names(keys: &Keys, commands: &[KeyCommand]) -> String {
    let set_name = |set: Vec<&str>| match set[..] {
        ["Up", "Left", "Down", "Right"] => say!("key-arrows"),
        // A set such as W A S D stays on one line.
        _ if set.iter().all(|key| key.len() == 1) => set.join("\u{a0}"),
        _ => set.into_iter().map(key_name).collect::<Vec<_>>().join(" "),
    };
    keys.sets(commands).into_iter().map(set_name).collect::<Vec<_>>().join(", ")
}

/// A key with its name on its cap is called that in every language.
fn key_name(key: &str) -> String {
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
