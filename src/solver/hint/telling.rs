//! Turns the notes behind a finding into steps, with their letters, colours and figures.

use std::collections::{HashMap, HashSet};

use super::comparison::{Comparison, need_of, unsettled};
use super::frontier::{ClueId, Frontier};
use super::goal::Goal;
use super::notebook::{Basis, Note, NoteId, Notebook};
use super::sums::{MOST_NUMBERS, Sum};
use super::{Argument, Deduction, LetterGroup, ProofStep, Reason, StepKind, Term};
use crate::rules::Cell;
use crate::solver::cell_set::CellSet;
use crate::solver::meter::Meter;

const COLOURS: u8 = 5;

pub async fn tell(
    notebook: &Notebook<'_>,
    last: NoteId,
    goal: Goal<'_>,
    flags: &CellSet,
    meter: &mut Meter,
) -> Deduction {
    let mut notes: Vec<Note> = Vec::new();
    for id in notebook.behind(&[last]) {
        let mut note = notebook.notes[id].clone();
        if id == last {
            note.cells.retain(|&cell| goal.wants(cell, note.mines));
        }
        if id == last || !notes.last_mut().is_some_and(|before| absorb(before, &note)) {
            notes.push(note);
        }
        meter.spend(4).await;
    }
    let mut teller = Teller::new(notebook.frontier, flags);
    let (mut steps, mut clues, mut shown) = (Vec::new(), Vec::new(), HashSet::new());
    for note in notes {
        let step = teller.step(note);
        clues.extend(step.clues().filter(|&cell| shown.insert(cell)));
        meter.spend(20 + step.cells.len()).await;
        steps.push(step);
    }
    let uses_count = steps.iter().any(ProofStep::uses_count);
    let hardest = steps.iter().map(|step| step.reason).max_by_key(|reason| reason.stage());
    let reason = hardest.filter(|_| !uses_count).unwrap_or(Reason::MineCount);
    let ProofStep { cells, mines, .. } = steps[steps.len() - 1].clone();
    Deduction {
        cells,
        mines,
        clues,
        uses_count,
        reason,
        known_mines: Vec::new(),
        steps: steps.into(),
    }
}

/// Tells full numbers, or numbers with no choice, up to three at a time. The one finds safe cells
/// from mines and the other mines from safe cells, so two of a kind never rest on each other.
fn absorb(before: &mut Note, note: &Note) -> bool {
    let (Basis::Comparison(one), Basis::Comparison(other)) = (&before.basis, &note.basis) else {
        return false;
    };
    let givers = [one.givers(), other.givers()].concat();
    let takers = [one.takers(), other.takers()].concat();
    let fits = matches!((givers.len(), takers.len()), (0, ..=3) | (..=3, 0))
        && !(before.is_contradiction || note.is_contradiction);
    if fits {
        before.basis = Basis::Comparison(Comparison::new(&givers, &takers));
        before.cells.extend(&note.cells);
    }
    fits
}

/// Knows only what the steps so far have told, which can be less than the search knew.
struct Teller<'a> {
    frontier: &'a Frontier,
    flags: &'a CellSet,
    known: HashMap<Cell, bool>,
    /// The cells of `known`, in the order of telling.
    told: Vec<Cell>,
    /// Where in `told` each open supposition has its cell.
    suppositions: Vec<usize>,
    /// Those of the step in hand.
    groups: Vec<LetterGroup>,
}

impl<'a> Teller<'a> {
    fn new(frontier: &'a Frontier, flags: &'a CellSet) -> Self {
        let (known, told, suppositions, groups) = Default::default();
        Self { frontier, flags, known, told, suppositions, groups }
    }

