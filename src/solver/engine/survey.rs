//! The odds of every unknown cell of a settled board, with the counts behind them.

use super::Impossible;
use super::board::SolverBoard;
use super::combine::{self, JoinedOdds};
use super::count::{Count, Uncounted};
use super::estimate::estimate;
use super::plan::{CountingPlan, Planner};
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

/// The work that counting one component may take.
const COMPONENT_BUDGET: u64 = 20_000_000;
/// The work that counting all of them may take.
const COUNTING_BUDGET: u64 = 40_000_000;
/// The work that joining them may take.
const JOINING_BUDGET: u64 = 150_000_000;

#[derive(Debug)]
pub struct Survey {
    pub plans: Vec<CountingPlan>,
    pub odds: JoinedOdds,
    /// A count for each plan; `None` when the odds are estimates.
    pub counts: Option<Vec<Count>>,
    /// Whether the odds prove all that can be proved.
    pub complete: bool,
    /// The chance of a mine, for the spots that are unknown.
    pub risks: Vec<f64>,
}

impl Survey {
    pub async fn of(board: &SolverBoard, meter: &mut Meter) -> Result<Self, Impossible> {
        let clues = board.clues(meter).await;
        let mut plans = Planner::new(board).split(&clues, meter).await;
        // Small components first, so that a large one cannot use up their budget.
        plans.sort_by_key(|plan| plan.groups.len());
        let counts = count_all(board, &plans, meter).await?;
        let counted: Vec<&Count> = counts.iter().flatten().collect();
        let all_counted = counted.len() == plans.len();
        let exact = all_counted && board.has_count() && combine::cost(&counted) <= JOINING_BUDGET;
        let complete = exact || (all_counted && !board.has_count());
        let odds = if exact {
            let interior = board.unknown_count() - cell_count(&plans);
            combine::combine(&counted, interior, board.mines_left(), meter).await?
        } else if board.has_count()
            && counted.iter().map(|count| count.fewest()).sum::<usize>() > board.mines_left()
        {
            return Err(Impossible::TooFewMines);
        } else {
            estimate(board, &plans, &counts, meter).await
        };
        let mut risks = vec![odds.interior; board.spot_count()];
        for (plan, odds) in plans.iter().zip(&odds.groups) {
            for (cells, risk) in groups(plan, odds) {
                cells.iter().for_each(|&spot| risks[spot] = risk);
            }
        }
        meter.spend(risks.len()).await;
        let counts = exact.then(|| counts.into_iter().flatten().collect());
        Ok(Self { plans, odds, counts, complete, risks })
    }

    /// Records on the board what the odds prove, and says whether there was anything.
    pub async fn prove(&self, board: &mut SolverBoard, meter: &mut Meter) -> bool {
        let is_proved = |&spot: &Spot| self.risks[spot] == 0.0 || self.risks[spot] == 1.0;
        let proved: Vec<Spot> = board.unknown().filter(is_proved).collect();
        for &spot in &proved {
            board.prove(spot, self.risks[spot] == 1.0);
            meter.spend(12).await;
        }
        !proved.is_empty()
    }
}

/// The cells of each group, with the chance of a mine in each of them.
pub fn groups<'a>(
    plan: &'a CountingPlan,
    odds: &'a [f64],
) -> impl Iterator<Item = (&'a [Spot], f64)> {
    plan.groups.iter().zip(odds).map(|(group, &risk)| (&plan.cells[group.cells.clone()], risk))
}

pub fn cell_count<'a>(plans: impl IntoIterator<Item = &'a CountingPlan>) -> usize {
    plans.into_iter().map(|plan| plan.cells.len()).sum()
}

/// A count for each plan, or `None` where it would pass the budget.
pub async fn count_all(
    board: &SolverBoard,
    plans: &[CountingPlan],
    meter: &mut Meter,
) -> Result<Vec<Option<Count>>, Impossible> {
    let last_limit = meter.spent() + COUNTING_BUDGET;
    let mut counts = Vec::with_capacity(plans.len());
    for plan in plans {
        let limit = last_limit.min(meter.spent() + COMPONENT_BUDGET);
        let count = Count::of(plan, limit, meter).await;
        if matches!(count, Err(Uncounted::NoLayout)) {
            return Err(Impossible::Numbers(board.cell(plan.clues[0].spot)));
        }
        counts.push(count.ok());
    }
    Ok(counts)
}
