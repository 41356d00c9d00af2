//! Putting a session's board on the tile entities, and taking it off.

use bevy::prelude::*;

use super::play::play_pending;
use super::{ActiveSession, AdjacentCount, Board, BoardDealt, GridCell, TileMarked, TileRevealed};
use crate::app::services::{AppState, InGame};
use crate::rules::{Cell, Tally};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(InGame), clear_board);
}

/// Replaces the board, and plays the session's moves on it at once, with no animation.
pub fn deal(world: &mut World, mut session: Session) {
    clear_board(world);
    let size = session.spec().size();
    let blank = |Cell { row, col }| (GridCell { row, col }, AdjacentCount(0));
    let tiles = world.spawn_batch(size.cells().map(blank)).collect();
    let tally = Tally::new(session.spec(), session.rules().win);
    let pending = session.rewind().into();
    world.insert_resource(Board {
        size,
        tiles,
        tally,
        drawn_mines_left: None,
        pending,
        laying: None,
        ending: None,
    });
    world.insert_resource(ActiveSession(session));
    world.resource_mut::<NextState<AppState>>().set(AppState::Playing);
    play_pending(world);
    discard_tile_messages(world);
    world.write_message(BoardDealt);
    world.trigger(BoardDealt);
    world.flush();
}

fn clear_board(world: &mut World) {
    for tile in world.remove_resource::<Board>().into_iter().flat_map(|board| board.tiles) {
        world.despawn(tile);
    }
    world.remove_resource::<ActiveSession>();
    discard_tile_messages(world);
}

/// A dealt board is drawn whole, so earlier changes to tiles must not be animated or sounded.
fn discard_tile_messages(world: &mut World) {
    world.resource_mut::<Messages<TileRevealed>>().clear();
    world.resource_mut::<Messages<TileMarked>>().clear();
}
