//! Positions as text, in the `.mine` form: a line `WIDTHxHEIGHTxMINES`, then a row per line with a
//! digit for an open cell, `H` for a hidden one and `F` for a flag.

use std::io::{self, BufRead, Read};

use crate::rules::{Cell, MAX_SIDE, Size, SpecError};
use crate::solver::Position;
use crate::text_file::{self, FileError, excerpt};

/// In bytes; several times the widest row with spaces between its cells.
const LONGEST_LINE: usize = 4096;

/// Reads no further than the last row of each position, so that a pipe can wait for the answer.
pub struct Positions<'a> {
    name: String,
    bytes: io::Bytes<Box<dyn BufRead + 'a>>,
    line: usize,
    after_carriage_return: bool,
    flags: Vec<Cell>,
}

impl<'a> Positions<'a> {
    pub fn new(name: String, input: impl BufRead + 'a) -> Result<Self, FileError> {
        let input = text_file::utf8_stream(&name, input)?;
        Ok(Self { name, bytes: input.bytes(), line: 0, after_carriage_return: false, flags: Vec::new() })
    }

    /// `None` at the end of the input. A flag counts as hidden, since it can be wrong.
    pub fn read(&mut self) -> Result<Option<Position>, FileError> {
        let Some(heading) = self.filled_line()? else { return Ok(None) };
        let mut position = parse_heading(&heading).map_err(|cause| self.mistake(cause))?;
        let height = position.size().height;
        self.flags.clear();
        for row in 0..height {
            let ended = || format!("the position ends after {row} of its {height} rows");
            let text = self.filled_line()?.ok_or_else(|| self.mistake(ended()))?;
            parse_row(&text, row, &mut position).map_err(|cause| self.mistake(cause))?;
            let flagged = text.chars().zip(0..u8::MAX).filter(|(symbol, _)| "Ff".contains(*symbol));
            self.flags.extend(flagged.map(|(_, col)| Cell::new(row, col)));
        }
        Ok(Some(position))
    }

    /// Those of the position that was read last.
    pub fn flags(&self) -> &[Cell] {
        &self.flags
    }

    fn mistake(&self, cause: String) -> FileError {
        FileError::new(&self.name, Some(self.line), cause)
    }

    /// The next line that is not blank, without its white space.
    fn filled_line(&mut self) -> Result<Option<String>, FileError> {
        while let Some(bytes) = self.line()? {
            let mut text = String::from_utf8_lossy(&bytes).into_owned();
            text.retain(|c| !c.is_whitespace() && c != '\u{feff}');
            if !text.is_empty() {
                return Ok(Some(text));
            }
        }
        Ok(None)
    }

    fn line(&mut self) -> Result<Option<Vec<u8>>, FileError> {
        let (mut line, mut ended) = (Vec::new(), false);
        while !ended
            && line.len() <= LONGEST_LINE
            && let Some(byte) = self.bytes.next()
        {
            let byte = byte
                .map_err(|error| FileError::new(&self.name, None, text_file::describe(&error)))?;
            match (std::mem::replace(&mut self.after_carriage_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => ended = true,
                _ => line.push(byte),
            }
        }
        if !ended && line.is_empty() {
            return Ok(None);
        }
        self.line += 1;
        if line.len() > LONGEST_LINE {
            return Err(self.mistake("the line is too long to be part of a position".into()));
        }
        Ok(Some(line))
    }
}

fn parse_heading(text: &str) -> Result<Position, String> {
    let numbers: Result<Vec<u32>, _> = text.split(['x', 'X', '×']).map(str::parse).collect();
    let Ok(&[width, height, mines]) = numbers.as_deref() else {
        let found = excerpt(text);
        return Err(format!("expected WIDTHxHEIGHTxMINES, such as 9x9x10, not {found:?}"));
    };
    let side = |length: u32, error: SpecError| match length {
        1..=MAX_SIDE => Ok(length as u8),
        _ => Err(error.to_string()),
    };
    let size = Size {
        width: side(width, SpecError::Width(width))?,
        height: side(height, SpecError::Height(height))?,
    };
    Ok(Position::hidden(size, mines))
}

fn parse_row(text: &str, row: u8, position: &mut Position) -> Result<(), String> {
    let number = |(column, symbol): (usize, char)| match symbol {
        '0'..='8' => Ok(Some(symbol as u8 - b'0')),
        'H' | 'h' | 'F' | 'f' => Ok(None),
        _ => Err(format!(
            "column {column} holds {symbol:?}: write 0 to 8 for an open cell, \
             `H` for a hidden one and `F` for a flag"
        )),
    };
    let numbers = (1..).zip(text.chars()).map(number).collect::<Result<Vec<_>, _>>()?;
    let (found, width) = (numbers.len(), position.size().width);
    if found != usize::from(width) {
        return Err(format!("row {} is {found} wide, but the board is {width} wide", row + 1));
    }
    for (col, number) in (0..width).zip(numbers) {
        position.set(Cell::new(row, col), number);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_all(bytes: &[u8]) -> Result<Vec<Position>, FileError> {
        let mut positions = Positions::new("p".into(), bytes)?;
        std::iter::from_fn(|| positions.read().transpose()).collect()
    }

    #[test]
    fn positions_are_read_as_people_type_them() {
        let mut expected = Position::hidden(Size { width: 3, height: 2 }, 1);
        expected.set(Cell::new(1, 0), Some(1));
        let typed = "\u{feff}\r\n 3 X 2 x 1 \r\nh f h\r\n1HF\r\n\r\n3×2×1\rHHH\r1HH";
        let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [typed.as_bytes(), &utf16] {
            assert_eq!(read_all(bytes), Ok(vec![expected.clone(); 2]));
        }
    }

    #[test]
    fn mistakes_name_their_line_and_cause() {
        for (text, start) in [
            ("\r\n\r\n3x2\r\n", "p:3: expected WIDTHxHEIGHTxMINES"),
            ("0x2x1\n", "p:1: the width must be 1 to 255, not 0"),
            ("2x256x1\n", "p:1: the height must be 1 to 255, not 256"),
            ("2x2x1\nHH\nH9\n", "p:3: column 2 holds '9'"),
            ("2x2x1\nHHH\n", "p:2: row 1 is 3 wide, but the board is 2 wide"),
            ("2x2x1\nHH\n", "p:2: the position ends after 1 of its 2 rows"),
            (&"H".repeat(9000), "p:1: the line is too long"),
        ] {
            let message = read_all(text.as_bytes()).unwrap_err().to_string();
            assert!(message.starts_with(start), "{message}");
        }
    }
}
