//! Counts a component's layouts without listing them.
//!
//! The groups of cells are filled one after another. Two partial layouts that leave each clue
//! needing the same number of mines can be finished in the same ways, so they are merged into one
//! node of a graph. A node keeps how many partial layouts reach it with each total of mines, and an
//! edge puts some mines into the next group. A second pass, from the last node back, gives the odds.

use std::ops::Range;

use tinyvec::ArrayVec;

use super::plan::{CellGroup, CountingPlan};
use super::weight::{Weight, add_scaled, dot};
use crate::solver::meter::Meter;

/// The mines that each half-counted clue still needs, packed into four bits each.
type Needs = u128;

/// The transitions of one group are sorted without a pause, so there must not be too many.
const MOST_TRANSITIONS: usize = 1 << 15;
/// These two bound the memory of a component.
const MOST_WEIGHTS: usize = 1 << 21;
const MOST_EDGES: usize = 1 << 20;
/// Copying a longer list as it grows would stall a frame, so it gets all its room at once.
const LONG_LIST: usize = 1 << 15;

/// `BINOMIALS[cells][mines]` is the number of ways to put that many mines in that many cells.
const BINOMIALS: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut all = 0;
    while all < 9 {
        table[all][0] = 1.0;
        let mut chosen = 1;
        while chosen <= all {
            table[all][chosen] = table[all - 1][chosen - 1] + table[all - 1][chosen];
            chosen += 1;
        }
        all += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncounted {
    NoLayout,
    OverBudget,
}

/// Partial layouts that leave the same needs. `Count::weights[start..start + len]` counts them:
/// first those with `fewest` mines, then those with one more, and so on.
#[derive(Clone, Copy, Debug)]
struct Node {
    fewest: u32,
    start: u32,
    len: u32,
}

impl Node {
    fn weights(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }

    /// The index of this node's weight to which the first weight of `from` adds, along an edge
    /// that places `mines`.
    fn landing(self, from: Self, mines: u8) -> usize {
        (self.start + from.fewest + u32::from(mines) - self.fewest) as usize
    }
}

#[derive(Clone, Copy, Debug)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// An edge before it is known which node it leads to. Those with equal `needs` share a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Transition {
    needs: Needs,
    from: u32,
    mines: u8,
}

/// Lends a clue four bits of `Needs`, from its first group until its last.
struct Slots {
    /// By clue, where its bits start.
    shifts: Vec<u8>,
    /// A bit for each slot that is in use.
    taken: u32,
}

/// What filling one group does to the needs.
#[derive(Default)]
struct GroupEffect {
    size: u8,
    /// The needs of the clues that this group is the first to touch.
    begun: Needs,
    /// What each mine in the group takes from the needs.
    one_mine: Needs,
    /// For each clue that it touches: where its bits start, and its cells in later groups.
    limits: ArrayVec<[(u8, u8); 8]>,
}

impl Slots {
    fn step(&mut self, plan: &CountingPlan, group: &CellGroup) -> Result<GroupEffect, Uncounted> {
        let mut step = GroupEffect { size: group.cells.len() as u8, ..GroupEffect::default() };
        let mut freed = 0;
        for link in &plan.links[group.links.clone()] {
            if link.first {
                let slot = self.taken.trailing_ones();
                self.taken |= 1_u32.checked_shl(slot).ok_or(Uncounted::OverBudget)?;
                self.shifts[link.clue] = 4 * slot as u8;
                step.begun |= Needs::from(plan.clues[link.clue].need) << (4 * slot);
            }
            let shift = self.shifts[link.clue];
            step.one_mine |= 1 << shift;
            freed |= u32::from(link.room == 0) << (shift / 4);
            step.limits.push((shift, link.room));
        }
        self.taken &= !freed;
        Ok(step)
    }
}

impl GroupEffect {
    fn add_moves(&self, from: u32, needs: Needs, moves: &mut Vec<Transition>) {
        let needs = needs | self.begun;
        let (mut fewest, mut most) = (0, self.size);
        for &(shift, room) in &self.limits {
            let need = (needs >> shift) as u8 & 15;
            (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
        }
        for mines in fewest..most + 1 {
            let needs = needs - self.one_mine * Needs::from(mines);
            moves.push(Transition { needs, from, mines });
        }
    }
}

#[derive(Clone, Debug)]
pub struct Count {
    nodes: Vec<Node>,
    weights: Vec<Weight>,
    edges: Vec<Edge>,
    /// The size of each group, and its edges.
    layers: Vec<(usize, Range<usize>)>,
}

impl Count {
    /// Gives up once the meter passes `limit`.
    pub async fn of(plan: &CountingPlan, limit: u64, meter: &mut Meter) -> Result<Self, Uncounted> {
        let groups = plan.groups.len();
        let mut count = Self {
            nodes: Vec::with_capacity(4 * groups),
            weights: Vec::with_capacity(8 * groups),
            edges: Vec::with_capacity(6 * groups),
            layers: Vec::with_capacity(groups),
        };
        count.nodes.push(Node { fewest: 0, start: 0, len: 1 });
        count.weights.push(Weight::ONE);
        let mut slots = Slots { shifts: vec![0; plan.clues.len()], taken: 0 };
        let mut moves = Vec::with_capacity(32);
        let mut layer: Vec<Needs> = Vec::with_capacity(16);
        layer.push(0);
        for group in &plan.groups {
            let step = slots.step(plan, group)?;
            moves.clear();
            for (from, &needs) in (count.nodes.len() - layer.len()..).zip(&layer) {
                step.add_moves(from as u32, needs, &mut moves);
                if moves.len() > MOST_TRANSITIONS {
                    return Err(Uncounted::OverBudget);
                }
            }
            if moves.is_empty() {
                return Err(Uncounted::NoLayout);
            }
            meter.spend(20 + 4 * moves.len()).await;
            moves.sort_unstable();
            meter.spend(12 * moves.len()).await;
            layer.clear();
            let first_edge = count.edges.len();
            for merging in moves.chunk_by(|a, b| a.needs == b.needs) {
                layer.push(merging[0].needs);
                meter.spend(count.add_node(merging, group.cells.len())).await;
                if meter.spent() > limit || !count.make_room() {
                    return Err(Uncounted::OverBudget);
                }
            }
            count.layers.push((group.cells.len(), first_edge..count.edges.len()));
        }
        if count.is_long() {
            count.nodes.shrink_to_fit();
            count.weights.shrink_to_fit();
            count.edges.shrink_to_fit();
        }
        Ok(count)
    }

