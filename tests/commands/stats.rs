//! `stats`, `export` and `import`, over games played in the terminal.

use std::io::Write;
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use super::terminal::play;
use super::{Home, text, words};

const WIN: &str = "2 1\nf 1 1\nc 2 1\n1 3\n";

fn play_small(home: &Home, options: &str, moves: &str) -> (String, String) {
    home.write("board", "*..\n..*\n");
    play(home, format!("text --board board {options}").trim(), moves)
}

fn printed(home: &Home, line: &str) -> String {
    let output = home.run(&words(line));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    text(&output.stdout).into()
}

fn games(home: &Home) -> Vec<Value> {
    printed(home, "stats --json").lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn finished_terminal_games_are_in_the_history() {
    let home = Home::new();
    assert_eq!(printed(&home, "stats"), "No games yet.\n");
    assert_eq!(printed(&home, "stats --csv").lines().count(), 1);
    for moves in [WIN, "2 1\n1 1\n", "2 1\nq\n", "2 1\nh\n1 1\n"] {
        play_small(&home, "", moves);
    }
    let games = games(&home);
    let column = |name: &str| Value::from_iter(games.iter().map(|game| game[name].clone()));
    assert_eq!(column("won").to_string(), "[true,false,false]");
    assert_eq!(column("aided").to_string(), "[false,false,true]");
    assert_eq!(column("chords").to_string(), "[1,0,0]");
    assert!(games[0]["origin"] == "loaded" && games[0]["sets_records"] == false);
    assert!(games[1]["survival"].is_number());
    assert!(
        printed(&home, "stats").ends_with("3x2/2\n  Won 1 of 2 (50.0%). Streak 0, longest 1.\n")
    );
}

#[test]
fn only_an_unseeded_win_is_a_best_time() {
    let home = Home::new();
    play(&home, "text 2 1 1 --first-click safe --seed 1", "1 1\n");
    assert!(!printed(&home, "stats").contains("3BV"));
    play(&home, "text 2 1 1 --first-click safe", "1 1\n");
    let shown = printed(&home, "stats");
    assert!(shown.contains("2x1/1 --first-click safe\n  Won 2 of 2"), "{shown}");
    assert!(shown.contains("  1.    0.000 s  3BV 1") && !shown.contains("  2. "), "{shown}");
}

#[test]
fn the_csv_has_the_fields_of_the_json_and_no_formula() {
    let home = Home::new();
    play_small(&home, "", WIN);
    let (game, csv) = (&games(&home)[0], printed(&home, "stats --csv"));
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!([rows[0].len(), rows[1].len()], [game.as_object().unwrap().len(); 2]);
    for (name, cell) in rows[0].iter().zip(&rows[1]) {
        assert_eq!(game[name].to_string().replace("null", "").trim_matches('"'), *cell);
        assert!(cell.chars().next().is_none_or(char::is_alphanumeric), "{cell}");
    }
}

#[test]
fn the_option_outranks_the_environment() {
    let home = Home::new();
    play_small(&home, "--data-dir other", WIN);
    assert!(games(&home).is_empty());
    assert_eq!(printed(&home, "--data-dir other stats --json").lines().count(), 1);
}

#[test]
fn a_backup_merges_into_another_folder_once() {
    let home = Home::new();
    play_small(&home, "--data-dir other", WIN);
    play_small(&home, "", WIN);
    assert_eq!(printed(&home, "export all.msbackup --data-dir other"), "Games exported: 1.\n");
    assert_eq!(printed(&home, "import all.msbackup"), "Games imported: 1. Already here: 0.\n");
    assert_eq!(printed(&home, "import all.msbackup"), "Games imported: 0. Already here: 1.\n");
    assert_eq!(games(&home).len(), 2);
    assert_eq!(
        home.refusal(&["import", "board"]),
        "error: board: it is not a Minesweeper backup\n"
    );
    assert!(home.refusal(&["export", "no/such/folder"]).starts_with("error: no/such/folder: "));
}

#[test]
fn trouble_with_the_data_is_a_warning() {
    let home = Home::new();
    let (shown, said) = play_small(&home, "--data-dir board/data", WIN);
    assert!(
        shown.contains("You won") && said.matches("warning: cannot save").count() == 1,
        "{said}"
    );

    home.write("data/history/log", b"\xff\xfe");
    play_small(&home, "", WIN);
    let output = home.run(&["stats", "--json"]);
    assert!(output.status.success() && text(&output.stderr).contains("damaged"), "{output:?}");
    assert_eq!(games(&home).len(), 1);
}

#[test]
fn a_kill_at_any_moment_loses_no_game_that_was_shown_as_won() {
    let home = Home::new();
    let began = std::time::Instant::now();
    play_small(&home, "", WIN);
    let lifetime = began.elapsed();
    let mut shown_as_won = 1;
    for step in 0..200 {
        let mut command = home.command(&words("text --board board"));
        let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = pipes.spawn().unwrap();
        child.stdin.take().unwrap().write_all(WIN.as_bytes()).unwrap();
        std::thread::sleep(lifetime.min(Duration::from_millis(50)) * step / 150);
        child.kill().unwrap();
        let output = child.wait_with_output().unwrap();
        shown_as_won += usize::from(text(&output.stdout).contains("You won"));
    }
    let output = home.run(&["stats", "--json"]);
    assert!(output.status.success() && text(&output.stdout).lines().count() >= shown_as_won);
}
