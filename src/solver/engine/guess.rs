//! Which cell to open.

use super::{Analysis, Impossible, analyse};
use crate::rules::{Cell, FirstClick, Size};
use crate::solver::Position;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    /// The chance of a mine there.
    pub risk: f64,
}

/// A safe cell if there is one; `None` when only mines are left.
pub async fn best_guess(position: &Position, analysis: &Analysis) -> Option<Guess> {
    let guess = |cell| Some(Guess { cell, risk: analysis.probability(cell)? });
    let guesses = position.size().cells().filter_map(guess).filter(|guess| guess.risk < 1.0);
    guesses.min_by(|a, b| a.risk.total_cmp(&b.risk))
}

/// A corner is likeliest to open an area. Where that is promised, a larger one is worth more.
pub fn first_move(size: Size, first_click: FirstClick) -> Cell {
    match first_click {
        FirstClick::Opening => Cell::new(3.min((size.height - 1) / 2), 3.min((size.width - 1) / 2)),
        FirstClick::Safe | FirstClick::Any => Cell::new(0, 0),
    }
}

/// The cells to open next: safe ones, or else one guess. Empty when only mines are left.
pub async fn next_moves(position: &Position) -> Result<Vec<Cell>, Impossible> {
    let analysis = analyse(position).await?;
    if !analysis.safe.is_empty() {
        return Ok(analysis.safe);
    }
    Ok(best_guess(position, &analysis).await.map(|guess| guess.cell).into_iter().collect())
}
