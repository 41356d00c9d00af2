//! Searches for the best play where the layouts are few enough to list.

use std::collections::HashMap;

use super::board::SolverBoard;
use super::plan::CountingPlan;
use super::survey::cell_count;
use crate::solver::cell_set::members;
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

/// Bit `i` stands for a region's cell `i`.
type Cells = u128;

pub const MOST_CELLS: usize = Cells::BITS as usize;
pub const MOST_LAYOUTS: f64 = 20_000.0;
/// Up to this many layouts every move is tried, so that play is perfect.
const FEW_LAYOUTS: usize = 1000;
const FULL_BUDGET: u64 = 3_000_000;
const BUDGET: u64 = 15_000_000;
/// What a cell shows in a layout that has a mine there.
const MINE: usize = 9;
/// The promise of a number that proves no cell safe, beside 1 for one that settles everything.
const STUCK_PROMISE: f64 = 0.8;
/// What a number that proves just one cell safe lacks in promise.
const LONE_SAFE_COST: f64 = 0.08;

/// Which guesses a search tries in a position.
#[derive(Clone, Copy)]
struct Breadth {
    /// How many of the safest are rated.
    rated: usize,
    /// How many of the most promising of those are tried.
    tried: usize,
    /// Each has at least this fraction of the best promise.
    tolerance: f64,
}

impl Breadth {
    const FULL: Self = Self { rated: MOST_CELLS, tried: MOST_CELLS, tolerance: 0.0 };
    const FIRST_GUESS: Self = Self { rated: 24, tried: 8, tolerance: 0.88 };
    const LATER_GUESS: Self = Self { rated: 4, tried: 2, tolerance: 0.97 };
}

/// Unknown cells that hold a known number of mines and have no unknown neighbour outside.
pub struct Region<'a> {
    /// The cells of the plans, in their order, and then the interior.
    pub spots: Vec<Spot>,
    pub plans: &'a [CountingPlan],
    pub mines: usize,
}

/// The cell that was found to clear the region in the most layouts. `None` when the budget runs
/// out before any is judged, and when no cell can tell anything.
pub async fn best_move(
    board: &SolverBoard,
    region: &Region<'_>,
    meter: &mut Meter,
) -> Option<Spot> {
    let limit = meter.spent() + BUDGET;
    let layouts = region.layouts(limit, meter).await?;
    let around: Vec<Cells> =
        region.spots.iter().map(|&spot| region.set(board.unknown_neighbours(spot))).collect();
    if layouts.len() <= FEW_LAYOUTS {
        let mut search =
            EndgameSearch::new(&around, Breadth::FULL, meter.spent() + FULL_BUDGET, meter);
        if let (cell, true) = search.first_guess(&layouts, Breadth::FULL).await {
            return Some(region.spots[cell?]);
        }
    }
    let mut search = EndgameSearch::new(&around, Breadth::LATER_GUESS, limit, meter);
    let (cell, _) = search.first_guess(&layouts, Breadth::FIRST_GUESS).await;
    Some(region.spots[cell?])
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
        let checks: Vec<Vec<_>> = (0..cell_count(self.plans)).map(sums_with).collect();
        let (mut layouts, mut partial) = (Vec::new(), vec![(0, 0 as Cells)]);
        while let Some((cell, mines)) = partial.pop() {
            if let Some(checks) = checks.get(cell) {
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
            } else {
                // The interior takes the remaining mines in any way.
                match self.mines - mines.count_ones() as usize {
                    0 => layouts.push(mines),
                    left => partial.extend(
                        (cell..=self.spots.len() - left).map(|next| (next + 1, mines | 1 << next)),
                    ),
                }
                meter.spend(4).await;
            }
            if meter.spent() > limit {
                return None;
            }
        }
        Some(layouts)
    }
}

#[derive(Clone, Copy)]
struct WinCount {
    count: usize,
    /// Otherwise `count` is an upper bound.
    exact: bool,
}

struct Candidate {
    cell: usize,
    /// The layouts that it survives.
    safe: usize,
    /// The same, each weighed by how far its number would help.
    promise: f64,
}

/// Its methods take the layouts that still fit and the cells that may still tell something. Wins
/// are `None` past the limit, and only an upper bound if they are no more than `floor`.
struct EndgameSearch<'a> {
    /// The neighbours of each cell.
    around: &'a [Cells],
    breadth: Breadth,
    /// By the fingerprint of a set of layouts.
    known: HashMap<u64, WinCount>,
    limit: u64,
    meter: &'a mut Meter,
}

impl<'a> EndgameSearch<'a> {
    fn new(around: &'a [Cells], breadth: Breadth, limit: u64, meter: &'a mut Meter) -> Self {
        Self { around, breadth, known: HashMap::new(), limit, meter }
    }

