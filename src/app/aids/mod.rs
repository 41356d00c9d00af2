//! Help that a player can ask for. Using any marks the game as aided.

mod autoplay;
mod coach;
mod odds;

use bevy::prelude::*;

pub use coach::{Coach, Remark};
pub use odds::Odds;

use super::action::Action;
use super::board::{Board, BoardDealt, TileView};
use super::input::Incoming;
use super::state::{InGame, Phase, Step};
use crate::solver::Position;

pub fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .add_systems(Step, toggle_aids.in_set(Phase::Settle))
        .configure_sets(
            Step,
            Think
                .run_if(in_state(InGame).and_then(is_last_step))
                .after(toggle_aids)
                .in_set(Phase::Settle),
        )
        .add_plugins((coach::plugin, odds::plugin, autoplay::plugin));
}

/// Where the solver works: once a frame, on the position that the frame ends with.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
struct Think;

fn is_last_step(incoming: Res<Incoming>) -> bool {
    incoming.0.is_none()
}

/// Each starts off in a new game.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Aids {
    /// The whole board shows, with its mines in red.
    pub x_ray: bool,
    /// Each cell shows its row and column.
    pub coordinates: bool,
    /// Each hidden cell shows its chance of a mine.
    pub odds: bool,
    pub autoplay: bool,
}

fn position(tiles: &TileView) -> Position {
    Position::of(tiles, tiles.board.spec().mines())
}

fn toggle_aids(
    mut actions: MessageReader<Action>,
    mut dealt: MessageReader<BoardDealt>,
    board: Option<ResMut<Board>>,
    mut aids: ResMut<Aids>,
) {
    let mut new = *aids;
    for action in actions.read() {
        new.x_ray ^= *action == Action::XRay;
        new.coordinates ^= *action == Action::Coordinates;
        new.odds ^= *action == Action::Odds;
        new.autoplay ^= *action == Action::Autoplay;
    }
    let watched = board.as_ref().is_some_and(|board| board.identity().watched);
    // After the actions, which were meant for the old board. Going back in a replay deals anew too.
    if dealt.read().count() > 0 {
        new = Aids { odds: new.odds && watched, ..default() };
    }
    let Some(mut board) = board else { return };
    if !board.rules().cheat {
        (new.x_ray, new.coordinates) = (false, false);
    }
    new.autoplay &= board.ending().is_none() && board.identity().is_own_game();
    if (new.odds || new.autoplay) && !board.is_aided() && !watched {
        board.mark_aided();
    }
    aids.set_if_neq(new);
}
