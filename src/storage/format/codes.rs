//! The numbers that stand for rules and origins.

use serde::{Deserialize, Serialize};

use crate::rules::{FirstClick, Guesses, Logic, Origin, Rules, Win};

/// Pairs each value with its number, so that a new variant does not compile until it has one.
macro_rules! codes {
    ($encode:ident, $decode:ident, $type:ty { $($code:literal => $value:path),* }) => {
        fn $encode(value: $type) -> u8 {
            match value { $($value => $code),* }
        }

        fn $decode(code: u8) -> Option<$type> {
            match code { $($code => Some($value),)* _ => None }
        }
    };
}

codes!(first_click_code, first_click, FirstClick {
    0 => FirstClick::Safe, 1 => FirstClick::Opening, 2 => FirstClick::Any
});
codes!(win_code, win, Win { 0 => Win::Reveal, 1 => Win::Flags, 2 => Win::Either });
codes!(logic_code, logic, Logic {
    0 => Logic::Single, 1 => Logic::Pairs, 2 => Logic::Hard, 3 => Logic::Any
});

#[derive(Serialize, Deserialize)]
pub struct RulesV1 {
    first_click: u8,
    win: u8,
    logic: u8,
    switches: u32,
}

impl RulesV1 {
    pub fn new(rules: Rules) -> Self {
        let switches = [
            rules.question_marks,
            rules.click_chords,
            rules.no_enclosed_mines,
            rules.open_neighbours,
            rules.cheat,
            rules.no_guess,
            rules.click_flags,
            rules.guesses == Guesses::Fair,
            rules.guesses == Guesses::Strict,
            rules.guesses == Guesses::Forgiving,
        ];
        Self {
            first_click: first_click_code(rules.first_click),
            win: win_code(rules.win),
            logic: logic_code(rules.logic),
            switches: switches.iter().rev().fold(0, |bits, &on| bits << 1 | u32::from(on)),
        }
    }

    pub fn rules(&self) -> Option<Rules> {
        let switch = |bit: u32| self.switches >> bit & 1 == 1;
        Some(Rules {
            first_click: first_click(self.first_click)?,
            win: win(self.win)?,
            logic: logic(self.logic)?,
            question_marks: switch(0),
            click_chords: switch(1),
            no_enclosed_mines: switch(2),
            open_neighbours: switch(3),
            cheat: switch(4),
            no_guess: switch(5),
            click_flags: switch(6),
            guesses: match (switch(7), switch(8)) {
                _ if switch(9) => Guesses::Forgiving,
                (_, true) => Guesses::Strict,
                (true, _) => Guesses::Fair,
                _ => Guesses::Luck,
            },
        })
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredOrigin(#[serde(with = "OriginV1")] pub Origin);

/// Stored by its place in this list, so a new one goes last.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Origin")]
enum OriginV1 {
    Fresh,
    Seeded,
    Repeated,
    Loaded,
    Code,
    Daily(u32),
    Practice,
    DailyAgain(u32),
    Imported,
    ImportedAgain,
    ImportedUnknown,
}

/// Older data holds a repeated daily or an import as `Repeated` or `Loaded`, with these two values added.
pub fn migrated_origin(stored: StoredOrigin, retried_day: Option<u32>, imported: bool) -> Origin {
    match (stored.0, retried_day) {
        (Origin::Loaded, _) if imported => Origin::Imported,
        (Origin::Repeated, _) if imported => Origin::ImportedAgain,
        (Origin::Repeated, Some(day)) => Origin::DailyAgain(day),
        _ => stored.0,
    }
}
