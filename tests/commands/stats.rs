//! `stats`, `export` and `import`, over games played in the terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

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
    play_small(&home, "", WIN);
    home.write("other", "*.*\n...\n");
    for moves in ["2 1\n1 1\n", "q\n", "2 1\nh\n1 1\n"] {
        play(&home, "text --board other", moves);
    }
    let games = games(&home);
    let column = |name: &str| Value::from_iter(games.iter().map(|game| game[name].clone()));
    assert_eq!(column("won").to_string(), "[true,false,false]");
    assert_eq!(column("aided").to_string(), "[false,false,true]");
    assert_eq!(column("chords").to_string(), "[1,0,0]");
    assert!(games[0]["origin"] == "loaded" && games[0]["sets_records"] == false);
    assert!(games[1]["survival"].is_number());
    assert_eq!(column("outcome").to_string(), r#"["won","lost","lost"]"#);
    let records = "3x2/2\n  Won 1 of 2 (50.0%). Streak 0, longest 1.\n  Lost 1, abandoned 0.\n";
    assert!(printed(&home, "stats").ends_with(records));
    play_small(&home, "", WIN);
    assert!(printed(&home, "stats").ends_with(records), "a repeat counts nowhere");
}

#[test]
fn only_an_unseeded_win_of_more_than_one_click_is_a_best_time() {
    let home = Home::new();
    play(&home, "text 2 1 1 --first-click safe --seed 1", "1 1\n");
    play(&home, "text 2 1 1 --first-click safe", "1 1\n");
    let shown = printed(&home, "stats");
    assert!(shown.contains("2x1/1 --first-click safe\n  Won 2 of 2"), "{shown}");
    // The mine is third or fourth, so these moves always win, and half the time take both clicks.
    let takes_two_clicks = |options: String| {
        play(&home, format!("text 4 1 1 {options}").trim(), "1 1\n1 4\n");
        games(&home).last().unwrap()["bbbv"] == 2
    };
    assert!((0..64).any(|seed| takes_two_clicks(format!("--seed {seed}"))));
    assert!(!printed(&home, "stats").contains("3BV"));
    assert!((0..64).any(|_| takes_two_clicks(String::new())));
    let shown = printed(&home, "stats");
    assert!(
        shown.contains("  1. ") && shown.contains(" s  3BV 2") && !shown.contains("  2. "),
        "{shown}"
    );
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
        "error: board: it is not a Minesweeper backup or a replay (EVF, AVF, RMV, MVF, RAWVF)\n"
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

/// The picture of the won board is larger than a pipe holds, and only its first row is read. So the
/// game is still writing, and cannot have tidied up, when it is killed.
#[test]
fn a_kill_while_the_win_is_being_shown_loses_no_game() {
    let home = Home::new();
    home.write("board", format!("*{}\n", ".".repeat(254)) + &(".".repeat(255) + "\n").repeat(254));
    for round in 1..=3 {
        let mut command = home.command(&words("text --board board"));
        let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = pipes.spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(b"9 9\n").unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains('*')), "the mine shows once the game is won");
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success(), "it ended before the kill");
        assert_eq!(games(&home).iter().filter(|game| game["won"] == true).count(), round);
    }
}

#[test]
#[ignore = "needs ../shared/released"]
fn stats_gives_every_value_that_each_release_printed() {
    let folders = std::fs::read_dir(super::files::shared("released")).unwrap();
    let paths = folders.map(|folder| folder.unwrap().path());
    let releases: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let home = Home::new();
        assert!(
            home.run(&["import", release.join("all.msbackup").to_str().unwrap()]).status.success()
        );
        let then = std::fs::read_to_string(release.join("stats.jsonl")).unwrap();
        let now = printed(&home, "stats --json");
        assert_eq!(now.lines().count(), then.lines().count());
        for (now, then) in now.lines().zip(then.lines()) {
            let [now, then] = [now, then].map(|line| line.parse::<Value>().unwrap());
            for (name, value) in then.as_object().unwrap() {
                assert_eq!(&now[name], value, "{name} of {then}");
            }
        }
    }
}
