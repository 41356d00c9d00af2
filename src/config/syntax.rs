//! Checks that a text is RON, and puts each slip on the line where it was made.

use ron::Error;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::ConfigError;
use crate::text_file::excerpt;

/// A config needs four levels of brackets.
const MAX_DEPTH: usize = 16;

/// The text of a config, with its comments blanked out and its lines where they were.
pub struct Source<'a> {
    name: &'a str,
    code: String,
}

impl<'a> Source<'a> {
    pub fn new(name: &'a str, text: &str) -> Result<Self, ConfigError> {
        let mut source = Self { name, code: String::with_capacity(text.len()) };
        source.copy_code(text).map_err(|cause| source.mistake(source.code.len(), cause))?;
        Ok(source)
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// Where `part`, a slice of [`Self::code`], starts.
    pub fn offset_of(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.code.as_ptr().addr()
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.code[..offset].matches('\n').count()
    }

    pub fn mistake(&self, offset: usize, cause: impl std::fmt::Display) -> ConfigError {
        ConfigError::new(self.name, Some(self.line_at(offset)), cause)
    }

    /// The file's one value, which is well formed, or `None` if it has none.
    pub fn root(&self) -> Result<Option<&str>, ConfigError> {
        let mut parser = ron::Deserializer::from_str(&self.code).map_err(|error| {
            let cause = "unexpected `#`: a comment starts with `//`";
            ConfigError::new(self.name, Some(error.span.end.line), cause)
        })?;
        let root = parser.remainder().trim();
        if root.is_empty() {
            return Ok(None);
        }
        if !root.trim_start_matches(char::is_alphanumeric).trim_start().starts_with(['(', '{']) {
            let cause = "a config is a list of fields in brackets, as in (theme: \"light\")";
            return Err(self.mistake(self.offset_of(root), cause));
        }
        match IgnoredAny::deserialize(&mut parser).and_then(|_| parser.end()) {
            Ok(()) => Ok(Some(root)),
            Err(error) => Err(self.explain(&error, self.offset_of(parser.remainder()))),
        }
    }

    /// `offset` is where the parser stopped.
    fn explain(&self, error: &Error, offset: usize) -> ConfigError {
        let (before, after) = self.code.split_at(offset);
        // What is missing belongs after the last thing written, which may be lines back.
        let last_written = before.trim_end().len();
        let found = excerpt(after.split_whitespace().next().unwrap_or_default());
        let (offset, cause) = match error {
            _ if found.is_empty() => (last_written, "the file ends before its closing `)`".into()),
            Error::TrailingCharacters => {
                (offset, format!("`{found}` comes after the config's closing bracket"))
            }
            Error::InvalidEscape(_) => (offset, "write `/` or `\\\\` in place of `\\`".into()),
            _ if found.starts_with('#') => (
                offset,
                "unexpected `#`: a colour goes in quotes, and a comment starts with `//`".into(),
            ),
            _ if found.starts_with([')', ']', '}'])
                && !matches!(error, Error::ExpectedMapColon) =>
            {
                if before.trim_end().ends_with(':') {
                    (last_written, "a value is missing after `:`".into())
                } else {
                    (offset, format!("`{}` does not match the bracket that is open", &found[..1]))
                }
            }
            Error::ExpectedComma if found.starts_with([':', '=']) => (
                offset,
                format!("unexpected `{found}`: fields are written (name: value, name: value)"),
            ),
            Error::ExpectedComma => (last_written, format!("a comma is missing before `{found}`")),
            Error::ExpectedMapColon => {
                (last_written, format!("a colon is missing before `{found}`"))
            }
            Error::ExpectedIdentifier => {
                (offset, format!("expected a field's name or a closing `)`, not `{found}`"))
            }
            _ => (offset, format!("cannot read the value at `{found}`")),
        };
        self.mistake(offset, cause)
    }

    /// Stops at the start of an unclosed string or comment. RON's parser would run on, and
    /// complain about a later line.
    fn copy_code(&mut self, text: &str) -> Result<(), &'static str> {
        let mut depth = 0_usize;
        let mut rest = text;
        while let Some(next) = rest.chars().next() {
            let length = if let Some(length) = comment_length(rest)? {
                self.code.push(' ');
                self.code.extend(rest[..length].matches('\n'));
                length
            } else if let Some(length) = string_length(rest)? {
                self.code.push_str(&rest[..length]);
                length
            } else {
                match next {
                    '(' | '[' | '{' if depth == MAX_DEPTH => {
                        return Err("the brackets are nested too deeply");
                    }
                    '(' | '[' | '{' => depth += 1,
                    ')' | ']' | '}' => depth = depth.saturating_sub(1),
                    '\'' | '‘' | '’' | '“' | '”' | '„' => {
                        return Err("text goes in straight double quotes, as in \"dark\"");
                    }
                    '/' => {
                        return Err(
                            "unexpected `/`: a path goes in quotes, and a comment starts with `//`",
                        );
                    }
                    _ => {}
                }
                // Text pasted from a web page brings no-break and zero-width spaces.
                let blank = next.is_whitespace() || matches!(next, '\u{200b}' | '\u{feff}');
                self.code.push(if blank && next != '\n' { ' ' } else { next });
                next.len_utf8()
            };
            rest = &rest[length..];
        }
        Ok(())
    }
}

/// The length of the comment that starts `text`, if one does.
fn comment_length(text: &str) -> Result<Option<usize>, &'static str> {
    if text.starts_with("//") {
        return Ok(Some(text.find('\n').unwrap_or(text.len())));
    }
    if !text.starts_with("/*") {
        return Ok(None);
    }
    let (mut depth, mut length) = (1, 2);
    while depth > 0 {
        (depth, length) = match text.as_bytes()[length..] {
            [] => return Err("this comment is never closed with `*/`"),
            [b'/', b'*', ..] => (depth + 1, length + 2),
            [b'*', b'/', ..] => (depth - 1, length + 2),
            _ => (depth, length + 1),
        };
    }
    Ok(Some(length))
}

/// The length of the string that starts `text`, if one does. No value of a config spans lines.
fn string_length(text: &str) -> Result<Option<usize>, &'static str> {
    let raw = text.starts_with('r');
    let hashes = if raw { text[1..].bytes().take_while(|&byte| byte == b'#').count() } else { 0 };
    let quote = usize::from(raw) + hashes;
    if !text[quote..].starts_with('"') {
        return Ok(None);
    }
    let ending = format!("\"{}", "#".repeat(hashes));
    let mut length = quote + 1;
    loop {
        length += match &text.as_bytes()[length..] {
            [] | [b'\n', ..] => return Err("a quote is missing on this line"),
            [b'\\', b'"' | b'\\', ..] if !raw => 2,
            rest if rest.starts_with(ending.as_bytes()) => return Ok(Some(length + ending.len())),
            _ => 1,
        };
    }
}
