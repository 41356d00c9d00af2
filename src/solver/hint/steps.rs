//! Reasons as a player does, with one or two numbers at a time and the easiest step first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::deduction::Reason;
use super::frontier::{ClueId, Frontier};
use super::goal::Goal;
use super::trim::Draft;
use crate::rules::Cell;
use crate::solver::meter::Meter;

// How hard a step is to see. It also costs what the steps that it rests on cost.
const FLAGGED_COST: u32 = 1;
const SINGLE_COST: u32 = 4;
const PATTERN_COST: u32 = 14;
const PAIR_COST: u32 = 16;

/// Even with mines in all its own cells, the giver must put enough in the shared ones to fill the
/// taker. So the giver's own cells are mines, and the taker's are safe. With one of the two
/// missing, this is the rule for a single number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    cost: u32,
    /// Which of the two conclusions is drawn. Safe cells sort first.
    mines: bool,
    giver: Option<ClueId>,
    taker: Option<ClueId>,
}

pub struct Steps<'a> {
    frontier: &'a Frontier,
    goal: Goal<'a>,
    waiting: BinaryHeap<Reverse<Step>>,
    taken: Vec<Step>,
    /// By cell, the place in `taken` of the step that settled it.
    settled_by: Vec<Option<u32>>,
}

impl<'a> Steps<'a> {
    pub fn new(frontier: &'a Frontier, goal: Goal<'a>) -> Self {
        let settled_by = vec![None; frontier.size.area()];
        Self { frontier, goal, waiting: BinaryHeap::new(), taken: Vec::new(), settled_by }
    }

    /// The easiest step that reaches the goal. Each cell is settled once, which bounds the work.
    pub async fn easiest(&mut self, meter: &mut Meter) -> Option<Draft> {
        let leeway = if matches!(self.goal, Goal::News(_)) { SINGLE_COST } else { 0 };
        for id in 0..self.frontier.clues.len() {
            meter.spend(self.look_at(id)).await;
        }
        let mut found: Option<(Step, Vec<Cell>)> = None;
        while let Some(Reverse(step)) = self.waiting.pop() {
            if found
                .as_ref()
                .is_some_and(|(first, _)| step.cost - leeway.min(step.cost) > first.cost)
            {
                break;
            }
            meter.spend(2).await;
            let cells: Vec<_> = self.conclusions(step).collect();
            let wanted: Vec<_> =
                cells.iter().copied().filter(|&cell| self.goal.wants(cell, step.mines)).collect();
            if !wanted.is_empty() && (found.is_none() || !step.mines) {
                found = Some((step, wanted));
                if !step.mines {
                    break;
                }
            }
            meter.spend(self.take(step, &cells)).await;
        }
        let (step, cells) = found?;
        let premises: Vec<_> = self.premises(step).collect();
        Some(Draft {
            cells,
            mines: step.mines,
            reason: self.reason(step),
            named: step.giver.into_iter().chain(step.taker).collect(),
            support: self.support(&premises, meter).await,
            premises,
        })
    }

    /// The two numbers of a draft, or of a step just behind it that the player has yet to take.
    pub fn pair_in(&self, draft: &Draft) -> Option<[ClueId; 2]> {
        let behind = |&(cell, mine): &(Cell, bool)| {
            let step = self.taken[self.source(cell)?];
            Some([step.giver?, step.taker?]).filter(|_| !self.goal.is_familiar(cell, mine))
        };
        draft.named[..].try_into().ok().or_else(|| draft.premises.iter().find_map(behind))
    }

    /// Whether the cell is a mine, if the steps so far have settled it.
    pub fn known(&self, cell: Cell) -> Option<bool> {
        self.source(cell).map(|index| self.taken[index].mines)
    }

    /// The clues behind these settled cells, the most direct first.
    pub async fn support(&self, premises: &[(Cell, bool)], meter: &mut Meter) -> Vec<ClueId> {
        let mut cells: Vec<_> = premises.iter().map(|&(cell, _)| cell).collect();
        let mut followed = vec![false; self.taken.len()];
        let mut listed = vec![false; self.frontier.clues.len()];
        let (mut clues, mut next) = (Vec::new(), 0);
        while let Some(index) = cells.get(next).and_then(|&cell| self.source(cell)) {
            next += 1;
            if !std::mem::replace(&mut followed[index], true) {
                let step = self.taken[index];
                let own = step.giver.into_iter().chain(step.taker);
                clues.extend(own.filter(|&id| !std::mem::replace(&mut listed[id], true)));
                cells.extend(self.premises(step).map(|(cell, _)| cell));
                meter.spend(2).await;
            }
        }
        clues
    }

    fn source(&self, cell: Cell) -> Option<usize> {
        self.settled_by[self.frontier.size.index(cell)].map(|index| index as usize)
    }

