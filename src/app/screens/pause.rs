//! The menu over the board.

use bevy::prelude::*;

use super::settings::SETTINGS_PAGE;
use super::statistics::STATISTICS;
use crate::app::base::{Navigate, Page};
use crate::app::board::{ActiveSession, Board};
use crate::app::game::ToTitle;
use crate::app::hud::Bars;
use crate::app::ui::{AddPage, GAP, Sheet, Tone, Type, column, grid};
use crate::messages::{describe, say};

pub fn plugin(app: &mut App) {
    app.add_page(Page::PAUSE, build).rebuild_pages_on::<Bars>();
}

fn build(mut sheet: Sheet, board: Res<Board>, session: Res<ActiveSession>, bars: Res<Bars>) {
    let (mut page, screen) = sheet.open();
    let (name, back) = match board.ending() {
        Some(_) => (say!("menu"), say!("back-to-board")),
        None => (say!("paused"), say!("resume")),
    };
    let mut heading = page.add(Node {
        align_items: AlignItems::Center,
        margin: UiRect::bottom(px(GAP)),
        ..column(GAP / 2.0)
    });
    heading.text(name, Type::Heading, heading.skin.theme.text);
    heading.note(say!(
        "paused-detail",
        board = describe(session.spec()),
        seconds = session.clock.time().as_secs()
    ));
    page.button(back, Navigate::Back, Tone::Primary);
    let mut list = page.add(grid(if screen.is_squat() { 2 } else { 1 }));
    for entry in bars.menu.iter().cloned() {
        list.button(entry.label, entry.action, Tone::Normal);
    }
    list.button(say!("title-screen"), ToTitle, Tone::Normal);
    let mut links = page.add(grid(3));
    for (label, to) in [
        (say!("statistics"), STATISTICS),
        (say!("settings"), SETTINGS_PAGE),
        (say!("controls"), Page::HELP),
    ] {
        links.small_button(label, Navigate::To(to), Tone::Quiet);
    }
}
