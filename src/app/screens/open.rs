//! Boards and replays from elsewhere.

use bevy::prelude::*;

use super::{Context, heading};
use crate::app::action::Action;
use crate::app::ui::{AutoFocus, GAP, Tone, Type};
use crate::messages::say;

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let skin = &*context.skin;
    let note = |words| {
        (
            skin.text(words, Type::Small, skin.theme.text_dim),
            Node { margin: UiRect::bottom(px(GAP)), ..default() },
        )
    };
    sheet.spawn(heading(skin, say!("open")));
    sheet.spawn((skin.button(say!("paste-code"), Action::PasteCode, Tone::Primary), AutoFocus));
    sheet.spawn(note(say!("paste-code-note")));
    sheet.spawn(skin.button(say!("open-file"), Action::PickFile, Tone::Normal));
    sheet.spawn(note(say!("open-file-note")));
}
