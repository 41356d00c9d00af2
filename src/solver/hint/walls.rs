//! 1-2-1 and 1-2-2-1: numbers in a line along a wall of hidden cells.

use super::deduction::{Deduction, Reason};
use super::frontier::Frontier;
use super::goal::Goal;
use super::steps::Steps;
use super::trim::Draft;
use crate::rules::Cell;
use crate::solver::meter::Meter;

struct Pattern {
    numbers: &'static [u8],
    /// The wall starts one cell before the numbers and ends one after them.
    mines: &'static [bool],
    reason: fn(bool) -> Reason,
}

const PATTERNS: [Pattern; 2] = [
    Pattern {
        numbers: &[1, 2, 1],
        mines: &[false, true, false, true, false],
        reason: |reduced| Reason::OneTwoOne { reduced },
    },
    Pattern {
        numbers: &[1, 2, 2, 1],
        mines: &[false, false, true, true, false, false],
        reason: |reduced| Reason::OneTwoTwoOne { reduced },
    },
];

/// The whole pattern that a step is part of, if all its numbers are needed.
pub async fn around(
    frontier: &Frontier,
    steps: &Steps<'_>,
    goal: Goal<'_>,
    step: &Draft,
    meter: &mut Meter,
) -> Option<Deduction> {
    let [one, other] = steps.pair_in(step)?.map(|id| frontier.clues[id].cell);
    for pattern in &PATTERNS {
        for line in lines_through(one.min(other), one.max(other), pattern.numbers.len()) {
            let Some(mut draft) = pattern.fit(frontier, steps, goal, line) else { continue };
            draft.support = steps.support(&draft.premises, meter).await;
            let deduction = draft.trim(frontier, meter).await;
            if deduction.reason != Reason::Chain {
                return Some(deduction);
            }
        }
    }
    None
}

#[derive(Clone, Copy)]
struct Line {
    through: Cell,
    /// The place of `through` among the numbers.
    place: i8,
    across: bool,
    /// The wall is on this side: 1 or -1.
    side: i8,
}

impl Line {
    fn cell(self, place: i8, aside: i8) -> Option<Cell> {
        let along = place - self.place;
        let (down, right) = if self.across { (aside, along) } else { (along, aside) };
        let Cell { row, col } = self.through;
        Some(Cell::new(row.checked_add_signed(down)?, col.checked_add_signed(right)?))
    }
}

fn lines_through(first: Cell, second: Cell, length: usize) -> Vec<Line> {
    let across = first.row == second.row;
    if !across && first.col != second.col {
        return Vec::new();
    }
    let gap = first.row.abs_diff(second.row) + first.col.abs_diff(second.col);
    (0..length as i8 - gap as i8)
        .flat_map(|place| [-1, 1].map(|side| Line { through: first, place, across, side }))
        .collect()
}

impl Pattern {
    fn fit(&self, frontier: &Frontier, steps: &Steps, goal: Goal, line: Line) -> Option<Draft> {
        let wall: Vec<_> = (-1..)
            .zip(self.mines)
            .filter_map(|(place, &mine)| Some((line.cell(place, line.side)?, mine)))
            .collect();
        let (mut named, mut premises, mut touched) = (Vec::new(), Vec::new(), Vec::new());
        for (place, &expected) in (0..).zip(self.numbers) {
            let id = frontier.clue_at(line.cell(place, 0)?)?;
            let (mut on_wall, mut off_wall) = (0, 0);
            for &cell in frontier.clues[id].hidden() {
                if let Some(&(_, mine)) = wall.iter().find(|&&(other, _)| other == cell) {
                    on_wall += u8::from(mine);
                    touched.push((cell, mine));
                } else {
                    let mine = steps.known(cell)?;
                    off_wall += u8::from(mine);
                    premises.push((cell, mine));
                }
            }
            if on_wall != expected || frontier.clues[id].number != expected + off_wall {
                return None;
            }
            named.push(id);
        }
        let wanted = |mines: bool| {
            let of_kind = wall.iter().filter(|part| part.1 == mines && touched.contains(part));
            let cells = of_kind.map(|&(cell, _)| cell).filter(|&cell| goal.wants(cell, mines));
            Some((cells.collect::<Vec<_>>(), mines)).filter(|(cells, _)| !cells.is_empty())
        };
        let (cells, mines) = wanted(false).or_else(|| wanted(true))?;
        let reason = (self.reason)(!premises.is_empty());
        Some(Draft { cells, mines, reason, named, premises, support: Vec::new() })
    }
}
