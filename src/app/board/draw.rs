//! Putting a drawn position on the tile entities. It has numbers and flags, and no mines.

use bevy::prelude::*;

use super::{ActiveSession, AdjacentCount, Board, Flagged, Revealed, TileMarked, TileView};
use crate::formats::Diagram;
use crate::rules::{Look, Tiles};

/// The board must have the diagram's size.
pub fn draw(
    In(diagram): In<Diagram>,
    mut commands: Commands,
    tiles: TileView,
    mut marked: MessageWriter<TileMarked>,
) {
    for cell in
        tiles.size().cells().filter(|&cell| tiles.tile(cell).look(None) != diagram.look(cell))
    {
        let mut tile = commands.entity(tiles.board.entity(cell));
        tile.remove::<(Revealed, Flagged)>();
        match diagram.look(cell) {
            Look::Number(number) => _ = tile.insert((Revealed, AdjacentCount(number))),
            Look::Flag => _ = tile.insert(Flagged),
            _ => {}
        }
        marked.write(TileMarked { cell, automatic: false });
    }
    commands.queue(move |world: &mut World| {
        let mut session = world.resource_mut::<ActiveSession>();
        (session.stated_mines, session.explainer) = (diagram.mines, default());
        let unflagged =
            diagram.mines.map_or(0, |mines| i64::from(mines) - diagram.flags().len() as i64);
        world.resource_mut::<Board>().drawn_mines_left = Some(unflagged as i32);
    });
}
