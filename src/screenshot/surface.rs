//! Whether a cell with no mark is hidden or blank.
//!
//! A blank never touches a hidden cell, so each area of such cells is all one or all the other. An
//! area is hidden if a number beside it has no other place for its mines. The other areas go by
//! whether they look like those, or like the cells that hold numbers.

use super::network::Symbol;
use super::picture::quantile;
use super::sight::{Rim, Sight};
use crate::rules::{Cell, Size};

/// Rims this far apart differ by more than wear.
const UNLIKE: f32 = 12.0;
/// How many cells stand for their kind.
const SAMPLES: usize = 96;

#[derive(Default)]
pub struct Surfaces {
    pub blank: Vec<Cell>,
    /// Groups of cells that may be either.
    pub doubts: Vec<Vec<Cell>>,
}

struct Marked<'a> {
    size: Size,
    sights: &'a [Sight],
    marks: &'a [Symbol],
}

pub fn surfaces(size: Size, sights: &[Sight], marks: &[Symbol]) -> Surfaces {
    let board = Marked { size, sights, marks };
    let having = |is_it: fn(Symbol) -> bool| {
        Vec::from_iter(size.cells().filter(|&it| is_it(board.mark(it))))
    };
    let areas = board.connected(&having(|mark| mark == Symbol::None), |_, _| true);
    let numbers = having(Symbol::is_digit);
    let mut open = numbers.clone();
    let (mut needed, mut others): (Vec<_>, Vec<_>) =
        areas.into_iter().partition(|area| open.is_empty() || board.is_needed(area));
    // A wall of numbers needs one of its sides, but neither in particular.
    if needed.is_empty() && board.is_needed(&having(|mark| mark == Symbol::None)) {
        let unlikeness = Vec::from_iter(others.iter().map(|area| board.distance(area, &open)));
        let least_open = (0..others.len()).max_by(|&a, &b| unlikeness[a].total_cmp(&unlikeness[b]));
        needed.extend(least_open.map(|index| others.remove(index)));
    }
    let mut hidden = needed.concat();
    let contrast = if open.is_empty() { 0.0 } else { board.distance(&hidden, &open) };
    hidden.extend(having(|mark| mark == Symbol::Flag));

    let mut found = Surfaces::default();
    for area in &needed {
        // A cell or two may be lit by the pointer or a cursor.
        let odd = board.odd_parts(area, contrast);
        let looks_open = |part: &Vec<Cell>| board.distance(part, &open) < 0.4 * contrast;
        if odd.concat().len() > 2 || odd.iter().any(looks_open) {
            // Either may be the one that is not hidden.
            let odd_cells = odd.concat();
            found
                .doubts
                .push(area.iter().copied().filter(|cell| !odd_cells.contains(cell)).collect());
            found.doubts.extend(odd);
        }
    }
    let touches_cover = |area: &Vec<Cell>| {
        let mut beside = area.iter().flat_map(|&cell| size.neighbours(cell));
        beside.any(|cell| matches!(board.mark(cell), Symbol::Flag | Symbol::Mine))
    };
    let (covered, free): (Vec<_>, Vec<_>) = others.into_iter().partition(touches_cover);
    // These are hidden, unless a wrong flag has held up an opening.
    for area in covered {
        let (to_hidden, to_open) = (board.distance(&area, &hidden), board.distance(&area, &open));
        let looks_open = to_open < UNLIKE / 2.0 && to_hidden > 1.5 * to_open + 2.0;
        let looks_new = !needed.is_empty()
            && area.len() > 5
            && to_hidden > 2.0 * UNLIKE
            && to_open < 1.5 * to_hidden;
        if looks_open || looks_new {
            found.doubts.push(area);
        } else {
            found.doubts.extend(board.odd_parts(&area, to_open));
            hidden.extend(area);
        }
    }
    for area in free {
        let (to_hidden, to_open) = (board.distance(&area, &hidden), board.distance(&area, &open));
        let looks_open = to_hidden > 1.5 * to_open + 2.0;
        let looks_hidden =
            to_open > 1.5 * to_hidden + 2.0 && (to_hidden < UNLIKE || to_open > 4.0 * to_hidden);
        // Some games tint the cells of numbers, so that the first blank area looks like neither.
        let is_first_blank =
            found.blank.is_empty() && area.len() > 2 && to_hidden > UNLIKE.max(0.4 * to_open);
        let is_blank = looks_open || is_first_blank;
        if is_blank {
            found.blank.extend(&area);
            open.extend(&area);
        }
        if is_blank || looks_hidden {
            let mut odd = board.odd_parts(&area, to_hidden.max(to_open).min(100.0));
            odd.retain(|part| {
                !is_blank || 3.0 * board.distance(part, &numbers) > board.distance(part, &hidden)
            });
            found.doubts.extend(odd);
        } else {
            found.doubts.push(area);
        }
    }
    found
}

impl Marked<'_> {
    fn mark(&self, cell: Cell) -> Symbol {
        self.marks[self.size.index(cell)]
    }

    fn rim(&self, cell: Cell) -> &Rim {
        &self.sights[self.size.index(cell)].rim
    }

    /// Largest first, each in order.
    fn connected(&self, cells: &[Cell], joins: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
        let mut is_left = vec![false; self.size.area()];
        cells.iter().for_each(|&cell| is_left[self.size.index(cell)] = true);
        let mut areas = Vec::new();
        for &first in cells {
            let (mut area, mut waiting) = (Vec::new(), vec![first]);
            while let Some(cell) = waiting.pop() {
                if std::mem::take(&mut is_left[self.size.index(cell)]) {
                    area.push(cell);
                    let is_next =
                        |&next: &Cell| is_left[self.size.index(next)] && joins(cell, next);
                    waiting.extend(self.size.neighbours(cell).filter(is_next));
                }
            }
            area.sort();
            areas.extend((!area.is_empty()).then_some(area));
        }
        areas.sort_by_key(|area| usize::MAX - area.len());
        areas
    }

    /// Whether some number would lack room for its mines if the area were blank.
    fn is_needed(&self, area: &[Cell]) -> bool {
        let is_room =
            |cell: &Cell| !self.mark(*cell).is_digit() && area.binary_search(cell).is_err();
        area.iter().flat_map(|&cell| self.size.neighbours(cell)).any(|cell| match self.mark(cell) {
            Symbol::Digit(digit) => {
                self.size.neighbours(cell).filter(is_room).count() < digit.into()
            }
            _ => false,
        })
    }

    /// How far a usual one of `cells` looks from the nearest of `kind`.
    fn distance(&self, cells: &[Cell], kind: &[Cell]) -> f32 {
        let some = |cells: &[Cell]| {
            Vec::from_iter(cells.iter().step_by(cells.len() / SAMPLES + 1).map(|&it| self.rim(it)))
        };
        let kind = some(kind);
        let nearest = |rim: &Rim| kind.iter().map(|it| it.distance(rim)).fold(255.0, f32::min);
        quantile(some(cells).into_iter().map(nearest).collect(), 0.5)
    }

    /// The parts of an area that stand out from its main part about as much as hidden from open.
    fn odd_parts(&self, area: &[Cell], contrast: f32) -> Vec<Vec<Cell>> {
        let step = (0.7 * contrast).max(UNLIKE);
        let mut parts = self.connected(area, |a, b| self.rim(a).distance(self.rim(b)) < step);
        let main = parts.remove(0);
        parts.retain(|part| self.distance(part, &main) >= step);
        parts
    }
}
