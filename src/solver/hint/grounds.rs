//! The numbers that prove a claim all by themselves, with none to spare.

use super::Deduction;
use super::frontier::{ClueId, Fact, Frontier};
use crate::rules::Cell;
use crate::solver::cell_set::CellSet;
use crate::solver::engine::BlankBoard;
use crate::solver::meter::Meter;
use crate::solver::{Position, analyse};

/// The work that finding enough clues may take, and then again that dropping the spare ones may.
const BUDGET: u64 = 50_000_000;

/// The numbers that prove a deduction with no help from flags, and whether they need the count.
pub async fn grounds(position: &Position, deduction: &Deduction) -> (Vec<Cell>, bool) {
    let frontier = Frontier::of(position, &[], &mut Meter::for_clues()).await;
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
    (frontier.cells_of(&needed_clues(&frontier, shown, &claims, count).await), count)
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

/// Clues that prove all of the `claims`, with none to spare. A claim of `None` is that no layout
/// fits. All the clues together must prove them, since they are the answer past the budget.
pub async fn needed_clues(
    frontier: &Frontier,
    first: Vec<ClueId>,
    claims: &[Option<Fact>],
    count: bool,
) -> Vec<ClueId> {
    let meter = &mut Meter::for_counting();
    let board = BlankBoard::new(&frontier.blank_position(count), meter).await;
    let suffice = async |clues: &[ClueId], meter: &mut Meter| {
        for claim in claims {
            let numbers =
                clues.iter().map(|&id| (frontier.clues[id].cell, frontier.clues[id].need));
            let opposite = claim.map(|(cell, mine)| (cell, !mine));
            if meter.is_exhausted() || !board.rules_out(numbers.collect(), opposite, meter).await {
                return false;
            }
        }
        true
    };

    // Twice as many of the nearest clues each time, until they are enough.
    meter.allow(BUDGET);
    let mut width = first.len().max(1);
    let mut clues = nearest_first(frontier, first, meter).await;
    while width < clues.len() && !suffice(&clues[..width], meter).await {
        width *= 2;
    }
    clues.truncate(width);

    // Most of those are usually spare, so long runs are dropped before single clues.
    meter.allow(BUDGET);
    let mut run = clues.len();
    loop {
        run = (run / 4).max(1);
        let mut end = clues.len();
        while end > 0 && !meter.is_exhausted() {
            let start = end.saturating_sub(run);
            let rest = [&clues[..start], &clues[end..]].concat();
            if suffice(&rest, meter).await {
                clues = rest;
            }
            end = start;
        }
        if run == 1 {
            return clues;
        }
    }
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
        for &hidden in &frontier.clues[id].hidden {
            clues.extend(frontier.touching(hidden).filter(&mut is_new));
        }
        next += 1;
        meter.spend(25).await;
    }
    clues.extend((0..frontier.clues.len()).filter(is_new));
    clues
}
