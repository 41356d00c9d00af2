//! A board as text: a row per line, `*` for a mine and `.` for a safe cell.

use std::collections::HashMap;

use crate::rules::{Layout, MAX_SIDE, SpecError};
use crate::text_file::{self, FileError};

pub fn parse(name: &str, bytes: &[u8]) -> Result<Layout, FileError> {
    let text = text_file::decode(name, bytes)?;
    let mistake = |line, cause: String| FileError::new(name, Some(line), cause);
    let mut lines = (1..).zip(text.lines().map(str::trim)).skip_while(|(_, row)| row.is_empty());
    let rows: Vec<(usize, &str)> = lines.by_ref().take_while(|(_, row)| !row.is_empty()).collect();
    let Some(&(first_line, _)) = rows.first() else {
        return Err(FileError::new(name, None, "the file holds no board"));
    };

    for &(line, row) in &rows {
        if let Some((column, stray)) = (1..).zip(row.chars()).find(|(_, c)| !"*.".contains(*c)) {
            let cause = format!(
                "column {column} holds {stray:?}: write `*` for a mine and `.` for a safe cell"
            );
            return Err(mistake(line, cause));
        }
    }
    if let Some((line, _)) = lines.find(|(_, row)| !row.is_empty()) {
        let cause = "a second board starts here, after an empty line: the file must hold only one";
        return Err(mistake(line, cause.into()));
    }
    let width = usual_width(&rows);
    if let Some((number, &(line, row))) = (1..).zip(&rows).find(|(_, (_, row))| row.len() != width)
    {
        let cause = format!("row {number} is {} wide, but the board is {width} wide", row.len());
        return Err(mistake(line, cause));
    }

    let mined = rows.iter().flat_map(|(_, row)| row.chars()).map(|c| c == '*').collect();
    Layout::new(width as u32, rows.len() as u32, mined).map_err(|error| match error {
        SpecError::Height(_) => mistake(first_line + MAX_SIDE as usize, error.to_string()),
        _ => mistake(first_line, error.to_string()),
    })
}

/// The width of most rows, so that a ragged first row takes the blame itself. The earliest wins a tie.
fn usual_width(rows: &[(usize, &str)]) -> usize {
    let widths = rows.iter().map(|(_, row)| row.len());
    let mut counts = HashMap::new();
    for width in widths.clone() {
        *counts.entry(width).or_insert(0) += 1;
    }
    widths.rev().max_by_key(|width| counts[width]).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::formats::{parse_board, read_board};
    use crate::rules::testing::seeded;

    fn refusal(text: &str) -> String {
        parse_board("b", text.as_bytes()).unwrap_err().to_string()
    }

    #[test]
    fn a_board_is_read_as_people_type_it() {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "\u{feff}\r\n \r\n  *..  \r\n  ..*\t\r\n\r\n\r\n").unwrap();
        assert_eq!(read_board(file.path()), Ok(Layout::drawn("*.. ..*")));
    }

    #[test]
    fn a_ragged_row_is_named_even_when_it_is_the_first() {
        assert_eq!(refusal("\n*..\n..\n"), "b:3: row 2 is 2 wide, but the board is 3 wide");
        assert_eq!(refusal("*...\n...\n...\n"), "b:1: row 1 is 4 wide, but the board is 3 wide");
    }

    #[test]
    fn other_mistakes_name_their_line_and_cause() {
        for (text, start) in [
            ("*..\n.é.\n", "b:2: column 2 holds 'é'"),
            ("*.\n..\n\n.*\n..\n", "b:4: a second board"),
            (" \n\n", "b: the file holds no board"),
            ("\n..\n..\n", "b:2: a 2x2 board takes 1 to 3 mines, not 0"),
            ("**\n", "b:1: a 2x1 board takes 1 to 1 mines, not 2"),
            (&"*.".repeat(128), "b:1: the width must be 1 to 255, not 256"),
            (&"*.\n".repeat(300), "b:256: the height must be 1 to 255, not 300"),
        ] {
            assert!(refusal(text).starts_with(start), "{}", refusal(text));
        }
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_printed_board_reads_back(width in 1..20_u32, cells in prop::collection::vec(any::<bool>(), 40..200)) {
            let mut mined = cells;
            let height = mined.len() as u32 / width;
            mined.truncate((width * height) as usize);
            mined[..2].copy_from_slice(&[true, false]);
            let layout = Layout::new(width, height, mined).unwrap();
            prop_assert_eq!(parse_board("b", layout.to_string().as_bytes()), Ok(layout));
        }
    }
}
