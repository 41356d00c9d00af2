//! Reviews of games, puzzles, and what a player should work on. `docs/learning.md` describes them.

mod crop;
pub mod daily;
mod drills;
mod filing;
mod finding;
mod findings;
mod pace;
mod pattern;
mod puzzle;
mod scene;
mod schedule;
mod suspects;
#[cfg(test)]
mod tests;
mod weaknesses;

pub use drills::drill;
pub use filing::{catch_up, store_notes};
pub use finding::{Finding, FindingKind};
pub use findings::{Findings, LossCause};
pub use pattern::Pattern;
pub use puzzle::{Judgement, Puzzle};
pub use schedule::{Missed, note_try};
pub use weaknesses::Weaknesses;
