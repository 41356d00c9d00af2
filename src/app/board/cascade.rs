//! The reveal cascade: a breadth-first search made of messages, one wave for each depth.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::tiles::TileEditor;
use super::{TileRevealed, TileView};
use crate::rules::{Cell, Tile, Tiles, step};

pub fn plugin(app: &mut App) {
    app.add_message::<RevealRequest>()
        .add_message::<Spread>()
        .add_systems(Wave, (open_requested_tiles, request_neighbours).chain());
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Wave;

/// Asks for a tile that may open to be opened. No wave names a cell twice.
#[derive(Message, Clone, Copy)]
pub struct RevealRequest {
    pub cell: Cell,
    /// As the sender found it, which spares a large cascade two more looks at each entity.
    pub tile: Tile,
    pub depth: u32,
}

/// A tile has opened, and the cascade goes on to its neighbours.
#[derive(Message)]
struct Spread {
    cell: Cell,
    depth: u32,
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
    mut spreading: MessageWriter<Spread>,
) {
    let rules = *tiles.session.rules();
    tiles.open_all(requests.drain().map(|RevealRequest { cell, tile, depth }| {
        revealed.write(TileRevealed { cell, depth });
        if step::spreads(tile, depth, &rules) {
            spreading.write(Spread { cell, depth });
        }
        (cell, tile)
    }));
}

/// `reached` holds, by cell, whether this cascade has looked at it. One look settles a cell.
fn request_neighbours(
    mut spreading: ResMut<Messages<Spread>>,
    tiles: TileView,
    mut requests: MessageWriter<RevealRequest>,
    mut reached: Local<Vec<bool>>,
) {
    let size = tiles.size();
    let mut wave = spreading.drain().peekable();
    if wave.peek().is_some_and(|spread| spread.depth == 0) {
        reached.clear();
        reached.resize(size.area(), false);
    }
    for Spread { cell, depth } in wave {
        // `for_each` makes plain nested loops of the neighbours, which `for` does not.
        size.neighbours(cell).for_each(|cell| {
            if !std::mem::replace(&mut reached[size.index(cell)], true)
                && let tile = tiles.tile(cell)
                && step::gives_way(tile)
            {
                requests.write(RevealRequest { cell, tile, depth: depth + 1 });
            }
        });
    }
}
