//! The one rule behind every step with up to three numbers.
//!
//! Take the takers' mines from the givers'. If what remains needs every cell that only givers
//! touch, those cells are mines, and a cell that counts for the takers more than for the givers is
//! safe. If it needs more than that, no layout fits. A giver alone is a number with no choice, and a
//! taker alone is one that is full.

use super::Reason;
use super::frontier::{ClueId, Fact, Frontier};
use crate::rules::Cell;

/// Whether a cell is a mine, as far as that has been settled.
pub trait Known: Fn(Cell) -> Option<bool> + Copy {}
impl<T: Fn(Cell) -> Option<bool> + Copy> Known for T {}

/// No hidden cell may touch two givers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Comparison {
    /// The givers, then the takers.
    clues: [ClueId; 3],
    givers: u8,
    len: u8,
}

impl Comparison {
    pub fn new(givers: &[ClueId], takers: &[ClueId]) -> Self {
        let (mut clues, len) = ([0; 3], givers.len() + takers.len());
        clues[..givers.len()].copy_from_slice(givers);
        clues[givers.len()..len].copy_from_slice(takers);
        Self { clues, givers: givers.len() as u8, len: len as u8 }
    }

    pub fn clues(&self) -> &[ClueId] {
        &self.clues[..self.len.into()]
    }

    pub fn givers(&self) -> &[ClueId] {
        &self.clues[..self.givers.into()]
    }

    pub fn takers(&self) -> &[ClueId] {
        &self.clues()[self.givers.into()..]
    }

    /// Those with fewer of its clues, the smallest first.
    pub fn smaller(&self) -> Vec<Self> {
        let (givers, takers) = (self.givers(), self.takers());
        let mut smaller: Vec<_> = givers.iter().map(|&id| Self::new(&[id], &[])).collect();
        smaller.extend(takers.iter().map(|&id| Self::new(&[], &[id])));
        for &giver in givers {
            smaller.extend(takers.iter().map(|&taker| Self::new(&[giver], &[taker])));
        }
        smaller.retain(|other| other.len < self.len);
        smaller
    }

    /// The mines that the givers could spare. At 0 the rule holds, and below it nothing fits.
    pub fn slack(&self, frontier: &Frontier, known: impl Known) -> i32 {
        let need = |ids: &[ClueId]| ids.iter().map(|&id| i32::from(frontier.clues[id].need)).sum();
        let (given, taken): (i32, i32) = (need(self.givers()), need(self.takers()));
        let mut most = 0;
        self.weigh(frontier, |cell, weight| {
            if known(cell).unwrap_or(weight > 0) {
                most += weight;
            }
        });
        most - given + taken
    }

    /// What follows when there is no slack, about cells that are not settled.
    pub fn conclusions(&self, frontier: &Frontier, known: impl Known, mines: bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        self.weigh(frontier, |cell, weight| {
            if (weight > 0) == mines && known(cell).is_none() {
                cells.push(cell);
            }
        });
        cells
    }

    /// The settled cells that have used up slack. The others make no difference to the rule.
    pub fn premises(&self, frontier: &Frontier, known: impl Known) -> Vec<Fact> {
        let mut facts = Vec::new();
        self.weigh(frontier, |cell, weight| {
            if known(cell) == Some(weight < 0) {
                facts.push((cell, weight < 0));
            }
        });
        facts
    }

    pub fn reason(&self, frontier: &Frontier, known: impl Known) -> Reason {
        let number = |id: ClueId| frontier.clues[id].number;
        let need = |id| need_of(frontier, id, known);
        match (self.givers(), self.takers()) {
            (&[id, ..], []) | ([], &[id, ..]) => {
                let plain = need(id) == number(id) && self.premises(frontier, known).is_empty();
                if plain { Reason::Number(number(id)) } else { Reason::ReducedNumber(number(id)) }
            }
            (&[giver], &[taker]) => {
                // A 1-2 is still one after the mine beyond the 2 has been found.
                let reduced = need(taker) != number(taker)
                    || (need(giver) != number(giver) && (number(giver), number(taker)) != (2, 1));
                match (if reduced { need(giver) } else { number(giver) }, need(taker)) {
                    (1, 1) => Reason::OneOne { reduced },
                    (2, 1) => Reason::OneTwo { reduced },
                    _ => Reason::Pair { giver: number(giver), taker: number(taker), reduced },
                }
            }
            _ => Reason::Chain,
        }
    }

    /// Visits each hidden cell with the givers that touch it less the takers, unless that is 0.
    fn weigh(&self, frontier: &Frontier, mut visit: impl FnMut(Cell, i32)) {
        let clues = self.clues();
        for (place, &id) in clues.iter().enumerate() {
            'cells: for &cell in &frontier.clues[id].hidden {
                let mut weight = 0;
                for (other_place, &other) in clues.iter().enumerate() {
                    if frontier.clues[other].touches(cell) {
                        if other_place < place {
                            continue 'cells;
                        }
                        weight += if other_place < self.givers.into() { 1 } else { -1 };
                    }
                }
                if weight != 0 {
                    visit(cell, weight);
                }
            }
        }
    }
}

/// The mines that a clue still lacks.
pub fn need_of(frontier: &Frontier, id: ClueId, known: impl Known) -> u8 {
    let clue = &frontier.clues[id];
    let found = clue.hidden.iter().filter(|&&cell| known(cell) == Some(true)).count();
    clue.need.saturating_sub(found as u8)
}

/// The cells of a clue that are not settled.
pub fn unsettled(frontier: &Frontier, id: ClueId, known: impl Known) -> impl Iterator<Item = Cell> {
    frontier.clues[id].hidden.iter().copied().filter(move |&cell| known(cell).is_none())
}
