//! Small boards that each teach one thing. `docs/lessons.md` describes them.

mod catalogue;
mod judge;

use serde::Deserialize;

pub use catalogue::all;

use crate::messages::{Phrase, say};
use crate::rules::{Layout, Move};
use crate::solver::Deduction;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub name: String,
    pub layout: Layout,
    /// Played at once, with the classic rules, to set the scene.
    pub opening: Vec<Move>,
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

    pub fn intro(&self) -> Phrase {
        say!(format!("lesson-{}-intro", self.name))
    }

    pub fn praise(&self) -> Phrase {
        say!(format!("lesson-{}-praise", self.name))
    }
}

#[cfg(test)]
mod tests;
