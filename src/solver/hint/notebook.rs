//! All that a search has found, and what each finding rests on. A proof is one note, with the notes
//! behind it.

use std::collections::BTreeSet;

use super::Reason;
use super::comparison::{Comparison, Known};
use super::frontier::{ClueId, Frontier};
use super::sums::Sum;
use crate::rules::Cell;

/// A place in the notebook. A note rests only on earlier ones.
pub type NoteId = usize;

#[derive(Clone, Debug)]
pub enum Basis {
    Supposed,
    Comparison(Comparison),
    Sum(Sum),
    AllAtOnce { clues: Vec<ClueId>, count: bool },
}

#[derive(Clone, Debug)]
pub struct Note {
    pub basis: Basis,
    pub cells: Vec<Cell>,
    pub mines: bool,
    pub sources: Vec<NoteId>,
    /// How hard it is to see, apart from its sources.
    pub difficulty: u32,
    /// Whether its basis cannot be met, which ends the latest supposition.
    pub is_contradiction: bool,
    /// The larger pattern that it is part of.
    pub part_of: Option<Reason>,
}

impl Note {
    pub fn new(basis: Basis, cells: Vec<Cell>, mines: bool, sources: Vec<NoteId>) -> Self {
        Self { basis, cells, mines, sources, difficulty: 0, is_contradiction: false, part_of: None }
    }
}

pub struct Notebook<'a> {
    pub frontier: &'a Frontier,
    pub notes: Vec<Note>,
    /// For each note, its difficulty plus the costs of its sources.
    costs: Vec<u32>,
    /// By cell, the note that settles it now.
    settled_by: Vec<Option<u32>>,
}

impl<'a> Notebook<'a> {
    pub fn new(frontier: &'a Frontier) -> Self {
        let settled_by = vec![None; frontier.size.area()];
        Self { frontier, notes: Vec::new(), costs: Vec::new(), settled_by }
    }

    pub fn add(&mut self, note: Note) -> NoteId {
        let id = self.notes.len();
        for &cell in &note.cells {
            self.settled_by[self.frontier.size.index(cell)] = Some(id as u32);
        }
        self.costs.push(self.cost_after(&note.sources, note.difficulty));
        self.notes.push(note);
        id
    }

    pub fn known(&self) -> impl Known {
        self.known_before(NoteId::MAX)
    }

    pub fn known_before(&self, end: NoteId) -> impl Known {
        move |cell| self.source(cell).filter(|&id| id < end).map(|id| self.notes[id].mines)
    }

    /// The notes that settle these cells, each once.
    pub fn sources(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<NoteId> {
        let mut sources: Vec<_> = cells.into_iter().filter_map(|cell| self.source(cell)).collect();
        sources.sort_unstable();
        sources.dedup();
        sources
    }

    pub fn cost(&self, id: NoteId) -> u32 {
        self.costs[id]
    }

    pub fn cost_after(&self, sources: &[NoteId], difficulty: u32) -> u32 {
        sources.iter().map(|&id| self.costs[id]).fold(difficulty, u32::saturating_add)
    }

    /// These notes and all that they rest on, in the order in which they were made.
    pub fn behind(&self, notes: &[NoteId]) -> Vec<NoteId> {
        let (mut waiting, mut found) = (BTreeSet::from_iter(notes.iter().copied()), Vec::new());
        while let Some(id) = waiting.pop_last() {
            waiting.extend(&self.notes[id].sources);
            found.push(id);
        }
        found.reverse();
        found
    }

    /// Unsettles the cells of the notes from `first` on. The notes stay, for others to rest on.
    pub fn forget_from(&mut self, first: NoteId) {
        for &cell in self.notes[first..].iter().flat_map(|note| &note.cells) {
            self.settled_by[self.frontier.size.index(cell)].take_if(|id| *id as usize >= first);
        }
    }

    pub fn erase_from(&mut self, first: NoteId) {
        self.forget_from(first);
        self.notes.truncate(first);
        self.costs.truncate(first);
    }

    fn source(&self, cell: Cell) -> Option<NoteId> {
        self.settled_by[self.frontier.size.index(cell)].map(|id| id as usize)
    }
}
