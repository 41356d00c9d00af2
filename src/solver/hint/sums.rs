//! The mine count as a sum: groups of cells that share none, and hold all the mines that are left.
//!
//! Safe cells can be summed in just the same way, which proves the rest to be mines.

use std::collections::{HashMap, VecDeque};

use super::comparison::{Known, need_of, unsettled};
use super::frontier::{ClueId, Frontier};
use super::notebook::{Basis, Note, NoteId, Notebook};
use crate::rules::Cell;
use crate::solver::cell_set::CellSet;
use crate::solver::meter::Meter;

/// A sum of more numbers is too long to spell out.
pub const MOST_NUMBERS: usize = 8;
const SUM_COST: u32 = 14;
const NUMBER_COST: u32 = 4;
/// Only this many of the best packings are carried from one cell to the next.
const MOST_PACKINGS: usize = 128;

#[derive(Clone, Debug)]
pub struct Sum {
    /// Otherwise it is a sum of safe cells.
    pub of_mines: bool,
    pub parts: Vec<Part>,
    /// What the parts hold over what is left. Above 0, no layout fits.
    pub surplus: i64,
}

/// Cells that hold at least so much of what is summed.
#[derive(Clone, Debug)]
pub struct Part {
    pub cells: Vec<Cell>,
    pub least: u32,
    pub exact: bool,
    /// The clue that the cells belong to, and perhaps one that limits its other cells.
    pub clues: Vec<ClueId>,
}

impl Sum {
    /// The largest that is found from the notes before `end`, with no part that holds `spared`.
    pub async fn largest(
        notebook: &Notebook<'_>,
        end: NoteId,
        of_mines: bool,
        spared: Option<Cell>,
        meter: &mut Meter,
    ) -> Option<Self> {
        let (frontier, known) = (notebook.frontier, notebook.known_before(end));
        let mines = i64::from(frontier.mines?);
        let all = if of_mines { mines } else { frontier.unknown.len() as i64 - mines };
        let found = frontier.unknown.iter().filter(|&&cell| known(cell) == Some(of_mines)).count();
        meter.spend(1 + frontier.unknown.len() / 16).await;
        let mut parts = Vec::new();
        for id in 0..frontier.clues.len() {
            let offered = parts_of(frontier, id, of_mines, known);
            meter.spend(1 + 4 * offered.len()).await;
            let spares = |part: &Part| spared.is_none_or(|cell| !part.cells.contains(&cell));
            parts.extend(offered.into_iter().filter(spares));
        }
        let order = sweep_order(frontier, known, meter).await;
        let parts = pack(parts, &order, meter).await?;
        let held: i64 = parts.iter().map(|part| i64::from(part.least)).sum();
        Some(Self { of_mines, parts, surplus: held + found as i64 - all })
    }

    /// Drops a part that holds no more than `most`, the largest such.
    pub fn drop_part(&mut self, most: i64) -> Option<Part> {
        let small = (0..self.parts.len()).filter(|&at| i64::from(self.parts[at].least) <= most);
        let at = small.max_by_key(|&at| (self.parts[at].least, self.parts[at].clues.len()))?;
        self.surplus -= i64::from(self.parts[at].least);
        Some(self.parts.remove(at))
    }

