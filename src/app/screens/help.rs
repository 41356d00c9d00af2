//! The list of controls.

use bevy::prelude::*;

use super::{Context, heading, table};
use crate::app::ui::Type;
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
    let mouse = [
        (say!("help-open"), say!("help-mouse-open")),
        (say!("help-flag"), say!("help-mouse-flag")),
        (say!("help-chord"), say!("help-mouse-chord")),
        (say!("help-zoom"), say!("help-mouse-zoom")),
        (say!("help-pan"), say!("help-mouse-pan")),
    ];
    table(sheet, skin, say!("help-mouse"), mouse);
    let keyboard = [
        (say!("help-cursor"), say!("help-keys-cursor")),
        (say!("help-open-or-chord"), say!("help-keys-open")),
        (say!("help-flag"), "F".into()),
        (say!("help-chord"), "C".into()),
        (say!("help-zoom"), say!("help-keys-zoom")),
        (say!("hint"), "H".into()),
        (say!("odds"), "P".into()),
        (say!("help-undo"), "U".into()),
        (say!("new-game"), "F2".into()),
        (say!("same-board"), "F3".into()),
        (say!("menu"), "Esc".into()),
        (say!("controls"), "F1".into()),
    ];
    let cheats = [(say!("x-ray"), "X".into()), (say!("coordinates"), "L".into())];
    let cheats = cheats.into_iter().filter(|_| context.settings.rules().cheat);
    table(sheet, skin, say!("help-keyboard"), keyboard.into_iter().chain(cheats));
}
