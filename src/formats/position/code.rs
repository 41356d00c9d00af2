//! A position in a link. `docs/formats.md` gives the form, which every later release must go on reading.

use super::{Diagram, size_of_sides};
use crate::formats::TextMistake;
use crate::formats::board_link::value_in;
use crate::rules::Look;

const LETTERS: usize = 26;
const FLAG: char = '9';

impl Diagram {
    /// Only ASCII letters, digits and one `-`, for `?position=`.
    pub fn code(&self) -> String {
        let mines = self.mines.map(|mines| format!("x{mines}")).unwrap_or_default();
        let mut code = format!("{}x{}{mines}-", self.size.width, self.size.height);
        for run in self.cells.chunk_by(Look::eq).flat_map(|run| run.chunks(LETTERS)) {
            let letter = |first: u8| char::from(first + run.len() as u8 - 1);
            match run[0] {
                Look::Number(0) => code.push(letter(b'A')),
                Look::Number(number) => code.extend(run.iter().map(|_| char::from(b'0' + number))),
                Look::Flag => code.extend(run.iter().map(|_| FLAG)),
                _ => code.push(letter(b'a')),
            }
        }
        code
    }

    pub fn from_code(code: &str) -> Result<Self, TextMistake> {
        let (numbers, cells) = parts(code.trim()).ok_or(TextMistake::Link)?;
        let size = size_of_sides(numbers[0], numbers[1])?;
        let mut looks = Vec::new();
        for symbol in cells.bytes() {
            let (look, count) = match symbol {
                b'a'..=b'z' => (Look::Hidden, symbol - b'a' + 1),
                b'A'..=b'Z' => (Look::Number(0), symbol - b'A' + 1),
                b'1'..=b'8' => (Look::Number(symbol - b'0'), 1),
                _ if char::from(symbol) == FLAG => (Look::Flag, 1),
                _ => return Err(TextMistake::Link),
            };
            looks.extend(std::iter::repeat_n(look, count.into()));
            if looks.len() > size.area() {
                break;
            }
        }
        let diagram = Self { size, mines: numbers.get(2).copied(), cells: looks };
        (diagram.cells.len() == size.area()).then_some(diagram).ok_or(TextMistake::Link)
    }
}

/// `None` if the text is neither a code nor a link that holds one.
pub fn read_link(text: &str) -> Option<Result<Diagram, TextMistake>> {
    value_in(text, "position=").or(parts(text).map(|_| text)).map(Diagram::from_code)
}

/// The two or three numbers before the `-`, and what follows it.
fn parts(code: &str) -> Option<(Vec<u32>, &str)> {
    let (heading, cells) = code.split_once('-')?;
    let numbers: Vec<u32> =
        heading.split('x').map(|word| word.parse().ok()).collect::<Option<_>>()?;
    matches!(numbers.len(), 2 | 3).then_some((numbers, cells))
}
