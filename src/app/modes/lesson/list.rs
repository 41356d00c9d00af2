//! The list of lessons.

use bevy::prelude::*;

use super::{StartLesson, is_passed, numbered_title};
use crate::app::art::{Icon, Mark, Sketch};
use crate::app::base::{Navigate, Page, Storage};
use crate::app::modes::puzzle::PUZZLES;
use crate::app::ui::{AddPage, AutoFocus, GAP, Sheet, Tone, Type, grid, rest, row, spoken_value};
use crate::lessons;
use crate::messages::say;

pub const LESSONS: Page = Page("Learn");

pub fn plugin(app: &mut App) {
    app.add_page(LESSONS, build);
}

fn build(mut sheet: Sheet, mut storage: ResMut<Storage>) {
    let (mut page, screen) = sheet.open_wide();
    let (skin, marks) = (page.skin, storage.marks());
    let next = lessons::all().iter().position(|lesson| !is_passed(lesson, &marks));
    page.heading(say!("learn"));
    let mut puzzles =
        page.card(&say!("puzzles"), Navigate::To(PUZZLES), Tone::Normal, row(1.5 * GAP));
    puzzles.icon(Icon::Bulb, skin.theme.accent);
    puzzles.card_words(say!("puzzles"), say!("puzzles-note"), Tone::Normal);
    puzzles.icon(Icon::Right, skin.theme.text_dim);
    let mut list = page.add(grid(if screen.is_wide() { 2 } else { 1 }));
    for (index, lesson) in lessons::all().iter().enumerate() {
        let (title, passed) = (numbered_title(index), is_passed(lesson, &marks));
        let tone = if next == Some(index) { Tone::Primary } else { Tone::Normal };
        let label = if passed { spoken_value(&title, say!("learn-done")) } else { title.clone() };
        let mut row = list
            .card(&label, StartLesson(index), tone, row(1.5 * GAP))
            .with_if(next == Some(index), AutoFocus);
        let marks = lesson.named.iter().map(|&cell| (cell, Mark::Named)).collect();
        row.thumbnail(Sketch { marks, ..Sketch::of(&lesson.scene()) }, &screen);
        row.add(rest(0.0)).text(title, Type::Strong, skin.ink(tone));
        if passed {
            row.icon(Icon::Tick, skin.theme.accent);
        }
    }
}
