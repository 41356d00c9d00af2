//! Everything that can be proved about a position, and the odds of the rest.

use super::board::SolverBoard;
use super::survey::Survey;
use crate::rules::{Cell, Size};
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::SpotState;

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("no layout fits the number at {0} and those linked to it")]
    Numbers(Cell),
    #[error("the numbers need more mines than the board has")]
    TooFewMines,
    #[error("the hidden cells cannot hold all of the board's mines")]
    TooManyMines,
    #[error("no layout that fits the numbers has the board's count of mines")]
    MineCount,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// Proved safe, row by row.
    pub safe: Vec<Cell>,
    /// Proved to be mines, row by row.
    pub mines: Vec<Cell>,
    /// Otherwise the work budget ran out: the odds are estimates, and proofs may be missing.
    /// The odds of a position with no mine count always assume the usual density.
    pub exact: bool,
    size: Size,
    probabilities: Vec<Option<f64>>,
}

impl Analysis {
    /// The chance of a mine, which is 0 or 1 only when that is proved. `None` on an open cell.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        self.probabilities[self.size.index(cell)]
    }
}

pub async fn analyse(position: &Position) -> Result<Analysis, Impossible> {
    let meter = &mut Meter::for_counting();
    let mut board = SolverBoard::new(position, meter).await;
    board.settle(meter).await?;
    let survey = Survey::of(&board, meter).await?;
    let size = position.size();
    let mut analysis = Analysis {
        safe: Vec::new(),
        mines: Vec::new(),
        exact: survey.complete,
        size,
        probabilities: Vec::with_capacity(size.area()),
    };
    for row in 0..size.height {
        for cell in (0..size.width).map(|col| Cell::new(row, col)) {
            let probability = match board.state(board.spot(cell)) {
                SpotState::Unknown => Some(survey.risks[board.spot(cell)]),
                SpotState::Safe => Some(0.0),
                SpotState::Mine => Some(1.0),
                SpotState::Open | SpotState::Outside => None,
            };
            match probability {
                Some(0.0) => analysis.safe.push(cell),
                Some(1.0) => analysis.mines.push(cell),
                _ => {}
            }
            analysis.probabilities.push(probability);
        }
        meter.spend(4 * usize::from(size.width)).await;
    }
    Ok(analysis)
}
