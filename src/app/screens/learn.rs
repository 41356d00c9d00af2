//! The list of lessons.

use bevy::prelude::*;

use super::{Context, form_row, grid, heading};
use crate::app::action::Action;
use crate::app::art::Icon;
use crate::app::ui::{AutoFocus, Focusable, GAP, Tone, Type};
use crate::lessons;
use crate::messages::say;

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let (skin, passed) = (&*context.skin, &context.progress.passed);
    let next = passed.iter().position(|&passed| !passed);
    sheet.spawn(heading(skin, say!("learn")));
    sheet.spawn(grid(if context.is_squat() { 2 } else { 1 })).with_children(|list| {
        for (index, (lesson, &passed)) in lessons::all().iter().zip(passed).enumerate() {
            let tone = if next == Some(index) { Tone::Primary } else { Tone::Normal };
            let title = say!("lesson-place", number = index + 1, title = lesson.title());
            let label =
                if passed { format!("{title}: {}", say!("learn-done")) } else { title.clone() };
            let node = Node { padding: UiRect::horizontal(px(2.0 * GAP)), ..form_row() };
            let mut row =
                list.spawn((skin.control(&label, Action::Lesson(index), tone, node), Focusable));
            row.insert_if(AutoFocus, || next == Some(index)).with_child(skin.text(
                title,
                Type::Body,
                skin.ink(tone),
            ));
            if passed {
                row.with_child(skin.icon(Icon::Tick, skin.theme.accent));
            }
        }
    });
}
