//! The kinds of step that a player can miss, and practise.

use crate::messages::{Phrase, say};
use crate::path::{Chapter, chapters};
use crate::solver::{Deduction, Reason};

/// In order, from the easiest to see. A pattern is the same whether or not known mines must first
/// be subtracted from its numbers.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub enum Pattern {
    Single,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    /// Any other two numbers.
    Pair,
    Chain,
    Count,
    /// No cell is provably safe, and the safest is wanted.
    Guess,
}

impl Pattern {
    pub const DRILLED: [Self; 7] = [
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Chain,
        Self::Count,
        Self::Guess,
    ];

    pub(super) fn of(proof: &Deduction) -> Self {
        match proof.reason {
            Reason::Number(_) | Reason::ReducedNumber(_) => Self::Single,
            Reason::OneOne { .. } => Self::OneOne,
            Reason::OneTwo { .. } => Self::OneTwo,
            Reason::OneTwoOne { .. } => Self::OneTwoOne,
            Reason::OneTwoTwoOne { .. } => Self::OneTwoTwoOne,
            Reason::Pair { .. } => Self::Pair,
            Reason::Chain => Self::Chain,
            Reason::MineCount => Self::Count,
        }
    }

    /// The simplest pattern that proves any of its cells: 1-2-1 and 1-2-2-1 are made of 1-2s.
    pub(super) fn root(self) -> Self {
        if matches!(self, Self::OneTwoOne | Self::OneTwoTwoOne) { Self::OneTwo } else { self }
    }

    /// As it is typed, printed and stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Pair => "pair",
            Self::Chain => "chain",
            Self::Count => "count",
            Self::Guess => "guess",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::DRILLED.into_iter().chain([Self::Single, Self::Pair]).find(|it| it.name() == name)
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Single => say!("pattern-single"),
            Self::Pair => say!("pattern-pair"),
            Self::Chain => say!("pattern-chain"),
            Self::Count => say!("pattern-count"),
            Self::Guess => say!("pattern-guess"),
            _ => say!("pattern-numbers", name = self.name()),
        }
    }

    /// Its name for the middle of a sentence. `None` for a guess, which proves nothing.
    pub(super) fn as_step(self) -> Option<Phrase> {
        Some(match self {
            Self::Single => say!("simplest-single"),
            Self::Pair => say!("simplest-pair"),
            Self::Chain => say!("simplest-chain"),
            Self::Count => say!("simplest-count"),
            Self::Guess => return None,
            _ => say!("simplest-numbers", name = self.name()),
        })
    }

    pub fn has_drill(self) -> bool {
        Self::DRILLED.contains(&self)
    }

    /// The chapter of the path that teaches it.
    pub fn chapter(self) -> usize {
        let name = match self {
            Self::Single => "numbers",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::OneTwoOne => "one-two-one",
            Self::OneTwoTwoOne => "one-two-two-one",
            Self::Pair => "pairs",
            Self::Chain => "chains",
            Self::Count => "counting",
            Self::Guess => "guessing",
        };
        let teaches_it = |chapter: &Chapter| chapter.lessons().any(|lesson| lesson.name == name);
        chapters().iter().position(teaches_it).expect("each pattern has a lesson")
    }

    pub fn drilled_in(chapter: usize) -> Vec<Self> {
        Self::DRILLED.into_iter().filter(|pattern| pattern.chapter() == chapter).collect()
    }
}
