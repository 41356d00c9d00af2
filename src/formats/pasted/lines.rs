//! A text line by line. No line is read before it is asked for, since a pipe may not have it yet.

use std::io;

use super::{TextError, TextMistake};
use crate::text_file;

/// In bytes. The widest row, in emoji with spaces between them, takes half of this.
const LONGEST_LINE: usize = 4096;
/// The limit for an array or a link, which may hold a whole board on one line.
pub const LONGEST_ARRAY: usize = 1 << 20;

#[derive(Clone)]
pub struct TextLine {
    pub number: usize,
    /// Without code fences, quotes, outer spaces and a spreadsheet's empty columns.
    pub text: String,
}

pub struct Lines<'a> {
    characters: Box<dyn Iterator<Item = io::Result<char>> + 'a>,
    count: usize,
    returned: Vec<TextLine>,
}

impl<'a> Lines<'a> {
    /// `skipped` lines came before these characters, whose lines end in `\n`.
    pub fn new(characters: impl Iterator<Item = io::Result<char>> + 'a, skipped: usize) -> Self {
        Self { characters: Box::new(characters), count: skipped, returned: Vec::new() }
    }

    /// The number of the last line that was read.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn put_back(&mut self, line: TextLine) {
        self.returned.push(line);
    }

    /// The next line that is not empty.
    pub fn next_filled(&mut self) -> Result<Option<TextLine>, TextError> {
        while let Some(line) = self.next_line()? {
            if !line.text.is_empty() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    pub fn peek(&mut self) -> Result<Option<TextLine>, TextError> {
        let line = self.next_line()?;
        self.returned.extend(line.clone());
        Ok(line)
    }

    pub fn next_line(&mut self) -> Result<Option<TextLine>, TextError> {
        if let Some(line) = self.returned.pop() {
            return Ok(Some(line));
        }
        let (mut line, mut limit) = (String::new(), LONGEST_LINE);
        while !line.ends_with('\n') {
            let unreadable =
                |error| TextMistake::Unreadable(text_file::describe(&error).to_string());
            match self.characters.next().transpose().map_err(unreadable)? {
                None if line.is_empty() => return Ok(None),
                next => line.push(next.unwrap_or('\n')),
            }
            // An array starts with `[`, a board's link has `=` and a position's code has `-`.
            if line.ends_with(['[', '=', '-']) {
                limit = LONGEST_ARRAY;
            }
            if line.len() > limit + 1 {
                return Err(TextMistake::LongLine.at(self.count + 1));
            }
        }
        self.count += 1;
        Ok(Some(TextLine { number: self.count, text: unwrapped(&line) }))
    }
}

fn unwrapped(line: &str) -> String {
    // The emoji 1️⃣ is a plain 1 followed by the first two of these.
    let line = line.replace(['\u{fe0f}', '\u{20e3}', '"'], "");
    let line = line.trim();
    // An opening fence may name a language, as "```text" does.
    let is_language = |rest: &str| {
        rest.chars().all(|c| c.is_ascii_lowercase()) && !rest.chars().all(super::row::is_symbol)
    };
    match line.strip_prefix("```").or_else(|| line.strip_prefix("~~~")) {
        Some(rest) if rest.is_empty() || is_language(rest.trim()) => String::new(),
        _ => line.trim_matches('`').trim_end_matches([',', ';', ' ', '\t']).trim().to_owned(),
    }
}
