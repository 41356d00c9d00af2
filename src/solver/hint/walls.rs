//! 1-2-1 and 1-2-2-1: numbers in a line along a wall of hidden cells.

use super::comparison::Comparison;
use super::frontier::ClueId;
use super::goal::Goal;
use super::notebook::{Basis, Note, NoteId, Notebook};
use super::{Reason, Taught};
use crate::rules::Cell;

struct WallPattern {
    numbers: &'static [u8],
    /// The wall starts one cell before the numbers and ends one after them.
    mines: &'static [bool],
    reason: fn(bool) -> Reason,
}

const PATTERNS: [WallPattern; 2] = [
    WallPattern {
        numbers: &[1, 2, 1],
        mines: &[false, true, false, true, false],
        reason: |reduced| Reason::OneTwoOne { reduced },
    },
    WallPattern {
        numbers: &[1, 2, 2, 1],
        mines: &[false, false, true, true, false, false],
        reason: |reduced| Reason::OneTwoTwoOne { reduced },
    },
];

/// A pattern as it lies on the board.
struct Wall {
    clues: Vec<ClueId>,
    mines: Vec<Cell>,
    /// Those that the goal wants.
    safe: Vec<Cell>,
    /// The notes that settle the numbers' other cells.
    sources: Vec<NoteId>,
    reason: Reason,
}

/// Notes the whole pattern that a step, or one just behind it, is part of.
pub fn widen(notebook: &mut Notebook, id: NoteId, goal: Goal, taught: Taught) -> Option<NoteId> {
    let pair = |&id: &NoteId| match &notebook.notes[id].basis {
        Basis::Comparison(comparison) => <[ClueId; 2]>::try_from(comparison.clues()).ok(),
        _ => None,
    };
    let pair = [id].iter().chain(&notebook.notes[id].sources).find_map(pair)?;
    let [one, other] = pair.map(|id| notebook.frontier.clues[id].cell);
    let wall = PATTERNS.iter().find_map(|pattern| {
        let lines = lines_through(one.min(other), one.max(other), pattern.numbers.len());
        lines.into_iter().find_map(|line| pattern.fit(notebook, goal, line))
    })?;
    (wall.reason.stage() <= taught).then(|| wall.note_in(notebook))
}

impl Wall {
    fn note_in(self, notebook: &mut Notebook) -> NoteId {
        let Self { clues, mines, safe, mut sources, reason } = self;
        let steps = match clues[..] {
            [one, two, other] => vec![(Comparison::new(&[two], &[one, other]), safe, false)],
            [one, two, other_two, other] => vec![
                (Comparison::new(&[two], &[one]), vec![mines[1]], true),
                (Comparison::new(&[other_two], &[other]), vec![mines[0]], true),
                (Comparison::new(&[], &[one, other]), safe, false),
            ],
            _ => unreachable!("a pattern has three or four numbers"),
        };
        for (comparison, cells, mines) in steps {
            let note = Note::new(Basis::Comparison(comparison), cells, mines, sources);
            sources = vec![notebook.add(Note { part_of: Some(reason), ..note })];
        }
        sources[0]
    }
}

#[derive(Clone, Copy)]
struct NumberLine {
    through: Cell,
    /// The place of `through` among the numbers.
    place: i8,
    across: bool,
    /// The wall is on this side: 1 or -1.
    side: i8,
}

impl NumberLine {
    fn cell(self, place: i8, aside: i8) -> Option<Cell> {
        let along = place - self.place;
        let (down, right) = if self.across { (aside, along) } else { (along, aside) };
        let Cell { row, col } = self.through;
        Some(Cell::new(row.checked_add_signed(down)?, col.checked_add_signed(right)?))
    }
}

fn lines_through(first: Cell, second: Cell, length: usize) -> Vec<NumberLine> {
    let across = first.row == second.row;
    if !across && first.col != second.col {
        return Vec::new();
    }
    let gap = first.row.abs_diff(second.row) + first.col.abs_diff(second.col);
    (0..length as i8 - gap as i8)
        .flat_map(|place| [-1, 1].map(|side| NumberLine { through: first, place, across, side }))
        .collect()
}

impl WallPattern {
    /// `None` also when the cells that the goal wants do not take all the numbers to prove.
    fn fit(&self, notebook: &Notebook, goal: Goal, line: NumberLine) -> Option<Wall> {
        let frontier = notebook.frontier;
        let wall: Vec<(usize, Cell)> = (0..self.mines.len())
            .filter_map(|place| Some((place, line.cell(place as i8 - 1, line.side)?)))
            .filter(|(_, cell)| frontier.unknown.binary_search(cell).is_ok())
            .collect();
        let is_on_wall = |cell: &Cell| wall.iter().any(|part| part.1 == *cell);
        let (mut clues, mut premises, mut reduced) = (Vec::new(), Vec::new(), false);
        for (place, &expected) in (0..).zip(self.numbers) {
            let id = frontier.clue_at(line.cell(place, 0)?)?;
            let clue = &frontier.clues[id];
            let on_wall = wall.iter().filter(|part| self.mines[part.0] && clue.touches(part.1));
            let mut off_wall = 0;
            for &cell in clue.hidden.iter().filter(|cell| !is_on_wall(cell)) {
                off_wall += u8::from(notebook.known()(cell)?);
                premises.push(cell);
            }
            if on_wall.count() != usize::from(expected) || clue.need != expected + off_wall {
                return None;
            }
            reduced |= clue.number != expected;
            clues.push(id);
        }
        let (mines, mut safe): (Vec<_>, Vec<_>) = wall.iter().partition(|part| self.mines[part.0]);
        safe.retain(|&(_, cell): &(usize, Cell)| goal.wants(cell, false));
        let last = self.mines.len() - 1;
        let spans_middle = 2 * safe.first()?.0 <= last && 2 * safe.last()?.0 >= last;
        let sources = notebook.sources(premises);
        let rests_on_wall = (notebook.behind(&sources).iter())
            .any(|&id| notebook.notes[id].cells.iter().any(is_on_wall));
        let [mines, safe] = [mines, safe].map(|parts| parts.iter().map(|part| part.1).collect());
        let reason = (self.reason)(reduced);
        (spans_middle && !rests_on_wall).then_some(Wall { clues, mines, safe, sources, reason })
    }
}
