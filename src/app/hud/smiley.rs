//! The smiley: the game's mood, and the button for a new game.

use bevy::prelude::*;

use crate::app::art::{Face, Picture, Skin};
use crate::app::board::Board;
use crate::app::game::Shortcut;
use crate::app::input::Pointer;
use crate::app::ui::{Tone, Ui, row};
use crate::messages::say;
use crate::rules::Outcome;

#[derive(Component)]
pub struct Smiley;

pub fn add_button(header: &mut Ui) {
    let node =
        Node { width: px(52), height: px(52), justify_content: JustifyContent::Center, ..row(0.0) };
    let face = Node { width: px(38), height: px(38), ..default() };
    header.control(&say!("new-game"), Shortcut::NewGame, Tone::Normal, node).add((
        Name::new("Smiley"),
        Smiley,
        face,
    ));
}

pub fn show_mood(
    mut commands: Commands,
    board: Res<Board>,
    skin: Res<Skin>,
    pointer: Res<Pointer>,
    smiley: Single<(Entity, Option<&Picture>), With<Smiley>>,
) {
    let (face, label) = match board.outcome() {
        Some(Outcome::Won) => (Face::Cool, say!("face-cool")),
        Some(Outcome::Lost) => (Face::Dead, say!("face-dead")),
        None if pointer.held.is_some() => (Face::Tense, say!("face-tense")),
        None => (Face::Calm, say!("face-calm")),
    };
    let (entity, shown) = *smiley;
    if shown != Some(&Picture::Face(face)) {
        commands.entity(entity).insert((Picture::Face(face), AccessibleLabel(skin.words(&label))));
    }
}
