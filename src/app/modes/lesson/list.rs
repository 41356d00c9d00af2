//! The list of lessons.

use bevy::prelude::*;

use super::{StartLesson, is_passed, numbered_title};
use crate::app::art::Icon;
use crate::app::base::{Page, Storage};
use crate::app::ui::{
    AddPage, AutoFocus, Focusable, GAP, Sheet, Tone, Type, form_row, grid, spoken_value,
};
use crate::lessons;
use crate::messages::say;

pub const LESSONS: Page = Page("Learn");

pub fn plugin(app: &mut App) {
    app.add_page(LESSONS, build);
}

fn build(mut sheet: Sheet, mut storage: ResMut<Storage>) {
    let (mut page, screen) = sheet.open();
    let (skin, marks) = (page.skin, storage.marks());
    let next = lessons::all().iter().position(|lesson| !is_passed(lesson, &marks));
    page.heading(say!("learn"));
    let mut list = page.add(grid(if screen.is_squat() { 2 } else { 1 }));
    for (index, lesson) in lessons::all().iter().enumerate() {
        let (title, passed) = (numbered_title(index), is_passed(lesson, &marks));
        let tone = if next == Some(index) { Tone::Primary } else { Tone::Normal };
        let label = if passed { spoken_value(&title, say!("learn-done")) } else { title.clone() };
        let node = Node { padding: UiRect::horizontal(px(2.0 * GAP)), ..form_row() };
        let mut row = list
            .control(&label, StartLesson(index), tone, node)
            .with(Focusable)
            .with_if(next == Some(index), AutoFocus);
        row.text(title, Type::Body, skin.ink(tone));
        if passed {
            row.icon(Icon::Tick, skin.theme.accent);
        }
    }
}
