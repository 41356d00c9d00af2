//! The reveal cascade: a breadth-first search made of messages, one wave for each depth.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::tiles::TileEditor;
use super::{TileRevealed, TileView};
use crate::rules::{Cell, Tiles, step};

pub fn plugin(app: &mut App) {
    app.add_message::<RevealRequest>()
        .add_systems(Wave, (open_requested_tiles, request_neighbours).chain());
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Wave;

/// Asks for a tile that may open to be opened. No wave names a cell twice.
#[derive(Message, Clone, Copy)]
pub struct RevealRequest {
    pub cell: Cell,
    pub depth: u32,
}

/// Runs waves until no request is left, so a cascade is complete in the frame of its click.
pub fn run_to_end(world: &mut World) {
    while !world.resource::<Messages<RevealRequest>>().is_empty() {
        world.run_schedule(Wave);
    }
}

fn open_requested_tiles(
    mut requests: ResMut<Messages<RevealRequest>>,
    mut tiles: TileEditor,
    mut revealed: MessageWriter<TileRevealed>,
) {
    tiles.open_all(requests.drain().map(|RevealRequest { cell, depth }| {
        revealed.write(TileRevealed { cell, depth });
        cell
    }));
}

/// `reached` holds, by cell, whether this cascade has looked at it. One look settles a cell.
fn request_neighbours(
    mut revealed: MessageReader<TileRevealed>,
    tiles: TileView,
    mut requests: MessageWriter<RevealRequest>,
    mut reached: Local<Vec<bool>>,
) {
    let size = tiles.size();
    let mut wave = revealed.read().peekable();
    if wave.peek().is_some_and(|tile| tile.depth == 0) {
        reached.clear();
        reached.resize(size.area(), false);
    }
    for &TileRevealed { cell, depth } in wave {
        if !step::spreads(tiles.tile(cell), depth, &tiles.board.rules) {
            continue;
        }
        for cell in size.neighbours(cell) {
            if !std::mem::replace(&mut reached[size.index(cell)], true)
                && step::gives_way(tiles.tile(cell))
            {
                requests.write(RevealRequest { cell, depth: depth + 1 });
            }
        }
    }
}