    /// The best cell so far, and whether the search came to its end.
    async fn first_guess(&mut self, layouts: &[Cells], breadth: Breadth) -> (Option<usize>, bool) {
        let cells = (0..self.around.len()).map(|cell| 1 << cell).sum();
        let (mut best, mut most) = (None, 0);
        for Candidate { cell, safe, .. } in self.candidates(layouts, cells, breadth).await {
            if safe > most {
                match self.wins_after(cell, layouts, cells, most).await {
                    Some(wins) if wins > most => (best, most) = (Some(cell), wins),
                    Some(_) => {}
                    None => return (best, false),
                }
            }
        }
        (best, true)
    }

    /// In how many of the layouts the best play wins.
    async fn wins(&mut self, layouts: &[Cells], mut cells: Cells, floor: usize) -> Option<usize> {
        let (ever, always) =
            layouts.iter().fold((0, !0), |(ever, always), mines| (ever | mines, always & mines));
        let unsettled = ever & !always;
        self.meter.spend(10 + layouts.len() / 2).await;
        // Opening a safe cell never hurts, so nothing else needs a try.
        for cell in members(cells & !ever) {
            cells &= !(1 << cell);
            if self.around[cell] & unsettled == 0 {
                continue;
            }
            let number = |mines: &Cells| (mines & self.around[cell]).count_ones();
            let first = number(&layouts[0]);
            match layouts.iter().position(|mines| number(mines) != first) {
                Some(_) if layouts.len() == 2 => return Some(2),
                Some(_) => return Box::pin(self.wins_after(cell, layouts, cells, floor)).await,
                None => self.meter.spend(layouts.len()).await,
            }
        }
        // A guess loses at least one layout.
        if layouts.len() - 1 <= floor.max(1) {
            return Some(layouts.len() - 1);
        }
        let key = fingerprint(layouts);
        self.meter.spend(10 + layouts.len()).await;
        if let Some(known) = self.known.get(&key).filter(|at| at.exact || at.count <= floor) {
            return Some(known.count);
        } else if self.meter.spent() > self.limit {
            return None;
        }
        // If no cell can tell the layouts apart, the player wins in just one of them.
        let mut count = floor.max(1);
        for guess in self.candidates(layouts, unsettled, self.breadth).await {
            if guess.safe > count {
                let wins = Box::pin(self.wins_after(guess.cell, layouts, unsettled, count)).await?;
                count = count.max(wins);
            }
        }
        self.known.insert(key, WinCount { count, exact: count > floor });
        Some(count)
    }

    async fn wins_after(
        &mut self,
        cell: usize,
        layouts: &[Cells],
        cells: Cells,
        floor: usize,
    ) -> Option<usize> {
        let (sorted, ends) = self.sort_by_number(cell, layouts);
        self.meter.spend(30 + 2 * layouts.len()).await;
        let (mut bound, mut start) = (ends[MINE - 1], 0);
        for end in ends {
            if end > start + 1 && bound > floor {
                let others = bound - (end - start);
                let floor = floor.saturating_sub(others);
                bound =
                    others + self.wins(&sorted[start..end], cells & !(1 << cell), floor).await?;
            }
            start = end;
        }
        Some(bound)
    }

    /// The guesses to try, the most promising first.
    async fn candidates(
        &mut self,
        layouts: &[Cells],
        unsettled: Cells,
        breadth: Breadth,
    ) -> Vec<Candidate> {
        let mut mined = [0_u32; MOST_CELLS];
        for chunk in layouts.chunks(1 << 12) {
            for mines in chunk {
                members(mines & unsettled).for_each(|cell| mined[cell] += 1);
            }
            self.meter.spend(60 + 6 * chunk.len()).await;
        }
        // Among equally safe cells, one with few neighbours is likeliest to settle them.
        let rank = |cell: usize| (mined[cell], (self.around[cell] & unsettled).count_ones(), cell);
        let mut safest: Vec<_> = members(unsettled).map(rank).collect();
        safest.sort_unstable();
        let (mut candidates, mut least) = (Vec::new(), 0.0);
        for (mined, _, cell) in safest.into_iter().filter(|&(_, around, _)| around > 0) {
            let safe = layouts.len() - mined as usize;
            if candidates.len() == breadth.rated || (safe as f64) < least {
                break;
            }
            if let Some(promise) = self.promise(cell, layouts, unsettled) {
                least = f64::max(least, promise * breadth.tolerance);
                candidates.push(Candidate { cell, safe, promise });
            }
            self.meter.spend(20 + layouts.len()).await;
        }
        candidates.retain(|candidate| candidate.promise >= least);
        candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
        candidates.truncate(breadth.tried);
        candidates
    }

