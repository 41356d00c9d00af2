//! Why a board or a game code was refused, in the player's language.

use super::{Phrase, describe, say};
use crate::formats::CodeError;
use crate::rules::{Clash, Guesses, Logic, Refusal};
use crate::solver::Undealable;

pub fn refusal(cause: &Undealable) -> Phrase {
    match *cause {
        Undealable::Rules(Refusal::TooManyMines { spec, most }) => {
            say!("refused-enclosing", board = describe(spec), most = most)
        }
        Undealable::Rules(Refusal::EnclosedMine(cell)) => {
            say!("refused-enclosed-mine", cell = cell.to_string())
        }
        Undealable::Rules(Refusal::Clash(clash)) => {
            let rule = match clash {
                Clash::WinByFlags => Phrase::join(": ", [say!("setting-win"), say!("win-flags")]),
                Clash::OpenNeighbours => say!("setting-open-neighbours"),
                Clash::NoEnclosedMines => say!("setting-no-enclosed-mines"),
            };
            say!("refused-clash", rule = rule)
        }
        Undealable::Rules(Refusal::TooLargeToJudge(_)) => {
            say!("refused-too-large-to-judge", cells = Guesses::MOST_CELLS)
        }
        Undealable::TooSmall { logic, side, area, .. } => {
            say!("refused-too-small", kind = kind(logic), side = side, area = area)
        }
        Undealable::TooManyMines { spec, logic, most } => {
            say!("refused-too-many", board = describe(spec), kind = kind(logic), most = most)
        }
        Undealable::TooFewMines { spec, logic, fewest } => {
            say!("refused-too-few", board = describe(spec), kind = kind(logic), fewest = fewest)
        }
        // As text, since Fluent's numbers are too short for a seed.
        Undealable::NotFound { spec, seed } => {
            say!("refused-not-found", board = describe(spec), seed = seed.to_string())
        }
    }
}

fn kind(logic: Logic) -> Phrase {
    let name = match logic {
        Logic::Any => return say!("no-guess-board"),
        Logic::Single => say!("logic-single"),
        Logic::Pairs => say!("logic-pairs"),
        Logic::Hard => say!("logic-hard"),
    };
    say!("no-guess-board-of-logic", logic = name)
}

pub fn code_error(cause: &CodeError) -> Phrase {
    match cause {
        CodeError::Missing => say!("code-missing"),
        CodeError::Character(character) => {
            say!("code-character", character = format!("{character:?}"))
        }
        CodeError::Mistyped => say!("code-mistyped"),
        CodeError::Newer => say!("code-newer"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Spec;

    #[test]
    fn a_refusal_names_the_board_and_the_limit() {
        let spec = Spec::new(9, 9, 70).unwrap();
        assert_eq!(
            refusal(&Undealable::TooManyMines { spec, logic: Logic::Hard, most: 36 }),
            "9 × 9 · 70 mines. A no-guess board (logic: Hard) of this size takes at most 36 mines."
        );
    }
}
