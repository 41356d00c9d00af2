//! Splits the frontier into independent components, gathers the cells that touch the same numbers
//! into groups, and orders the groups so that few numbers are half counted at any time.

use std::ops::Range;

use tinyvec::ArrayVec;

use super::board::SolverBoard;
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

const NONE: u32 = u32::MAX;

/// The cells around a clue, or the clues around a cell.
type Around = ArrayVec<[u32; 8]>;

/// A number, less the proved mines around it, and its unknown neighbours.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub spot: Spot,
    pub need: u8,
    cells: Around,
}

impl Clue {
    pub fn new(spot: Spot, need: u8, spots: impl Iterator<Item = Spot>) -> Self {
        Self { spot, need, cells: spots.map(|spot| spot as u32).collect() }
    }

    pub fn cells(&self) -> impl ExactSizeIterator<Item = Spot> {
        self.cells.iter().map(|&spot| spot as Spot)
    }
}

/// A group's part in a clue.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    /// Its place in `CountingPlan::clues`.
    pub clue: usize,
    /// No earlier group touches the clue.
    pub first: bool,
    /// The clue's cells in later groups.
    pub room: u8,
}

/// Cells that touch the same clues, so that only their number of mines matters.
#[derive(Clone, Debug)]
pub struct CellGroup {
    pub cells: Range<usize>,
    pub links: Range<usize>,
}

/// A component, in the order in which it is counted.
#[derive(Clone, Debug, Default)]
pub struct CountingPlan {
    pub clues: Vec<Clue>,
    pub cells: Vec<Spot>,
    pub groups: Vec<CellGroup>,
    pub links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
struct ClueProgress {
    /// The clue's place in its plan, once it has one.
    place: u32,
    room: u8,
}

/// Keeps its lists from one use to the next, as a guess makes many small plans.
#[derive(Debug)]
pub struct Planner {
    /// For each spot that is still to be grouped, its place in `touched`.
    entries: Vec<u32>,
    touched: Vec<Around>,
    progress: Vec<ClueProgress>,
    /// The clues with some cells grouped and some not.
    begun: Vec<usize>,
}

impl Planner {
    pub fn new(board: &SolverBoard) -> Self {
        let entries = vec![NONE; board.spot_count()];
        Self { entries, touched: Vec::new(), progress: Vec::new(), begun: Vec::new() }
    }

    pub async fn split(&mut self, clues: &[Clue], meter: &mut Meter) -> Vec<CountingPlan> {
        self.touched.clear();
        self.progress.clear();
        for (index, clue) in clues.iter().enumerate() {
            self.progress.push(ClueProgress { place: NONE, room: clue.cells.len() as u8 });
            for spot in clue.cells() {
                if self.entries[spot] == NONE {
                    self.entries[spot] = self.touched.len() as u32;
                    self.touched.push(Around::default());
                }
                self.touched[self.entries[spot] as usize].push(index as u32);
            }
            meter.spend(20).await;
        }
        let mut plans = Vec::new();
        for first in 0..clues.len() {
            if self.progress[first].room == 0 {
                continue;
            }
            let mut plan = CountingPlan::default();
            let mut next = Some(first);
            while let Some(clue) = next {
                self.add_group(&clues[clue], clues, &mut plan);
                self.begun.retain(|&clue| self.progress[clue].room > 0);
                next = self.nearest_to_done();
                meter.spend(60 + self.begun.len().min(1000)).await;
            }
            plans.push(plan);
        }
        plans
    }

    /// The begun clue with the fewest cells left. A tie goes to the latest, so that one branch of the
    /// frontier is finished before the next.
    fn nearest_to_done(&self) -> Option<usize> {
        self.begun.iter().rev().copied().min_by_key(|&clue| self.progress[clue].room)
    }

    /// Adds the group of `clue`'s cells that begins the fewest other clues.
    fn add_group(&mut self, clue: &Clue, clues: &[Clue], plan: &mut CountingPlan) {
        let waiting = clue.cells().filter_map(|spot| self.touched.get(self.entries[spot] as usize));
        let is_unbegun = |&&clue: &&u32| self.progress[clue as usize].place == NONE;
        let unbegun = |around: &&Around| around.iter().filter(is_unbegun).count();
        let touched = *waiting.min_by_key(unbegun).expect("a clue with room has a waiting cell");
        let (first_cell, first_link) = (plan.cells.len(), plan.links.len());
        for spot in clue.cells() {
            if self.touched.get(self.entries[spot] as usize) == Some(&touched) {
                self.entries[spot] = NONE;
                plan.cells.push(spot);
            }
        }
        let cells = first_cell..plan.cells.len();
        for index in touched.iter().map(|&index| index as usize) {
            let progress = &mut self.progress[index];
            let first = progress.place == NONE;
            if first {
                progress.place = plan.clues.len() as u32;
                plan.clues.push(clues[index]);
                self.begun.push(index);
            }
            progress.room -= cells.len() as u8;
            plan.links.push(Link { clue: progress.place as usize, first, room: progress.room });
        }
        plan.groups.push(CellGroup { cells, links: first_link..plan.links.len() });
    }
}
