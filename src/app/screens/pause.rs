//! The menu over the board.

use bevy::prelude::*;

use super::{Context, grid};
use crate::app::action::Action;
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
    sheet.spawn((
        grid(if context.is_squat() { 2 } else { 1 }),
        children![
            skin.button(back, Action::Back, Tone::Primary),
            skin.button(say!("new-game"), Action::NewGame, Tone::Normal),
            skin.button(say!("same-board"), Action::SameBoard, Tone::Normal),
            skin.button(say!("settings"), Action::Open(Page::Settings), Tone::Normal),
            skin.button(say!("controls"), Action::Open(Page::Help), Tone::Normal),
            skin.button(say!("title-screen"), Action::ToTitle, Tone::Normal),
        ],
    ));
    if board.ending().is_none() {
        sheet.spawn(skin.button(say!("watch-solver"), Action::Autoplay, Tone::Quiet));
    }
}
