//! Deductions, odds, guesses, explanations and no-guess boards. It sees only what the player sees.

mod daily;
mod engine;
mod hint;
mod job;
mod meter;
mod no_guess;
mod padded;
mod position;
mod review;

pub use daily::daily;
pub use engine::{Analysis, Guess, Impossible, analyse, best_guess, first_move, play_out};
pub use hint::{Advice, Deduction, Reason, Verdict, advise, judge, prove, simplest_deduction};
pub use job::{Job, finish, pause};
pub use no_guess::{Undealable, check, lay, most_mines};
pub use position::Position;
pub use review::{Luck, Moment, MomentKind, Review, review};

#[cfg(test)]
pub mod testing;
