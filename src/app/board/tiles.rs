//! The components of a tile entity, and the rules' view of them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{ActiveSession, Board, TileMarked};
use crate::rules::{Cell, Cover, Size, Tile, Tiles};
use crate::solver::Viewpoint;

/// A tile's place on the board, from 0.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct GridCell {
    /// From the top.
    pub row: u8,
    /// From the left.
    pub col: u8,
}

/// The tile holds a mine. No tile does before the first reveal.
#[derive(Component, Clone, Copy, Debug)]
pub struct Mine;

/// The tile is open.
#[derive(Component, Clone, Copy, Debug)]
// So that a cascade does not move each tile to another table.
#[component(storage = "SparseSet")]
pub struct Revealed;

/// The tile carries a flag.
#[derive(Component, Clone, Copy, Debug)]
pub struct Flagged;

#[derive(Component, Clone, Copy, Debug)]
pub struct Questioned;

/// The number of mines among the tile's neighbours.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AdjacentCount(pub u8);

type TileQuery<'w, 's> = Query<
    'w,
    's,
    (&'static AdjacentCount, Has<Mine>, Has<Revealed>, Has<Flagged>, Has<Questioned>),
>;

fn read(board: &Board, query: &TileQuery, cell: Cell) -> Tile {
    let (count, mine, revealed, flagged, questioned) =
        query.get(board.entity(cell)).expect("a board's tiles live as long as it does");
    let cover = match (revealed, flagged, questioned) {
        (true, ..) => Cover::Open,
        (_, true, _) => Cover::Flag,
        (.., true) => Cover::Question,
        _ => Cover::Hidden,
    };
    Tile { mine, adjacent: count.0, cover }
}

/// Reads the tile entities.
#[derive(SystemParam)]
pub struct TileView<'w, 's> {
    pub board: Res<'w, Board>,
    pub session: Res<'w, ActiveSession>,
    query: TileQuery<'w, 's>,
}

impl TileView<'_, '_> {
    /// What the player sees.
    pub fn viewpoint(&self) -> Viewpoint {
        self.session.viewpoint(self)
    }
}

impl Tiles for TileView<'_, '_> {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        read(&self.board, &self.query, cell)
    }
}

/// Changes the tile entities and keeps the tally in step. A change shows once the system ends.
#[derive(SystemParam)]
pub(super) struct TileEditor<'w, 's> {
    pub board: ResMut<'w, Board>,
    pub session: ResMut<'w, ActiveSession>,
    query: TileQuery<'w, 's>,
    commands: Commands<'w, 's>,
    marked: MessageWriter<'w, TileMarked>,
}

impl TileEditor<'_, '_> {
    /// Counts the change to `cover`, and takes off the mark that the tile had.
    fn uncover(&mut self, cell: Cell, tile: Tile, cover: Cover) -> Entity {
        let entity = self.board.entity(cell);
        self.board.tally.record(tile, cover);
        if tile.cover != Cover::Hidden {
            self.commands.entity(entity).remove::<(Flagged, Questioned)>();
        }
        entity
    }

    pub fn open_all(&mut self, tiles: impl Iterator<Item = (Cell, Tile)>) {
        let opened: Vec<_> =
            tiles.map(|(cell, tile)| (self.uncover(cell, tile, Cover::Open), Revealed)).collect();
        self.commands.insert_batch(opened);
    }

    pub fn mark(&mut self, cell: Cell, cover: Cover) {
        let entity = self.uncover(cell, self.tile(cell), cover);
        match cover {
            Cover::Flag => _ = self.commands.entity(entity).insert(Flagged),
            Cover::Question => _ = self.commands.entity(entity).insert(Questioned),
            Cover::Hidden | Cover::Open => {}
        }
        self.marked.write(TileMarked { cell, automatic: self.board.ending.is_some() });
    }
}

impl Tiles for TileEditor<'_, '_> {
    fn size(&self) -> Size {
        self.board.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        read(&self.board, &self.query, cell)
    }
}
