//! Takes the spare clues out of a proof.

use super::deduction::{Deduction, Reason};
use super::frontier::{ClueId, Frontier};
use super::trial::{Evidence, STAGE_BUDGET, proves};
use crate::rules::Cell;
use crate::solver::meter::Meter;

/// A step with a name, and clues that are enough for it but may be too many.
pub struct Draft {
    pub cells: Vec<Cell>,
    pub mines: bool,
    pub reason: Reason,
    /// The clues that the reason speaks of.
    pub named: Vec<ClueId>,
    /// The cells that the reason takes as known, and whether each is a mine.
    pub premises: Vec<(Cell, bool)>,
    /// The clues that prove the premises.
    pub support: Vec<ClueId>,
}

impl Draft {
    /// The reason becomes [`Reason::Chain`] if it does not describe the clues that remain.
    pub async fn trim(self, frontier: &Frontier, meter: &mut Meter) -> Deduction {
        let Self { cells, mines, reason, named, premises, support } = self;
        let mut all = named.clone();
        all.extend(support.into_iter().filter(|id| !named.contains(id)));
        let claims: Vec<_> = cells.iter().map(|&cell| (cell, mines)).collect();
        meter.allow(STAGE_BUDGET);
        let clues = needed(frontier, Evidence { clues: &all, count: false }, &claims, meter).await;
        let left = Evidence { clues: &clues, count: false };
        let described = clues.len() == all.len()
            || (clues.starts_with(&named) && proves_all(frontier, left, &premises, meter).await);
        let reason = if described { reason } else { Reason::Chain };
        Deduction { cells, mines, clues: frontier.cells_of(&clues), uses_count: false, reason }
    }
}

/// Drops clues, the last first, for as long as the claims stay proved. Long runs are tried before
/// single clues, since most of a wide net is usually spare.
pub async fn needed(
    frontier: &Frontier,
    evidence: Evidence<'_>,
    claims: &[(Cell, bool)],
    meter: &mut Meter,
) -> Vec<ClueId> {
    let mut clues = evidence.clues.to_vec();
    let mut run = clues.len();
    loop {
        run = (run / 4).max(1);
        let mut end = clues.len();
        while end > 0 && !meter.is_exhausted() {
            let start = end.saturating_sub(run);
            let rest = [&clues[..start], &clues[end..]].concat();
            if proves_all(frontier, Evidence { clues: &rest, ..evidence }, claims, meter).await {
                clues = rest;
            }
            end = start;
        }
        if run == 1 {
            return clues;
        }
    }
}

async fn proves_all(
    frontier: &Frontier,
    evidence: Evidence<'_>,
    claims: &[(Cell, bool)],
    meter: &mut Meter,
) -> bool {
    for &claim in claims {
        if !proves(frontier, evidence, claim, meter).await {
            return false;
        }
    }
    true
}
