//! One step of logic, as it is shown to the player.

use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Deduction {
    pub cells: Vec<Cell>,
    /// Whether `cells` are all mines. Otherwise they are all safe.
    pub mines: bool,
    /// Numbers that prove `cells` with no help from flags, and none that the proof could spare.
    /// Those that the reason speaks of come first.
    pub clues: Vec<Cell>,
    pub uses_count: bool,
    pub reason: Reason,
}

/// `reduced` says that a step holds once the cells that further clues settle are counted off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A 0, or a number with just that many hidden cells.
    Number(u8),
    /// A number that known mines fill, or that known safe cells leave with no choice.
    ReducedNumber(u8),
    OneOne {
        reduced: bool,
    },
    OneTwo {
        reduced: bool,
    },
    OneTwoOne {
        reduced: bool,
    },
    OneTwoTwoOne {
        reduced: bool,
    },
    /// The `giver` must put so many mines in the cells they share that the `taker` is full.
    Pair {
        giver: u8,
        taker: u8,
        reduced: bool,
    },
    Chain,
    MineCount,
}
