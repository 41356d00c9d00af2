use super::samples::{self, BOARD, EVF_EVENTS, MBF, RAWVF};
use super::{refusal, replay};
use crate::formats::{Opened, parse_board, read_file};
use crate::rules::{Cell, Layout, Metrics, Move, Outcome};

fn moves(name: &str, bytes: &[u8]) -> Vec<Move> {
    replay(name, bytes).moves.iter().map(|played| played.made).collect()
}

#[test]
fn every_format_gives_the_same_game_under_any_name() {
    for (extension, bytes) in samples::replays() {
        for name in [&format!("a.{}", extension.to_uppercase()), "a.txt", "v1.2/a"] {
            let record = replay(name, &bytes);
            let Metrics { outcome, time_ms, left, .. } = Metrics::of(&record);
            assert_eq!((outcome, time_ms, left), (Some(Outcome::Won), 700, 2), "{extension}");
            assert_eq!(parse_board(name, &bytes), Ok(Layout::drawn(BOARD)));
        }
    }
}

#[test]
fn early_mvf_is_read_under_any_name() {
    for bytes in samples::early_mvfs() {
        for name in ["a.mvf", "a"] {
            assert_eq!(moves(name, &bytes), [Move::Open(Cell::new(6, 6))]);
        }
    }
}

#[test]
fn a_board_is_read_as_bytes_hexadecimal_or_text() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| "\u{feff}..*.\n....\n....".encode_utf16().flat_map(unit);
    let [little, big] =
        [u16::to_le_bytes, u16::to_be_bytes].map(|unit| Vec::from_iter(utf16(unit)));
    let hex = b"04 03 00 01 02 00\n";
    for (name, bytes) in
        [("a.ABF", MBF), ("a", MBF), ("a.mbf", hex), ("a", hex), ("a", &little), ("a", &big)]
    {
        assert_eq!(read_file(name, bytes), Ok(Opened::Board(Layout::drawn(BOARD))), "{bytes:?}");
    }
}

#[test]
fn a_replay_with_the_length_of_an_mbf_file_is_still_a_replay() {
    let mut bytes = samples::evf(EVF_EVENTS);
    // Its settings and its height stand where MBF counts mines.
    bytes[2] = 1;
    bytes.resize(4 + 2 * 0x0103, 0);
    assert_eq!(replay("a", &bytes).elapsed_ms, 700);
}

#[test]
fn every_truncation_is_refused() {
    for (extension, bytes) in samples::replays().into_iter().chain([("mbf", MBF.into())]) {
        for length in 0..bytes.len() {
            let message = refusal(&format!("a.{extension}"), &bytes[..length]);
            assert!(extension == "rawvf" || message.contains("cut short"), "{message}");
        }
    }
}

#[test]
fn a_wrong_file_is_refused_with_its_cause() {
    let edited = |old, new| RAWVF.replace(old, new).into_bytes();
    for (name, bytes, cause) in [
        ("a.mbf", vec![4, 3, 0, 2, 2, 0, 2, 0], "the mine at 1,3 is listed twice"),
        ("a.mbf", vec![4, 3, 0, 1, 4, 0], "the mine at 1,5 is outside the 4x3 board"),
        ("a.mbf", vec![0, 3, 0, 1, 0, 0], "the width must be 1 to 255"),
        ("a.mbf", vec![4, 3, 0, 1, 2, 0, 0], "it goes on after its 1 mines"),
        ("a.mbf", vec![4, 3, 0, 0], "no mines"),
        ("a.evf", RAWVF.into(), "it is not an EVF file"),
        ("a.avf", RAWVF.into(), "it is not an AVF file"),
        ("a.mvf", RAWVF.into(), "it is not an MVF file"),
        ("a.rmv", RAWVF.into(), "it is not an RMV file"),
        ("a.rmv", b"*rmv\0\x03".into(), "it is RMV version 3"),
        ("a.evf", samples::evf(&[77; 6]), "the unknown kind 77"),
        ("a.evf", vec![4; (16 << 20) + 1], "the limit is 16 MB"),
        ("a.rawvf", edited("Width: 4", "Width: 4000000000"), "the width must be 1 to 255"),
        ("a.rawvf", edited("Width: 4", "Width: four"), "a.rawvf:1: the width must be a whole"),
        ("a.rawvf", edited("Mines: 1", "Mines: 2"), "gives 2 mines, but the board holds 1"),
        ("a.rawvf", edited("00*0", "00*"), "a.rawvf:6: row 1 must be 4 of"),
        ("a.rawvf", edited("Status: won", "SquareSize: 0"), "0 pixels"),
        ("a.rawvf", edited("Status: won", "Autoflag: ON"), "the aid `autoflag`"),
        ("a.rawvf", edited("number0 1 3", "Board:"), "mines that move"),
    ] {
        let message = refusal(name, &bytes);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_replay_without_mines_can_be_watched_but_not_played() {
    let file = b"Width: 1\nHeight: 1\nMines: 0\nBoard:\n0\n0.000 lc (0 0)\n0.000 lr (0 0)\n";
    assert_eq!(replay("a", file).game().outcome(), Some(Outcome::Won));
    let message = parse_board("a", file).unwrap_err().to_string();
    assert_eq!(message, "a: its board has no mines, so it cannot be played");
}

#[test]
fn evf_events_that_only_describe_the_game_are_passed_over() {
    let (first_click, rest) = EVF_EVENTS.split_at(12);
    let notes = [&[100, 1, 2, 0, 200, 2][..], &[9; 10], &[201, 3, 9, 9, b'a', 0, 81, 4]].concat();
    assert_eq!(replay("a", &samples::evf(&[first_click, &notes, rest].concat())).elapsed_ms, 710);
}

#[test]
fn evf_codes_without_a_button_or_a_direction_follow_what_is_down() {
    let events: Vec<u8> = [8, 11, 11, 10, 10, 2, 9, 3, 5, 12, 12]
        .iter()
        .flat_map(|&code| [code, 1, 0, 0, 0, 0])
        .collect();
    let expected = [Move::Mark, Move::Mark, Move::Open, Move::Chord, Move::Chord];
    assert_eq!(moves("a", &samples::evf(&events)), expected.map(|made| made(Cell::new(0, 0))));
}

#[test]
fn a_left_click_chords_only_where_the_file_says_so() {
    let text = RAWVF.replace("number0 1 3", "0.1 lc (24 8)\n0.2 lr (24 8)");
    assert_eq!(moves("a", text.as_bytes())[1], Move::Open(Cell::new(0, 1)));
    let text = format!("superclick: on\r\n{text}");
    assert_eq!(moves("a", text.as_bytes())[1], Move::Chord(Cell::new(0, 1)));
}
