//! The move log. A game is its layout, its rules and these.

use super::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// On the game's clock.
    pub at_ms: u32,
    pub made: Move,
    /// The setting as it was then: it can change in mid-game, and it decides what a mark does.
    pub question_marks: bool,
}
