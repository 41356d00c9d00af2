//! Proves a fact by supposing its opposite, and following that to a contradiction.

use super::frontier::Fact;
use super::notebook::{Basis, Note, NoteId};
use super::reasoner::Reasoner;
use super::sums::Sum;
use crate::rules::Cell;
use crate::solver::meter::Meter;

const SUPPOSING_COST: u32 = 8;
/// A sum must tell all the steps before it, so an early one is shorter. This many are tried.
const EARLY_SUMS: usize = 8;
/// Nobody would follow more suppositions in one proof.
const MOST_CASES: usize = 64;

/// With one supposition, and the mine count only if `count`. After a failure, the caller must erase
/// the new notes.
pub async fn directly(
    reasoner: &mut Reasoner<'_>,
    fact: Fact,
    count: bool,
    meter: &mut Meter,
) -> Option<NoteId> {
    let opened = suppose_opposite(reasoner, fact, meter).await;
    let contradiction = follow(reasoner, opened, count, meter).await?;
    Some(close(reasoner, opened, contradiction, meter).await)
}

/// With further suppositions inside the first, about `cells`, until every case has failed.
pub async fn by_cases(
    reasoner: &mut Reasoner<'_>,
    fact: Fact,
    cells: &[Cell],
    count: bool,
    meter: &mut Meter,
) -> Option<NoteId> {
    let mut open = vec![suppose_opposite(reasoner, fact, meter).await];
    for _ in 0..2 * MOST_CASES {
        let latest = reasoner.notebook.notes.len() - 1;
        let Some(contradiction) = follow(reasoner, latest, count, meter).await else {
            let case = next_case(reasoner, cells, count, meter).await?;
            open.push(suppose_opposite(reasoner, case, meter).await);
            continue;
        };
        // The suppositions that played no part are dropped.
        let behind = reasoner.notebook.behind(&contradiction.sources);
        let to_blame = open.iter().rposition(|id| behind.contains(id)).unwrap_or(0);
        let closed = close(reasoner, open[to_blame], contradiction, meter).await;
        open.truncate(to_blame);
        if open.is_empty() {
            return Some(closed);
        }
    }
    None
}

/// What is easiest to prove with one more supposition, or else a guess about the first cell.
async fn next_case(
    reasoner: &mut Reasoner<'_>,
    cells: &[Cell],
    count: bool,
    meter: &mut Meter,
) -> Option<Fact> {
    let (start, mut cases) = (reasoner.notebook.notes.len(), Vec::new());
    for fact in cells.iter().flat_map(|&cell| [(cell, false), (cell, true)]) {
        if meter.is_exhausted() {
            return None;
        }
        if reasoner.notebook.known()(fact.0).is_none() {
            let proved = directly(reasoner, fact, count, meter).await;
            let steps = proved.map_or(usize::MAX, |id| reasoner.notebook.behind(&[id]).len());
            cases.push((steps, fact));
            reasoner.stop();
            reasoner.notebook.erase_from(start);
        }
    }
    cases.into_iter().min_by_key(|&(steps, _)| steps).map(|(_, fact)| fact)
}

async fn suppose_opposite(reasoner: &mut Reasoner<'_>, fact: Fact, meter: &mut Meter) -> NoteId {
    let note = Note::new(Basis::Supposed, vec![fact.0], !fact.1, Vec::new());
    reasoner.add(note, meter).await
}

async fn close(
    reasoner: &mut Reasoner<'_>,
    opened: NoteId,
    mut contradiction: Note,
    meter: &mut Meter,
) -> NoteId {
    let supposed = &reasoner.notebook.notes[opened];
    (contradiction.cells, contradiction.mines) = (supposed.cells.clone(), !supposed.mines);
    contradiction.sources.push(opened);
    contradiction.difficulty += SUPPOSING_COST;
    contradiction.is_contradiction = true;
    reasoner.notebook.forget_from(opened);
    reasoner.add(contradiction, meter).await
}

/// The contradiction that the note `latest` leads to, if any.
async fn follow(
    reasoner: &mut Reasoner<'_>,
    latest: NoteId,
    count: bool,
    meter: &mut Meter,
) -> Option<Note> {
    if let Some(contradiction) = follow_numbers(reasoner, meter).await {
        return Some(contradiction);
    }
    let all = reasoner.notebook.notes.len();
    let mut sum = excess(reasoner, Some(all).filter(|_| count)?, meter).await?;
    for end in (latest + 1..all).take(EARLY_SUMS) {
        if let Some(earlier) = excess(reasoner, end, meter).await {
            reasoner.notebook.forget_from(end);
            sum = earlier;
            break;
        }
    }
    while sum.drop_part(sum.surplus - 1).is_some() {}
    // It is easier to follow if the other parts use up the count, and one number is left short.
    let Some(starved) = sum.drop_part(sum.surplus) else {
        return Some(sum.into_note(Vec::new(), &reasoner.notebook));
    };
    let note = sum.into_note(starved.cells, &reasoner.notebook);
    reasoner.add(note, meter).await;
    follow_numbers(reasoner, meter).await
}

async fn follow_numbers(reasoner: &mut Reasoner<'_>, meter: &mut Meter) -> Option<Note> {
    while !meter.is_exhausted() && reasoner.step(u32::MAX, meter).await.is_some() {}
    reasoner.stop()
}

/// A sum that comes to more than is left, after the notes before `end`.
async fn excess(reasoner: &Reasoner<'_>, end: NoteId, meter: &mut Meter) -> Option<Sum> {
    for of_mines in [true, false] {
        let sum = Sum::largest(&reasoner.notebook, end, of_mines, None, meter).await?;
        if sum.surplus > 0 {
            return Some(sum);
        }
    }
    None
}
