//! Finds the simplest proof of anything that a goal wants, trying the easy ways first.

use super::frontier::{Fact, Frontier};
use super::goal::Goal;
use super::grounds::{needed_clues, needs_count};
use super::notebook::{Basis, Note, NoteId, Notebook};
use super::reasoner::{Reasoner, SINGLE_COST};
use super::sums::Sum;
use super::telling::tell;
use super::{Deduction, Taught, Viewpoint, suppositions, walls};
use crate::rules::Cell;
use crate::solver::Analysis;
use crate::solver::cell_set::CellSet;
use crate::solver::meter::Meter;

/// The work that each stage of a search may take.
const STAGE_BUDGET: u64 = 4_000_000;
/// The facts that are tried at a time, the nearest first.
const MOST_SUBJECTS: usize = 64;
/// Proofs with the count are slow to find, and much alike.
const MOST_COUNTED_SUBJECTS: usize = 16;
/// What each step adds to the length of a proof, beside its difficulty.
const STEP_COST: u32 = 6;

#[derive(Clone, Copy)]
enum Method {
    Sum,
    Supposition { count: bool },
}

struct ProofSearch<'a> {
    reasoner: Reasoner<'a>,
    goal: Goal<'a>,
    taught: Taught,
    near: Option<Cell>,
    /// Proofs whose costs differ by no more than this are about as simple.
    leeway: u32,
    meter: Meter,
}

/// The engine's `analysis` says what is true, so only true things are attempted.
pub async fn search(
    view: &Viewpoint,
    analysis: &Analysis,
    goal: Goal<'_>,
    taught: Taught,
) -> Option<Deduction> {
    let safe = analysis.safe.iter().map(|&cell| (cell, false));
    let facts: Vec<Fact> = safe.chain(analysis.mines.iter().map(|&cell| (cell, true))).collect();
    facts.iter().find(|fact| goal.wants(fact.0, fact.1))?;

    let flags: CellSet = view.flags.iter().copied().collect();
    let mut meter = Meter::for_clues();
    let mut obvious = view.obvious_mines(analysis, &mut meter).await;
    if obvious.iter().any(|&mine| goal.wants(mine, true)) {
        obvious.clear();
    }
    let is_known = |cell| flags.contains(cell) || obvious.binary_search(&cell).is_ok();
    let is_given = |&(cell, mine): &Fact| mine && is_known(cell) && !goal.wants(cell, mine);
    let (given, facts): (Vec<Fact>, Vec<Fact>) = facts.into_iter().partition(is_given);
    let given: Vec<Cell> = given.into_iter().map(|(cell, _)| cell).collect();
    let frontier = Frontier::of(&view.position, &given, &mut meter).await;
    let reasoner = Reasoner::new(&frontier, taught, &mut meter).await;
    meter.allow(STAGE_BUDGET);
    let near = if let Goal::About(cell) = goal { Some(cell) } else { view.last_move };
    // A player who sets flags would rather have the safe cell that a mine leads to.
    let leeway = match (view.flags.is_empty(), near) {
        (false, _) => SINGLE_COST + 1,
        (true, Some(_)) => SINGLE_COST - 1,
        (true, None) => 0,
    };
    let mut search = ProofSearch { reasoner, goal, taught, near, leeway, meter };
    let last = match search.by_easy_steps().await {
        Some(last) => last,
        None => {
            let counted = needs_count(&view.position, &facts).await;
            search.by_hard_steps(facts, &counted).await?
        }
    };
    let mut proof = tell(&search.reasoner.notebook, last, goal, &flags, &mut search.meter).await;
    proof.known_mines = obvious;
    if proof.leant_on().next().is_none() {
        proof.known_mines.clear();
    }
    Some(proof)
}

