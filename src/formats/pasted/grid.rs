//! Rows of symbols, and whether they are a board or a position.

use std::collections::HashMap;

use super::heading::Heading;
use super::row::{self, FLAGS, HIDDEN, MINES, OPEN_OR_HIDDEN};
use super::{Pasted, TextError, TextMistake};
use crate::formats::Diagram;
use crate::formats::position::size_of_sides;
use crate::rules::{Cell, Layout, Look, MAX_SIDE, Size, SpecError};

pub struct SymbolGrid {
    size: Size,
    mines: Option<u32>,
    has_size: bool,
    /// Each with the number of its line.
    rows: Vec<(usize, Vec<char>)>,
}

impl SymbolGrid {
    /// `rows` is not empty.
    pub fn new(heading: Heading, rows: Vec<(usize, Vec<char>)>) -> Result<Self, TextError> {
        // Before the widths, so that words are not taken for a ragged row.
        for (line, cells) in &rows {
            if let Some((column, &symbol)) = (1..).zip(cells).find(|cell| !row::is_symbol(*cell.1))
            {
                return Err(TextMistake::Symbol { column, symbol }.at(*line));
            }
        }
        let width = heading.width.map_or_else(|| usual_width(&rows), |width| width as usize);
        if let Some((row, (line, cells))) = (1..).zip(&rows).find(|row| row.1.1.len() != width) {
            return Err(TextMistake::Ragged { row, found: cells.len(), width }.at(*line));
        }
        let size = size_of_sides(width as u32, rows.len() as u32).map_err(|error| {
            let row = if matches!(error, SpecError::Height(_)) { MAX_SIDE as usize } else { 0 };
            TextMistake::from(error).at(rows[row].0)
        })?;
        Ok(Self { size, mines: heading.mines, has_size: heading.height.is_some(), rows })
    }

    pub fn either(&self) -> Result<Pasted, TextError> {
        let is_covered = self.has(HIDDEN) || self.has(FLAGS);
        let is_board = match is_covered {
            true => self.has(".") && !self.has("12345678Hh"),
            // Numbers among dots with no mine are read as a position, which then refuses the dots.
            false => self.has(MINES) || self.has("9") || (self.has(".") && !self.has("12345678")),
        };
        if is_board {
            return self.board().map(Pasted::Board);
        }
        if !is_covered && !self.has("2345678.") && self.looks_like_ones_for_mines() {
            self.refuse("1", |column, _| TextMistake::MineOrNumber { column })?;
        }
        let diagram = self.position()?;
        // Rows with empty lines between them must not pass for many positions.
        if self.size.height == 1 && !self.has_size {
            return Err(TextMistake::OneRow.at(self.rows[0].0));
        }
        Ok(Pasted::Position(diagram))
    }

    fn looks_like_ones_for_mines(&self) -> bool {
        let ones = self.size.cells().filter(|&cell| self.symbol(cell) == '1').count();
        !self.has_size || (self.has("0") && self.mines == Some(ones as u32))
    }

    pub fn position(&self) -> Result<Diagram, TextError> {
        self.refuse("9", |column, symbol| TextMistake::Symbol { column, symbol })?;
        self.refuse(OPEN_OR_HIDDEN, |column, symbol| TextMistake::OpenOrHidden { column, symbol })?;
        // In Metasweeper, whose hidden cell is `U`, a `#` is a wrong flag.
        let hash_is_flag = self.has("U");
        let mut diagram = Diagram::hidden(self.size, self.mines);
        for cell in self.size.cells() {
            let symbol = self.symbol(cell);
            if let Some(number) = row::number(symbol) {
                diagram.set(cell, Look::Number(number));
            } else if FLAGS.contains(symbol) || (symbol == '#' && hash_is_flag) {
                diagram.set(cell, Look::Flag);
            }
        }
        Ok(diagram)
    }

    pub fn board(&self) -> Result<Layout, TextError> {
        self.refuse("xX#M", |column, symbol| TextMistake::MineOrHidden { column, symbol })?;
        let strays = [HIDDEN, FLAGS, OPEN_OR_HIDDEN].concat().replace('.', "");
        self.refuse(&strays, |column, symbol| TextMistake::Symbol { column, symbol })?;
        let is_mine = |symbol| MINES.contains(symbol) || symbol == '9';
        let mined = self.size.cells().map(|cell| is_mine(self.symbol(cell))).collect();
        let at_start = |mistake: TextMistake| mistake.at(self.rows[0].0);
        let layout = Layout::new(self.size.width.into(), self.size.height.into(), mined)
            .map_err(|error| at_start(error.into()))?;
        // Alone, a 0 is any safe cell. Among other digits it is a count, and counts must be right.
        let has_counts = self.has("123456789");
        for cell in self.size.cells().filter(|_| has_counts) {
            let actual = layout.adjacent(cell);
            if let Some(shown) = row::number(self.symbol(cell)).filter(|&shown| shown != actual) {
                let column = usize::from(cell.col) + 1;
                return Err(self.at(cell, TextMistake::WrongNumber { column, shown, actual }));
            }
        }
        let found = layout.spec().mines();
        match self.mines {
            Some(given) if given != found => Err(at_start(TextMistake::MineCount { given, found })),
            _ => Ok(layout),
        }
    }

    fn symbol(&self, cell: Cell) -> char {
        self.rows[usize::from(cell.row)].1[usize::from(cell.col)]
    }

    fn find(&self, symbols: &str) -> Option<Cell> {
        self.size.cells().find(|&cell| symbols.contains(self.symbol(cell)))
    }

    fn has(&self, symbols: &str) -> bool {
        self.find(symbols).is_some()
    }

    /// Fails at the first of these symbols, with its column.
    fn refuse(
        &self,
        symbols: &str,
        mistake: fn(usize, char) -> TextMistake,
    ) -> Result<(), TextError> {
        self.find(symbols).map_or(Ok(()), |cell| {
            Err(self.at(cell, mistake(usize::from(cell.col) + 1, self.symbol(cell))))
        })
    }

    fn at(&self, cell: Cell, mistake: TextMistake) -> TextError {
        mistake.at(self.rows[usize::from(cell.row)].0)
    }
}

/// The width of most rows, so that a first row of the wrong width is the one reported.
/// The earliest wins a tie.
fn usual_width(rows: &[(usize, Vec<char>)]) -> usize {
    let widths = rows.iter().map(|(_, row)| row.len());
    let mut counts = HashMap::new();
    for width in widths.clone() {
        *counts.entry(width).or_insert(0) += 1;
    }
    widths.rev().max_by_key(|width| counts[width]).unwrap_or_default()
}
