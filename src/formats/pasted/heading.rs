//! What a text says about its rows before it gives them.

use super::{TextMistake, row};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Heading {
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub mines: Option<u32>,
}

impl Heading {
    /// `3x2x2`, `3x2/2`, `3 2 2`, the terminal's `3 × 2 · 2 mines`, or with no count `3x2x?` or `3x2`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let is_word = |c: char| c.is_whitespace() || (c.is_alphabetic() && c != 'x');
        let has_word = text.contains('·') || text.ends_with("mines");
        let text = if has_word { text.trim_end_matches(is_word) } else { &text };
        let is_gap = |c: char| c.is_whitespace() || "x×/·,;".contains(c);
        if text.starts_with(is_gap) || text.ends_with(is_gap) || text.contains("xx") {
            return None;
        }
        let words: Vec<&str> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let has_cross = text.contains(['x', '×']);
        let mines = match words[..] {
            [_, _] | [_, _, "?"] if has_cross => None,
            [_, _, mines] => Some(mines.parse().ok()?),
            _ => return None,
        };
        Some(Self {
            width: Some(words[0].parse().ok()?),
            height: Some(words[1].parse().ok()?),
            mines,
        })
    }

    /// The heading in `text`, unless the next line shows it to be a row, as `1 2 1` or `1x2x1` can be.
    pub fn above(text: &str, next: &str) -> Result<Option<Self>, TextMistake> {
        let Some(heading) = Self::parse(text) else { return Ok(None) };
        let (own, below) = (row::cells(text, None), row::cells(next, None));
        let hides_another_way = own.contains(&'x') && below.iter().any(|&c| "HhU_#".contains(c));
        if own.len() != below.len() || hides_another_way || !own.iter().copied().all(row::is_symbol)
        {
            return Ok(Some(heading));
        }
        // As a row it would start in a corner, which has only three neighbours.
        let fits_corner = row::number(own[0]).is_none_or(|number| number <= 3);
        if fits_corner && heading.width != Some(below.len() as u32) {
            return Ok(None);
        }
        match (&own[..], &below[..]) {
            (&['3', a, ..], &[b, c, ..]) if [a, b, c].map(row::number) == [None; 3] => {
                Err(TextMistake::HeadingOrRow)
            }
            _ => Ok(Some(heading)),
        }
    }

    /// Takes a line of Metasweeper's, such as `rows: 3`, and says whether it was one.
    pub fn take_field(&mut self, text: &str) -> Result<bool, TextMistake> {
        let Some((name, value)) = text.split_once(':') else { return Ok(false) };
        let field = match name.trim().to_lowercase().as_str() {
            "columns" => &mut self.width,
            "rows" => &mut self.height,
            "mines" => &mut self.mines,
            other => return Ok(matches!(other, "author" | "game_mode")),
        };
        *field = Some(value.trim().parse().map_err(|_| TextMistake::Number)?);
        Ok(true)
    }
}
