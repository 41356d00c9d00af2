//! A typed line, and the command that it stands for.

use std::io::{self, BufRead, Read};

use crate::messages::{Phrase, say};
use crate::rules::{Cell, CellError, Move, Size};

/// No command comes near this, and input with no line ends must not fill the memory.
const LONGEST_LINE: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Play(Move),
    Hint,
    MayGuess,
    XRay,
    Coordinates,
    Help,
    Quit,
}

/// The next command, or what to tell the player about a line that holds none.
/// Blank lines are passed over, and the end of input is [`Request::Quit`].
pub fn read(input: &mut impl BufRead, size: Size) -> io::Result<Result<Request, Phrase>> {
    loop {
        let mut bytes = Vec::new();
        let length = input.take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
        if length == 0 {
            return Ok(Ok(Request::Quit));
        }
        if length == LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            return Ok(Err(say!("text-long-line")));
        }
        let line = crate::text_file::text_of(&bytes);
        let line = line.trim();
        if !line.is_empty() {
            return Ok(parse(line, size));
        }
    }
}

fn parse(line: &str, size: Size) -> Result<Request, Phrase> {
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    let play = |kind: fn(Cell) -> Move| Ok(Request::Play(kind(parse_cell(rest, size)?)));
    match (word.to_lowercase().as_str(), rest) {
        ("q" | "quit" | "exit", "") => Ok(Request::Quit),
        ("help", "") | ("", "?") => Ok(Request::Help),
        ("h" | "hint", "") => Ok(Request::Hint),
        ("g" | "guess", "") => Ok(Request::MayGuess),
        ("x" | "xray", "") => Ok(Request::XRay),
        ("r" | "rows", "") => Ok(Request::Coordinates),
        ("" | "o" | "open", _) => play(Move::Open),
        ("f" | "flag", _) => play(Move::Mark),
        ("c" | "chord", _) => play(Move::Chord),
        _ => Err(say!("text-unreadable")),
    }
}

fn parse_cell(text: &str, size: Size) -> Result<Cell, Phrase> {
    size.parse_cell(text).map_err(|error| match error {
        CellError::Unreadable => say!("text-unreadable"),
        CellError::Outside(size) => {
            say!("text-outside", rows = size.height, columns = size.width)
        }
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::seeded;

    const SIZE: Size = Size { width: 9, height: 5 };

    fn first(mut input: &[u8]) -> Result<Request, Phrase> {
        read(&mut input, SIZE).unwrap()
    }

    #[test]
    fn a_move_is_read_as_people_type_it() {
        let cell = Cell::new(2, 3);
        for (line, played) in [
            ("3 4", Move::Open(cell)),
            ("\u{feff}\r\n  3 ,\t4 \r\n", Move::Open(cell)),
            ("F3,4\n", Move::Mark(cell)),
            ("chord 3 4\n", Move::Chord(cell)),
        ] {
            assert_eq!(first(line.as_bytes()), Ok(Request::Play(played)), "{line}");
        }
    }

    #[test]
    fn a_cell_off_the_board_is_told_from_nonsense() {
        for line in ["0 1", "6 1", "1 10", "-1 2", "257 1", "f 1 99999999999999999999999"] {
            assert!(
                first(line.as_bytes()).unwrap_err().to_string().contains("rows are 1 to 5"),
                "{line}"
            );
        }
        for line in [&b"3"[..], b"1 2 3", b"f", b"1.5 2", b"q 1", b"z 1 1", b"\xff\xfe\0"] {
            assert_eq!(first(line), Err(say!("text-unreadable")), "{line:?}");
        }
    }

    #[test]
    fn a_huge_line_is_one_mistake() {
        let text = "1".repeat(100_000) + "\nhelp\n";
        let mut input = text.as_bytes();
        assert_eq!(read(&mut input, SIZE).unwrap(), Err(say!("text-long-line")));
        assert_eq!(read(&mut input, SIZE).unwrap(), Ok(Request::Help));
        assert_eq!(read(&mut input, SIZE).unwrap(), Ok(Request::Quit));
    }

    proptest! {
        #![proptest_config(seeded(512))]
        #[test]
        fn no_line_gives_a_move_off_the_board(line in "[fcé]?[ ,-]?[0-9]{1,2}[ ,é-]{1,2}[0-9]{1,2}") {
            if let Ok(Request::Play(played)) = first(line.as_bytes()) {
                prop_assert!(SIZE.contains(played.cell()));
            }
        }
    }
}
