//! What a player can lay over the board. Each starts off in a new game.

use bevy::prelude::*;

use super::action::Action;
use super::board::{Board, BoardDealt};
use super::state::{Phase, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Aids>().add_systems(Step, toggle_aids.in_set(Phase::Settle));
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Aids {
    /// The whole board shows, with its mines in red.
    pub x_ray: bool,
    /// Each cell shows its row and column.
    pub coordinates: bool,
}

fn toggle_aids(
    mut actions: MessageReader<Action>,
    mut dealt: MessageReader<BoardDealt>,
    board: Option<Res<Board>>,
    mut aids: ResMut<Aids>,
) {
    let mut new = if dealt.read().count() > 0 { Aids::default() } else { *aids };
    for action in actions.read() {
        new.x_ray ^= *action == Action::XRay;
        new.coordinates ^= *action == Action::Coordinates;
    }
    if !board.is_some_and(|board| board.rules().cheat) {
        (new.x_ray, new.coordinates) = (false, false);
    }
    aids.set_if_neq(new);
}
