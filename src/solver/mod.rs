//! Deductions, odds, guesses, explanations and no-guess boards. It sees only what the player sees.

mod cell_set;
mod daily;
mod engine;
mod hint;
mod job;
mod luck;
mod meter;
mod no_guess;
mod padded;
mod pairs;
mod position;
mod referee;

pub use daily::daily;
pub use engine::{
    Analysis, Examples, Guess, Impossible, Leave, Ruling, USUAL_DENSITY, analyse, best_guess,
    first_move, leave_to_guess, play_out,
};
pub use hint::{
    Advice, Answer, Argument, Conflict, Deduction, LetterGroup, Loss, ProofStep, Reason, StepKind,
    Study, Taught, Term, Verdict, Viewpoint, grounds,
};
pub use job::{Job, MOVES_PER_STEP, finish, pause, replay_in_steps};
pub use luck::{Luck, LuckReport, Moment, MomentKind, weigh_luck};
pub use no_guess::{Undealable, check, lay, most_mines};
pub use position::Position;
pub use referee::Referee;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub use hint::{advise, prove};
