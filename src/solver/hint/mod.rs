//! Hints, verdicts and answers about a cell, each with a proof in small steps. `docs/solver.md` says
//! how the parts fit together.

mod comparison;
mod conflict;
mod deduction;
mod frontier;
mod goal;
mod grounds;
mod notebook;
mod proof_step;
mod reason;
mod reasoner;
mod search;
mod sums;
mod suppositions;
mod telling;
mod viewpoint;
mod walls;

pub use conflict::Conflict;
pub use deduction::Deduction;
pub use grounds::grounds;
pub use proof_step::{Argument, LetterGroup, ProofStep, StepKind, Term};
pub use reason::{Reason, Taught};
pub use viewpoint::{Advice, Answer, Loss, Study, Verdict, Viewpoint};

#[cfg(test)]
use {
    super::{Impossible, Position},
    crate::rules::Cell,
};

/// [`Viewpoint::prove`], with no flags.
#[cfg(test)]
pub async fn prove(position: &Position, cell: Cell) -> Option<Deduction> {
    Viewpoint::new(position.clone(), Vec::new()).prove(cell).await
}

/// [`Viewpoint::advise`], with no last move.
#[cfg(test)]
pub async fn advise(position: &Position, flags: &[Cell]) -> Result<Advice, Impossible> {
    Viewpoint::new(position.clone(), flags.to_vec()).advise().await
}

#[cfg(test)]
mod tests;