    fn is_long(&self) -> bool {
        self.weights.len().max(self.edges.len()) > LONG_LIST
    }

    /// Whether another node fits in the memory allowed. Reserves it all once the lists are long.
    fn make_room(&mut self) -> bool {
        let has_room = self.weights.len() + LONG_LIST < MOST_WEIGHTS
            && self.edges.len() + LONG_LIST < MOST_EDGES;
        if has_room && self.is_long() {
            self.nodes.reserve(MOST_EDGES - self.nodes.len());
            self.weights.reserve(MOST_WEIGHTS - self.weights.len());
            self.edges.reserve(MOST_EDGES - self.edges.len());
        }
        has_room
    }

    /// Adds the node that these transitions lead to, for a group of `size`. Returns the work done.
    fn add_node(&mut self, merging: &[Transition], size: usize) -> usize {
        let (mut fewest, mut end) = (u32::MAX, 0);
        for step in merging {
            let from = self.nodes[step.from as usize];
            let low = from.fewest + u32::from(step.mines);
            (fewest, end) = (fewest.min(low), end.max(low + from.len));
        }
        let node = Node { fewest, start: self.weights.len() as u32, len: end - fewest };
        self.weights.resize(node.weights().end, Weight::ZERO);
        for &Transition { from, mines, .. } in merging {
            self.edges.push(Edge { from, to: self.nodes.len() as u32, mines });
            let from = self.nodes[from as usize];
            let (earlier, sums) = self.weights.split_at_mut(node.landing(from, mines));
            let ways = Weight::new(BINOMIALS[size][usize::from(mines)]);
            add_scaled(sums, &earlier[from.weights()], ways);
        }
        self.nodes.push(node);
        (merging.len() + 1) * (4 + node.len as usize)
    }

    /// Every clue is met at the end, so the last layer has one node.
    fn end(&self) -> Node {
        self.nodes[self.nodes.len() - 1]
    }

    pub fn fewest(&self) -> usize {
        self.end().fewest as usize
    }

    /// How many layouts have the fewest mines, how many have one more, and so on.
    pub fn layouts(&self) -> &[Weight] {
        &self.weights[self.end().weights()]
    }

    /// The mines in each group of one layout that has `mines` in all, which some layout must.
    /// `choose` gets a group's index and its options, each a number of mines and the layouts that
    /// have it, and gives the place of one option.
    pub async fn layout(
        &self,
        mut mines: usize,
        mut choose: impl FnMut(usize, &[(usize, Weight)]) -> Option<usize>,
        meter: &mut Meter,
    ) -> Vec<usize> {
        let (mut node, mut layout) = (self.nodes.len() as u32 - 1, vec![0; self.layers.len()]);
        for (group, (size, edges)) in self.layers.iter().enumerate().rev() {
            meter.spend(10 + 2 * edges.len()).await;
            let arriving = self.edges[edges.clone()].iter().filter(|edge| edge.to == node);
            let option = |edge: &Edge| {
                let (from, placed) = (self.nodes[edge.from as usize], usize::from(edge.mines));
                let extra = mines.checked_sub(placed + from.fewest as usize)?;
                let before = self.weights[from.weights()].get(extra).filter(|it| !it.is_zero())?;
                Some((edge.from, (placed, *before * Weight::new(BINOMIALS[*size][placed]))))
            };
            let (sources, options): (Vec<_>, Vec<_>) = arriving.filter_map(option).unzip();
            let chosen = choose(group, &options).expect("a weight comes from some edge");
            (node, layout[group]) = (sources[chosen], options[chosen].0);
            mines -= layout[group];
        }
        layout
    }

    /// The chance of a mine in a cell of each group. `outside[i]` is the number of ways to fill the
    /// rest of the board when this component has `fewest() + i` mines.
    pub async fn odds(&self, outside: &[Weight], meter: &mut Meter) -> Vec<f64> {
        // For each weight, in how many ways its partial layouts can be finished.
        let mut endings = Vec::with_capacity(self.weights.len());
        for chunk in self.weights[..self.end().start as usize].chunks(1 << 12) {
            endings.resize(endings.len() + chunk.len(), Weight::ZERO);
            meter.spend(3 * chunk.len()).await;
        }
        endings.extend_from_slice(outside);
        let mut odds = vec![0.0; self.layers.len()];
        for ((size, edges), odds) in self.layers.iter().zip(&mut odds).rev() {
            let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
            for edge in &self.edges[edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let (earlier, later) = endings.split_at_mut(to.landing(from, edge.mines));
                let mines = usize::from(edge.mines);
                let ways = BINOMIALS[*size][mines];
                add_scaled(&mut earlier[from.weights()], later, Weight::new(ways));
                let through = dot(&self.weights[from.weights()], later);
                mined += through * Weight::new(ways * mines as f64);
                clear += through * Weight::new(ways * (size - mines) as f64);
                meter.spend(6 + 2 * from.len as usize).await;
            }
            *odds = mined.share(clear);
        }
        odds
    }
}
