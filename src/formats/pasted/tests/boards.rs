//! Boards as people paste them.

use proptest::prelude::*;

use crate::formats::{parse_board, read_board};
use crate::rules::Layout;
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

const METASWEEPER: &str =
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 3\ncolumns: 4\nmines: 2
game_mode: classic\n\n[real]\n12*1\n*211\n1100\n";

#[test]
fn every_form_gives_the_same_board() {
    for text in [
        ". . * .\n* . . .\n. . . .",
        "00*0\n*000\n0000",
        "0,0,*,0\n*,0,0,0\n0,0,0,0,",
        "12*1\n*211\n11..",
        "1\t2\t9\t1\n9\t2\t1\t1\n1\t1\t0\t0",
        "1 2 -1 1\n-1 2 1 1\n1 1 0 0",
        "[[1, 2, -1, 1], [-1, 2, 1, 1], [1, 1, 0, 0]]",
        "4x3/2\n..*.\n*...\n....",
        "Try this:\n```text\n..*.\n*...\n....\n```\nGood luck",
        "   1 2 3 4\n1  1 2 * 1\n2  * 2 1 1\n3  1 1 0 0\nYou won in 3 rounds.",
        "1️⃣2️⃣💣1️⃣\n💣2️⃣1️⃣1️⃣\n1️⃣1️⃣0️⃣0️⃣",
        METASWEEPER,
        &format!("{METASWEEPER}\n[view]\nU2FU\nU211\n1100\n"),
        "?b=43&m=500",
        "https://llamasweeper.com/#/game/board-editor?b=43&m=500&c=1\n",
        "<https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/?m=5&b=43>",
    ] {
        assert_eq!(
            parse_board("b", text.as_bytes()),
            Ok(Layout::drawn("..*. *... ....")),
            "{text}"
        );
    }
}

#[test]
fn a_link_stands_for_a_file_and_names_its_size_in_several_ways() {
    for (size, spec) in
        [("1", "9x9/5"), ("2", "16x16/5"), ("3", "30x16/5"), ("916", "9x16/5"), ("4005", "40x5/5")]
    {
        let link = format!("https://llamasweeper.com/#/game/zini-explorer?b={size}&m=V");
        assert_eq!(read_board(link.as_ref()).unwrap().spec().to_string(), spec);
    }
}

#[test]
fn what_is_doubtful_or_does_not_add_up_is_refused() {
    for (text, start) in [
        ("010\n000\n", "b:1: column 2 holds '1', which could be a mine or a number"),
        ("3x2x1\n000\n010\n", "b:3: column 2 holds '1', which could be a mine or a number"),
        ("...\n.x.\n", "b:2: column 2 holds 'x', which could be a mine or a hidden cell"),
        ("*1.\n.2.\n", "b:2: column 2 shows 2, but the mines around it number 1"),
        ("*10\n010\n", "b:2: column 1 shows 0, but"),
        ("*..\n.F.\n", "b:2: column 2 holds 'F'"),
        ("3x2x2\n*..\n...\n", "b:2: the heading gives 2 mines, but the board holds 1"),
        ("?b=43&m=5000", "b:1: the link is mistyped"),
        ("?b=43&m=5z", "b:1: the link is mistyped"),
        ("?b=43", "b:1: the link is mistyped"),
        ("?b=999999&m=1", "b:1: the width must be 1 to 255, not 999"),
    ] {
        assert!(refusal(text).starts_with(start), "{}", refusal(text));
    }
}

#[test]
fn a_position_is_named_with_the_command_that_opens_it() {
    for text in ["3x2x2\n121\nHHH\n", "121\n___\n", "rows: 1\ncolumns: 2\n[view]\n1U"] {
        let message = refusal(text);
        assert!(message.contains("it is a position") && message.contains("`minesweeper study b`"));
    }
}
