//! The `?b=SIZE&m=MINES` links of LlamaSweeper and of PTTACG's ZiNi calculator.

use super::TextMistake;
use super::position::size_of_sides;
use crate::rules::Layout;

const CELLS_IN_A_DIGIT: usize = 5;

/// `None` if the text is no such link.
pub fn read(text: &str) -> Option<Result<Layout, TextMistake>> {
    let (size, mines) = (value_in(text, "b=")?, value_in(text, "m="));
    Some(mines.ok_or(TextMistake::Link).and_then(|mines| layout(size, mines)))
}

/// LlamaSweeper puts its query after the `#`, where no URL parser looks for one.
pub fn value_in<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = link.trim_matches(['<', '>']).split(['?', '&', '#']);
    pairs.find_map(|pair| pair.strip_prefix(key))
}

fn layout(size: &str, mines: &str) -> Result<Layout, TextMistake> {
    let (width, height) = sides(size).ok_or(TextMistake::Link)?;
    let area = size_of_sides(width, height)?.area();
    let digits: Option<Vec<u32>> = mines.chars().map(|digit| digit.to_digit(32)).collect();
    let digits = digits.filter(|digits| digits.len() <= area.div_ceil(CELLS_IN_A_DIGIT));
    let digits = digits.ok_or(TextMistake::Link)?;
    // As in LlamaSweeper, digits that are missing at the end are zeros.
    let is_mine = |cell: usize| {
        let digit = digits.get(cell / CELLS_IN_A_DIGIT).unwrap_or(&0);
        digit & (16 >> (cell % CELLS_IN_A_DIGIT)) != 0
    };
    Ok(Layout::new(width, height, (0..area).map(is_mine).collect())?)
}

fn sides(size: &str) -> Option<(u32, u32)> {
    Some(match size {
        "1" => (9, 9),
        "2" => (16, 16),
        "3" => (30, 16),
        _ => {
            let (width, height) = size.split_at_checked(size.len() / 2)?;
            (width.parse().ok()?, height.parse().ok()?)
        }
    })
}
