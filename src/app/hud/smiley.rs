//! The smiley: the game's mood, and the button for a new game.

use bevy::prelude::*;

use crate::app::art::{Face, Picture, Skin};
use crate::app::board::Board;
use crate::app::game::Shortcut;
use crate::app::input::Pointer;
use crate::app::services::IntoAction;
use crate::app::ui::{Hover, Tone, Ui, row};
use crate::messages::say;
use crate::rules::Outcome;

#[derive(Component)]
pub struct Smiley;

/// A skin's face is its whole button, and covers the one that is drawn here.
pub fn add_button(header: &mut Ui, side: f32, tone: Tone, face_is_button: bool) {
    let square = |side: f32| Node {
        width: px(side),
        height: px(side),
        min_width: px(side),
        min_height: px(side),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let share = if face_is_button {
        1.0
    } else if tone == Tone::Quiet {
        0.92
    } else {
        0.76
    };
    let face = square(2.0 * (side * share / 2.0).round());
    header.control(&say!("new-game"), Shortcut::NewGame, tone, square(side)).add((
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
    hover: Res<Hover>,
    smiley: Single<(Entity, Option<&Picture>), With<Smiley>>,
) {
    let (face, label) = match board.outcome() {
        Some(Outcome::Won) => (Face::Cool, say!("face-cool")),
        Some(Outcome::Lost) => (Face::Dead, say!("face-dead")),
        None if pointer.held.is_some() => (Face::Tense, say!("face-tense")),
        None => (Face::Calm, say!("face-calm")),
    };
    let is_held = hover.pressed == Some(Shortcut::NewGame.into_action());
    let face = if is_held { Face::Pressed } else { face };
    let (entity, shown) = *smiley;
    if shown != Some(&Picture::Face(face)) {
        commands.entity(entity).insert((Picture::Face(face), AccessibleLabel(skin.words(&label))));
    }
}
