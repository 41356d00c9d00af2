//! The kinds of step that a player can miss, and practise.

use crate::lessons;
use crate::messages::{Phrase, say};
use crate::solver::{Deduction, Reason};

/// From the easiest to see. Those that appear once known mines are counted off are not set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

    /// The longer patterns are made of 1-2s, and one of their cells alone is proved by a 1-2.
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

    /// For the middle of a sentence. A guess is no step.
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

    /// Its lesson's place in [`lessons::all`]. Each pattern has a lesson or a drill.
    pub fn lesson(self) -> Option<usize> {
        let name = match self {
            Self::Single => "numbers",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::OneTwoOne => "one-two-one",
            Self::OneTwoTwoOne => "one-two-two-one",
            Self::Pair => "reducing",
            Self::Chain => return None,
            Self::Count => "counting",
            Self::Guess => "guessing",
        };
        lessons::all().iter().position(|lesson| lesson.name == name)
    }
}
