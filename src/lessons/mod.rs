//! Small boards that each teach one thing. `docs/learning.md` describes them.

mod catalogue;
mod judge;

use serde::Deserialize;

pub use catalogue::all;

use crate::messages::{Phrase, say};
use crate::rules::{Cell, Deal, Game, Layout, Move, Rules};
use crate::solver::Deduction;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub name: String,
    pub layout: Layout,
    /// Played at once, with the classic rules, to set the scene.
    pub opening: Vec<Move>,
    /// The cells that its text speaks of.
    pub named: Vec<Cell>,
    drill: Option<Drill>,
}

/// A move that a lesson insists on, though the board could be cleared without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
enum Drill {
    Flags,
    Chords,
}

/// Why a move is refused.
#[derive(Clone, Debug, PartialEq)]
pub struct Correction {
    pub words: Phrase,
    /// The cells and numbers that the words call "marked".
    pub proof: Option<Deduction>,
}

impl Lesson {
    pub fn title(&self) -> Phrase {
        say!(format!("lesson-{}-title", self.name))
    }

    /// The board as the lesson begins.
    pub fn scene(&self) -> Game {
        let mut game = Game::new(Deal::Fixed(self.layout.clone()), Rules::default());
        self.opening.iter().for_each(|&made| game.play(made));
        game
    }

    /// `swapped`: the left mouse button flags.
    pub fn intro(&self, swapped: bool) -> Phrase {
        let click = if swapped { say!("with-left-click") } else { say!("with-right-click") };
        say!(format!("lesson-{}-intro", self.name), click = click)
    }

    pub fn praise(&self) -> Phrase {
        say!(format!("lesson-{}-praise", self.name))
    }
}

#[cfg(test)]
mod tests;
