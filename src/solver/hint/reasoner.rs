//! Reasons as a player does: with up to three numbers at a time, and the easiest step first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::comparison::{Comparison, unsettled};
use super::frontier::{ClueId, Frontier};
use super::notebook::{Basis, Note, NoteId, Notebook};
use super::{Reason, Taught};
use crate::solver::meter::Meter;

// How hard a step is to see. It also costs what the steps that it rests on cost.
pub const SINGLE_COST: u32 = 4;
const PATTERN_COST: u32 = 14;
const PAIR_COST: u32 = 16;
const TRIPLE_COST: u32 = 26;
/// For having to count off known mines.
const REDUCING_COST: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Task {
    /// Safe cells sort first.
    Conclude { mines: bool, comparison: Comparison },
    /// There are many ways to pick three numbers, so they are not tried until they are due.
    TryTriples(ClueId),
}

pub struct Reasoner<'a> {
    pub notebook: Notebook<'a>,
    frontier: &'a Frontier,
    taught: Taught,
    /// By cost.
    waiting: BinaryHeap<Reverse<(u32, Task)>>,
    has_triples_waiting: Vec<bool>,
    /// The cheapest that has been seen, and its cost.
    contradiction: Option<(u32, Note)>,
}

impl<'a> Reasoner<'a> {
    pub async fn new(frontier: &'a Frontier, taught: Taught, meter: &mut Meter) -> Self {
        let mut reasoner = Self {
            notebook: Notebook::new(frontier),
            frontier,
            taught,
            waiting: BinaryHeap::new(),
            has_triples_waiting: vec![false; frontier.clues.len()],
            contradiction: None,
        };
        for id in 0..frontier.clues.len() {
            meter.spend(reasoner.look_at(id, 0)).await;
        }
        reasoner
    }

    /// Takes the easiest step, unless it costs over `most` or a contradiction is easier. Each step
    /// settles a cell, which bounds the work.
    pub async fn step(&mut self, most: u32, meter: &mut Meter) -> Option<NoteId> {
        loop {
            let &Reverse((cost, task)) = self.waiting.peek()?;
            if cost > most || self.contradiction.as_ref().is_some_and(|found| found.0 <= cost) {
                return None;
            }
            self.waiting.pop();
            meter.spend(3).await;
            match task {
                Task::TryTriples(id) => {
                    self.has_triples_waiting[id] = false;
                    if !meter.is_exhausted() {
                        meter.spend(self.try_triples(id)).await;
                    }
                }
                Task::Conclude { mines, comparison } => {
                    let known = self.notebook.known();
                    let cells = comparison.conclusions(self.frontier, known, mines);
                    if !cells.is_empty() && comparison.slack(self.frontier, known) == 0 {
                        let note = Note { cells, mines, ..self.note_on(comparison).1 };
                        return Some(self.add(note, meter).await);
                    }
                }
            }
        }
    }

    /// Settles the cells of a note, and looks again at the numbers around them.
    pub async fn add(&mut self, note: Note, meter: &mut Meter) -> NoteId {
        let clues = self.frontier.clues_around(note.cells.iter().copied());
        let id = self.notebook.add(note);
        for clue in clues {
            meter.spend(self.look_at(clue, self.notebook.cost(id))).await;
        }
        id
    }

    /// Drops the steps that wait. Returns the easiest contradiction seen, as a note with no cells.
    pub fn stop(&mut self) -> Option<Note> {
        for Reverse((_, task)) in self.waiting.drain() {
            if let Task::TryTriples(id) = task {
                self.has_triples_waiting[id] = false;
            }
        }
        self.contradiction.take().map(|(_, note)| note)
    }

    /// Queues the steps of a clue that a finding of this `cost` has changed. Returns the work done.
    fn look_at(&mut self, id: ClueId, cost: u32) -> usize {
        if self.offer(&[id], &[]) | self.offer(&[], &[id]) {
            return 2;
        }
        let partners = self.partners(id);
        for &partner in &partners {
            self.offer(&[id], &[partner]);
            self.offer(&[partner], &[id]);
        }
        for &middle in partners.iter().chain([&id]) {
            if self.taught == Taught::Everything
                && !std::mem::replace(&mut self.has_triples_waiting[middle], true)
            {
                let cost = cost.saturating_add(TRIPLE_COST);
                self.waiting.push(Reverse((cost, Task::TryTriples(middle))));
            }
        }
        2 + 2 * partners.len()
    }

    /// Sets a clue against each two of its partners. Returns the work done.
    fn try_triples(&mut self, middle: ClueId) -> usize {
        let (partners, clues) = (self.partners(middle), &self.frontier.clues);
        for (place, &one) in partners.iter().enumerate() {
            for &other in &partners[..place] {
                self.offer(&[middle], &[other, one]);
                if !clues[one].hidden.iter().any(|&cell| clues[other].touches(cell)) {
                    self.offer(&[other, one], &[middle]);
                }
            }
        }
        2 + partners.len() * partners.len()
    }

    /// The other clues that share an unsettled cell with this one.
    fn partners(&self, id: ClueId) -> Vec<ClueId> {
        let cells = unsettled(self.frontier, id, self.notebook.known());
        let mut partners = self.frontier.clues_around(cells);
        partners.retain(|&other| other != id);
        partners
    }

    /// Queues what these clues prove, and tells whether they leave no slack.
    fn offer(&mut self, givers: &[ClueId], takers: &[ClueId]) -> bool {
        let comparison = Comparison::new(givers, takers);
        let slack = comparison.slack(self.frontier, self.notebook.known());
        if slack > 0 {
            return false;
        }
        let (reason, note) = self.note_on(comparison);
        let cost = self.notebook.cost_after(&note.sources, note.difficulty);
        if slack < 0 {
            if self.contradiction.as_ref().is_none_or(|found| cost < found.0) {
                self.contradiction = Some((cost, note));
            }
        } else if reason.stage() <= self.taught {
            for mines in [false, true] {
                if !comparison.conclusions(self.frontier, self.notebook.known(), mines).is_empty() {
                    self.waiting.push(Reverse((cost, Task::Conclude { mines, comparison })));
                }
            }
        }
        true
    }

    /// A note that is complete but for its conclusion.
    fn note_on(&self, comparison: Comparison) -> (Reason, Note) {
        let known = self.notebook.known();
        let premises = comparison.premises(self.frontier, known);
        let sources = self.notebook.sources(premises.into_iter().map(|(cell, _)| cell));
        let reason = comparison.reason(self.frontier, known);
        let is_reduced =
            |&id: &ClueId| self.frontier.clues[id].need < self.frontier.clues[id].number;
        let reducing = REDUCING_COST * u32::from(comparison.clues().iter().any(is_reduced));
        let difficulty = reducing
            + match reason {
                Reason::Number(_) | Reason::ReducedNumber(_) => SINGLE_COST,
                Reason::OneOne { .. } | Reason::OneTwo { .. } => PATTERN_COST,
                Reason::Pair { .. } => PAIR_COST,
                _ => TRIPLE_COST,
            };
        let note = Note::new(Basis::Comparison(comparison), Vec::new(), false, sources);
        (reason, Note { difficulty, ..note })
    }
}
