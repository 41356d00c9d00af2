//! Complete deduction, exact odds and the best guess.

mod analysis;
mod board;
mod coin_toss;
mod combine;
mod count;
mod endgame;
mod estimate;
mod examples;
mod follower;
mod guess;
mod lookahead;
mod plan;
mod player;
mod pocket;
mod redraw;
mod ruling;
mod subset;
mod suppose;
mod survey;
mod weight;

pub use analysis::{Analysis, Impossible, analyse};
pub use estimate::USUAL_DENSITY;
pub use examples::{Examples, examples};
pub use follower::Follower;
pub use guess::{Guess, best_guess, first_move};
pub use player::play_out;
pub use redraw::redraw;
pub use ruling::{Leave, Ruling, leave_to_guess, rule_on};
pub use subset::BlankBoard;

#[cfg(test)]
mod tests;
