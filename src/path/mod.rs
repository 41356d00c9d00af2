//! The path: chapters of lessons and whole boards, and the search that finds such boards.
//! `docs/learning.md` describes it.

mod bit_board;
mod chapter;
mod demand;
mod idea;
mod progress;
mod search;
mod station;
#[cfg(test)]
mod tests;

pub use chapter::{BOARDS_FILE, Chapter, chapters};
pub use progress::{Grade, Progress, note_grade};
pub use search::STOPS;
pub use station::Station;
