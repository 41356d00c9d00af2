//! Boards and replays from elsewhere.

use bevy::prelude::*;

use crate::app::base::Page;
use crate::app::game::Import;
use crate::app::platform;
use crate::app::ui::{AddPage, AutoFocus, GAP, Sheet, Tone};
use crate::messages::{Phrase, say};

pub const OPEN: Page = Page("Open");

pub fn plugin(app: &mut App) {
    app.add_page(OPEN, build);
}

fn build(mut sheet: Sheet) {
    let (mut page, _) = sheet.open();
    let spaced = Node { margin: UiRect::bottom(px(GAP)), ..default() };
    page.heading(say!("open"));
    page.button(say!("paste-code"), Import::Clipboard, Tone::Primary).with(AutoFocus);
    page.note(say!("paste-code-note")).with(spaced.clone());
    page.button(say!("open-file"), Import::File, Tone::Normal);
    let drop = platform::takes_drops().then(|| say!("open-file-drop"));
    page.note(Phrase::join(" ", [say!("open-file-note")].into_iter().chain(drop))).with(spaced);
}
