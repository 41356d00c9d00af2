//! Pockets: unknown cells about which nothing outside them can ever tell, as in a plain 50/50.
//!
//! Every way of filling the pocket is tried. A cell whose odds that changes belongs to the pocket,
//! and so does an unknown cell whose number it changes. If it changes the number of a cell that
//! is proved safe, then opening that cell would tell something, and there is no pocket.

use super::board::SolverBoard;
use super::ruling::suppose;
use super::survey::Survey;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

const MOST_CELLS: usize = 32;
/// A few milliseconds. If no link to the outside is found by then, the cells count as a pocket.
const BUDGET: u64 = 1_500_000;
/// Odds that are equal differ by less than this after rounding.
const ROUNDING: f64 = 1e-9;

/// `board` holds all that `survey` proves.
pub async fn is_in_pocket(
    board: &SolverBoard,
    survey: &Survey,
    mut pocket: Vec<Spot>,
    meter: &mut Meter,
) -> bool {
    let limit = meter.spent() + BUDGET;
    while pocket.len() <= MOST_CELLS {
        let linked = linked_cells(board, survey, &pocket, limit, meter).await;
        if linked.is_empty() {
            return true;
        }
        if linked.iter().any(|&spot| board.state(spot) == SpotState::Safe) {
            return false;
        }
        pocket.extend(linked);
        // Cells beside a safe cell go first, as they are the likeliest to change its number.
        pocket.sort_by_key(|&spot| {
            board.neighbours(spot).all(|it| board.state(it) != SpotState::Safe)
        });
    }
    false
}

/// Some hidden cells outside the pocket whose odds or number depend on it, if there are any.
async fn linked_cells(
    board: &SolverBoard,
    survey: &Survey,
    pocket: &[Spot],
    limit: u64,
    meter: &mut Meter,
) -> Vec<Spot> {
    let is_hidden = |spot| matches!(board.state(spot), SpotState::Unknown | SpotState::Safe);
    let outside: Vec<Spot> =
        (0..board.spot_count()).filter(|spot| is_hidden(*spot) && !pocket.contains(spot)).collect();
    let mut waiting = Vec::from([true, false].map(|mine| (board.clone(), pocket[0], mine)));
    while let Some((before, spot, mine)) = waiting.pop().filter(|_| meter.spent() < limit) {
        let Some((mut after, odds)) = suppose(&before, [(spot, mine)], meter).await else {
            continue;
        };
        odds.prove(&mut after, meter).await;
        let shift = |spot| risk(&after, &odds, spot) - risk(board, survey, spot);
        let is_linked = |&spot: &Spot| {
            let number_shift = board.unknown_neighbours(spot).map(shift).sum::<f64>();
            shift(spot).abs() > ROUNDING || number_shift.abs() > ROUNDING
        };
        let linked: Vec<Spot> = outside.iter().copied().filter(is_linked).collect();
        meter.spend(board.spot_count() + 20 * outside.len()).await;
        if !linked.is_empty() {
            return linked;
        }
        if let Some(&next) = pocket.iter().find(|&&spot| after.state(spot) == SpotState::Unknown) {
            waiting.extend([true, false].map(|mine| (after.clone(), next, mine)));
        }
    }
    Vec::new()
}

fn risk(board: &SolverBoard, survey: &Survey, spot: Spot) -> f64 {
    match board.state(spot) {
        SpotState::Unknown => survey.risks[spot],
        state => f64::from(state == SpotState::Mine),
    }
}
