//! Odds for what is too large to count, or has no mine count. Only a counted component can still prove anything.

use super::board::SolverBoard;
use super::combine::JoinedOdds;
use super::count::Count;
use super::plan::CountingPlan;
use super::weight::Weight;
use crate::solver::meter::Meter;

/// An estimate stays this far from 0 and 1, which mean that a cell is proved.
const DOUBT: f64 = 1e-3;
const ROUNDS: usize = 12;
/// The share of cells that are taken to be mines when the count is not known: about Expert's.
pub const USUAL_DENSITY: f64 = 0.2;

/// Gives every cell the same prior chance of a mine, in place of using the exact mine count.
pub async fn estimate(
    board: &SolverBoard,
    plans: &[CountingPlan],
    counts: &[Option<Count>],
    meter: &mut Meter,
) -> JoinedOdds {
    let share = |mines: f64, cells: usize| match board.has_count() {
        true => doubtful(mines / cells.max(1) as f64),
        false => USUAL_DENSITY,
    };
    let density = share(board.mines_left() as f64, board.unknown_count());
    let per_mine = Weight::new(density / (1.0 - density));
    let (mut cells_left, mut mines_left) = (board.unknown_count(), board.mines_left() as f64);
    let mut groups = Vec::with_capacity(plans.len());
    for (plan, count) in plans.iter().zip(counts) {
        let odds = match count {
            Some(count) => {
                let powers = std::iter::successors(Some(Weight::ONE), |&at| Some(at * per_mine));
                count.odds(&powers.take(count.layouts().len()).collect::<Vec<_>>(), meter).await
            }
            None => fit(plan, density, meter).await,
        };
        cells_left -= plan.cells.len();
        for (group, odds) in plan.groups.iter().zip(&odds) {
            mines_left -= odds * group.cells.len() as f64;
        }
        groups.push(odds);
    }
    let interior = share(mines_left, cells_left);
    JoinedOdds { layouts: Weight::ZERO, groups, interior }
}

/// Scales the odds around each clue in turn, until the mines expected there come near its need.
async fn fit(plan: &CountingPlan, density: f64, meter: &mut Meter) -> Vec<f64> {
    let mut members = vec![Vec::new(); plan.clues.len()];
    for (index, group) in plan.groups.iter().enumerate() {
        for link in &plan.links[group.links.clone()] {
            members[link.clue].push((index, group.cells.len() as f64));
        }
        meter.spend(60).await;
    }
    let mut odds = vec![density; plan.groups.len()];
    for _ in 0..ROUNDS {
        for (clue, members) in plan.clues.iter().zip(&members) {
            let (need, cells) = (f64::from(clue.need), clue.cells().len() as f64);
            let expected: f64 = members.iter().map(|&(group, size)| odds[group] * size).sum();
            for &(group, _) in members {
                let mined = odds[group] * need / expected;
                let clear = (1.0 - odds[group]) * (cells - need) / (cells - expected);
                odds[group] = doubtful(mined / (mined + clear));
            }
            meter.spend(30).await;
        }
    }
    odds
}

fn doubtful(chance: f64) -> f64 {
    chance.clamp(DOUBT, 1.0 - DOUBT)
}
