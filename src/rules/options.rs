//! The rules that a player can choose.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::{Cell, Deal, Size, Spec, enclosure};

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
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

/// How hard the logic of a no-guess board gets. Each allows every step that those before it do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
#[derive(PartialOrd, Ord)]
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

/// What a guess costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Guesses {
    /// Any guess may lose
    #[default]
    Luck,
    /// A forced guess is always safe, and a needless one may lose
    Fair,
    /// A forced guess is always safe, and a needless one always loses
    Strict,
    /// Any guess is safe that can be. Only the replays of other programs have this rule.
    #[value(skip)]
    #[serde(skip_deserializing)]
    Forgiving,
}

impl Guesses {
    /// The cells of the largest board on which guesses are judged.
    pub const MOST_CELLS: usize = 2500;

    pub fn are_judged(self) -> bool {
        self != Self::Luck
    }
}

/// A house rule that a fair or strict game cannot have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Clash {
    #[error("winning by flags, where a flag is a guess that cannot be judged")]
    WinByFlags,
    #[error("opening neighbours, which gives away mines that may have to move")]
    OpenNeighbours,
    #[error("no enclosed mines, since a mine that moves may become enclosed")]
    NoEnclosedMines,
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
    #[error("fair and strict guesses cannot be combined with {0}")]
    Clash(Clash),
    #[error(
        "fair and strict guesses are offered on boards of up to {} cells, not {}x{}",
        Guesses::MOST_CELLS, .0.width, .0.height
    )]
    TooLargeToJudge(Size),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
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
    pub guesses: Guesses,
    /// Whether a click on a number flags its hidden neighbours when all must be mines.
    pub click_flags: bool,
}

impl Rules {
    /// The most mines that can be dealt, wherever the first click is.
    pub fn most_mines(&self, size: Size) -> u32 {
        if self.no_enclosed_mines { enclosure::most_mines(size) } else { size.area() as u32 - 1 }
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
        self.refuse_judging(deal.spec().size()).or(refusal).map_or(Ok(()), Err)
    }

    fn refuse_judging(&self, size: Size) -> Option<Refusal> {
        let refusals = [
            (self.win != Win::Reveal, Refusal::Clash(Clash::WinByFlags)),
            (self.open_neighbours, Refusal::Clash(Clash::OpenNeighbours)),
            (self.no_enclosed_mines, Refusal::Clash(Clash::NoEnclosedMines)),
            (size.area() > Guesses::MOST_CELLS, Refusal::TooLargeToJudge(size)),
        ];
        let first = refusals.into_iter().find(|&(holds, _)| holds && self.guesses.are_judged());
        first.map(|(_, refusal)| refusal)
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
            guesses: Guesses::Luck,
            click_flags: false,
        }
    }
}
