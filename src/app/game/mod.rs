//! The life of the game on the board, whatever its mode: replacing it, saving it, storing its
//! result, and the solver's help with it.

mod aids;
mod autoplay;
mod coaching;
mod odds;
mod replace;
mod result;
mod saving;
mod sharing;

use bevy::prelude::*;

pub use aids::Aids;
pub use odds::{Chances, Odds};
pub use replace::{Begin, Dealer, Parked, ToTitle};
pub use result::GameResult;
pub use saving::SavedGames;
pub use sharing::{Export, Import};

use crate::rules::Move;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        aids::plugin,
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

/// What a key or a button asks of the game on the board. The mode gives it its meaning.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Shortcut {
    NewGame,
    SameBoard,
    Hint,
    Undo,
    Odds,
    Autoplay,
    XRay,
    Coordinates,
    /// The key that opens a cell, on a board that takes no moves.
    Confirm,
    /// An arrow key on a board that takes no moves, with y pointing down and longer with Shift.
    Arrow(IVec2),
}
