//! The rules of the game, free of any front end.
//!
//! [`step`] makes each one-step decision over a [`Tiles`] view. The app's tile entities and the
//! flat [`Game`] both provide that view, so each rule is written once.

mod buttons;
mod clock;
mod deal;
mod enclosure;
mod game;
mod grid;
mod layout;
mod metrics;
mod options;
mod patch;
mod record;
mod spec;
pub mod step;
mod tally;
mod tile;

pub use buttons::{Button, Buttons, Held, Target};
pub use clock::Clock;
pub use deal::{Deal, shuffle_first};
pub use game::Game;
pub use grid::{Cell, CellError, Size};
pub use layout::Layout;
pub use metrics::{Bbbv, Metrics, Units, zini_chords};
pub use options::{Clash, FirstClick, Guesses, Logic, Refusal, Rules, Win};
pub use patch::Patch;
pub use record::{Origin, PathPoint, Played, Record, STEPS_PER_CELL};
pub use spec::{MAX_SIDE, Spec, SpecError};
pub use step::Move;
pub use tally::{Outcome, Tally};
pub use tile::{Cover, Look, Tile, Tiles};

#[cfg(test)]
pub mod testing;
