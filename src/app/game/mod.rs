//! The life of the game on the board, whatever its mode: replacing it, saving it, storing its
//! result, and the solver's help with it.

mod advice;
mod aids;
mod asking;
mod autoplay;
mod bookmark;
mod explaining;
mod odds;
mod pencil;
mod playing;
mod registry;
mod replace;
mod requests;
mod result;
mod saving;
mod sharing;

use bevy::prelude::*;

pub use advice::{ReviewRecent, WorkOn};
pub use aids::{Aids, AidsOffered};
pub use asking::{AskAbout, Asking, CellInput};
pub use bookmark::{Bookmark, follow_bookmark};
pub use explaining::ask_for_hint;
pub use odds::{Chances, Odds, OddsWait};
pub use pencil::{HoldPencil, InHand, Nib};
pub use registry::{AddMode, ModeState};
pub use replace::{Begin, Dealer, EndVisit, ToTitle};
pub use requests::*;
pub use result::GameResult;
pub use saving::{ContinueGame, SavedGames, find_saved_games};
pub use sharing::{Export, Import};

use crate::rules::{Cell, Move};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        advice::plugin,
        aids::plugin,
        asking::plugin,
        autoplay::plugin,
        bookmark::plugin,
        explaining::plugin,
        pencil::plugin,
        playing::plugin,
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

/// A drag has gone from one cell of a drawn position to another.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct CellsDragged {
    pub from: Cell,
    pub to: Cell,
    /// It began on `from`.
    pub is_first: bool,
}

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
    /// Puts away what is being explained, and stops the solver.
    Dismiss,
    /// Takes up the pencil, or puts it down.
    Pencil,
    /// Takes up the pencil to tint, or goes on to its next colour.
    Tint,
    /// Wipes all pencil marks.
    Wipe,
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
