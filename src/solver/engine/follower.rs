//! Follows someone else's game and keeps its proofs, so that most moves need no counting.

use super::Impossible;
use super::board::{SolverBoard, State};
use super::ruling::{Ruling, rule};
use super::survey::Survey;
use crate::rules::{Cell, Spec, Tiles};
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

/// The work of playing a move or opening a cell, in the meter's units.
const STEP_WORK: usize = 100;

pub struct Follower {
    board: SolverBoard,
    meter: Meter,
}

/// What was at stake in opening cells that were not all provably safe.
pub struct Gamble {
    /// The chance that all of them are safe.
    pub survival: f64,
    pub had_safe_cell: bool,
}

impl Follower {
    pub async fn new(spec: Spec) -> Self {
        let mut meter = Meter::for_counting();
        let board =
            SolverBoard::new(&Position::hidden(spec.size(), spec.mines()), &mut meter).await;
        Self { board, meter }
    }

    pub fn work(&self) -> u64 {
        self.meter.spent()
    }

    /// Takes in the numbers that a move has shown, from its `targets` outwards.
    pub async fn see(&mut self, tiles: &impl Tiles, mut targets: Vec<Cell>) {
        self.meter.spend(STEP_WORK).await;
        while let Some(cell) = targets.pop() {
            let (tile, spot) = (tiles.tile(cell), self.board.spot(cell));
            if tile.is_open() && !tile.mine && self.board.state(spot) != State::Open {
                self.board.open(spot, tile.adjacent);
                targets.extend(tiles.size().neighbours(cell));
                self.meter.spend(STEP_WORK).await;
            }
        }
    }

    /// The cells that are proved safe, or if there are none, those that are not proved mines.
    #[cfg(test)]
    pub async fn choices(&mut self) -> (Vec<Cell>, Vec<Cell>) {
        let Self { board, meter } = self;
        board.settle(meter).await.unwrap();
        let safe = board.take_safe();
        if !safe.is_empty() {
            return (safe, Vec::new());
        }
        Survey::of(board, meter).await.unwrap().prove(board, meter).await;
        (board.take_safe(), board.unknown().map(|spot| board.cell(spot)).collect())
    }

    /// As the referee of a fair game would.
    pub async fn rule(&mut self, cells: &[Cell]) -> Ruling {
        rule(&mut self.board, cells, &mut self.meter).await
    }

    /// `None` when all of `cells` are provably safe.
    pub async fn weigh(&mut self, cells: &[Cell]) -> Result<Option<Gamble>, Impossible> {
        let Self { board, meter } = self;
        let mut spots: Vec<Spot> = cells.iter().map(|&cell| board.spot(cell)).collect();
        board.settle(meter).await?;
        if spots.iter().all(|&spot| board.state(spot) == State::Safe) {
            return Ok(None);
        }
        let survey = Survey::of(board, meter).await?;
        survey.prove(board, meter).await;
        spots.retain(|&spot| board.state(spot) != State::Safe);
        let Some((&first, rest)) = spots.split_first() else { return Ok(None) };
        let had_safe_cell = board.has_safe_cell();
        let mut survival = safety(board, &survey, first);
        if survival > 0.0 && !rest.is_empty() {
            let mut supposed = board.clone();
            supposed.prove(first, false);
            survival *= joint_safety(supposed, rest, meter).await.unwrap_or(0.0);
        }
        Ok(Some(Gamble { survival, had_safe_cell }))
    }
}

/// The cells of a chord depend on each other, so each is weighed with those before it safe.
async fn joint_safety(
    mut board: SolverBoard,
    spots: &[Spot],
    meter: &mut Meter,
) -> Result<f64, Impossible> {
    let mut chance = 1.0;
    for &spot in spots {
        board.settle(meter).await?;
        match board.state(spot) {
            State::Mine => return Ok(0.0),
            State::Unknown => {
                chance *= safety(&board, &Survey::of(&board, meter).await?, spot);
                board.prove(spot, false);
            }
            _ => {}
        }
    }
    Ok(chance)
}

fn safety(board: &SolverBoard, survey: &Survey, spot: Spot) -> f64 {
    if board.state(spot) == State::Mine { 0.0 } else { 1.0 - survey.risks[spot] }
}