    pub fn clues(&self) -> Vec<ClueId> {
        let mut clues: Vec<_> = self.parts.iter().flat_map(|part| part.clues.clone()).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// The unsettled cells that are in no part.
    pub fn rest(&self, notebook: &Notebook) -> Vec<Cell> {
        let in_parts: CellSet = self.parts.iter().flat_map(|part| part.cells.clone()).collect();
        let is_left = |&cell: &Cell| notebook.known()(cell).is_none() && !in_parts.contains(cell);
        notebook.frontier.unknown.iter().copied().filter(is_left).collect()
    }

    /// It rests on every settled cell of the kind that it sums, and on those around its numbers.
    pub fn into_note(self, cells: Vec<Cell>, notebook: &Notebook) -> Note {
        let (frontier, clues) = (notebook.frontier, self.clues());
        let summed =
            frontier.unknown.iter().filter(|&&at| notebook.known()(at) == Some(self.of_mines));
        let around = clues.iter().flat_map(|&id| &frontier.clues[id].hidden);
        let sources = notebook.sources(summed.chain(around).copied());
        let unspelt = if clues.len() > MOST_NUMBERS { 10 * SUM_COST } else { 0 };
        let difficulty = SUM_COST + NUMBER_COST * clues.len() as u32 + unspelt;
        let mines = !self.of_mines;
        Note { difficulty, ..Note::new(Basis::Sum(self), cells, mines, sources) }
    }
}

/// The cells of a clue: all of them, all but one, and those inside and outside each partner.
fn parts_of(frontier: &Frontier, id: ClueId, of_mines: bool, known: impl Known) -> Vec<Part> {
    let cells: Vec<Cell> = unsettled(frontier, id, known).collect();
    let held = |id| match usize::from(need_of(frontier, id, known)) {
        mines if of_mines => mines,
        mines => unsettled(frontier, id, known).count().saturating_sub(mines),
    };
    let (whole, mut parts) = (held(id), Vec::new());
    let mut offer = |kept: Vec<Cell>, elsewhere: usize, exact, clues| {
        if whole > elsewhere && !kept.is_empty() {
            parts.push(Part { cells: kept, least: (whole - elsewhere) as u32, exact, clues });
        }
    };
    offer(cells.clone(), 0, true, vec![id]);
    for &dropped in &cells {
        offer(cells.iter().copied().filter(|&cell| cell != dropped).collect(), 1, false, vec![id]);
    }
    for partner in frontier.clues_around(cells.iter().copied()) {
        let (inside, outside): (Vec<_>, Vec<_>) =
            cells.iter().partition(|&&cell| frontier.clues[partner].touches(cell));
        if held(partner) < inside.len() {
            let is_within = unsettled(frontier, partner, known).count() == inside.len();
            offer(outside.clone(), held(partner), is_within, vec![id, partner]);
        }
        for (kept, dropped) in [(&inside, &outside), (&outside, &inside)] {
            if dropped.len() > 1 {
                offer(kept.clone(), dropped.len(), false, vec![id]);
            }
        }
    }
    parts
}

/// A place for each unsettled cell of the frontier, with the cells of a clue close together.
async fn sweep_order(
    frontier: &Frontier,
    known: impl Known,
    meter: &mut Meter,
) -> HashMap<Cell, usize> {
    let (mut order, mut waiting) = (HashMap::new(), VecDeque::new());
    for start in 0..frontier.clues.len() {
        waiting.push_back(start);
        while let Some(id) = waiting.pop_front() {
            for cell in unsettled(frontier, id, known) {
                let place = order.len();
                if *order.entry(cell).or_insert(place) == place {
                    waiting.extend(frontier.touching(cell));
                }
            }
            meter.spend(1).await;
        }
    }
    order
}

/// Some parts, chosen from those that begin before the cell in hand.
#[derive(Clone, Copy)]
struct Packing {
    /// A bit for each cell from here on that they cover.
    covered: u128,
    worth: i64,
    /// The last of them, as a place in the list of links.
    last: Option<usize>,
}

/// The parts with no cell in common that hold the most, and then have the fewest numbers. Packings
/// that cover the same cells ahead can go on in the same ways, so only the best of them is kept.
async fn pack(
    parts: Vec<Part>,
    order: &HashMap<Cell, usize>,
    meter: &mut Meter,
) -> Option<Vec<Part>> {
    let mut beginning_at = vec![Vec::new(); order.len()];
    for (index, part) in parts.iter().enumerate() {
        let places = || part.cells.iter().map(|cell| order[cell]);
        let first = places().min()?;
        let bits: Option<u128> = places().map(|at| 1_u128.checked_shl((at - first) as u32)).sum();
        let worth = (i64::from(part.least) << 24) - 4 * part.clues.len() as i64;
        beginning_at[first].extend(bits.map(|bits| (index, bits, worth + i64::from(part.exact))));
        meter.spend(2).await;
    }
    // A part, and the link of the part that was chosen before it.
    let mut links: Vec<(usize, Option<usize>)> = Vec::new();
    let mut packings = vec![Packing { covered: 0, worth: 0, last: None }];
    for beginning in &beginning_at {
        let mut next = Vec::new();
        for &packing in &packings {
            next.push((Packing { covered: packing.covered >> 1, ..packing }, None));
            for &(part, bits, worth) in beginning.iter().filter(|at| at.1 & packing.covered == 0) {
                let (covered, worth) = ((packing.covered | bits) >> 1, packing.worth + worth);
                next.push((Packing { covered, worth, ..packing }, Some(part)));
            }
        }
        meter.spend(1 + next.len() / 2).await;
        if meter.is_exhausted() {
            return None;
        }
        next.sort_by_key(|(packing, _)| (packing.covered, -packing.worth));
        next.dedup_by_key(|(packing, _)| packing.covered);
        next.sort_by_key(|(packing, _)| -packing.worth);
        packings.clear();
        for (mut packing, part) in next.into_iter().take(MOST_PACKINGS) {
            if let Some(part) = part {
                links.push((part, packing.last.replace(links.len())));
            }
            packings.push(packing);
        }
    }
    let chosen = std::iter::successors(packings[0].last, |&link| links[link].1);
    let mut chosen: Vec<Part> = chosen.map(|link| parts[links[link].0].clone()).collect();
    chosen.sort_by_key(|part| part.cells[0]);
    Some(chosen)
}
