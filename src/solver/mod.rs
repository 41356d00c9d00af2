//! Deductions, odds, guesses, explanations and no-guess boards. It sees only what the player sees.

mod cell_set;
mod daily;
mod engine;
mod hint;
mod job;
mod meter;
mod no_guess;
mod padded;
mod position;
mod referee;
mod review;

pub use daily::daily;
pub use engine::{
    Analysis, Examples, Guess, Impossible, Leave, Ruling, USUAL_DENSITY, analyse, best_guess,
    first_move, leave_to_guess, play_out,
};
pub use hint::{
    Advice, Answer, Argument, Conflict, Deduction, Group, Loss, ProofStep, Reason, StepKind, Study,
    Taught, Term, Verdict, Viewpoint, grounds,
};
pub use job::{Job, MOVES_PER_STEP, finish, pause, replay_in_steps};
pub use no_guess::{Undealable, check, lay, most_mines};
pub use position::Position;
pub use referee::Referee;
pub use review::{Luck, Moment, MomentKind, Review, review};

#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub use hint::{advise, prove};
