//! The words shown to players, kept in Fluent files.

mod hints;
mod language;
mod locale;
mod refusals;

use fluent_bundle::{FluentArgs, FluentValue};

pub use hints::{advice, explain, percent, tease, verdict};
pub use language::{ENGLISH, language, language_for, languages, set_language};
pub use refusals::{code_error, refusal};

use crate::rules::Spec;

/// The message with this name, as in `say!("mines", count = 10)`.
macro_rules! say {
    ($name:expr $(, $key:ident = $value:expr)* $(,)?) => {{
        let name: &str = $name;
        let values = [$((stringify!($key), $value.into())),*];
        $crate::messages::format(name, values).unwrap_or_else(|| name.to_owned())
    }};
}
pub(crate) use say;

pub fn format<const N: usize>(name: &str, values: [(&str, FluentValue); N]) -> Option<String> {
    let values: FluentArgs = values.into_iter().collect();
    [language(), ENGLISH].iter().find_map(|&code| {
        languages().iter().find(|known| known.code == code)?.format(name, &values)
    })
}

/// The title of a level or a theme. One that the player added shows its own name, capitalised.
pub fn title(kind: &str, name: &str) -> String {
    format(&format!("{kind}-{name}"), []).unwrap_or_else(|| {
        let mut letters = name.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        first.chain(letters).collect()
    })
}

/// To the millisecond, with its unit.
pub fn seconds(millis: u32) -> String {
    say!("seconds", value = fixed(f64::from(millis) / 1000.0, 3))
}

/// To two places, or a dash where there is no figure.
pub fn decimal(value: Option<f64>) -> String {
    value.map_or("–".to_owned(), |value| fixed(value, 2))
}

/// With the language's own decimal separator.
pub fn fixed(value: f64, places: usize) -> String {
    format!("{value:.places$}").replace('.', &say!("decimal-separator"))
}

/// A board in words, as in "9 × 9 · 10 mines".
pub fn describe(spec: Spec) -> String {
    let size = spec.size();
    say!("board-spec", width = size.width, height = size.height, mines = spec.mines())
}

#[cfg(test)]
mod tests;
