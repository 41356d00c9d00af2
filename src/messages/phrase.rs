//! Words that are not in any language yet, so that what is on screen can follow a change of it.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::language::{ENGLISH, command_line_language, languages};

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// A message by its name, and the values of its variables. `say!` makes these.
    Message(Cow<'static, str>, Vec<(&'static str, Phrase)>),
    /// The same in every language, as a file's name is.
    Verbatim(String),
    /// A whole number, which can choose a plural.
    Count(i64),
    /// A number with this many decimal places.
    Fixed(f64, usize),
    /// Parts, and what stands between them.
    Joined(&'static str, Vec<Phrase>),
}

impl Phrase {
    pub fn join(separator: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::Joined(separator, parts.into_iter().collect())
    }

    /// In the language with this code. A message that it lacks is in English.
    pub fn worded(&self, code: &str) -> String {
        match self {
            Self::Message(name, values) => {
                let values: FluentArgs =
                    values.iter().map(|(key, value)| (*key, value.as_argument(code))).collect();
                format(code, name, &values).unwrap_or_else(|| name.to_string())
            }
            Self::Verbatim(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Fixed(value, places) => {
                let separator = super::say!("decimal-separator").worded(code);
                format!("{value:.places$}").replace('.', &separator)
            }
            Self::Joined(separator, parts) => {
                let parts = parts.iter().map(|part| part.worded(code));
                let join = |so_far: String, next: String| {
                    let between = fitted(separator, &so_far);
                    so_far + between + &next
                };
                parts.reduce(join).unwrap_or_default()
            }
        }
    }

    fn as_argument(&self, code: &str) -> FluentValue<'static> {
        match *self {
            Self::Count(count) => count.into(),
            _ => self.worded(code).into(),
        }
    }
}

/// The separator as it is written after these words. Chinese and Japanese have marks of their own,
/// which bring their space with them.
fn fitted(separator: &'static str, before: &str) -> &'static str {
    match (before.chars().next_back(), separator) {
        (Some('。' | '！' | '？' | '：'), " " | ". ") => "",
        (Some('.' | '!' | '?' | '…'), ". ") => " ",
        (Some('\u{3000}'..='\u{9fff}' | '）'), ". ") => "。",
        (Some('\u{3000}'..='\u{9fff}' | '）'), ", ") => "、",
        (Some('\u{3000}'..='\u{9fff}' | '）'), ": ") => "：",
        _ => separator,
    }
}

pub(super) fn format(code: &str, name: &str, values: &FluentArgs) -> Option<String> {
    let format_in =
        |code| languages().iter().find(|known| known.code == code)?.format(name, values);
    format_in(code).or_else(|| format_in(ENGLISH))
}

/// For the terminal. The window has a language of its own, and uses [`Phrase::worded`].
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.worded(command_line_language()))
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}

macro_rules! counts {
    ($($type:ty),*) => {$(
        impl From<$type> for Phrase {
            fn from(count: $type) -> Self {
                Self::Count(count as i64)
            }
        }
    )*};
}
counts!(u8, u32, u64, usize, i32, i64);

#[cfg(test)]
impl PartialEq<&str> for Phrase {
    fn eq(&self, english: &&str) -> bool {
        self.worded(ENGLISH) == *english
    }
}