    fn step(&mut self, mut note: Note) -> ProofStep {
        if let Some(comparison) = self.simpler(&note) {
            note.basis = Basis::Comparison(comparison);
        }
        let Note { basis, mut cells, mines, is_contradiction, part_of, .. } = note;
        cells.sort_unstable();
        let supposing = self.suppositions.last().map(|&at| self.known[&self.told[at]]);
        if let Basis::Supposed = basis {
            self.suppositions.push(self.told.len());
        }
        // The supposed cell keeps the first letter for as long as it is supposed.
        let supposed_cell =
            self.suppositions.last().map(|&at| *self.told.get(at).unwrap_or(&cells[0]));
        let supposed_letter = supposed_cell.map(|cell| self.group(&[], vec![cell]));
        let (kind, reason, argument) = match &basis {
            Basis::Supposed => (StepKind::Suppose, Reason::Chain, Argument::None),
            Basis::Comparison(comparison) => {
                let reason =
                    comparison.reason(self.frontier, |cell| self.known.get(&cell).copied());
                (StepKind::Deduce, part_of.unwrap_or(reason), self.compare(comparison))
            }
            Basis::Sum(sum) => (StepKind::Count, Reason::MineCount, self.add_up(sum)),
            &Basis::AllAtOnce { ref clues, count } => {
                let argument =
                    Argument::AllAtOnce { numbers: self.group(clues, Vec::new()), count };
                (if count { StepKind::Count } else { StepKind::Deduce }, Reason::Chain, argument)
            }
        };
        let (kind, reason) = if is_contradiction {
            (StepKind::Contradiction, Reason::Chain)
        } else {
            (kind, reason)
        };
        let letter = match supposed_letter {
            Some(letter) if is_contradiction || kind == StepKind::Suppose => letter,
            _ => self.group(&[], cells.clone()),
        };
        if is_contradiction && let Some(opened) = self.suppositions.pop() {
            for cell in self.told.drain(opened..) {
                self.known.remove(&cell);
            }
        }
        self.told.extend(&cells);
        self.known.extend(cells.iter().map(|&cell| (cell, mines)));
        let supposed = !self.suppositions.is_empty();
        let is_wrong = |&cell: &Cell| !mines && !supposed && self.flags.contains(cell);
        let wrong_flags = cells.iter().copied().filter(is_wrong).collect();
        let groups = std::mem::take(&mut self.groups);
        ProofStep {
            kind,
            argument,
            reason,
            groups,
            cells,
            mines,
            letter,
            supposed,
            supposing,
            wrong_flags,
        }
    }

    /// What earlier steps found on the side may let fewer of a note's numbers do its work.
    fn simpler(&self, note: &Note) -> Option<Comparison> {
        let (Basis::Comparison(comparison), None) = (&note.basis, note.part_of) else {
            return None;
        };
        let known = |cell| self.known.get(&cell).copied();
        comparison.smaller().into_iter().find(|smaller| {
            let slack = smaller.slack(self.frontier, known);
            let follows = smaller.conclusions(self.frontier, known, note.mines);
            match note.is_contradiction {
                true => slack < 0,
                false => slack <= 0 && note.cells.iter().all(|cell| follows.contains(cell)),
            }
        })
    }

    fn compare(&mut self, comparison: &Comparison) -> Argument {
        let (frontier, known) = (self.frontier, |cell| self.known.get(&cell).copied());
        let sides = [comparison.givers(), comparison.takers()];
        let [need, allowed] =
            sides.map(|ids| ids.iter().map(|&id| need_of(frontier, id, known)).sum());
        let shared: Vec<Cell> = match sides {
            [&[giver], &[taker]] => unsettled(frontier, giver, known)
                .filter(|&at| frontier.clues[taker].touches(at))
                .collect(),
            _ => Vec::new(),
        };
        let [givers, takers] =
            sides.map(|ids| ids.iter().map(|&id| self.group(&[id], Vec::new())).collect());
        let shared = (!shared.is_empty()).then(|| self.group(&[], shared));
        Argument::Compare { givers, takers, shared, need, allowed }
    }

    fn add_up(&mut self, sum: &Sum) -> Argument {
        let found = self.known.values().filter(|&&mine| mine).count() as u32;
        let left = self.frontier.mines.unwrap_or(0).saturating_sub(found);
        let (mut terms, mut shown) = (Vec::new(), HashSet::new());
        let is_spelt_out = sum.clues().len() <= MOST_NUMBERS && sum.parts.len() <= MOST_NUMBERS;
        for parts in sum.parts.chunks(if is_spelt_out { 1 } else { sum.parts.len() }) {
            let clues = parts.iter().flat_map(|part| part.clues.iter().copied());
            let clues: Vec<ClueId> = clues.filter(|&id| shown.insert(id)).collect();
            let cells: Vec<Cell> = parts.iter().flat_map(|part| part.cells.clone()).collect();
            let least: u32 = parts.iter().map(|part| part.least).sum();
            let mines = if sum.of_mines { least } else { cells.len() as u32 - least };
            let exact = parts.iter().all(|part| part.exact);
            terms.push(Term { letter: self.group(&clues, cells), mines, exact });
        }
        Argument::Sum { left, terms, at_most: !sum.of_mines }
    }

    /// Gives the next letter to these numbers and cells.
    fn group(&mut self, clues: &[ClueId], cells: Vec<Cell>) -> char {
        let place = self.groups.len() as u8;
        let (letter, numbers) = (char::from(b'A' + place), self.frontier.cells_of(clues));
        self.groups.push(LetterGroup { letter, colour: place % COLOURS, numbers, cells });
        letter
    }
}