    /// `None` for a cell that can show only one number.
    fn promise(&self, cell: usize, layouts: &[Cells], unsettled: Cells) -> Option<f64> {
        let mut by_number = [(0_u32, 0 as Cells); MINE + 1];
        for &mines in layouts {
            let (count, ever) = &mut by_number[self.shown(cell, mines)];
            (*count, *ever) = (*count + 1, *ever | mines);
        }
        let numbers = by_number[..MINE].iter().filter(|&&(count, _)| count > 0);
        let promise = |&(count, ever): &(u32, Cells)| {
            let each = match (unsettled & !ever & !(1 << cell)).count_ones() {
                _ if count == 1 => 1.0,
                0 => STUCK_PROMISE,
                safe => 1.0 - LONE_SAFE_COST / f64::from(safe),
            };
            f64::from(count) * each
        };
        (numbers.clone().count() > 1).then(|| numbers.map(promise).sum())
    }

    fn shown(&self, cell: usize, mines: Cells) -> usize {
        if mines & 1 << cell == 0 {
            (mines & self.around[cell]).count_ones() as usize
        } else {
            MINE
        }
    }

    /// Also returns where the layouts of each number end.
    fn sort_by_number(&self, cell: usize, layouts: &[Cells]) -> (Vec<Cells>, [usize; MINE]) {
        let mut next = [0; MINE + 2];
        layouts.iter().for_each(|&mines| next[self.shown(cell, mines) + 1] += 1);
        for number in 1..next.len() {
            next[number] += next[number - 1];
        }
        let mut sorted = vec![0; layouts.len()];
        for &mines in layouts {
            let next = &mut next[self.shown(cell, mines)];
            sorted[*next] = mines;
            *next += 1;
        }
        (sorted, std::array::from_fn(|number| next[number]))
    }
}

/// A collision can only make a guess worse: no proof uses this.
fn fingerprint(layouts: &[Cells]) -> u64 {
    let mix = |hash: u64, half: u64| {
        let product = u128::from(hash ^ half) * 0x9e37_79b9_7f4a_7c15;
        (product >> 64) as u64 ^ product as u64
    };
    layouts.iter().fold(1, |hash, &mines| mix(mix(hash, mines as u64), (mines >> 64) as u64))
}

#[cfg(test)]
mod tests {
    use super::super::survey::Survey;
    use super::*;
    use crate::rules::{Cell, Size};
    use crate::solver::testing::{layouts, random_position};
    use crate::solver::{Job, Position, finish};

    fn surveyed(position: &Position) -> (SolverBoard, Survey) {
        let meter = &mut Meter::for_counting();
        let mut board = finish(SolverBoard::new(position, meter));
        finish(board.settle(meter)).unwrap();
        let survey = finish(Survey::of(&board, meter)).unwrap();
        (board, survey)
    }

    fn whole<'a>(board: &SolverBoard, survey: &'a Survey) -> Region<'a> {
        let mut spots: Vec<Spot> = survey.plans.iter().flat_map(|at| at.cells.clone()).collect();
        spots.extend(board.unknown().filter(|spot| !spots.contains(spot)).collect::<Vec<_>>());
        Region { spots, plans: &survey.plans, mines: board.mines_left() }
    }

    #[test]
    fn every_layout_is_listed_once() {
        for position in (0..500).map(random_position) {
            let (board, survey) = surveyed(&position);
            let region = whole(&board, &survey);
            let cells = |layout: &Vec<bool>| {
                let is_mine = |&spot: &Spot| layout[position.size().index(board.cell(spot))];
                region.set(board.unknown().filter(is_mine))
            };
            let mut expected: Vec<Cells> = layouts(&position).iter().map(cells).collect();
            let mut listed = finish(region.layouts(BUDGET, &mut Meter::for_counting())).unwrap();
            expected.sort_unstable();
            listed.sort_unstable();
            assert_eq!(listed, expected, "{position:?}");
        }
    }

    #[test]
    fn a_search_of_thousands_of_layouts_pauses_and_picks_a_corner() {
        let (board, survey) = surveyed(&Position::hidden(Size { width: 5, height: 5 }, 3));
        let mut job = Job::new(async move {
            let spot = best_move(&board, &whole(&board, &survey), &mut Meter::for_counting()).await;
            spot.map(|spot| board.cell(spot))
        });
        let (pauses, cell) = (0..).find_map(|pauses| Some((pauses, job.step()?))).unwrap();
        let Cell { row, col } = cell.unwrap();
        assert!(pauses > 2 && row % 4 == 0 && col % 4 == 0, "{pauses} {row},{col}");
    }

    #[test]
    fn a_search_stops_at_its_limit() {
        let (board, survey) = surveyed(&Position::hidden(Size { width: 4, height: 4 }, 5));
        let (region, meter) = (whole(&board, &survey), &mut Meter::for_counting());
        let layouts = finish(region.layouts(BUDGET, meter)).unwrap();
        let around: Vec<Cells> =
            region.spots.iter().map(|&spot| region.set(board.unknown_neighbours(spot))).collect();
        let limit = meter.spent() + 300_000;
        let mut search = EndgameSearch::new(&around, Breadth::FULL, limit, meter);
        let (_, finished) = finish(search.first_guess(&layouts, Breadth::FULL));
        assert!(!finished && meter.spent() < limit + 100_000);
    }
}
