//! Why a text is neither a board nor a position.

use crate::rules::SpecError;
use crate::text_file::FileError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// `None` when no one line is at fault.
    pub line: Option<usize>,
    pub mistake: TextMistake,
}

/// Rows and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextMistake {
    #[error("the file holds no board or position")]
    Empty,
    #[error("it is not text of at most 1 MB")]
    NotText,
    #[error("{0}")]
    Unreadable(String),
    #[error("the line is too long to be part of a board or a position")]
    LongLine,
    #[error("a second board or position starts here: the file must hold only one")]
    Second,
    #[error(transparent)]
    Spec(#[from] SpecError),
    #[error("row {row} is {found} wide, but the board is {width} wide")]
    Ragged { row: usize, found: usize, width: usize },
    #[error("the position ends after {found} of its {height} rows")]
    CutShort { found: usize, height: usize },
    #[error("one row alone needs a heading, such as 5x1x2; rows have no empty lines between them")]
    OneRow,
    #[error(
        "this line could be the size or the first row: put a heading such as 3x3x2 above all rows"
    )]
    HeadingOrRow,
    #[error("expected a whole number after the colon")]
    Number,
    #[error(
        "column {column} holds {symbol:?}: in a board, write `*` for a mine and `.` for a safe \
         cell; in a position, 0 to 8 for an open cell, `H` for a hidden one and `F` for a flag"
    )]
    Symbol { column: usize, symbol: char },
    #[error(
        "column {column} holds {symbol:?}, which could be an open or a hidden cell: write `0` or `H`"
    )]
    OpenOrHidden { column: usize, symbol: char },
    #[error(
        "column {column} holds {symbol:?}, which could be a mine or a hidden cell: write `*` or `H`"
    )]
    MineOrHidden { column: usize, symbol: char },
    #[error("column {column} holds '1', which could be a mine or a number: write `*` for a mine")]
    MineOrNumber { column: usize },
    #[error("column {column} shows {shown}, but the mines around it number {actual}")]
    WrongNumber { column: usize, shown: u8, actual: u8 },
    #[error("the heading gives {given} mines, but the board holds {found}")]
    MineCount { given: u32, found: u32 },
    #[error("an array needs rows of Metasweeper's codes in matching square brackets")]
    Array,
    #[error("the link is mistyped or incomplete")]
    Link,
}

impl TextMistake {
    pub(super) fn at(self, line: usize) -> TextError {
        TextError { line: Some(line), mistake: self }
    }
}

impl From<TextMistake> for TextError {
    fn from(mistake: TextMistake) -> Self {
        Self { line: None, mistake }
    }
}

impl TextError {
    pub fn in_file(&self, name: &str) -> FileError {
        FileError::new(name, self.line, &self.mistake)
    }
}