    /// Settles the cells and looks again at the numbers around them. Returns the work done.
    fn take(&mut self, step: Step, cells: &[Cell]) -> usize {
        if cells.is_empty() {
            return 0;
        }
        for &cell in cells {
            self.settled_by[self.frontier.size.index(cell)] = Some(self.taken.len() as u32);
        }
        self.taken.push(step);
        self.clues_around(cells.iter().copied()).into_iter().map(|id| self.look_at(id)).sum()
    }

    fn clues_around(&self, cells: impl Iterator<Item = Cell>) -> Vec<ClueId> {
        let mut clues: Vec<_> = cells.flat_map(|cell| self.frontier.touching(cell)).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// Queues the steps that this clue takes part in. Returns the work done.
    fn look_at(&mut self, id: ClueId) -> usize {
        if self.offer(Some(id), None) || self.offer(None, Some(id)) {
            return 2;
        }
        let unknown = self.own_cells(Some(id), None).filter(|&cell| self.known(cell).is_none());
        let partners = self.clues_around(unknown);
        for &partner in partners.iter().filter(|&&partner| partner != id) {
            self.offer(Some(id), Some(partner));
            self.offer(Some(partner), Some(id));
        }
        2 + partners.len()
    }

    /// Queues the conclusions of these clues, and tells whether the rule holds for them.
    fn offer(&mut self, giver: Option<ClueId>, taker: Option<ClueId>) -> bool {
        let room = self.own_cells(giver, taker).filter(|&cell| self.known(cell) != Some(false));
        if self.number(giver) - room.count() as i32 != self.lacking(taker, giver) {
            return false;
        }
        for mines in [false, true] {
            let step = Step { cost: 0, mines, giver, taker };
            if self.conclusions(step).next().is_some() {
                self.waiting.push(Reverse(Step { cost: self.cost(step), ..step }));
            }
        }
        true
    }

    fn cost(&self, step: Step) -> u32 {
        let familiar = self.conclusions(step).all(|cell| self.goal.is_familiar(cell, step.mines));
        let own = match self.reason(step) {
            _ if familiar => FLAGGED_COST,
            Reason::Number(_) | Reason::ReducedNumber(_) => SINGLE_COST,
            Reason::OneOne { .. } | Reason::OneTwo { .. } => PATTERN_COST,
            _ => PAIR_COST,
        };
        let mut sources: Vec<_> =
            self.premises(step).filter_map(|(cell, _)| self.source(cell)).collect();
        sources.sort_unstable();
        sources.dedup();
        sources.into_iter().map(|index| self.taken[index].cost).fold(own, u32::saturating_add)
    }

    fn reason(&self, step: Step) -> Reason {
        let reduced = self.premises(step).next().is_some();
        let (giver, taker) = (self.number(step.giver) as u8, self.number(step.taker) as u8);
        let single = step.giver.is_none() || step.taker.is_none();
        match (giver, self.lacking(step.taker, step.giver)) {
            _ if single && reduced => Reason::ReducedNumber(giver.max(taker)),
            _ if single => Reason::Number(giver.max(taker)),
            (1, 1) => Reason::OneOne { reduced },
            (2, 1) => Reason::OneTwo { reduced },
            _ => Reason::Pair { giver, taker, reduced },
        }
    }

    fn conclusions(&self, Step { mines, giver, taker, .. }: Step) -> impl Iterator<Item = Cell> {
        let cells = if mines { self.own_cells(giver, taker) } else { self.own_cells(taker, giver) };
        cells.filter(|&cell| self.known(cell).is_none())
    }

    /// The settled cells that the rule needs. Others change both sides of it alike.
    fn premises(&self, step: Step) -> impl Iterator<Item = (Cell, bool)> {
        let mines = self.own_cells(step.taker, step.giver).map(|cell| (cell, true));
        let safe = self.own_cells(step.giver, step.taker).map(|cell| (cell, false));
        mines.chain(safe).filter(|&(cell, mine)| self.known(cell) == Some(mine))
    }

    /// The taker's number, less the known mines among its own cells.
    fn lacking(&self, taker: Option<ClueId>, giver: Option<ClueId>) -> i32 {
        let mines = self.own_cells(taker, giver).filter(|&cell| self.known(cell) == Some(true));
        self.number(taker) - mines.count() as i32
    }

    fn number(&self, clue: Option<ClueId>) -> i32 {
        clue.map_or(0, |id| self.frontier.clues[id].number.into())
    }

    /// The hidden cells of `clue` that `other` does not touch.
    fn own_cells(&self, clue: Option<ClueId>, other: Option<ClueId>) -> impl Iterator<Item = Cell> {
        let other = other.map(|id| self.frontier.clues[id].cell);
        let hidden = clue.map_or(&[][..], |id| self.frontier.clues[id].hidden());
        hidden.iter().copied().filter(move |cell| {
            other.is_none_or(|at| at.row.abs_diff(cell.row) > 1 || at.col.abs_diff(cell.col) > 1)
        })
    }
}
