//! The reveal cascade: a breadth-first search made of messages, one wave for each depth.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::tiles::TileEditor;
use super::{TileRevealed, TileView};
use crate::rules::{Cell, Cover, step};

pub fn plugin(app: &mut App) {
    app.add_message::<RevealRequest>()
        .add_systems(Wave, (open_requested_tiles, request_neighbours).chain());
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Wave;

/// Asks for a tile that may open to be opened. No wave names a cell twice.
#[derive(Message, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
    for RevealRequest { cell, depth } in requests.drain() {
        tiles.set_cover(cell, Cover::Open);
        revealed.write(TileRevealed { cell, depth });
    }
}

fn request_neighbours(
    mut revealed: MessageReader<TileRevealed>,
    tiles: TileView,
    mut requests: MessageWriter<RevealRequest>,
) {
    let mut wave = Vec::new();
    for &TileRevealed { cell, depth } in revealed.read() {
        wave.extend(
            step::spread(&tiles, cell, depth, &tiles.board.rules)
                .map(|cell| RevealRequest { cell, depth: depth + 1 }),
        );
    }
    wave.sort_unstable();
    wave.dedup();
    requests.write_batch(wave);
}
