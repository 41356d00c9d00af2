//! Lines with any kind of end, read only as they are asked for.

use std::io::{self, BufRead, Read};

use super::{TextError, TextMistake};
use crate::text_file;

/// In bytes; twice the widest row of emoji with spaces between them.
const LONGEST_LINE: usize = 4096;
/// An array or a link has all its rows on one line.
pub const LONGEST_ARRAY: usize = 1 << 20;

#[derive(Clone)]
pub struct Line {
    pub number: usize,
    /// Without what only wraps it: a fence, quotes, outer spaces, a spreadsheet's empty columns.
    pub text: String,
}

pub struct Lines<'a> {
    bytes: io::Bytes<Box<dyn BufRead + 'a>>,
    count: usize,
    after_carriage_return: bool,
    returned: Vec<Line>,
}

impl<'a> Lines<'a> {
    /// `skipped` lines came before the input.
    pub fn new(input: Box<dyn BufRead + 'a>, skipped: usize) -> Self {
        let bytes = input.bytes();
        Self { bytes, count: skipped, after_carriage_return: false, returned: Vec::new() }
    }

    /// The number of the last line that was read.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn put_back(&mut self, line: Line) {
        self.returned.push(line);
    }

    pub fn filled(&mut self) -> Result<Option<Line>, TextError> {
        while let Some(line) = self.any()? {
            if !line.text.is_empty() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// The very next line, even an empty one.
    pub fn peek(&mut self) -> Result<Option<Line>, TextError> {
        let line = self.any()?;
        self.returned.extend(line.clone());
        Ok(line)
    }

    pub fn any(&mut self) -> Result<Option<Line>, TextError> {
        if let Some(line) = self.returned.pop() {
            return Ok(Some(line));
        }
        let (mut line, mut ended, mut limit) = (Vec::new(), false, LONGEST_LINE);
        while !ended && let Some(byte) = self.bytes.next() {
            let byte = byte.map_err(|error| {
                TextMistake::Unreadable(text_file::describe(&error).to_string())
            })?;
            match (std::mem::replace(&mut self.after_carriage_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => ended = true,
                _ => line.push(byte),
            }
            // Each of those has one of these near its start.
            if matches!(byte, b'[' | b'=' | b'-') {
                limit = LONGEST_ARRAY;
            }
            if line.len() > limit {
                return Err(TextMistake::LongLine.at(self.count + 1));
            }
        }
        if !ended && line.is_empty() {
            return Ok(None);
        }
        self.count += 1;
        Ok(Some(Line { number: self.count, text: unwrapped(&String::from_utf8_lossy(&line)) }))
    }
}

fn unwrapped(line: &str) -> String {
    // A byte order mark, and what makes a keycap of a digit.
    let line = line.replace(['\u{feff}', '\u{fe0f}', '\u{20e3}', '"'], "");
    let line = line.trim();
    let is_language = |rest: &str| {
        rest.chars().all(|c| c.is_ascii_lowercase()) && !rest.chars().all(super::row::is_symbol)
    };
    match line.strip_prefix("```").or_else(|| line.strip_prefix("~~~")) {
        Some(rest) if rest.is_empty() || is_language(rest.trim()) => String::new(),
        _ => line.trim_matches('`').trim_end_matches([',', ';', ' ', '\t']).trim().to_owned(),
    }
}
