//! What follows from only some of a position's numbers.

use super::board::SolverBoard;
use super::combine::combine;
use super::count::{Count, Uncounted};
use super::plan::Planner;
use super::survey::cell_count;
use crate::rules::Cell;
use crate::solver::Position;
use crate::solver::meter::Meter;

/// The counting that one question may take. Many are asked in a row.
const BUDGET: u64 = 2_000_000;

/// A position whose open cells show no numbers yet.
pub struct BlankBoard(SolverBoard);

impl BlankBoard {
    pub async fn new(position: &Position, meter: &mut Meter) -> Self {
        let mut board = SolverBoard::new(position, meter).await;
        board.forget_numbers();
        Self(board)
    }

    /// Whether no layout fits these numbers and has a mine, or none, at the `supposed` cell.
    /// `false` also when finding out would take too long.
    pub async fn rules_out(
        &self,
        numbers: Vec<(Cell, u8)>,
        supposed: Option<(Cell, bool)>,
        meter: &mut Meter,
    ) -> bool {
        let mut board = self.0.clone();
        numbers.into_iter().for_each(|(cell, number)| board.open(board.spot(cell), number));
        if let Some((cell, mine)) = supposed {
            board.prove(board.spot(cell), mine);
        }
        meter.spend(board.spot_count() / 8).await;
        if board.settle(meter).await.is_err() {
            return true;
        }
        let plans = Planner::new(&board).split(&board.clues(meter).await, meter).await;
        let (limit, mut counts) = (meter.spent() + BUDGET, Vec::new());
        for plan in &plans {
            match Count::of(plan, limit, meter).await {
                Ok(count) => counts.push(count),
                Err(cause) => return cause == Uncounted::NoLayout,
            }
        }
        let (counts, interior) =
            (Vec::from_iter(&counts), board.unknown_count() - cell_count(&plans));
        board.has_count() && combine(&counts, interior, board.mines_left(), meter).await.is_err()
    }
}
