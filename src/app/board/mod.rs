//! The live game: tile entities and the systems that change them. Nothing else writes tiles.

mod cascade;
mod deal;
mod draw;
mod lay;
mod play;
#[cfg(test)]
mod tests;
mod tiles;
mod timer;

use std::collections::VecDeque;

use bevy::prelude::*;

pub use deal::deal;
pub use draw::draw;
pub use tiles::{AdjacentCount, Flagged, GridCell, Mine, Revealed, TileView};
pub use timer::Hidden;

use crate::rules::{Cell, Layout, Outcome, Played, Size, Tally};
use crate::session::Session;
use crate::solver::{Job, Undealable};

pub fn plugin(app: &mut App) {
    app.add_message::<BoardDealt>()
        .add_message::<TileRevealed>()
        .add_message::<TileMarked>()
        .add_plugins((deal::plugin, play::plugin, cascade::plugin, timer::plugin));
}

/// All about the game in play but its cells. It lives as long as the [`Board`].
#[derive(Resource, Deref, DerefMut)]
pub struct ActiveSession(pub Session);

/// The tile entities of the game in play. Its cells' state is on them alone.
#[derive(Resource)]
pub struct Board {
    size: Size,
    /// Row by row.
    tiles: Vec<Entity>,
    tally: Tally,
    /// For a drawn position, which the tally does not follow.
    drawn_mines_left: Option<i32>,
    /// Moves to be played in this step, or once the mines are laid.
    pending: VecDeque<Played>,
    laying: Option<Job<Result<Layout, Undealable>>>,
    ending: Option<GameEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameEnd {
    pub outcome: Outcome,
    /// The mine that was hit, or the cell of the winning move.
    pub at: Cell,
}

impl Board {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines_left(&self) -> i32 {
        self.drawn_mines_left.unwrap_or(self.tally.mines_left())
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.tally.progress()
    }

    pub fn is_laying(&self) -> bool {
        self.laying.is_some()
    }

    pub fn queue(&mut self, moves: impl IntoIterator<Item = Played>) {
        self.pending.extend(moves);
    }

    pub fn ending(&self) -> Option<GameEnd> {
        self.ending
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| ending.outcome)
    }

    fn entity(&self, cell: Cell) -> Entity {
        self.tiles[self.size().index(cell)]
    }
}

/// A new board replaced the old one. It is triggered at once, for what the next event must find,
/// and written as a message, for what is drawn later.
#[derive(Event, Message)]
pub struct BoardDealt;

#[derive(Message, Clone, Copy)]
pub struct TileRevealed {
    pub cell: Cell,
    /// The number of cascade steps from the move.
    pub depth: u32,
}

/// A flag or a question mark was set or lifted.
#[derive(Message, Clone, Copy)]
pub struct TileMarked {
    pub cell: Cell,
    /// Set by the win and not by the player.
    pub automatic: bool,
}
