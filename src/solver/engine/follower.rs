//! Follows a game and keeps its proofs, so that most moves need no counting.

use super::board::SolverBoard;
use super::ruling::{Ruling, rule};
use super::survey::Survey;
use super::{Impossible, guess};
use crate::rules::{Cell, Spec, Tiles};
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

/// The work of playing a move or opening a cell, in the meter's units.
const STEP_WORK: usize = 100;

pub struct Follower {
    pub(super) board: SolverBoard,
    pub(super) meter: Meter,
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
            if tile.is_open() && !tile.mine && self.board.state(spot) != SpotState::Open {
                self.board.open(spot, tile.adjacent);
                targets.extend(tiles.size().neighbours(cell));
                self.meter.spend(STEP_WORK).await;
            }
        }
    }

    /// The cells to open next: safe ones, or else one guess. Empty when only mines are left.
    pub async fn next_moves(&mut self) -> Result<Vec<Cell>, Impossible> {
        let Self { board, meter } = self;
        loop {
            board.settle(meter).await?;
            let safe = board.take_safe();
            if !safe.is_empty() || board.unknown_count() == 0 {
                return Ok(safe);
            }
            let survey = Survey::of(board, meter).await?;
            if !survey.prove(board, meter).await {
                let guess = guess::choose(board, &survey, meter).await;
                return Ok(guess.map(|spot| board.cell(spot)).into_iter().collect());
            }
        }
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
        if spots.iter().all(|&spot| board.state(spot) == SpotState::Safe) {
            return Ok(None);
        }
        let survey = Survey::of(board, meter).await?;
        survey.prove(board, meter).await;
        spots.retain(|&spot| board.state(spot) != SpotState::Safe);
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
            SpotState::Mine => return Ok(0.0),
            SpotState::Unknown => {
                chance *= safety(&board, &Survey::of(&board, meter).await?, spot);
                board.prove(spot, false);
            }
            _ => {}
        }
    }
    Ok(chance)
}

fn safety(board: &SolverBoard, survey: &Survey, spot: Spot) -> f64 {
    if board.state(spot) == SpotState::Mine { 0.0 } else { 1.0 - survey.risks[spot] }
}
