//! Fair and strict games: each move goes before the referee, and the player may ask first.

use super::{Remark, Session, Topic};
use crate::messages::say;
use crate::rules::{Cell, Deal, Layout};
use crate::solver::{self, Leave, Position, Referee, Ruling};

impl Session {
    /// Call before a move that opens `cells` is logged, once the mines are laid. If it gives a
    /// layout, the tiles must take that before the move is played.
    pub fn referee(&mut self, position: &Position, cells: &[Cell]) -> Option<Layout> {
        let guesses = self.rules.guesses;
        let layout = self.layout().filter(|_| guesses.are_judged() && !cells.is_empty())?;
        let (ruling, redrawn) =
            Referee { guesses, seed: self.redraw_seed }.call(position, layout, cells);
        // What has been played stands, even if another program's referee allowed it.
        let is_history = self.watched || self.moves.len() < self.replayed;
        let redrawn = redrawn.filter(|_| !is_history);
        let is_safe = cells.iter().all(|&cell| !redrawn.as_ref().unwrap_or(layout).is_mine(cell));
        let is_first = position.size().cells().all(|cell| position.number(cell).is_none());
        if ruling == Ruling::Forced && is_safe && !is_first {
            self.saved_guesses.push(cells.to_vec());
        }
        self.deal = Deal::Fixed(redrawn.clone()?);
        redrawn
    }

    /// Whether its rule for guesses can ever apply.
    pub fn may_have_to_guess(&self) -> bool {
        self.rules.guesses.are_judged() && !self.rules.no_guess
    }

    /// The cells of each guess that the rule made safe, in the order of play.
    pub fn saved_guesses(&self) -> &[Vec<Cell>] {
        &self.saved_guesses
    }

    /// Asks whether a guess would be a forced one. The answer names no cell, but it is aid.
    pub fn ask_leave_to_guess(&mut self, position: Position) {
        self.aided |= self.started;
        self.explainer.think_about(Topic::Answer, async move {
            Remark::plain(match solver::leave_to_guess(&position).await {
                Leave::Anywhere => say!("may-guess-yes"),
                Leave::InPocket => say!("may-guess-pocket"),
                Leave::Nowhere => say!("may-guess-no"),
            })
            .into()
        });
    }
}
