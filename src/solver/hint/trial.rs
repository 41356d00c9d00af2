//! Whether some of the clues prove a claim. The engine cannot tell, since it has no way
//! to leave a number out.

use std::collections::VecDeque;

use super::frontier::{ClueId, Fact, Frontier};
use super::totals::Totals;
use crate::rules::Cell;
use crate::solver::meter::Meter;

const MOST_PARTIALS: usize = 4096;
const SLOT_BITS: u32 = 4;
const SLOTS: u32 = u128::BITS / SLOT_BITS;

/// What a proof may use.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub clues: &'a [ClueId],
    pub count: bool,
}

/// Whether the evidence proves the fact, or with `None` that it fits no layout at all. Also
/// `false` when finding out would take too long.
pub async fn proves(
    frontier: &Frontier,
    evidence: Evidence<'_>,
    claim: Option<Fact>,
    meter: &mut Meter,
) -> bool {
    if meter.is_exhausted() {
        return false;
    }
    meter.spend(1 + frontier.size.area() / 256 + evidence.clues.len() / 4).await;
    let mut attempt = Attempt::new(frontier, evidence.clues);
    if let Some((cell, mine)) = claim {
        attempt.assign(cell, !mine);
    }
    if !attempt.propagate(evidence.clues, meter).await {
        return true;
    }
    let order = attempt.sweep_order(evidence.clues, meter).await;
    match attempt.sweep(&order, meter).await {
        Sweep::NoLayout => true,
        Sweep::TooWide => false,
        Sweep::Layouts(totals) => {
            let free = frontier.unknown.len() as u32 - attempt.assigned - order.len() as u32;
            let misses = |mines: u32| !totals.any_between(mines.saturating_sub(free), mines);
            evidence.count && frontier.mines.is_some_and(misses)
        }
    }
}

enum Sweep {
    NoLayout,
    Layouts(Totals),
    TooWide,
}

/// What is left of a clue.
#[derive(Clone, Copy)]
struct Demand {
    mines: i8,
    cells: i8,
    /// Where the sweep counts the mines that it has given this clue.
    slot: Option<u8>,
}

struct Attempt<'a> {
    frontier: &'a Frontier,
    /// `None` for a clue that is left out.
    demands: Vec<Option<Demand>>,
    /// By cell: it has a value, or a place in the sweep.
    taken: Vec<bool>,
    assigned: u32,
    mines: u32,
}

impl<'a> Attempt<'a> {
    fn new(frontier: &'a Frontier, clues: &[ClueId]) -> Self {
        let mut demands = vec![None; frontier.clues.len()];
        for &id in clues {
            let clue = &frontier.clues[id];
            let (mines, cells) = (clue.need as i8, clue.hidden().len() as i8);
            demands[id] = Some(Demand { mines, cells, slot: None });
        }
        Self { frontier, demands, taken: vec![false; frontier.size.area()], assigned: 0, mines: 0 }
    }

    fn is_taken(&self, cell: Cell) -> bool {
        self.taken[self.frontier.size.index(cell)]
    }

    fn assign(&mut self, cell: Cell, mine: bool) {
        self.taken[self.frontier.size.index(cell)] = true;
        self.assigned += 1;
        self.mines += u32::from(mine);
        for id in self.frontier.touching(cell) {
            if let Some(demand) = &mut self.demands[id] {
                demand.mines -= i8::from(mine);
                demand.cells -= 1;
            }
        }
    }

    /// Fills in what single numbers force, which cuts the rest into narrow strips. `false` if a
    /// number cannot be met.
    async fn propagate(&mut self, clues: &[ClueId], meter: &mut Meter) -> bool {
        let frontier = self.frontier;
        let mut waiting = clues.to_vec();
        let mut looks = 0;
        while let Some(id) = waiting.pop() {
            let Some(Demand { mines, cells, .. }) = self.demands[id] else { continue };
            if mines < 0 || mines > cells {
                meter.spend(looks / 8).await;
                return false;
            }
            if cells > 0 && (mines == 0 || mines == cells) {
                for &cell in frontier.clues[id].hidden() {
                    if !self.is_taken(cell) {
                        self.assign(cell, mines > 0);
                        waiting.extend(frontier.touching(cell));
                    }
                }
            }
            looks += 1;
            if looks == 4096 {
                meter.spend(std::mem::take(&mut looks) / 8).await;
            }
        }
        meter.spend(looks / 8).await;
        true
    }

    /// The open questions, neighbours together, so that few clues are half done at a time.
    async fn sweep_order(&mut self, clues: &[ClueId], meter: &mut Meter) -> Vec<Cell> {
        let frontier = self.frontier;
        let (mut order, mut waiting) = (Vec::new(), VecDeque::new());
        for &start in clues {
            waiting.push_back(start);
            while let Some(id) = waiting.pop_front() {
                if self.demands[id].is_none_or(|demand| demand.cells == 0) {
                    continue;
                }
                for &cell in frontier.clues[id].hidden() {
                    if !std::mem::replace(&mut self.taken[frontier.size.index(cell)], true) {
                        order.push(cell);
                        waiting.extend(frontier.touching(cell));
                        meter.spend(1).await;
                    }
                }
            }
        }
        order
    }

    /// Decides the cells in turn. Partial layouts that gave the same mines to each half-done clue
    /// can be completed in the same ways, so they are kept as one.
    async fn sweep(&mut self, order: &[Cell], meter: &mut Meter) -> Sweep {
        let mut partials = vec![(0_u128, Totals::only(self.mines))];
        let mut used_slots = 0_u32;
        for &cell in order {
            let mut touched = Vec::new();
            for id in self.frontier.touching(cell) {
                let Some(demand) = &mut self.demands[id] else { continue };
                let slot = *demand.slot.get_or_insert(used_slots.trailing_ones() as u8);
                if u32::from(slot) == SLOTS {
                    return Sweep::TooWide;
                }
                used_slots |= 1 << slot;
                demand.cells -= 1;
                touched.push((u32::from(slot), *demand));
            }
            for (slot, _) in touched.iter().filter(|(_, demand)| demand.cells == 0) {
                used_slots &= !(1 << slot);
            }
            partials = extend(&partials, &touched);
            meter.spend(2 + partials.len()).await;
            if partials.is_empty() {
                return Sweep::NoLayout;
            }
            if partials.len() > MOST_PARTIALS || meter.is_exhausted() {
                return Sweep::TooWide;
            }
        }
        Sweep::Layouts(partials[0].1)
    }
}

/// The partial layouts after one more cell, which touches the clues in these slots.
fn extend(partials: &[(u128, Totals)], touched: &[(u32, Demand)]) -> Vec<(u128, Totals)> {
    let place = |mut given: u128, mine: u8| {
        for &(slot, demand) in touched {
            let shift = slot * SLOT_BITS;
            given += u128::from(mine) << shift;
            let missing = demand.mines - (given >> shift & 0xf) as i8;
            if missing < 0 || missing > demand.cells {
                return None;
            }
            if demand.cells == 0 {
                given &= !(0xf << shift);
            }
        }
        Some(given)
    };
    let mut next = Vec::with_capacity(2 * partials.len());
    for mine in [0, 1] {
        for &(given, totals) in partials {
            next.extend(place(given, mine).map(|given| (given, totals.plus(mine.into()))));
        }
    }
    next.sort_by_key(|&(given, _)| given);
    next.dedup_by(|later, kept| {
        let same = later.0 == kept.0;
        if same {
            kept.1 = kept.1.union(later.1);
        }
        same
    });
    next
}
