//! Deductions, odds, guesses, explanations and no-guess boards. It sees only what the player sees.

mod job;
mod position;

pub use job::{Job, finish, pause};
pub use position::Position;
