//! `analyze`, `convert` and `--board` on boards and replays.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

use super::{Home, text, words};

pub const REPLAY: &str = "Width: 4\nHeight: 3\nMines: 1\nBoard:\n00*0\n0000\n0000\n\
    0.000 lc (8 40)\n0.000 lr (8 40)\n0.600 lc (56 8)\n0.700 lr (56 8)\n";

fn analyze(home: &Home, file: &str) -> Value {
    let output = home.run(&["analyze", "--json", file]);
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

fn convert(home: &Home, input: &str, output: &str) {
    let output = home.run(&["convert", input, output]);
    assert!(output.status.success() && output.stdout.is_empty(), "{output:?}");
}

/// A folder of files that are kept beside the project, unless `MINESWEEPER_<NAME>` names another.
pub fn shared(name: &str) -> PathBuf {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    let variable = format!("MINESWEEPER_{}", name.to_uppercase().replace('-', "_"));
    let folder = env::var_os(variable).map_or(beside, PathBuf::from);
    folder.canonicalize().unwrap_or_else(|error| panic!("{folder:?}: {error}"))
}

#[test]
#[ignore = "needs ../shared/replays"]
fn real_replays_give_the_expected_figures_before_and_after_conversion() {
    check_folder(&shared("replays"));
}

#[test]
#[ignore = "needs ../shared/replays-mvf"]
fn real_replays_of_minesweeper_clone_do_too() {
    check_folder(&shared("replays-mvf"));
}

fn check_folder(folder: &Path) {
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() > 1);
    for row in &rows[1..] {
        check_replay(&folder.join(row[0]).canonicalize().unwrap(), &rows[0], row);
    }
}

fn check_replay(path: &Path, fields: &[&str], expected: &[&str]) {
    let (home, original) = (Home::new(), path.to_str().unwrap());
    convert(&home, original, "copy.evf");
    convert(&home, original, "copy.rawvf");
    fs::copy(path, home.0.path().join("renamed")).unwrap();
    for file in [original, "renamed", "copy.evf", "copy.rawvf"] {
        let report = analyze(&home, file);
        for (&field, &value) in fields.iter().zip(expected) {
            if !value.is_empty() && !["file", "source"].contains(&field) {
                assert_eq!(report[field].to_string(), value, "{field} of {original} as {file}");
            }
        }
    }
}

#[test]
fn a_replay_converts_down_to_its_board() {
    let home = Home::new();
    home.write("a.rawvf", REPLAY);
    convert(&home, "a.rawvf", "b.EVF");
    convert(&home, "b.EVF", "c.mbf");
    convert(&home, "c.mbf", "d.txt");
    assert_eq!(fs::read_to_string(home.0.path().join("d.txt")).unwrap(), "..*.\n....\n....\n");
    let (replay, board) = (analyze(&home, "b.EVF"), analyze(&home, "c.mbf"));
    assert_eq!((&replay["won"], &replay["time_ms"]), (&true.into(), &700.into()));
    assert_eq!((&board["won"], &board["bbbv"]), (&Value::Null, &2.into()));
}

#[test]
fn a_bad_file_fails_the_command_but_not_the_other_files() {
    let home = Home::new();
    home.write("a.rawvf", REPLAY);
    home.write("b.evf", [4, 0]);
    let output = home.run(&words("analyze b.evf a.rawvf c.avf"));
    assert_eq!(output.status.code(), Some(1));
    assert!(text(&output.stdout).contains("Time        0.700 s"), "{output:?}");
    assert_eq!(
        text(&output.stderr),
        "error: b.evf: the file is cut short in its header\nerror: c.avf: there is no such file\n"
    );
}

#[test]
fn what_cannot_be_done_with_a_file_is_refused() {
    let home = Home::new();
    home.write("a.rawvf", REPLAY);
    home.write("empty.rawvf", REPLAY.replace("Mines: 1", "Mines: 0").replace('*', "0"));
    home.write("board.txt", "*.");
    fs::File::create(home.0.path().join("huge.avf")).unwrap().set_len(17 << 20).unwrap();
    for (line, cause) in [
        ("convert a.rawvf b.avf", "b.avf: the name must end in .evf"),
        ("convert a.rawvf ./a.rawvf", "it is the file being converted"),
        ("convert a.rawvf no/b.evf", "cannot write it"),
        ("convert board.txt b.evf", "a replay needs moves"),
        ("analyze huge.avf", "the limit is 16 MB"),
        ("text --board empty.rawvf", "its board has no mines"),
    ] {
        let message = home.refusal(&words(line));
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_replay_in_text_is_read_in_any_encoding_and_at_any_length() {
    let home = Home::new();
    let long = format!("Player: \0\n{}{REPLAY}", "\n".repeat(1 << 20));
    let marked = format!("\u{feff}{}", REPLAY.replace('\n', "\r\n"));
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin = [b"Player: Ren\xe9\n", REPLAY.as_bytes()].concat();
    for bytes in [little, big, latin, marked.into_bytes(), long.into_bytes()] {
        for name in ["a.rawvf", "a.txt"] {
            home.write(name, &bytes);
            assert_eq!(analyze(&home, name)["time_ms"], 700);
        }
    }
}

#[test]
fn a_file_of_another_kind_gets_no_advice_meant_for_a_board() {
    let home = Home::new();
    home.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    home.write("notes.txt", "Buy some milk and bread.\n");
    home.write("a.json", r#"{"a": [1, 2, 3]}"#);
    home.write("a.html", "<p>1. 2. 3.</p>");
    home.write("a.csv", "date,time,bbbv\n2021-10-16,38.84,115\n");
    for name in ["picture.png", "notes.txt", "a.json", "a.html", "a.csv"] {
        assert!(home.refusal(&["analyze", name]).contains("it is not a replay (EVF"), "{name}");
    }
    home.write("a.rawvf", REPLAY);
    assert!(home.refusal(&words("solve picture.png")).contains("the picture is damaged"));
    for name in ["a.json", "a.csv", "a.rawvf"] {
        assert!(home.refusal(&["solve", name]).contains("another kind of file"), "{name}");
    }
    assert!(home.run(&words("export backup.evf")).status.success());
    assert!(home.refusal(&words("analyze backup.evf")).contains("it is a backup"));
}

#[test]
fn a_converted_evf_says_so_and_is_fair_only_if_finished() {
    let home = Home::new();
    let (fair, converted) = (0x20, 0x08);
    let unfinished = REPLAY.split("0.600").next().unwrap();
    for (replay, bits) in [(REPLAY, fair | converted), (unfinished, converted)] {
        home.write("a.rawvf", replay);
        convert(&home, "a.rawvf", "b.evf");
        assert_eq!(fs::read(home.0.path().join("b.evf")).unwrap()[1] & (fair | converted), bits);
    }
}
