//! Cells whose marks look alike, so that they are named, and asked about, once.

use std::sync::Arc;

use super::network::{Costs, Symbol};
use super::sight::{Glyph, Sight};
use crate::rules::{Cell, Size};
use crate::solver::pause;

/// A mark that costs this much more than another is ruled out: it is 100 times less likely.
pub const RULED_OUT: f32 = 4.6;
/// The network is never believed beyond this.
const MOST_COST: f32 = 12.0;
/// No board has more kinds of mark, even in a worn picture.
const MOST_GROUPS: usize = 120;
const SAME_HUE: f32 = 0.35;
/// Shapes this near differ only by wear.
const SAME_SHAPE: f32 = 0.04;
const LIKE_SHAPE: f32 = 0.2;

pub struct Lookalikes {
    pub cells: Vec<Cell>,
    /// The likeliest.
    pub mark: Symbol,
    pub costs: Costs,
    clearest: Arc<Glyph>,
}

/// Largest first, and without the cells that plainly have no mark. `None` if it is all a jumble.
pub async fn gather(
    size: Size,
    sights: &[Sight],
    other_views: impl Fn(&Sight) -> [Costs; 4],
) -> Option<Vec<Lookalikes>> {
    let glyph = |cell| &sights[size.index(cell)].glyph;
    let is_plain = |cell| {
        let costs = &glyph(cell).costs;
        Symbol::likeliest(costs) == Symbol::None
            && costs[1..=Symbol::Flag.index()].iter().all(|&cost| cost > RULED_OUT)
    };
    let mut marked = Vec::from_iter(size.cells().filter(|&cell| !is_plain(cell)));
    marked.sort_by(|&a, &b| glyph(b).margin().total_cmp(&glyph(a).margin()));
    let mut groups = Vec::<Lookalikes>::new();
    for (count, cell) in marked.into_iter().enumerate() {
        let glyph = glyph(cell);
        let costs = glyph.costs.map(|cost| cost.min(MOST_COST));
        match groups.iter_mut().find(|group| group.admits(glyph)) {
            Some(group) => group.add(cell, costs),
            None => groups.push(Lookalikes {
                cells: vec![cell],
                mark: glyph.likeliest(),
                costs,
                clearest: glyph.clone(),
            }),
        }
        if groups.len() > MOST_GROUPS {
            return None;
        }
        if count % 64 == 0 {
            pause().await;
        }
    }
    for group in &mut groups {
        group.weigh_in(other_views(&sights[size.index(group.cells[0])]));
        pause().await;
    }
    groups.sort_by_key(|group| usize::MAX - group.cells.len());
    for index in 0..groups.len() {
        let (larger, rest) = groups.split_at_mut(index);
        rest[0].compare_with(larger);
        rest[0].cells.sort();
    }
    Some(groups)
}

impl Lookalikes {
    /// The less the network is sure of a cell, the nearer its shape must be.
    fn admits(&self, glyph: &Glyph) -> bool {
        let is_clear = glyph.likeliest() == self.mark && glyph.margin() > RULED_OUT;
        glyph.costs[self.mark.index()] < 2.5
            && glyph.hue_distance(&self.clearest) < SAME_HUE
            && glyph.shape_distance(&self.clearest) < if is_clear { LIKE_SHAPE } else { SAME_SHAPE }
    }

    fn add(&mut self, cell: Cell, costs: Costs) {
        self.cells.push(cell);
        for (mean, cost) in self.costs.iter_mut().zip(costs) {
            *mean += (cost - *mean) / self.cells.len() as f32;
        }
    }

    /// Takes the mean of the costs, but lets no mark cost much more than it does in any one view.
    fn weigh_in(&mut self, views: [Costs; 4]) {
        for (at, cost) in self.costs.iter_mut().enumerate() {
            let others = views.map(|view| view[at].min(MOST_COST));
            let mean = (2.0 * *cost + others.iter().sum::<f32>()) / 6.0;
            *cost = mean.min(others.into_iter().fold(*cost, f32::min) + 3.0);
        }
        self.mark = Symbol::likeliest(&self.costs);
    }

    /// Whether it is a digit beyond doubt, by its looks alone.
    pub fn is_clear_digit(&self) -> bool {
        self.mark.is_digit() && self.costs.iter().filter(|&&cost| cost < 3.0).count() == 1
    }

    /// A game draws a digit one way, so a few cells that look otherwise are hardly that digit.
    fn compare_with(&mut self, larger: &[Self]) {
        for mark in Symbol::all().into_iter().filter(|mark| mark.is_digit()) {
            let mut usual =
                larger.iter().filter(|it| it.mark == mark && it.cells.len() > 2).peekable();
            let differs = |other: &Self| {
                self.clearest.hue_distance(&other.clearest) > 2.0 * SAME_HUE
                    || self.clearest.shape_distance(&other.clearest) > 1.5 * LIKE_SHAPE
            };
            if self.cells.len() > 2 || usual.peek().is_none() || !usual.all(differs) {
                continue;
            }
            if mark == self.mark {
                self.costs[Symbol::Stray.index()] = 0.0;
            } else {
                self.costs[mark.index()] += RULED_OUT;
            }
        }
    }
}
