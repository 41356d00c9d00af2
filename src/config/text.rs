//! The text of a config, and the line on which each of its parts and mistakes stands.

use std::fmt::Display;

use ron::error::SpannedError;
use ron::value::RawValue;
use ron::{Error, Options};
use serde::Deserialize;

use super::ConfigError;
use crate::text_file::excerpt;

/// Of RON's parser, which goes up to two steps deeper for each bracket. A config needs four brackets.
const MAX_DEPTH: usize = 32;

const COMMENTS: &str = "a comment starts with `//`, or stands between `/*` and `*/`";

pub struct ConfigText<'a> {
    name: &'a str,
    text: String,
}

impl<'a> ConfigText<'a> {
    pub fn new(name: &'a str, text: &str) -> Self {
        // Text pasted from a web page brings no-break and zero-width spaces, which RON refuses, as
        // it does a last comment with no line end.
        Self { name, text: text.replace(['\u{a0}', '\u{200b}'], " ") + "\n" }
    }

    /// `part` is a slice of this text.
    pub fn line_of(&self, part: &str) -> usize {
        1 + self.text[..part.as_ptr().addr() - self.text.as_ptr().addr()].matches('\n').count()
    }

    pub fn mistake(&self, part: &str, cause: impl Display) -> ConfigError {
        ConfigError::new(self.name, Some(self.line_of(part)), cause)
    }

    /// The file's one value, or `None` if it has only comments.
    pub fn root(&self) -> Result<Option<&RawValue>, ConfigError> {
        let options = Options::default().with_recursion_limit(MAX_DEPTH);
        // An open comment runs into the line end that was added.
        let line = |error: SpannedError| Some(error.span.end.line.min(self.text.lines().count()));
        let mut parser = ron::Deserializer::from_str_with_options(&self.text, &options)
            .map_err(|error| ConfigError::new(self.name, line(error), COMMENTS))?;
        if parser.remainder().is_empty() {
            return Ok(None);
        }
        let root =
            <&RawValue>::deserialize(&mut parser).and_then(|root| parser.end().map(|()| root));
        root.map(Some).map_err(|error| self.explain(&error, parser.remainder()))
    }

    /// `rest` is what the parser had not read when it stopped.
    fn explain(&self, error: &Error, rest: &str) -> ConfigError {
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with("//");
        let mut read = self.text[..self.text.len() - rest.len()].lines().filter(is_code);
        let found = excerpt(rest.split_whitespace().next().unwrap_or_default());
        // RON lets a string run over lines, so it only notices an open one further down.
        let is_open =
            |line: &&str| line.split(" //").take(1).any(|it| it.matches('"').count() % 2 == 1);
        let so_far = self.text.lines().take(self.line_of(rest));
        if let Some(line) = so_far.filter(is_code).find(is_open) {
            return self.mistake(line, "a quote is missing on this line");
        }
        // What is missing belongs after the last thing written, which may be lines back.
        let last = read.next_back().unwrap_or(rest);
        let (place, cause) = match (error, found.chars().next()) {
            (Error::ExceededRecursionLimit, _) => {
                (rest, "the brackets are nested too deeply".into())
            }
            (Error::InvalidEscape(_), _) => (rest, "write `/` or `\\\\` in place of `\\`".into()),
            (Error::UnclosedBlockComment, _) => (last, COMMENTS.into()),
            (_, None) => (last, "the file ends before its closing `)`".into()),
            (_, Some('#')) => (rest, format!("a colour goes in quotes, and {COMMENTS}")),
            (Error::ExpectedChar | Error::UnexpectedChar('a'..='z' | 'A'..='Z' | '/'), _)
            | (_, Some('‘' | '“' | '„')) => {
                (rest, "text, such as a name or a path, goes in straight double quotes".into())
            }
            (Error::ExpectedComma | Error::TrailingCharacters, Some(':' | '=')) => {
                (rest, "fields go in brackets, as in (name: value, name: value)".into())
            }
            (Error::ExpectedComma, Some(next)) if !")]}".contains(next) => {
                (last, format!("a comma is missing before `{found}`"))
            }
            _ => (rest, format!("cannot read `{found}`: {}", error.to_string().to_lowercase())),
        };
        self.mistake(place, cause)
    }
}
