//! The rules that a player can choose.

use serde::{Deserialize, Serialize};

use super::{Cell, Deal, Size, Spec, enclosure};

/// What the first click is promised.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum FirstClick {
    /// It is never a mine
    Safe,
    /// It opens an area, or is merely safe where there is no room for one
    #[default]
    Opening,
    /// It may be a mine
    Any,
}

/// What wins a game.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Win {
    /// Opening every safe cell
    #[default]
    Reveal,
    /// Flagging exactly the mines
    Flags,
    /// Whichever comes first
    Either,
}

/// How hard the logic of a no-guess board gets.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "snake_case")]
pub enum Logic {
    /// One number at a time is always enough
    Single,
    /// Two numbers together are needed at least once, and never more
    Pairs,
    /// Pairs are not enough
    Hard,
    /// Any board that logic can solve
    #[default]
    Any,
}

/// Why a board cannot be played by some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(
        "with no enclosed mines, a {}x{} board takes at most {most} mines, not {}",
        spec.size().width, spec.size().height, spec.mines()
    )]
    TooManyMines { spec: Spec, most: u32 },
    #[error("the mine at {0} has no safe neighbour, and the rules allow no enclosed mines")]
    EnclosedMine(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub first_click: FirstClick,
    pub question_marks: bool,
    /// Whether a left click on an open number chords.
    pub click_chords: bool,
    pub win: Win,
    /// Whether every mine has a safe neighbour.
    pub no_enclosed_mines: bool,
    /// Whether opening a cell also opens its safe neighbours.
    pub open_neighbours: bool,
    /// Whether the player may look at the mines.
    pub cheat: bool,
    /// Whether boards are dealt so that logic alone solves them.
    pub no_guess: bool,
    pub logic: Logic,
}

impl Rules {
    /// The most mines that can be dealt, wherever the first click is.
    pub fn most_mines(&self, size: Size) -> u32 {
        if self.no_enclosed_mines {
            enclosure::most_mines(size)
        } else {
            *Spec::mine_range(size).end()
        }
    }

    pub fn check(&self, deal: &Deal) -> Result<(), Refusal> {
        let refusal = match *deal {
            Deal::Random { spec, .. } => {
                let most = self.most_mines(spec.size());
                (spec.mines() > most).then_some(Refusal::TooManyMines { spec, most })
            }
            Deal::Fixed(ref layout) if self.no_enclosed_mines => {
                enclosure::enclosed_mine(layout).map(Refusal::EnclosedMine)
            }
            Deal::Fixed(_) => None,
        };
        refusal.map_or(Ok(()), Err)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            first_click: FirstClick::Opening,
            question_marks: false,
            click_chords: true,
            win: Win::Reveal,
            no_enclosed_mines: false,
            open_neighbours: false,
            cheat: false,
            no_guess: false,
            logic: Logic::Any,
        }
    }
}
