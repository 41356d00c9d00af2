//! Complete deduction, exact odds and the best guess.

mod analysis;
mod board;
mod combine;
mod count;
mod estimate;
mod guess;
mod meter;
mod plan;
mod survey;
mod weight;

pub use analysis::{Analysis, Impossible, analyse};
pub use guess::{Guess, best_guess, first_move, next_moves};

#[cfg(test)]
mod tests;
