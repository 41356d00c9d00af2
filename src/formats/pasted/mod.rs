//! Boards and positions as people paste them. `docs/formats.md` lists the forms.
//!
//! `reader` finds the rows among headings and fences; their symbols then tell which of the two it is.

mod error;
mod grid;
mod heading;
mod lines;
mod reader;
mod row;
#[cfg(test)]
mod tests;

use std::io::BufRead;

pub use error::{TextError, TextMistake};

use super::{Diagram, unlike_a_position};
use crate::rules::Layout;
use crate::text_file::{self, FileError};
use lines::Lines;
use reader::TextReader;

#[derive(Clone, Debug, PartialEq)]
pub enum Pasted {
    Board(Layout),
    Position(Diagram),
    /// Metasweeper gives the mines and what the player sees of them.
    Both(Layout, Diagram),
}

/// The one board or position that a text holds.
pub fn read_text(bytes: &[u8]) -> Result<Pasted, TextError> {
    let text = text_file::decode("", bytes).map_err(|_| TextError::from(TextMistake::NotText))?;
    // In a chat message, the words around a code fence are no part of it.
    let lines: Vec<&str> = text.lines().collect();
    let mut fences = (0..lines.len()).filter(|&at| lines[at].matches("```").count() == 1);
    let (skipped, inside) = match (fences.next(), fences.next(), fences.next()) {
        (Some(first), Some(last), None) => (first, &lines[first..=last]),
        _ => (0, &lines[..]),
    };
    let characters = inside.iter().flat_map(|line| line.chars().chain(['\n']));
    let mut reader = TextReader::new(Lines::new(characters.map(Ok), skipped));
    let pasted = reader.read()?.ok_or(TextMistake::Empty)?;
    reader.expect_end()?;
    Ok(pasted)
}

/// Reads no further than the last row of a position that has a heading, so that a pipe can wait
/// for the answer.
pub struct Positions<'a> {
    name: String,
    reader: TextReader<'a>,
    /// What to say in place of a mistake in the first position.
    foreign: Option<FileError>,
}

impl<'a> Positions<'a> {
    pub fn new(name: String, mut input: impl BufRead + 'a) -> Result<Self, FileError> {
        let start =
            input.fill_buf().map_err(|it| FileError::of(&name, text_file::describe(&it)))?;
        let foreign = unlike_a_position(&name, start);
        Ok(Self {
            name,
            reader: TextReader::new(Lines::new(text_file::characters(input), 0)),
            foreign,
        })
    }

    /// `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<Diagram>, FileError> {
        let foreign = self.foreign.take();
        let read = self.reader.read();
        match read.map_err(|error| foreign.unwrap_or_else(|| error.in_file(&self.name)))? {
            Some(Pasted::Position(diagram) | Pasted::Both(_, diagram)) => Ok(Some(diagram)),
            Some(Pasted::Board(_)) => Err(FileError::new(
                &self.name,
                None,
                "it is a board with its mines shown, not a position: play it with `minesweeper \
                 --board FILE`, or if `*` is meant as a hidden cell, write `H`",
            )),
            None => Ok(None),
        }
    }
}
