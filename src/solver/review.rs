//! Luck apart from skill.

/// What chance had to do with a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    /// Guesses made when no cell was provably safe.
    pub forced: u32,
    /// Guesses made when one was.
    pub needless: u32,
    /// The chance of surviving all of them, from 0 to 1.
    pub survival: f64,
}
