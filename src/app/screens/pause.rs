//! The menu over the board.

use bevy::prelude::*;

use super::{Context, grid};
use crate::app::action::{Action, Playback};
use crate::app::state::Page;
use crate::app::ui::{GAP, Tone, Type, column};
use crate::messages::{describe, say};

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let skin = &*context.skin;
    let Some(board) = &context.board else { return };
    let (name, back) = match board.ending() {
        Some(_) => (say!("menu"), say!("back-to-board")),
        None => (say!("paused"), say!("resume")),
    };
    let seconds = context.clock.elapsed(**context.now).as_secs();
    sheet.spawn((
        Node {
            align_items: AlignItems::Center,
            margin: UiRect::bottom(px(GAP)),
            ..column(GAP / 2.0)
        },
        children![
            skin.text(name, Type::Heading, skin.theme.text),
            skin.text(
                say!("paused-detail", board = describe(board.spec()), seconds = seconds),
                Type::Small,
                skin.theme.text_dim
            ),
        ],
    ));
    sheet.spawn(skin.button(back, Action::Back, Tone::Primary));
    let watched = board.identity().watched;
    let mut entries =
        vec![(say!("new-game"), Action::NewGame), (say!("same-board"), Action::SameBoard)];
    if board.identity().lesson.is_some() {
        entries = vec![
            (say!("lesson-restart"), Action::SameBoard),
            (say!("lesson-list"), Action::Open(Page::Learn)),
        ];
    } else if watched {
        entries.push((say!("take-over"), Action::Playback(Playback::TakeOver)));
    } else if board.ending().is_some() {
        entries.push((say!("watch-replay"), Action::Watch(board.identity().id)));
    }
    entries.extend(match watched || board.ending().is_some() {
        _ if board.identity().lesson.is_some() => None,
        true => Some((say!("details"), Action::Open(Page::Result))),
        false => Some((say!("watch-solver"), Action::Autoplay)),
    });
    entries.push((say!("title-screen"), Action::ToTitle));
    sheet.spawn(grid(if context.is_squat() { 2 } else { 1 })).with_children(|list| {
        for (label, action) in entries {
            list.spawn(skin.button(label, action, Tone::Normal));
        }
    });
    sheet.spawn(grid(3)).with_children(|list| {
        for (label, page) in [
            (say!("statistics"), Page::Statistics),
            (say!("settings"), Page::Settings),
            (say!("controls"), Page::Help),
        ] {
            list.spawn(skin.small_button(label, Action::Open(page), Tone::Quiet));
        }
    });
}
