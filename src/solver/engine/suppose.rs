//! What the odds would be with more known. Only the components that it touches are counted again.

use super::board::SolverBoard;
use super::combine::{JoinedOdds, combine};
use super::count::Count;
use super::plan::{Clue, CountingPlan, Planner};
use super::survey::{Survey, cell_count, groups};
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

/// The work that one count may take.
const BUDGET: u64 = 2_000_000;

/// An exact survey, ready for questions.
pub struct Oracle<'a> {
    pub board: &'a SolverBoard,
    pub survey: &'a Survey,
    pub counts: &'a [Count],
    /// The plan that each spot belongs to.
    owners: Vec<Option<u16>>,
    planner: Planner,
}

/// The frontier with one cell safe and one more clue, whose need is left open.
pub struct Supposition<'a> {
    kept: Vec<(&'a CountingPlan, &'a Count)>,
    changed: Vec<CountingPlan>,
    /// The spot of the added clue.
    added: Spot,
    /// How many cells touch no clue.
    pub interior: usize,
}

pub struct SupposedOdds {
    /// Of the cell being safe and the clue having this need.
    pub chance: f64,
    pub odds: JoinedOdds,
}

impl<'a> Oracle<'a> {
    /// `None` when the survey's odds are estimates.
    pub fn new(board: &'a SolverBoard, survey: &'a Survey) -> Option<Self> {
        let counts = survey.counts.as_ref()?;
        let mut owners = vec![None; board.spot_count()];
        for (index, plan) in survey.plans.iter().enumerate() {
            plan.cells.iter().for_each(|&spot| owners[spot] = Some(index as u16));
        }
        Some(Self { board, survey, counts, owners, planner: Planner::new(board) })
    }

    pub fn is_frontier(&self, spot: Spot) -> bool {
        self.owners[spot].is_some()
    }

    /// Supposes that `safe` is safe, and that a clue on it counts the mines in `cells`.
    pub async fn suppose(
        &mut self,
        safe: Spot,
        cells: &[Spot],
        meter: &mut Meter,
    ) -> Supposition<'a> {
        let touched: Vec<u16> =
            cells.iter().chain([&safe]).filter_map(|&spot| self.owners[spot]).collect();
        let mut clues = vec![Clue::new(safe, 0, cells.iter().copied())];
        let mut kept = Vec::with_capacity(self.counts.len());
        for (index, (plan, count)) in self.survey.plans.iter().zip(self.counts).enumerate() {
            if touched.contains(&(index as u16)) {
                let rest = |clue: &Clue| {
                    Clue::new(clue.spot, clue.need, clue.cells().filter(|&spot| spot != safe))
                };
                clues.extend(plan.clues.iter().map(rest));
            } else {
                kept.push((plan, count));
            }
        }
        let changed = self.planner.split(&clues, meter).await;
        let frontier = cell_count(kept.iter().map(|&(plan, _)| plan).chain(&changed));
        let interior = self.board.unknown_count() - 1 - frontier;
        Supposition { kept, changed, added: safe, interior }
    }

    /// `None` when the need cannot be met, or is too hard to count.
    pub async fn outcome(
        &self,
        supposed: &mut Supposition<'_>,
        need: u8,
        meter: &mut Meter,
    ) -> Option<SupposedOdds> {
        let mut recounted = Vec::with_capacity(supposed.changed.len());
        for plan in &mut supposed.changed {
            if let Some(clue) = plan.clues.iter_mut().find(|clue| clue.spot == supposed.added) {
                clue.need = need;
            }
            recounted.push(Count::of(plan, meter.spent() + BUDGET, meter).await.ok()?);
        }
        let counts: Vec<&Count> =
            supposed.kept.iter().map(|&(_, count)| count).chain(&recounted).collect();
        let odds =
            combine(&counts, supposed.interior, self.board.mines_left(), meter).await.ok()?;
        Some(SupposedOdds { chance: odds.layouts.over(self.survey.odds.layouts), odds })
    }
}

impl Supposition<'_> {
    /// Each cell of the frontier with its chance of a mine.
    pub fn frontier<'a>(&'a self, outcome: &'a SupposedOdds) -> impl Iterator<Item = (Spot, f64)> {
        let plans = self.kept.iter().map(|&(plan, _)| plan).chain(&self.changed);
        let groups = plans.zip(&outcome.odds.groups).flat_map(|(plan, odds)| groups(plan, odds));
        groups.flat_map(|(cells, risk)| cells.iter().map(move |&spot| (spot, risk)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::finish;
    use crate::solver::testing::{layouts, random_position};

    #[test]
    fn the_chance_of_each_number_matches_brute_force() {
        let meter = &mut Meter::for_counting();
        for position in (0..1000).map(random_position) {
            let (size, layouts) = (position.size(), layouts(&position));
            let mut board = finish(SolverBoard::new(&position, meter));
            finish(board.settle(meter)).unwrap();
            let survey = finish(Survey::of(&board, meter)).unwrap();
            let mut oracle = Oracle::new(&board, &survey).unwrap();
            let is_mine = |layout: &[bool], spot| layout[size.index(board.cell(spot))];
            for spot in board.unknown().filter(|&spot| survey.risks[spot] < 1.0) {
                let around: Vec<Spot> = board.unknown_neighbours(spot).collect();
                let mut expected = vec![0.0; around.len() + 1];
                for layout in layouts.iter().filter(|layout| !is_mine(layout, spot)) {
                    let need = around.iter().filter(|&&at| is_mine(layout, at)).count();
                    expected[need] += 1.0 / layouts.len() as f64;
                }
                let mut supposed = finish(oracle.suppose(spot, &around, meter));
                for (need, expected) in (0..).zip(expected) {
                    let outcome = finish(oracle.outcome(&mut supposed, need, meter));
                    let chance = outcome.map_or(0.0, |outcome| outcome.chance);
                    assert!((chance - expected).abs() < 1e-12, "{position:?}");
                }
            }
        }
    }
}
