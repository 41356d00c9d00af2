//! The words shown to players, kept in Fluent files.

mod files;
mod hints;
mod language;
mod locale;
mod pasting;
mod phrase;
mod proofs;
mod refusals;
mod screenshots;

pub use hints::{answer, any_count, conflict, explain, loss, tease, what_to_do};
pub use language::{
    ENGLISH, Language, choose_language, english, language_for, languages, set_command_line_language,
};
pub use phrase::Phrase;
pub use proofs::{proof_lines, proof_step, spelt_step, step_alone};
pub use refusals::{code_error, refusal};

use crate::rules::Spec;

/// The message with this name, as in `say!("mines", count = 10)`.
macro_rules! say {
    ($name:expr $(, $key:ident = $value:expr)* $(,)?) => {
        $crate::messages::Phrase::Message($name.into(), vec![$((stringify!($key), $value.into())),*])
    };
}
pub(crate) use say;

/// The title of a level or a theme. One that the player added shows its own name, capitalised.
pub fn title(kind: &str, name: &str) -> Phrase {
    let message = format!("{kind}-{name}");
    if phrase::format(ENGLISH, &message, &Default::default()).is_some() {
        return say!(message);
    }
    let mut letters = name.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    Phrase::Verbatim(first.chain(letters).collect())
}

/// To the millisecond, with its unit.
pub fn seconds(millis: u32) -> Phrase {
    say!("seconds", value = fixed(f64::from(millis) / 1000.0, 3))
}

/// Minutes and seconds, as in 1:12.
pub fn clock(millis: u32) -> Phrase {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60).into()
}

/// With the language's own decimal separator.
pub fn fixed(value: f64, places: usize) -> Phrase {
    Phrase::Fixed(value, places)
}

/// A whole percentage, or tenths within a point of either end. Only a certainty is 0% or 100%.
pub fn percent(probability: f64) -> Phrase {
    let points = 100.0 * probability;
    let value = match points.min(100.0 - points) {
        ..=0.0 | 0.95.. => fixed(points.round(), 0),
        0.095.. => fixed(points, 1),
        _ if points < 1.0 => Phrase::join("", ["<".into(), fixed(0.1, 1)]),
        _ => Phrase::join("", [">".into(), fixed(99.9, 1)]),
    };
    say!("percent", value = value)
}

/// The chance of an unproved cell in percent, short enough to stand on it: "<1", "33" or ">99".
pub fn short_percent(probability: f64) -> String {
    match 100.0 * probability {
        ..0.95 => "<1".into(),
        points @ ..=99.05 => points.round().to_string(),
        _ => ">99".into(),
    }
}

/// A board in words, as in "9 × 9 · 10 mines".
pub fn describe(spec: Spec) -> Phrase {
    let size = spec.size();
    say!("board-spec", width = size.width, height = size.height, mines = spec.mines())
}

#[cfg(test)]
mod tests;
