//! Whether a move is a guess, and whether the player was forced to make one.

use super::board::SolverBoard;
use super::pocket::is_in_pocket;
use super::survey::Survey;
use crate::rules::Cell;
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

/// What opening some cells together amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Safe,
    /// No layout leaves them all safe.
    Mine,
    Forced,
    Needless,
}

/// Where a guess would be a forced one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leave {
    Anywhere,
    InPocket,
    Nowhere,
}

pub async fn rule_on(position: &Position, cells: &[Cell]) -> Ruling {
    let meter = &mut Meter::for_counting();
    rule(&mut SolverBoard::new(position, meter).await, cells, meter).await
}

/// Leaves on the board what it has proved.
pub async fn rule(board: &mut SolverBoard, cells: &[Cell], meter: &mut Meter) -> Ruling {
    let mut spots: Vec<Spot> = cells.iter().map(|&cell| board.spot(cell)).collect();
    if board.settle(meter).await.is_ok()
        && spots.iter().all(|&it| board.state(it) == SpotState::Safe)
    {
        return Ruling::Safe;
    }
    let Some(survey) = prove_all(board, meter).await else { return Ruling::Forced };
    spots.retain(|&spot| board.state(spot) != SpotState::Safe);
    if spots.is_empty() {
        Ruling::Safe
    } else if suppose(board, spots.iter().map(|&spot| (spot, false)), meter).await.is_none() {
        Ruling::Mine
    } else if is_stuck(board, &survey) || is_in_pocket(board, &survey, spots, meter).await {
        Ruling::Forced
    } else {
        Ruling::Needless
    }
}

pub async fn leave_to_guess(position: &Position) -> Leave {
    let meter = &mut Meter::for_counting();
    let board = &mut SolverBoard::new(position, meter).await;
    let Some(survey) = prove_all(board, meter).await.filter(|it| !is_stuck(board, it)) else {
        return Leave::Anywhere;
    };
    // A pocket with no cell on the frontier is the whole interior, so one of its cells tells.
    let frontier = survey.plans.iter().flat_map(|plan| plan.cells.iter().copied());
    let interior = board.unknown().find(|&spot| frontier.clone().all(|other| other != spot));
    let spots: Vec<Spot> = frontier.chain(interior).collect();
    for spot in spots.into_iter().filter(|&spot| board.state(spot) == SpotState::Unknown) {
        if is_in_pocket(board, &survey, vec![spot], meter).await {
            return Leave::InPocket;
        }
    }
    Leave::Nowhere
}

/// The board with each of these spots a mine or not, and all that follows. `None` if none can be.
pub async fn suppose(
    board: &SolverBoard,
    facts: impl IntoIterator<Item = (Spot, bool)>,
    meter: &mut Meter,
) -> Option<(SolverBoard, Survey)> {
    let mut board = board.clone();
    for (spot, mine) in facts {
        match board.state(spot) {
            SpotState::Unknown => board.prove(spot, mine),
            state if (state == SpotState::Mine) != mine => return None,
            _ => {}
        }
    }
    board.settle(meter).await.ok()?;
    let survey = Survey::of(&board, meter).await.ok()?;
    Some((board, survey))
}

async fn prove_all(board: &mut SolverBoard, meter: &mut Meter) -> Option<Survey> {
    board.settle(meter).await.ok()?;
    let survey = Survey::of(board, meter).await.ok()?;
    survey.prove(board, meter).await;
    Some(survey)
}

/// Whether no safe cell is known. A position too large to count is taken to have none.
fn is_stuck(board: &SolverBoard, survey: &Survey) -> bool {
    !survey.complete || !board.has_safe_cell()
}
