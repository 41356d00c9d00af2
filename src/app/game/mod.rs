//! The life of the game on the board, whatever its mode: replacing it, saving it, storing its
//! result, and the solver's help with it.

mod aids;
mod asking;
mod autoplay;
mod coaching;
mod odds;
mod replace;
mod result;
mod saving;
mod sharing;

use bevy::prelude::*;

pub use aids::{Aids, AidsOffered};
pub use asking::{AskAbout, Asking, CellInput};
pub use odds::{Chances, Odds};
pub use replace::{Begin, Dealer, Parked, ToTitle};
pub use result::{EndedGames, GameResult};
pub use saving::{SavedGames, find_saved_games};
pub use sharing::{Export, Import};

use crate::rules::{Cell, Move};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aids::plugin,
        asking::plugin,
        autoplay::plugin,
        coaching::plugin,
        odds::plugin,
        replace::plugin,
        result::plugin,
        saving::plugin,
        sharing::plugin,
    ));
}

/// A move by mouse, finger or key. The mode decides whether it is played.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct PlayerMove(pub Move);

/// A number typed on a cell, or none for the key that erases.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct TypedCell(pub Cell, pub Option<u8>);

/// What a key or a button asks of the game on the board. The mode gives it its meaning.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    NewGame,
    SameBoard,
    /// Starts a level, by its place among them.
    Level(usize),
    Hint,
    /// The next cell that is chosen is asked about, and not played.
    Why,
    /// In a fair or strict game: whether a guess would be a forced one.
    MayGuess,
    /// On or back through the proof that is showing.
    ProofStep(isize),
    Undo,
    Copy,
    Odds,
    Autoplay,
    XRay,
    Coordinates,
    /// The key that opens a cell, on a board that takes no moves.
    Confirm,
    /// An arrow key on a board that takes no moves, with y pointing down and longer with Shift.
    Arrow(IVec2),
}
