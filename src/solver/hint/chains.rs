//! Short proofs for what the engine has proved and two numbers at a time cannot.

use super::deduction::{Deduction, Reason};
use super::frontier::{ClueId, Frontier};
use super::trial::{Evidence, STAGE_BUDGET, proves};
use super::trim::needed;
use crate::rules::Cell;
use crate::solver::meter::Meter;

const MOST_SUBJECTS: usize = 64;
/// Proofs with the count are long, and much alike.
const MOST_COUNTED_SUBJECTS: usize = 4;

/// A cell, and whether it is a mine.
type Fact = (Cell, bool);

/// The shortest proof found for any of these true facts. The earlier fact wins a tie.
pub async fn shortest(frontier: &Frontier, facts: &[Fact], meter: &mut Meter) -> Option<Deduction> {
    meter.allow(STAGE_BUDGET);
    let (count, (fact, clues)) = match without_count(frontier, facts, meter).await {
        Some(proof) => (false, proof),
        None => (true, with_count(frontier, facts, meter).await?),
    };
    meter.allow(STAGE_BUDGET);
    let cells = proved_alike(frontier, Evidence { clues: &clues, count }, fact, facts, meter).await;
    let reason = if count { Reason::MineCount } else { Reason::Chain };
    let clues = frontier.cells_of(&clues);
    Some(Deduction { cells, mines: fact.1, clues, uses_count: count, reason })
}

/// Casts an ever wider net around each cell, so that near proofs are found first.
async fn without_count(
    frontier: &Frontier,
    facts: &[Fact],
    meter: &mut Meter,
) -> Option<(Fact, Vec<ClueId>)> {
    let touched = facts.iter().filter(|fact| frontier.touching(fact.0).next().is_some());
    let mut subjects: Vec<Fact> = touched.copied().take(MOST_SUBJECTS).collect();
    let mut width = 8;
    while !subjects.is_empty() && !meter.is_exhausted() {
        let mut proofs = Vec::new();
        for fact in std::mem::take(&mut subjects) {
            let net = nearest(frontier, fact.0, width, meter).await;
            let evidence = Evidence { clues: &net, count: false };
            if proves(frontier, evidence, fact, meter).await {
                let clues = needed(frontier, evidence, &[fact], meter).await;
                // A proof whose trimming was cut short is only better than none.
                if proofs.is_empty() || !meter.is_exhausted() {
                    proofs.push((fact, clues));
                }
            } else if net.len() >= width {
                subjects.push(fact);
            }
        }
        if !proofs.is_empty() {
            return proofs.into_iter().min_by_key(|(_, clues)| clues.len());
        }
        width *= 2;
    }
    None
}

/// Starts from all the evidence, which the engine has shown to be enough.
async fn with_count(
    frontier: &Frontier,
    facts: &[Fact],
    meter: &mut Meter,
) -> Option<(Fact, Vec<ClueId>)> {
    meter.allow(STAGE_BUDGET);
    let all: Vec<_> = (0..frontier.clues.len()).collect();
    let mut proofs = Vec::new();
    for &fact in facts.iter().take(MOST_COUNTED_SUBJECTS) {
        let clues = needed(frontier, Evidence { clues: &all, count: true }, &[fact], meter).await;
        if proofs.is_empty() || !meter.is_exhausted() {
            proofs.push((fact, clues));
        }
    }
    proofs.into_iter().min_by_key(|(_, clues)| clues.len())
}

/// About `width` of the clues that are linked to `cell` through hidden cells, the nearest first.
async fn nearest(frontier: &Frontier, cell: Cell, width: usize, meter: &mut Meter) -> Vec<ClueId> {
    let mut listed = vec![false; frontier.clues.len()];
    let mut is_new = |id: &ClueId| !std::mem::replace(&mut listed[*id], true);
    let mut net: Vec<_> = frontier.touching(cell).filter(&mut is_new).collect();
    let mut next = 0;
    while next < net.len() && net.len() < width {
        for &hidden in frontier.clues[net[next]].hidden() {
            net.extend(frontier.touching(hidden).filter(&mut is_new));
        }
        next += 1;
        meter.spend(1).await;
    }
    net
}

/// The cells among `facts` of which the evidence proves the same as it does of `proved`.
async fn proved_alike(
    frontier: &Frontier,
    evidence: Evidence<'_>,
    proved: Fact,
    facts: &[Fact],
    meter: &mut Meter,
) -> Vec<Cell> {
    let mut in_evidence = vec![false; frontier.clues.len()];
    evidence.clues.iter().for_each(|&id| in_evidence[id] = true);
    let is_untouched = |cell| !frontier.touching(cell).any(|id| in_evidence[id]);
    // The evidence cannot tell apart the cells that it does not touch.
    let mut untouched_follow = is_untouched(proved.0).then_some(true);
    let mut cells = Vec::new();
    for &fact in facts.iter().filter(|fact| fact.1 == proved.1) {
        meter.spend(1).await;
        let untouched = is_untouched(fact.0);
        let follows = match untouched_follow {
            Some(follows) if untouched => follows,
            _ => fact == proved || proves(frontier, evidence, fact, meter).await,
        };
        if untouched {
            untouched_follow = Some(follows);
        }
        cells.extend(follows.then_some(fact.0));
    }
    cells
}