impl ProofSearch<'_> {
    async fn by_easy_steps(&mut self) -> Option<NoteId> {
        let (mut most, mut best) = (u32::MAX, None);
        while let Some(id) = self.reasoner.step(most, &mut self.meter).await {
            if let Some(distance) = self.distance(id) {
                let notebook = &self.reasoner.notebook;
                most = most.min(notebook.cost(id).saturating_add(self.leeway));
                let rank = (distance, notebook.notes[id].mines, id);
                best = Some(best.map_or(rank, |best| rank.min(best)));
            }
        }
        let (.., id) = best?;
        Some(walls::widen(&mut self.reasoner.notebook, id, self.goal, self.taught).unwrap_or(id))
    }

    /// `counted` holds the cells that the numbers alone do not prove.
    async fn by_hard_steps(&mut self, mut facts: Vec<Fact>, counted: &CellSet) -> Option<NoteId> {
        self.meter.allow(STAGE_BUDGET);
        facts.sort_by_cached_key(|&(cell, _)| distance(self.near, cell));
        let (wanted, others): (Vec<Fact>, Vec<Fact>) =
            facts.into_iter().partition(|&(cell, mine)| self.goal.wants(cell, mine));
        loop {
            if let Some(id) = self.simplest_of(&wanted, counted).await {
                return Some(id);
            }
            // Some other fact may be a stepping stone. If it is not, the proof will leave it out.
            let Some(id) = self.simplest_of(&others, counted).await else { break };
            if self.distance(id).is_some() {
                return Some(id);
            }
            if let Some(id) = self.by_easy_steps().await {
                return Some(id);
            }
        }
        let fact = *wanted.iter().min_by_key(|fact| counted.contains(fact.0))?;
        if self.taught < Taught::Everything {
            return None;
        }
        Some(self.by_cases(fact, counted.contains(fact.0)).await)
    }

    /// Proves the one of these facts that is simplest with one sum or one supposition.
    async fn simplest_of(&mut self, facts: &[Fact], counted: &CellSet) -> Option<NoteId> {
        let start = self.reasoner.notebook.notes.len();
        let mut found = Vec::new();
        for (fact, method) in self.attempts(facts, counted) {
            if self.meter.is_exhausted() {
                break;
            }
            if let Some(id) = attempt(&mut self.reasoner, fact, method, &mut self.meter).await {
                let proof = self.reasoner.notebook.behind(&[id]);
                found.push((length(&self.reasoner.notebook, &proof), fact, method));
                self.meter.spend(proof.len()).await;
            }
            self.reasoner.stop();
            self.reasoner.notebook.erase_from(start);
        }
        let most = found.iter().map(|found| found.0).min()?.saturating_add(self.leeway);
        let (_, fact, method) = (found.into_iter().filter(|found| found.0 <= most))
            .min_by_key(|&(length, (cell, mine), _)| (distance(self.near, cell), mine, length))?;
        // It has been done once within the budget, so a meter with no limit is safe.
        attempt(&mut self.reasoner, fact, method, &mut Meter::for_clues()).await
    }

    fn attempts(&self, facts: &[Fact], counted: &CellSet) -> Vec<(Fact, Method)> {
        let notebook = &self.reasoner.notebook;
        // Cells that touch no number are all alike.
        let mut untouched = 0..1;
        let (with_count, without): (Vec<Fact>, Vec<Fact>) = (facts.iter())
            .filter(|fact| notebook.known()(fact.0).is_none())
            .filter(|fact| notebook.frontier.is_touched(fact.0) || untouched.next().is_some())
            .partition(|fact| counted.contains(fact.0));
        let mut attempts = Vec::new();
        let mut add = |facts: &[Fact], most, method, stage| {
            let allowed = if stage <= self.taught { most } else { 0 };
            attempts.extend(facts.iter().take(allowed).map(|&fact| (fact, method)));
        };
        let suppose = |count| Method::Supposition { count };
        add(&without, MOST_SUBJECTS, suppose(false), Taught::Everything);
        add(&with_count, MOST_COUNTED_SUBJECTS, Method::Sum, Taught::Counting);
        add(&with_count, MOST_COUNTED_SUBJECTS, suppose(true), Taught::Everything);
        attempts
    }

    /// The last resort, which always gives a proof.
    async fn by_cases(&mut self, fact: Fact, count: bool) -> NoteId {
        let Self { reasoner, meter, .. } = self;
        let (frontier, start) = (reasoner.notebook.frontier, reasoner.notebook.notes.len());
        let first = frontier.touching(fact.0).collect();
        let clues = needed_clues(frontier, first, &[Some(fact)], count).await;
        let mut cells: Vec<Cell> =
            clues.iter().flat_map(|&id| &frontier.clues[id].hidden).copied().collect();
        cells.sort_by_cached_key(|&cell| (distance(Some(fact.0), cell), cell));
        cells.dedup();
        meter.allow(STAGE_BUDGET);
        if let Some(id) = suppositions::by_cases(reasoner, fact, &cells, count, meter).await {
            return id;
        }
        reasoner.notebook.erase_from(start);
        let basis = Basis::AllAtOnce { clues, count };
        reasoner.notebook.add(Note::new(basis, vec![fact.0], fact.1, Vec::new()))
    }

    /// To the nearest cell of a note that the goal wants. `None` if it wants none.
    fn distance(&self, id: NoteId) -> Option<u32> {
        let note = &self.reasoner.notebook.notes[id];
        let wanted = note.cells.iter().filter(|&&cell| self.goal.wants(cell, note.mines));
        wanted.map(|&cell| distance(self.near, cell)).min()
    }
}

async fn attempt(
    reasoner: &mut Reasoner<'_>,
    fact: Fact,
    method: Method,
    meter: &mut Meter,
) -> Option<NoteId> {
    if let Method::Supposition { count } = method {
        return suppositions::directly(reasoner, fact, count, meter).await;
    }
    let notebook = &reasoner.notebook;
    let sum = Sum::largest(notebook, NoteId::MAX, !fact.1, Some(fact.0), meter).await?;
    let rest = Some(&sum).filter(|sum| sum.surplus == 0)?.rest(notebook);
    let note = sum.into_note(rest, notebook);
    Some(reasoner.add(note, meter).await)
}

/// How long a proof is to follow.
fn length(notebook: &Notebook, proof: &[NoteId]) -> u32 {
    proof.iter().map(|&id| STEP_COST + notebook.notes[id].difficulty).fold(0, u32::saturating_add)
}

/// Squared, since it is only compared. With no cell to be near, all are equally far.
fn distance(near: Option<Cell>, cell: Cell) -> u32 {
    let square = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
    near.map_or(0, |near| square(near.row, cell.row) + square(near.col, cell.col))
}
