//! Positions as people paste them.

use std::io::{self, BufReader, Read};

use proptest::prelude::*;

use crate::formats::{Diagram, Pasted, Positions, read_text};
use crate::messages::Phrase;
use crate::rules::testing::seeded;
use crate::rules::{Cell, Look, Size};
use crate::text_file::FileError;

fn read_all(bytes: &[u8]) -> Result<Vec<Diagram>, FileError> {
    let mut positions = Positions::new("p".into(), bytes)?;
    std::iter::from_fn(|| positions.read().transpose()).collect()
}

/// Both as a stream and as one text. `/` ends a line of `expected`.
#[track_caller]
fn assert_reads(text: &str, expected: &str) {
    let all = read_all(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in {text}"));
    let written: Vec<_> = all.iter().map(|one| one.to_string().trim().replace('\n', "/")).collect();
    assert_eq!(written, [expected], "{text}");
    let Ok(Pasted::Position(one) | Pasted::Both(_, one)) = read_text(text.as_bytes()) else {
        panic!("{text}")
    };
    assert_eq!(one, all[0]);
}

#[test]
fn positions_are_read_as_people_type_them() {
    let typed = "\u{feff}\r\n 3 X 2 x 1 \r\nh f h\r\n\r\n1HH\r\n\r\n3×2×1\rHFH\r1HH";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [typed.as_bytes(), &utf16] {
        let written = read_all(bytes).unwrap().iter().map(Diagram::to_string).collect::<Vec<_>>();
        assert_eq!(written, ["3x2x1\nHFH\n1HH\n"; 2]);
    }
}

#[test]
fn every_heading_goes_with_every_way_of_writing_rows() {
    let counted = ["3x2x2", "3x2/2", "3 2 2", "3,2,2", "3 × 2 · 2 mines", "3x2x2,,", "Mines: 2"];
    let headings = counted.map(|heading| (heading, "2")).into_iter();
    for (heading, mines) in headings.chain(["", "3x2", "3x2x?"].map(|heading| (heading, "?"))) {
        for hidden in ["H", "h", "_", "#", "x", "X", "?", "U", "⬜"] {
            for gap in ["", " ", ",", ", ", ";", "\t"] {
                let rows = [["1", "2", "1"].join(gap), [hidden, hidden, "F"].join(gap)].join("\n");
                for (open, close) in [("", ""), ("```\n", "\n```"), ("```text\n", "```\n")] {
                    let text = format!("{open}{heading}\n{rows}{close}");
                    assert_reads(&text, &format!("3x2x{mines}/121/HHF"));
                }
            }
        }
    }
}

#[test]
fn other_programs_forms_are_read() {
    assert_reads("4x3x2\nH2FH\n?211\n1100", "4x3x2/H2FH/H211/1100");
    let head = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: Ann\nrows: 3\ncolumns: 4
mines: 1\ngame_mode: classic\n\n";
    let real = "[real]\n01*1\n0111\n0000\n\n";
    for real in [real, ""] {
        assert_reads(&format!("{head}{real}[view]\n01FU\n0111\n0000\n"), "4x3x1/01FH/0111/0000");
        assert_reads(&format!("{head}{real}[view]\n#1XU\n0111\n0000\n"), "4x3x1/F1HH/0111/0000");
        let emoji = "[view]\n0️⃣1️⃣🚩⬜\n❌1️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣0️⃣";
        assert_reads(&format!("{head}{real}{emoji}"), "4x3x1/01FH/F111/0000");
    }
    for codes in [
        "[[0, 1, 11, 10], [0, 1, 1, 1]]",
        "[\n  [0, 1, 11, 10],\n  [0, 1, 1, 1]\n]",
        "0 1 11 10\n0 1 1 1",
        "0,1,11,16\n0,1,1,1",
    ] {
        assert_reads(codes, "4x2x?/01FH/0111");
    }
}

#[test]
fn the_terminal_games_picture_is_read_with_its_mine_count() {
    let picture = "   1 2 3\n1  1>2 1\n2  F!_ _\n";
    assert_reads(picture, "3x2x?/121/FHH");
    assert_reads(&format!("{picture}Round 3. Mines left: 1.\n"), "3x2x2/121/FHH");
    let start = "3 × 2 · 2 miny\nOdkryj każde pole bez miny.\n\n";
    assert_reads(&format!("{start}{picture}Runda 3.\n"), "3x2x2/121/FHH");
}

#[test]
fn a_first_row_that_looks_like_a_heading_is_a_row() {
    assert_reads("1 2 1\nH H H", "3x2x?/121/HHH");
    assert_reads("1 2 3\nH H H", "3x2x?/123/HHH");
    assert_reads("1x2x1\n11211", "5x2x?/1H2H1/11211");
    assert_reads("10 10 10\n1 2 1", "3x2x?/HHH/121");
    assert_reads("1 2 1\n1\nH", "1x2x1/1/H");
    assert_reads("4x1x1\n11 10", "4x1x1/1110");
}

#[test]
fn positions_without_headings_end_at_an_empty_line() {
    assert_eq!(read_all(b"1H\nHH\n\n121\nHHH\n\n2x1x1\n1H").unwrap().len(), 3);
}

#[test]
fn mistakes_name_their_line_and_cause() {
    for (text, start) in [
        ("\r\n\r\n3x2\r\n", "p:3: the position ends after 0 of its 2 rows"),
        ("0x2x1\n", "p:1: the width must be 1 to 255, not 0"),
        ("2x256x1\n", "p:1: the height must be 1 to 255, not 256"),
        ("2x2x1\nHH\nH9\n", "p:3: column 2 holds '9'"),
        ("2x2x1\nHHH\n", "p:2: row 1 is 3 wide, but the board is 2 wide"),
        ("2x2x1\nHHHHH\n11111", "p:2: row 1 is 5 wide, but the board is 2 wide"),
        ("4,3,2\nH,2,F,\nH,2,1,\n1,1,0,", "p:2: row 1 is 3 wide, but the board is 4 wide"),
        ("2x2x1\nHH\n", "p:2: the position ends after 1 of its 2 rows"),
        (&"H".repeat(9000), "p:1: the line is too long"),
        ("hello", "p:1: column 2 holds 'e'"),
        ("121\n...\nHHH", "p:2: column 1 holds '.', which could be an open or a hidden cell"),
        ("3x2x2\n121\n...", "p:3: column 1 holds '.', which could be an open or a hidden cell"),
        ("1,,1\nH,H,H", "p:1: column 2 holds ' ', which could be an open or a hidden cell"),
        ("1O\nHH", "p:1: column 2 holds 'O', which could be"),
        ("3x2\nxxx\nxxx", "p:1: this line could be the size or the first row"),
        ("121\n\nHHH\n", "p:1: one row alone needs a heading"),
        ("rows: many", "p:1: expected a whole number"),
        ("rows: 4000000000\n[view]\n1U", "p:2: the height must be 1 to 255"),
        ("[[1, 10],\n[1, 12]]", "p:2: an array needs"),
        ("[[1, 10],\n[1, 10]", "p:2: an array needs"),
        ("3x3x1\n[[1, 10, 1]]", "p:2: the position ends after 1 of its 3 rows"),
        ("3x1x1\n[[1, 10, 1], [1, 1, 1]]", "p:2: a second"),
        ("3x2x2-121", "p:1: the link is mistyped or incomplete"),
        ("121\n*2*", "p: it is a board with its mines shown"),
    ] {
        let message = read_all(text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}

#[test]
fn a_mistake_is_worded_for_the_window_with_the_line_of_the_whole_text() {
    assert_eq!(
        Phrase::from(read_text(b"Help!\n```\n121\nH.H\n```").unwrap_err()),
        "Line 4: “.” in column 2 could be an open or a hidden cell. Write 0 or H."
    );
}

/// Stands for a bot that waits for its answer.
struct Silence;

impl Read for Silence {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("read past the last row")
    }
}

#[test]
fn nothing_is_read_past_the_last_row_or_a_wrong_one() {
    for (text, is_good) in [
        ("2x1x1\n1H\n", true),
        ("1x1x0\n1\n", true),
        ("3 1 1\n1 2 3\n", true),
        ("3 2 2\n1 2 1\nH H H\n", true),
        ("2x2x1\n1HH\n", false),
        ("nonsense\n", false),
    ] {
        let input = BufReader::new(text.as_bytes().chain(Silence));
        assert_eq!(Positions::new("p".into(), input).unwrap().read().is_ok(), is_good, "{text}");
    }
}

#[test]
fn endless_rows_are_refused() {
    let rows = "1H\n".repeat(2000);
    let input = BufReader::new(rows.as_bytes().chain(Silence));
    let message = Positions::new("p".into(), input).unwrap().read().unwrap_err().to_string();
    assert!(message.starts_with("p:256: the height must be 1 to 255"), "{message}");
}

#[test]
fn the_form_of_a_link_is_pinned() {
    let diagram = &read_all(b"4x3x2\nH2FH\nH211\n1100").unwrap()[0];
    assert_eq!(diagram.flags(), [Cell::new(0, 2)]);
    assert_eq!(diagram.code(), "4x3x2-a29b21111B");
    assert_reads("https://example.org/?lang=pl&position=4x3-a29b21111B", "4x3x?/H2FH/H211/1100");
}

#[test]
fn the_largest_position_reads_back() {
    let mut diagram = Diagram::hidden(Size { width: 255, height: 255 }, Some(9));
    diagram.size().cells().step_by(2).for_each(|cell| diagram.set(cell, Look::Number(4)));
    for text in [diagram.to_string(), diagram.code()] {
        assert_eq!(read_text(text.as_bytes()), Ok(Pasted::Position(diagram.clone())));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_written_position_reads_back(
        (width, height) in (1..8_u8, 1..8_u8),
        mines in prop::option::of(0..12_u32),
        kinds in prop::collection::vec(0..14_u8, 49),
    ) {
        let mut diagram = Diagram::hidden(Size { width, height }, mines);
        for (cell, kind) in diagram.size().cells().zip(kinds) {
            let covered = if kind == 9 { Look::Flag } else { Look::Hidden };
            diagram.set(cell, if kind < 9 { Look::Number(kind) } else { covered });
        }
        for text in [diagram.to_string(), diagram.code()] {
            prop_assert_eq!(read_text(text.as_bytes()), Ok(Pasted::Position(diagram.clone())));
        }
    }

    #[test]
    fn no_text_panics(text in r"([0-3 x\n\n,H#*.\[\]`é-]|10|\[view\]\n|\[real\]\n|rows: |\?b=|&m=){0,24}") {
        let _ = (read_text(text.as_bytes()), read_all(text.as_bytes()));
    }
}
