//! The kind of game that a replay declares.

use super::bytes::Cause;
use crate::rules::{FirstClick, Guesses, Origin, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Standard = 0,
    KnownBoard = 1,
    Aided = 2,
    FirstClickOpens = 4,
    NoGuess = 5,
    Strict = 7,
    Fair = 8,
}

impl Mode {
    /// A file has room for one mode, so the one that most disqualifies a time wins.
    pub fn of(record: &Record) -> Self {
        match record.rules {
            rules if record.aided || rules.cheat => Self::Aided,
            _ if record.origin != Origin::Fresh => Self::KnownBoard,
            rules if rules.guesses == Guesses::Strict => Self::Strict,
            rules if rules.guesses == Guesses::Fair => Self::Fair,
            rules if rules.no_guess => Self::NoGuess,
            rules if rules.first_click == FirstClick::Opening => Self::FirstClickOpens,
            _ => Self::Standard,
        }
    }

    /// EVF's numbers, which RMV shares.
    pub fn from_number(number: u16) -> Result<Self, Cause> {
        Ok(match number {
            1 => Self::KnownBoard,
            2 => Self::Aided,
            4 => Self::FirstClickOpens,
            5 | 6 | 9 => Self::NoGuess,
            7 => Self::Strict,
            8 => Self::Fair,
            11..=16 => return Err(unknown_rule("recursive chords or flags")),
            _ => Self::Standard,
        })
    }

    pub fn from_name(name: &str) -> Self {
        let known = [Self::KnownBoard, Self::Aided, Self::NoGuess, Self::Fair];
        known.into_iter().find(|mode| mode.name().eq_ignore_ascii_case(name)).unwrap_or_default()
    }

    pub fn guesses(self) -> Guesses {
        match self {
            Self::Strict => Guesses::Strict,
            Self::Fair => Guesses::Fair,
            _ => Guesses::Luck,
        }
    }

    /// As RAWVF spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard | Self::FirstClickOpens => "Classic",
            Self::KnownBoard => "UPK",
            Self::Aided => "Cheat",
            Self::NoGuess => "NG",
            Self::Strict | Self::Fair => "Lucky",
        }
    }
}

pub fn unknown_rule(rule: &str) -> Cause {
    format!("it was played with {rule}, which this game cannot replay")
}
