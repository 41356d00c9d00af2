//! 50/50s: two ways to place mines that no cell outside them can tell apart.

use super::board::SolverBoard;
use super::plan::CountingPlan;
use super::suppose::Oracle;
use super::survey::Survey;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

/// Longer chains are left to the other ways of guessing.
const LONGEST_CHAIN: usize = 16;
/// A 50/50 that needs more unknown cells than this to be mines is too unlikely to matter.
const MOST_MISSING: usize = 2;

/// A cell of a 50/50 that nothing will ever settle. Its risk has to be run anyway, and running it
/// now may show a number that spares another guess.
pub async fn unavoidable(board: &SolverBoard, survey: &Survey, meter: &mut Meter) -> Option<Spot> {
    for plan in &survey.plans {
        for group in &plan.groups {
            let cells = &plan.cells[group.cells.clone()];
            let links = &plan.links[group.links.clone()];
            meter.spend(60 * cells.len() * cells.len()).await;
            // With no mine in the pair the guess is safe, and with two it would be a blunder.
            if links.iter().any(|link| plan.clues[link.clue].need == 1) {
                for (index, &one) in cells.iter().enumerate() {
                    if cells[..index].iter().any(|&other| is_sealed(board, &[one], &[other])) {
                        return Some(one);
                    }
                }
            }
            if let [start] = *cells
                && let Some([these, those]) = chain(plan, start, meter).await
                && these.len() == those.len()
                && is_sealed(board, &these, &those)
            {
                return Some(start);
            }
        }
    }
    None
}

/// Follows the clues that have one mine in two cells, from `start`. Returns the cells that are
/// mines when `start` is one, and those that are mines when it is not.
async fn chain(plan: &CountingPlan, start: Spot, meter: &mut Meter) -> Option<[Vec<Spot>; 2]> {
    let mut sides = [vec![start], Vec::new()];
    let mut waiting = vec![(start, 0)];
    while let Some((spot, side)) = waiting.pop() {
        for clue in plan.clues.iter().filter(|clue| clue.need == 1 && clue.cells().len() == 2) {
            if clue.cells().any(|cell| cell == spot)
                && let Some(other) = clue.cells().find(|&cell| cell != spot)
                && !sides[1 - side].contains(&other)
            {
                sides[1 - side].push(other);
                waiting.push((other, 1 - side));
            }
        }
        meter.spend(10 + plan.clues.len()).await;
        if sides[0].len() + sides[1].len() > LONGEST_CHAIN {
            return None;
        }
    }
    Some(sides)
}

fn is_sealed(board: &SolverBoard, these: &[Spot], those: &[Spot]) -> bool {
    witnesses(board, these, those).next().is_none()
}

/// The other cells whose number would tell mines on `these` from mines on `those`.
fn witnesses<'a>(
    board: &'a SolverBoard,
    these: &'a [Spot],
    those: &'a [Spot],
) -> impl Iterator<Item = Spot> {
    let seen = |spot, side: &[Spot]| board.neighbours(spot).filter(|at| side.contains(at)).count();
    let around = these.iter().chain(those).flat_map(|&spot| board.neighbours(spot));
    around
        .filter(|&spot| !matches!(board.state(spot), SpotState::Mine | SpotState::Outside))
        .filter(|spot| !these.contains(spot) && !those.contains(spot))
        .filter(move |&spot| seen(spot, these) != seen(spot, those))
}

/// The chance that `spot` is the mine of a 50/50 that has yet to form. That much of its risk is
/// no extra cost, as it would be run later anyway.
pub async fn sunk_risk(oracle: &mut Oracle<'_>, spot: Spot, meter: &mut Meter) -> f64 {
    let board = oracle.board;
    let mut risk = 0.0;
    for other in board.unknown_neighbours(spot) {
        let (here, there) = (board.cell(spot), board.cell(other));
        if here.row != there.row && here.col != there.col {
            continue;
        }
        let mut mines: Vec<Spot> =
            witnesses(board, &[spot], &[other]).take(MOST_MISSING + 1).collect();
        meter.spend(60).await;
        if mines.len() > MOST_MISSING
            || mines.iter().any(|&at| board.state(at) != SpotState::Unknown)
        {
            continue;
        }
        mines.push(spot);
        let mut supposed = oracle.suppose(other, &mines, meter).await;
        let outcome = oracle.outcome(&mut supposed, mines.len() as u8, meter).await;
        risk += outcome.map_or(0.0, |outcome| outcome.chance);
    }
    risk
}
