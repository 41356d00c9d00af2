//! Which numbers of an impossible position cannot all be right.

use super::frontier::Frontier;
use super::grounds::needed_clues;
use crate::rules::Cell;
use crate::solver::meter::Meter;
use crate::solver::{Impossible, Position, analyse};

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub cause: Impossible,
    /// Row by row. No layout fits them all, and within a budget none is spare. There are none when
    /// the hidden cells are simply too few for the mines.
    pub numbers: Vec<Cell>,
    /// Whether they conflict with the mine count, and not with each other.
    pub uses_count: bool,
}

impl Conflict {
    /// `cause` is what the engine said of the position.
    pub(super) async fn find(position: &Position, cause: Impossible) -> Self {
        let mut uncounted = position.clone();
        uncounted.set_mines(None);
        let (cause, uses_count) = match analyse(&uncounted).await {
            Err(among_numbers) => (among_numbers, false),
            Ok(_) => (cause, true),
        };
        let frontier = Frontier::of(position, &[], &mut Meter::for_clues()).await;
        let first = match cause {
            Impossible::Numbers(cell) => match frontier.clue_at(cell) {
                Some(id) => vec![id],
                // It asks for a mine and has no hidden neighbour.
                None => return Self { cause, numbers: vec![cell], uses_count },
            },
            _ => Vec::new(),
        };
        let mut clues = needed_clues(&frontier, first, &[None], uses_count).await;
        clues.sort_unstable();
        Self { cause, numbers: frontier.cells_of(&clues), uses_count }
    }
}
