//! Why a pasted board or position was refused, in the player's language.

use super::{Phrase, say};
use crate::formats::{TextError, TextMistake};
use crate::rules::SpecError;

impl From<TextError> for Phrase {
    fn from(error: TextError) -> Self {
        match error.line {
            Some(line) => say!("paste-line", line = line, cause = error.mistake),
            None => error.mistake.into(),
        }
    }
}

impl From<TextMistake> for Phrase {
    fn from(mistake: TextMistake) -> Self {
        use TextMistake::*;
        match mistake {
            Empty | NotText | LongLine => say!("paste-nothing"),
            Unreadable(cause) => cause.into(),
            Second => say!("paste-second"),
            Spec(SpecError::Width(side) | SpecError::Height(side)) => {
                say!("paste-side", side = side)
            }
            Spec(SpecError::OneCell | SpecError::Mines { .. }) => say!("paste-unplayable"),
            Ragged { row, found, width } => {
                say!("paste-ragged", row = row, found = found, width = width)
            }
            CutShort { found, height } => say!("paste-cut-short", found = found, height = height),
            OneRow => say!("paste-one-row"),
            HeadingOrRow => say!("paste-heading-or-row"),
            Number => say!("paste-number"),
            Array => say!("paste-array"),
            Symbol { column, symbol } => {
                say!("paste-symbol", column = column, symbol = shown(symbol))
            }
            OpenOrHidden { column, symbol } => {
                say!("paste-open-or-hidden", column = column, symbol = shown(symbol))
            }
            MineOrHidden { column, symbol } => {
                say!("paste-mine-or-hidden", column = column, symbol = shown(symbol))
            }
            MineOrNumber { column } => say!("paste-mine-or-number", column = column),
            WrongNumber { column, shown, actual } => {
                say!("paste-wrong-number", column = column, shown = shown, actual = actual)
            }
            MineCount { given, found } => say!("paste-mine-count", given = given, found = found),
            Link => say!("paste-link"),
        }
    }
}

fn shown(symbol: char) -> String {
    symbol.escape_debug().to_string()
}
