//! Reviews of games, puzzles, and what a player should work on. `docs/learning.md` describes them.

mod at_a_glance;
mod clicks;
mod crop;
pub mod daily;
mod drills;
mod fewest_clicks;
mod filing;
mod finding;
mod findings;
mod habits;
mod pace;
mod pattern;
mod puzzle;
mod schedule;
mod suspects;
#[cfg(test)]
mod tests;
mod time_split;
mod weaknesses;

pub use clicks::{ClickFinding, ClickWaste, Detour, move_in_words};
pub use drills::drill;
pub use fewest_clicks::fewest_clicks;
pub use filing::{catch_up, store_notes};
pub use finding::{Finding, FindingKind};
pub use findings::{Findings, LossCause};
pub use habits::{Habit, costs_of};
pub use pattern::Pattern;
pub use puzzle::Puzzle;
pub use schedule::{Missed, note_try};
pub use time_split::TimeSplit;
pub use weaknesses::Weaknesses;
