//! The live game: tile entities and the systems that change them. Nothing else writes tiles.

mod cascade;
mod deal;
mod lay;
mod play;
mod setup;
#[cfg(test)]
mod tests;
mod tiles;
mod timer;

use std::collections::VecDeque;

use bevy::prelude::*;

pub use deal::Dealer;
pub use setup::{Identity, Recorder, Setup, Trail};
pub use tiles::{AdjacentCount, Flagged, GridCell, Mine, Revealed, TileView};
pub use timer::{GameClock, Hidden};

use crate::rules::{Bbbv, Cell, Deal, Layout, Move, Outcome, Played, Rules, Size, Spec, Tally};
use crate::solver::{Job, Undealable};

pub fn plugin(app: &mut App) {
    app.add_message::<MoveMade>()
        .add_message::<BoardDealt>()
        .add_message::<TileRevealed>()
        .add_message::<TileMarked>()
        .add_plugins((deal::plugin, play::plugin, cascade::plugin, timer::plugin));
}

/// The game in play. Its cells' state is on the tile entities alone.
#[derive(Resource)]
pub struct Board {
    deal: Deal,
    rules: Rules,
    /// Row by row.
    tiles: Vec<Entity>,
    tally: Tally,
    started: bool,
    identity: Identity,
    aided: bool,
    /// Moves that wait for the mines to be laid.
    pending: VecDeque<Played>,
    laying: Option<Job<Result<Layout, Undealable>>>,
    log: Vec<Played>,
    ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub outcome: Outcome,
    /// The mine that was hit, or the cell of the winning move.
    pub at: Cell,
    pub bbbv: Bbbv,
}

impl Board {
    pub fn spec(&self) -> Spec {
        self.deal.spec()
    }

    pub fn size(&self) -> Size {
        self.spec().size()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn mines_left(&self) -> i32 {
        self.tally.mines_left()
    }

    pub fn is_started(&self) -> bool {
        self.started
    }

    pub fn is_aided(&self) -> bool {
        self.aided || self.rules.cheat
    }

    /// A game that is over stays as it was played.
    pub fn mark_aided(&mut self) {
        self.aided |= self.ending.is_none();
    }

    pub fn is_laying(&self) -> bool {
        self.laying.is_some()
    }

    pub fn log(&self) -> &[Played] {
        &self.log
    }

    pub fn identity(&self) -> Identity {
        self.identity
    }

    /// Plays moves from a log in this step.
    pub fn queue(&mut self, moves: &[Played]) {
        self.pending.extend(moves);
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending.map(|ending| ending.outcome)
    }

    fn entity(&self, cell: Cell) -> Entity {
        self.tiles[self.size().index(cell)]
    }
}

/// A move from any front end.
#[derive(Message, Clone, Copy)]
pub struct MoveMade(pub Move);

/// A new board replaced the old one.
#[derive(Message)]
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
