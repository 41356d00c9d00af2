//! The numbers that prove a claim all by themselves, with none to spare.

use super::frontier::{ClueId, Fact, Frontier};
use super::trial::{Evidence, proves};
use super::{Deduction, STAGE_BUDGET};
use crate::rules::Cell;
use crate::solver::cell_set::CellSet;
use crate::solver::meter::Meter;
use crate::solver::{Position, analyse};

/// The numbers that prove a deduction with no help from flags, and whether they need the count.
pub async fn grounds(position: &Position, deduction: &Deduction) -> (Vec<Cell>, bool) {
    let meter = &mut Meter::for_clues();
    let frontier = Frontier::of(position, &[], meter).await;
    // Cells that touch no number are all alike.
    let mut untouched = 0..1;
    let facts: Vec<Fact> = (deduction.cells.iter())
        .filter(|&&cell| frontier.is_touched(cell) || untouched.next().is_some())
        .map(|&cell| (cell, deduction.mines))
        .collect();
    let counted = needs_count(position, &facts).await;
    let count = facts.iter().any(|fact| counted.contains(fact.0));
    let shown = deduction.clues.iter().filter_map(|&cell| frontier.clue_at(cell)).collect();
    let claims: Vec<_> = facts.into_iter().map(Some).collect();
    (frontier.cells_of(&needed_clues(&frontier, shown, &claims, count, meter).await), count)
}

/// The cells of those true facts that the numbers alone do not prove.
pub async fn needs_count(position: &Position, facts: &[Fact]) -> CellSet {
    let mut uncounted = position.clone();
    uncounted.set_mines(None);
    let analysis = analyse(&uncounted).await.ok();
    let is_proved = |&(cell, mine): &Fact| {
        analysis.as_ref().and_then(|analysis| analysis.probability(cell)) == Some(mine.into())
    };
    facts.iter().filter(|fact| !is_proved(fact)).map(|fact| fact.0).collect()
}

/// Casts an ever wider net from the `first` clues, then trims it. All the clues together must prove
/// the claims, since they are the answer when the budget runs out.
pub async fn needed_clues(
    frontier: &Frontier,
    first: Vec<ClueId>,
    claims: &[Option<Fact>],
    count: bool,
    meter: &mut Meter,
) -> Vec<ClueId> {
    meter.allow(STAGE_BUDGET);
    let mut width = first.len().max(1);
    let mut clues = nearest_first(frontier, first, meter).await;
    while width < clues.len() {
        if proves_all(frontier, Evidence { clues: &clues[..width], count }, claims, meter).await {
            clues.truncate(width);
        }
        width *= 2;
    }
    meter.allow(STAGE_BUDGET);
    trim(frontier, Evidence { clues: &clues, count }, claims, meter).await
}

/// Every clue, starting with `clues` and those linked to them through hidden cells.
async fn nearest_first(
    frontier: &Frontier,
    mut clues: Vec<ClueId>,
    meter: &mut Meter,
) -> Vec<ClueId> {
    let mut listed = vec![false; frontier.clues.len()];
    let mut is_new = |id: &ClueId| !std::mem::replace(&mut listed[*id], true);
    clues.retain(&mut is_new);
    let mut next = 0;
    while let Some(&id) = clues.get(next) {
        for &hidden in frontier.clues[id].hidden() {
            clues.extend(frontier.touching(hidden).filter(&mut is_new));
        }
        next += 1;
        meter.spend(1).await;
    }
    clues.extend((0..frontier.clues.len()).filter(is_new));
    clues
}

/// Drops clues, the last first, for as long as the claims stay proved. Long runs are tried before
/// single clues, since most of a wide net is usually spare.
async fn trim(
    frontier: &Frontier,
    evidence: Evidence<'_>,
    claims: &[Option<Fact>],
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
    claims: &[Option<Fact>],
    meter: &mut Meter,
) -> bool {
    for &claim in claims {
        if !proves(frontier, evidence, claim, meter).await {
            return false;
        }
    }
    true
}
