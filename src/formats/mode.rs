//! The kind of game that a replay declares: its rule, and whether its time stands.

use super::bytes::Cause;
use crate::rules::{FirstClick, Guesses, Origin, Record, Rules};

/// In EVF's numbers, which RMV shares.
pub const CLASSIC: u16 = 0;
pub const KNOWN_BOARD: u16 = 1;
pub const CHEAT: u16 = 2;
const FIRST_CLICK_OPENS: u16 = 4;
const NO_GUESS: u16 = 5;
const FAIR: u16 = 8;
pub const UNKNOWN: u16 = u16::MAX;

/// The modes that are rules of play: the number, whether the board needs no guess, and what a guess costs.
const RULES: [(u16, bool, Guesses); 8] = [
    (CLASSIC, false, Guesses::Luck),
    (FIRST_CLICK_OPENS, false, Guesses::Luck),
    (NO_GUESS, true, Guesses::Luck),
    (6, true, Guesses::Strict),
    (7, false, Guesses::Strict),
    (FAIR, false, Guesses::Fair),
    (9, true, Guesses::Forgiving),
    (10, false, Guesses::Forgiving),
];

#[derive(Clone, Copy)]
pub struct ReplayMode {
    pub rules: Rules,
    pub origin: Origin,
    pub aided: bool,
}

impl ReplayMode {
    pub fn numbered(number: u16) -> Result<Self, Cause> {
        match number {
            11..=16 => Err(unknown_rule("recursive chords or flags")),
            _ => Ok(Self::playable(number)),
        }
    }

    /// As RAWVF's writers spell it.
    pub fn named(name: &str) -> Self {
        Self::playable(match name.to_ascii_lowercase().as_str() {
            "classic" => CLASSIC,
            "upk" => KNOWN_BOARD,
            "ng" | "classic ng" => NO_GUESS,
            "lucky" => FAIR,
            name if name.starts_with("cheat") => CHEAT,
            _ => UNKNOWN,
        })
    }

    fn playable(number: u16) -> Self {
        let rule = RULES.into_iter().find(|rule| rule.0 == number);
        let (_, no_guess, guesses) = rule.unwrap_or_default();
        let opens = no_guess || number == FIRST_CLICK_OPENS;
        let first_click = if opens { FirstClick::Opening } else { FirstClick::Safe };
        let origin = match number {
            KNOWN_BOARD => Origin::ImportedAgain,
            _ if rule.is_some() || number == CHEAT => Origin::Imported,
            _ => Origin::ImportedUnknown,
        };
        let rules =
            Rules { first_click, no_guess, guesses, click_chords: false, ..Rules::default() };
        Self { rules, origin, aided: number == CHEAT }
    }
}

impl Default for ReplayMode {
    fn default() -> Self {
        Self::playable(CLASSIC)
    }
}

/// The number of the mode that is played by these rules.
pub fn of_rules(rules: Rules) -> u16 {
    let rule = RULES.into_iter().find(|rule| (rule.1, rule.2) == (rules.no_guess, rules.guesses));
    // Only a fair no-guess game has none, and it loses nothing as a fair one.
    match rule.map_or(FAIR, |rule| rule.0) {
        CLASSIC if rules.first_click == FirstClick::Opening => FIRST_CLICK_OPENS,
        number => number,
    }
}

/// The number of the mode that says why this game's time does not stand, if it does not.
pub fn disqualifying(record: &Record) -> Option<u16> {
    match record.origin {
        _ if record.aided || record.rules.cheat => Some(CHEAT),
        Origin::ImportedUnknown => Some(UNKNOWN),
        Origin::Fresh | Origin::Imported => record.rules.no_enclosed_mines.then_some(UNKNOWN),
        _ => Some(KNOWN_BOARD),
    }
}

/// What RAWVF calls a mode, or the nearest that it has.
pub fn name(number: u16) -> &'static str {
    match number {
        CLASSIC | FIRST_CLICK_OPENS => "Classic",
        KNOWN_BOARD => "UPK",
        CHEAT => "Cheat",
        NO_GUESS | 6 => "NG",
        7..=10 => "Lucky",
        _ => "Other",
    }
}

pub fn unknown_rule(rule: &str) -> Cause {
    format!("it was played with {rule}, which this game cannot replay")
}
