//! Perfect play where the layouts are few enough to list.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::board::SolverBoard;
use super::plan::Plan;
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

/// Bit `i` stands for a region's cell `i`.
type Cells = u128;

pub const MOST_CELLS: usize = Cells::BITS as usize;
pub const MOST_LAYOUTS: f64 = 1000.0;
const BUDGET: u64 = 3_000_000;
/// What a cell shows in a layout that has a mine there.
const MINE: u8 = 9;

/// Unknown cells that hold a known number of mines and have no unknown neighbour outside.
pub struct Region<'a> {
    /// The cells of the plans, in their order, and then the interior.
    pub spots: Vec<Spot>,
    pub plans: &'a [Plan],
    pub mines: usize,
}

/// The cell that clears the region in the most layouts. `None` past the budget, and when no cell
/// can tell anything.
pub async fn best_move(
    board: &SolverBoard,
    region: &Region<'_>,
    meter: &mut Meter,
) -> Option<Spot> {
    let limit = meter.spent() + BUDGET;
    let layouts = region.layouts(limit, meter).await?;
    let mut shows = Vec::with_capacity(region.spots.len());
    for (cell, &spot) in region.spots.iter().enumerate() {
        let around = region.set(board.unknown_neighbours(spot));
        let show = |mines: &Cells| match mines >> cell & 1 {
            0 => (mines & around).count_ones() as u8,
            _ => MINE,
        };
        shows.push(layouts.iter().map(show).collect());
        meter.spend(2 * layouts.len()).await;
    }
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    let cells: Vec<u8> = (0..region.spots.len() as u8).collect();
    let mut search = EndgameSearch { shows, known: HashMap::new(), limit, meter };
    let (_, cell) = search.choose(&all, &cells, 0).await?;
    Some(region.spots[usize::from(cell?)])
}

impl Region<'_> {
    fn set(&self, spots: impl Iterator<Item = Spot>) -> Cells {
        let place = |spot| self.spots.iter().position(|&other| other == spot);
        spots.filter_map(place).map(|cell| 1 << cell).sum()
    }

    async fn layouts(&self, limit: u64, meter: &mut Meter) -> Option<Vec<Cells>> {
        let everything = (self.set(self.spots.iter().copied()), self.mines as u32);
        let clues = self.plans.iter().flat_map(|plan| &plan.clues);
        let mut sums: Vec<_> = clues.map(|at| (self.set(at.cells()), at.need.into())).collect();
        sums.push(everything);
        let sums_with = |cell| sums.iter().filter(|(set, _)| set >> cell & 1 == 1).collect();
        let checks: Vec<Vec<_>> = (0..self.spots.len()).map(sums_with).collect();
        let (mut layouts, mut partial) = (Vec::new(), vec![(0, 0)]);
        while let Some((cell, mines)) = partial.pop() {
            let Some(checks) = checks.get(cell) else {
                layouts.push(mines);
                continue;
            };
            for mines in [mines, mines | 1 << cell] {
                let can_be_met = |&&(set, need): &&(Cells, u32)| {
                    let placed = (set & mines).count_ones();
                    placed <= need && need <= placed + (set >> cell >> 1).count_ones()
                };
                if checks.iter().all(can_be_met) {
                    partial.push((cell + 1, mines));
                }
            }
            meter.spend(4 + 6 * checks.len()).await;
            if meter.spent() > limit {
                return None;
            }
        }
        Some(layouts)
    }
}

#[derive(Clone, Copy)]
struct Wins {
    count: usize,
    /// Otherwise `count` is an upper bound.
    exact: bool,
}

struct EndgameSearch<'a> {
    /// By cell, then layout.
    shows: Vec<Vec<u8>>,
    /// By the fingerprint of a set of layouts.
    known: HashMap<u64, Wins>,
    limit: u64,
    meter: &'a mut Meter,
}

impl EndgameSearch<'_> {
    /// In how many of `layouts` perfect play wins. An answer up to `floor` is only an upper bound.
    async fn wins(&mut self, layouts: &[u16], cells: &[u8], floor: usize) -> Option<usize> {
        if layouts.len() <= floor.max(1) {
            return Some(layouts.len());
        }
        let key = fingerprint(layouts);
        if let Some(known) = self.known.get(&key).filter(|at| at.exact || at.count <= floor) {
            return Some(known.count);
        }
        let (count, _) = Box::pin(self.choose(layouts, cells, floor)).await?;
        self.known.insert(key, Wins { count, exact: count > floor });
        Some(count)
    }

    /// The wins, and the cell that gets them.
    async fn choose(
        &mut self,
        layouts: &[u16],
        cells: &[u8],
        floor: usize,
    ) -> Option<(usize, Option<u8>)> {
        let moves = self.moves(layouts, cells);
        self.meter.spend(60 + cells.len() * (6 + layouts.len()) / 3).await;
        if self.meter.spent() > self.limit {
            return None;
        }
        let living: Vec<u8> = moves.iter().map(|&(_, cell)| cell).collect();
        // No cell can tell the layouts apart, so the player wins in just one of them.
        let mut best = (if moves.is_empty() { 1 } else { floor }, None);
        let mut sorted = vec![0; layouts.len()];
        for (Reverse(safe), cell) in moves {
            if safe <= best.0 {
                break;
            }
            let ends = self.sort_by_number(layouts, cell, &mut sorted);
            self.meter.spend(20 + 2 * layouts.len()).await;
            let (mut bound, mut start) = (safe, 0);
            for end in ends {
                if end > start + 1 && bound > best.0 {
                    let others = bound - (end - start);
                    let floor = best.0.saturating_sub(others);
                    bound = others + self.wins(&sorted[start..end], &living, floor).await?;
                }
                start = end;
            }
            if bound > best.0 {
                best = (bound, Some(cell));
            }
            // Opening a safe cell never hurts, so nothing else needs a try.
            if safe == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// The cells that can show more than one number, with the layouts that each survives.
    fn moves(&self, layouts: &[u16], cells: &[u8]) -> Vec<(Reverse<usize>, u8)> {
        let mut moves = Vec::with_capacity(cells.len());
        for &cell in cells {
            let shows = &self.shows[usize::from(cell)];
            let (mut numbers, mut safe) = (0_u32, 0);
            for &layout in layouts {
                let shown = shows[usize::from(layout)];
                numbers |= 1 << shown;
                safe += usize::from(shown != MINE);
            }
            if (numbers & !(1 << MINE)).count_ones() > 1 {
                moves.push((Reverse(safe), cell));
            }
        }
        moves.sort_unstable();
        moves
    }

    /// Returns where the layouts of each number end.
    fn sort_by_number(&self, layouts: &[u16], cell: u8, sorted: &mut [u16]) -> [usize; 9] {
        let shows = &self.shows[usize::from(cell)];
        let shown = |layout: u16| usize::from(shows[usize::from(layout)]);
        let mut next = [0; MINE as usize + 2];
        layouts.iter().for_each(|&layout| next[shown(layout) + 1] += 1);
        for number in 1..next.len() {
            next[number] += next[number - 1];
        }
        for &layout in layouts {
            sorted[next[shown(layout)]] = layout;
            next[shown(layout)] += 1;
        }
        std::array::from_fn(|number| next[number])
    }
}

/// A collision can only make a guess worse: no proof uses this.
fn fingerprint(layouts: &[u16]) -> u64 {
    layouts.iter().fold(0, |hash: u64, &layout| {
        (hash.rotate_left(29) ^ (u64::from(layout) + 1)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
