//! Counts a component's layouts without listing them.
//!
//! The groups are filled in turn. Partial layouts that leave every begun clue with the same need
//! can be completed in the same ways, so they share a node, which counts them by their number of mines. A pass
//! back over the same nodes gives each group's odds.

use std::ops::Range;

use rand::Rng;

use super::plan::{Group, Plan};
use super::weight::{Weight, add_scaled, dot, pick};
use crate::solver::meter::Meter;

/// The need of every begun clue, in four bits each.
type Needs = u128;

/// Bounds the sort in each step, which cannot pause.
const MOST_MOVES: usize = 1 << 15;
/// Bounds the memory of a component.
const MOST_WEIGHTS: usize = 1 << 21;
const MOST_EDGES: usize = 1 << 20;
/// Past this many entries, moving a list as it grows would take longer than a slice.
const LONG_LIST: usize = 1 << 15;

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

/// Its weights, for `fewest` mines and up, are `len` from `start`.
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

    /// Where the weights of `from` belong among this node's, after `mines` more.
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

/// An edge whose end has no node yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Transition {
    needs: Needs,
    from: u32,
    mines: u8,
}

/// Gives each begun clue its four bits of `Needs`.
struct Slots {
    shifts: Vec<u8>,
    taken: u32,
}

/// What filling one group does to the needs.
#[derive(Default)]
struct GroupEffect {
    size: u8,
    begun: Needs,
    one_mine: Needs,
    /// The shift and the room of each clue that it touches.
    limits: [(u8, u8); 8],
    limit_count: usize,
}

impl Slots {
    fn step(&mut self, plan: &Plan, group: &Group) -> Result<GroupEffect, Uncounted> {
        let links = &plan.links[group.links.clone()];
        let size = group.cells.len() as u8;
        let mut step = GroupEffect { size, limit_count: links.len(), ..GroupEffect::default() };
        let mut freed = 0;
        for (link, limit) in links.iter().zip(&mut step.limits) {
            if link.first {
                let slot = self.taken.trailing_ones();
                self.taken |= 1_u32.checked_shl(slot).ok_or(Uncounted::OverBudget)?;
                self.shifts[link.clue] = 4 * slot as u8;
                step.begun |= Needs::from(plan.clues[link.clue].need) << (4 * slot);
            }
            let shift = self.shifts[link.clue];
            step.one_mine |= 1 << shift;
            freed |= u32::from(link.room == 0) << (shift / 4);
            *limit = (shift, link.room);
        }
        self.taken &= !freed;
        Ok(step)
    }
}

impl GroupEffect {
    fn add_moves(&self, from: u32, needs: Needs, moves: &mut Vec<Transition>) {
        let needs = needs | self.begun;
        let (mut fewest, mut most) = (0, self.size);
        for &(shift, room) in &self.limits[..self.limit_count] {
            let need = (needs >> shift) as u8 & 15;
            (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
        }
        for mines in fewest..most + 1 {
            moves.push(Transition {
                needs: needs - self.one_mine * Needs::from(mines),
                from,
                mines,
            });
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
    pub async fn of(plan: &Plan, limit: u64, meter: &mut Meter) -> Result<Self, Uncounted> {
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
                if moves.len() > MOST_MOVES {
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

    /// Says whether another node may be added.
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

    /// Returns the work done.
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

    /// The layouts with the fewest mines, with one more, and so on.
    pub fn layouts(&self) -> &[Weight] {
        &self.weights[self.end().weights()]
    }

    /// The mines in each group of one layout that has `mines` in all, which some layout must.
    /// Each group gets as near to its `wished` number as the groups after it allow.
    pub async fn layout(
        &self,
        mut mines: usize,
        wished: &[usize],
        meter: &mut Meter,
    ) -> Vec<usize> {
        let (mut node, mut layout) = (self.nodes.len() as u32 - 1, vec![0; self.layers.len()]);
        for (group, (_, edges)) in self.layers.iter().enumerate().rev() {
            let leads_on = |edge: &&Edge| !self.ways_through(edge, node, mines).is_zero();
            let edge = (self.edges[edges.clone()].iter().filter(leads_on))
                .min_by_key(|edge| usize::from(edge.mines).abs_diff(wished[group]))
                .expect("a weight comes from some edge");
            (node, layout[group]) = (edge.from, edge.mines.into());
            mines -= layout[group];
            meter.spend(10 + 2 * edges.len()).await;
        }
        layout
    }

    /// As [`Self::layout`], but drawn so that every layout of the cells is equally likely.
    pub fn draw(&self, mut mines: usize, rng: &mut impl Rng) -> Vec<usize> {
        let (mut node, mut layout) = (self.nodes.len() as u32 - 1, vec![0; self.layers.len()]);
        for (group, (size, edges)) in self.layers.iter().enumerate().rev() {
            let edges = &self.edges[edges.clone()];
            let ways = edges.iter().map(|edge| {
                self.ways_through(edge, node, mines)
                    * Weight::new(BINOMIALS[*size][usize::from(edge.mines)])
            });
            let edge = edges[pick(ways, rng).expect("a weight comes from some edge")];
            (node, layout[group]) = (edge.from, edge.mines.into());
            mines -= layout[group];
        }
        layout
    }

    /// The partial layouts before `edge` from which it reaches `node` with `mines` in all.
    fn ways_through(&self, edge: &Edge, node: u32, mines: usize) -> Weight {
        let from = self.nodes[edge.from as usize];
        let extra = mines.checked_sub(usize::from(edge.mines) + from.fewest as usize);
        let ways = extra.and_then(|extra| self.weights[from.weights()].get(extra));
        ways.copied().filter(|_| edge.to == node).unwrap_or(Weight::ZERO)
    }

    /// The chance of a mine in a cell of each group, when the rest of the board can be filled in
    /// `outside[i]` ways beside each of `layouts()[i]`.
    pub async fn odds(&self, outside: &[Weight], meter: &mut Meter) -> Vec<f64> {
        let mut futures = Vec::with_capacity(self.weights.len());
        for chunk in self.weights[..self.end().start as usize].chunks(1 << 12) {
            futures.resize(futures.len() + chunk.len(), Weight::ZERO);
            meter.spend(3 * chunk.len()).await;
        }
        futures.extend_from_slice(outside);
        let mut odds = vec![0.0; self.layers.len()];
        for ((size, edges), odds) in self.layers.iter().zip(&mut odds).rev() {
            let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
            for edge in &self.edges[edges.clone()] {
                let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
                let (earlier, future) = futures.split_at_mut(to.landing(from, edge.mines));
                let mines = usize::from(edge.mines);
                let ways = BINOMIALS[*size][mines];
                add_scaled(&mut earlier[from.weights()], future, Weight::new(ways));
                let through = dot(&self.weights[from.weights()], future);
                mined += through * Weight::new(ways * mines as f64);
                clear += through * Weight::new(ways * (size - mines) as f64);
                meter.spend(6 + 2 * from.len as usize).await;
            }
            *odds = mined.share(clear);
        }
        odds
    }
}
