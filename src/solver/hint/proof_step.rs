//! One step of a proof, as it is drawn and put into words.

use super::Reason;
use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq)]
pub struct ProofStep {
    pub kind: StepKind,
    pub argument: Argument,
    pub reason: Reason,
    /// All that the sentence names. No cell is in two groups.
    pub groups: Vec<LetterGroup>,
    /// The conclusion, or what is supposed. Row by row.
    pub cells: Vec<Cell>,
    /// Whether `cells` are all mines. Otherwise they are all safe.
    pub mines: bool,
    /// The letter of the group that holds `cells`.
    pub letter: char,
    /// Whether the conclusion holds only within a supposition.
    pub supposed: bool,
    /// If a supposition is open as the step begins, whether the latest is of a mine. Its cell is the
    /// first group, except in a step that opens another.
    pub supposing: Option<bool>,
    /// Those of `cells` that have a flag, and are proved safe.
    pub wrong_flags: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Deduce,
    Count,
    /// Opens a supposition.
    Suppose,
    /// Closes the latest open supposition, and concludes its opposite.
    Contradiction,
}

/// Numbers and hidden cells that share a letter, on the board and in the sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct LetterGroup {
    pub letter: char,
    /// From 0 to 4. Only the groups of a sum ever share one.
    pub colour: u8,
    pub numbers: Vec<Cell>,
    pub cells: Vec<Cell>,
}

/// Why a step holds. In a contradiction, it is what cannot be met. Each `char` is a group's letter.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// A supposition needs none.
    None,
    /// The `givers` still `need` so many mines, of which the `takers` have room for `allowed`. With
    /// no takers, the givers have no choice. With no givers, the takers are full.
    Compare { givers: Vec<char>, takers: Vec<char>, shared: Option<char>, need: u8, allowed: u8 },
    /// Of the mines `left`, the terms hold at least their share, or with `at_most` no more than it.
    Sum { left: u32, terms: Vec<Term>, at_most: bool },
    /// The search for small steps gave up, and these numbers are taken all at once.
    AllAtOnce { numbers: char, count: bool },
}

/// The mines that a group holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    pub letter: char,
    pub mines: u32,
    /// Otherwise `mines` is only a bound.
    pub exact: bool,
}

impl ProofStep {
    /// The numbers that it shows.
    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        self.groups.iter().flat_map(|group| group.numbers.iter().copied())
    }

    pub fn uses_count(&self) -> bool {
        matches!(self.argument, Argument::Sum { .. } | Argument::AllAtOnce { count: true, .. })
    }
}
