//! Finds the rows of the next board or position among headings, comments and sections.

use super::grid::SymbolGrid;
use super::heading::Heading;
use super::lines::{LONGEST_ARRAY, Lines, TextLine};
use super::{Pasted, TextError, TextMistake, row};
use crate::formats::board_link;
use crate::formats::position::{self, size_of_sides};

/// Reading stops here, so that endless input ends. It is over the limit for a board, so that the
/// refusal of one that is too high can give its height.
const MOST_ROWS: usize = 1000;

type Rows = Vec<(usize, Vec<char>)>;

pub struct TextReader<'a> {
    lines: Lines<'a>,
    /// The text is the terminal game's, which has sentences between its pictures.
    is_transcript: bool,
}

impl<'a> TextReader<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, is_transcript: false }
    }

    /// `None` at the end of the input.
    pub fn read(&mut self) -> Result<Option<Pasted>, TextError> {
        let (mut heading, mut has_size_line) = (Heading::default(), false);
        while let Some(line) = self.meaningful()? {
            let (text, here) = (line.text.as_str(), |mistake: TextMistake| mistake.at(line.number));
            if heading.take_field(text).map_err(here)? {
                continue;
            }
            if let Some(linked) = linked(text) {
                return linked.map(Some).map_err(here);
            }
            if is_section(text, "real") {
                return self.real_and_view(heading).map(Some);
            }
            if is_section(text, "view") {
                return Ok(Some(Pasted::Position(self.grid(heading)?.position()?)));
            }
            if text.starts_with('[') {
                let rows = self.array(line)?;
                return self.whole(heading, rows)?.either().map(Some);
            }
            // A program on a pipe waits for the answer after its last row, so never peek past that.
            let is_last = heading.height == Some(1) && !self.is_transcript;
            let may_be_more =
                row::is_ruler(text) || (!has_size_line && Heading::parse(text).is_some());
            let next = if may_be_more && !is_last { self.lines.peek()? } else { None };
            let below = next.as_ref().map_or("", |next| &next.text);
            let columns = text.split_whitespace().count();
            if row::is_ruler(text)
                && row::numbered_cells(below, 1).is_some_and(|row| row.len() == columns)
            {
                return self.picture(heading).map(Some);
            }
            if !has_size_line && let Some(size) = Heading::above(text, below).map_err(here)? {
                (heading, has_size_line) =
                    (Heading { mines: size.mines.or(heading.mines), ..size }, true);
                check_sides(heading).map_err(here)?;
                self.is_transcript |= text.contains('·');
                continue;
            }
            self.lines.put_back(line);
            return self.grid(heading)?.either().map(Some);
        }
        if heading == Heading::default() { Ok(None) } else { Err(self.cut_short(heading, 0)) }
    }

    pub fn expect_end(&mut self) -> Result<(), TextError> {
        self.meaningful()?.map_or(Ok(()), |line| Err(TextMistake::Second.at(line.number)))
    }

    /// The next line that is not empty, a comment or one of the terminal game's sentences.
    fn meaningful(&mut self) -> Result<Option<TextLine>, TextError> {
        while let Some(line) = self.lines.next_filled()? {
            if !self.is_aside(&line.text) {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// A row can start with `#` too, so a comment is known by its words.
    fn is_aside(&self, text: &str) -> bool {
        let letters = text.chars().filter(|&c| c.is_alphabetic() && !row::is_symbol(c));
        (text.starts_with('#') || (self.is_transcript && Heading::parse(text).is_none()))
            && letters.count() >= 3
    }

    fn real_and_view(&mut self, heading: Heading) -> Result<Pasted, TextError> {
        let layout = self.grid(heading)?.board()?;
        match self.meaningful()? {
            Some(line) if is_section(&line.text, "view") => {
                let heading = Heading { mines: Some(layout.spec().mines()), ..heading };
                return Ok(Pasted::Both(layout, self.grid(heading)?.position()?));
            }
            Some(line) => self.lines.put_back(line),
            None => {}
        }
        Ok(Pasted::Board(layout))
    }

    /// As many rows as the heading gives, or else all up to an empty line.
    fn grid(&mut self, mut heading: Heading) -> Result<SymbolGrid, TextError> {
        check_sides(heading).map_err(|mistake| mistake.at(self.lines.count()))?;
        let (width, mut rows) = (heading.width.map(|width| width as usize), Rows::new());
        while rows.len() < heading.height.map_or(MOST_ROWS, |height| height as usize) {
            let is_open_ended = heading.height.is_none() && !rows.is_empty();
            let Some(line) =
                (if is_open_ended { self.lines.next_line()? } else { self.meaningful()? })
            else {
                break;
            };
            let here = |mistake: TextMistake| mistake.at(line.number);
            if is_open_ended
                && (line.text.is_empty() || heading.take_field(&line.text).map_err(here)?)
            {
                break;
            }
            if is_section(&line.text, "view") {
                self.lines.put_back(line);
                break;
            }
            let cells = row::cells(&line.text, width);
            // A bot waits for an answer, so a wrong row is refused before the next is asked for.
            let is_wrong = width.is_some_and(|width| cells.len() != width)
                || !cells.iter().copied().all(row::is_symbol);
            rows.push((line.number, cells));
            if is_wrong {
                return SymbolGrid::new(heading, rows);
            }
        }
        self.whole(heading, rows)
    }

    /// The rows of the terminal game's picture, whose column numbers have been read.
    fn picture(&mut self, mut heading: Heading) -> Result<Pasted, TextError> {
        self.is_transcript = true;
        let mut rows = Rows::new();
        while rows.len() < MOST_ROWS
            && let Some(line) = self.lines.next_filled()?
        {
            let Some(cells) = row::numbered_cells(&line.text, rows.len() + 1) else {
                let flags = rows.iter().flat_map(|row| &row.1).filter(|&&cell| cell == 'F').count();
                let total = mines_left(&line.text).and_then(|left| left.checked_add(flags as i32));
                heading.mines = heading.mines.or(total.and_then(|total| total.try_into().ok()));
                self.lines.put_back(line);
                break;
            };
            rows.push((line.number, cells));
        }
        heading.height = heading.height.or(Some(rows.len() as u32).filter(|&rows| rows == 1));
        self.whole(heading, rows)?.either()
    }

    /// Metasweeper's codes, with each row in square brackets.
    fn array(&mut self, first: TextLine) -> Result<Rows, TextError> {
        let (mut rows, mut row, mut depth, mut length) = (Rows::new(), String::new(), 0, 0);
        let mut next = Some(first);
        while let Some(TextLine { number, text }) = next {
            length += text.len();
            for symbol in text.chars().chain([' ']) {
                match symbol {
                    '[' => depth += 1,
                    ']' => {
                        depth -= 1;
                        let words = row.split([',', ' ', '\t']).filter(|word| !word.is_empty());
                        let cells = words.map(|word| row::coded_cell(word).ok_or(word));
                        let cells = cells.collect::<Result<Vec<char>, _>>();
                        let cells = cells.map_err(|_| TextMistake::Array.at(number))?;
                        rows.extend((!cells.is_empty()).then_some((number, cells)));
                        row.clear();
                    }
                    _ => row.push(symbol),
                }
            }
            if depth == 0 && !rows.is_empty() && row.trim().is_empty() {
                return Ok(rows);
            }
            next =
                if depth > 0 && length < LONGEST_ARRAY { self.lines.next_filled()? } else { None };
        }
        Err(TextMistake::Array.at(self.lines.count()))
    }

    fn whole(&self, heading: Heading, rows: Rows) -> Result<SymbolGrid, TextError> {
        if rows.len() < heading.height.unwrap_or(1) as usize {
            return Err(self.cut_short(heading, rows.len()));
        }
        match heading.height.and_then(|height| rows.get(height as usize)) {
            Some((line, _)) => Err(TextMistake::Second.at(*line)),
            None => SymbolGrid::new(heading, rows),
        }
    }

    fn cut_short(&self, heading: Heading, found: usize) -> TextError {
        let mistake = |height| TextMistake::CutShort { found, height: height as usize };
        heading.height.map_or(TextMistake::Empty, mistake).at(self.lines.count())
    }
}

fn linked(text: &str) -> Option<Result<Pasted, TextMistake>> {
    let board = board_link::read(text).map(|board| board.map(Pasted::Board));
    board.or_else(|| Some(position::read_link(text)?.map(Pasted::Position)))
}

fn is_section(text: &str, name: &str) -> bool {
    text.strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'))
        .is_some_and(|own| own.eq_ignore_ascii_case(name))
}

fn check_sides(heading: Heading) -> Result<(), TextMistake> {
    size_of_sides(heading.width.unwrap_or(1), heading.height.unwrap_or(1))?;
    Ok(())
}

/// From the line under the terminal game's picture.
fn mines_left(text: &str) -> Option<i32> {
    text.split_once("Mines left:")?.1.trim().trim_end_matches('.').parse().ok()
}
