//! Prepared boards, and the judging of moves on them. `docs/learning.md` describes them.

mod judge;
mod lesson;
mod scene;
#[cfg(test)]
mod tests;

pub use judge::{Judge, Judgement};
pub use lesson::{Lesson, all};
pub use scene::{ORIENTATIONS, Scene};
