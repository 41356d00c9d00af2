//! `text` and `generate`.

use std::fs::File;

use super::{Home, text, words};

/// Standard output and standard error of a game that is given `moves`.
pub fn play(home: &Home, line: &str, moves: impl AsRef<[u8]>) -> (String, String) {
    home.write("moves", moves);
    let moves = File::open(home.0.path().join("moves")).unwrap();
    let output = home.command(&words(line)).stdin(moves).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    (text(&output.stdout).into(), text(&output.stderr).into())
}

fn play_small(options: &str, moves: impl AsRef<[u8]>) -> (String, String) {
    let home = Home::new();
    home.write("board", "*..\n..*\n");
    play(&home, format!("text --board board {options}").trim(), moves)
}

pub fn generate(options: &str) -> String {
    let output = Home::new().run(&words(&format!("generate {options}")));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    text(&output.stdout).into()
}

#[test]
fn a_win_shows_the_mines_and_the_rounds() {
    let (shown, _) = play_small("", "2 1\r\nf 1,1\r\n  c  2 1\r\n1,3\r\n");
    assert!(
        shown.starts_with("\n   1 2 3\n1  _ _ _\n2  _ _ _\nRound 1. Mines left: 2.\n"),
        "{shown}"
    );
    assert!(shown.ends_with("1  * 2 1\n2  1 2 *\nYou won in 4 rounds!\n"), "{shown}");
}

#[test]
fn a_loss_names_the_mine_and_crosses_wrong_flags() {
    let (shown, _) = play_small("", "f 1 2\n2 3\n");
    assert!(
        shown.contains("1  * X _\n2  _ _ *\nYou lost after 2 rounds: 2,3 was a mine.\n"),
        "{shown}"
    );
    assert!(shown.ends_with("You had to guess, and a risk of 33% was a good choice.\n"), "{shown}");
}

#[test]
fn what_changes_nothing_gets_a_message_and_costs_no_round() {
    let (shown, said) =
        play_small("", b"2 1\nf 1 3\n2 1\nf 2 1\n1 3\nc 2 1\n3 1\nwhat\n\xff\nx\nr\n");
    assert!(shown.ends_with("Round 3. Mines left: 1.\nGame left after 2 rounds.\n"), "{shown}");
    let causes = [
        "already open",
        "already open",
        "has a flag",
        "Nothing to chord",
        "out of range",
        "not a move",
        "not a move",
        "--cheat",
        "--cheat",
    ];
    let messages: Vec<&str> = said.lines().skip(3).collect();
    assert_eq!(messages.len(), causes.len(), "{said}");
    for (message, cause) in messages.iter().zip(causes) {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn cheats_show_the_board_and_mark_the_game() {
    let (shown, _) = play_small("--cheat --win flags", "x\nr\n2 1\nf 1 1\nf 2 3\n");
    assert!(
        shown.contains("1  * 2 1\n2  1 2 *\n\n") && shown.contains("2  2,1 2,2 2,3\n"),
        "{shown}"
    );
    assert!(shown.ends_with("You won in 3 rounds! The game was aided.\n"), "{shown}");
}

#[test]
fn the_config_sets_house_rules_and_the_command_line_overrules_it() {
    let home = Home::new();
    home.write("board", ".*.");
    home.write("config.ron", "(rules: (win: flags))");
    let won = |line| play(&home, line, "1 1\nf 1 2\n").0.contains("You won");
    assert!(won("text --board board --config config.ron"));
    assert!(!won("text --board board --config config.ron --win reveal"));
}

#[test]
fn with_no_window_the_game_is_played_in_the_terminal() {
    // Other systems have a display whatever the environment says.
    if cfg!(any(target_os = "linux", not(feature = "gui"))) {
        let (shown, said) = play(&Home::new(), "2 1 1", "1 1\n");
        assert!(shown.contains("You won") && said.contains("here in the terminal"), "{said}");
    }
}

#[test]
fn generate_prints_the_board_that_is_played() {
    for options in ["--level expert --seed 7", "9 9 50 --seed 7 --no-enclosed-mines"] {
        let (shown, _) = play(&Home::new(), &format!("text --cheat {options}"), "3 4\nx\n");
        let x_ray = shown.rsplit("\n\n").next().unwrap().lines().skip(1);
        let played: String = x_ray
            .take_while(|line| !line.starts_with("Game left"))
            .flat_map(|line| {
                let cells = line.split_whitespace().skip(1);
                cells.map(|cell| if cell == "*" { '*' } else { '.' }).chain(['\n'])
            })
            .collect();
        assert_eq!(played, generate(&format!("{options} --start 3,4")));
    }
}

#[test]
fn each_further_board_takes_the_next_seed() {
    let boards = [u64::MAX, 0].map(|seed| generate(&format!("--start 1,1 --seed {seed}")));
    assert_eq!(generate(&format!("--start 1,1 --count 2 --seed {}", u64::MAX)), boards.join("\n"));
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let home = Home::new();
    home.write("enclosed", "**.");
    home.write("full.ron", r#"(levels: {"beginner": (mines: 70)})"#);
    for (line, cause) in [
        ("generate 9 5 3 --start 6,1", "--start \"6,1\": the rows are 1 to 5"),
        ("generate --start middle", "--start \"middle\": expected a row and a column"),
        ("generate 9 9 57 --start 1,1 --no-enclosed-mines", "at most 56"),
        ("text --config full.ron --no-enclosed-mines", "at most 56"),
        ("text --board enclosed --no-enclosed-mines", "the mine at 1,1"),
    ] {
        let message = home.refusal(&words(line));
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_fair_game_saves_a_forced_guess_and_says_so() {
    let home = Home::new();
    home.write("board", "*...\n....\n");
    let (shown, _) = play(&home, "text --board board --guesses fair", "1 4\ng\n1 1\n");
    assert!(
        shown.contains("Yes, you may guess") && shown.contains("was forced, so it was safe"),
        "{shown}"
    );
    assert!(shown.contains("1  1 1 ") && shown.contains("Guesses saved: 1"), "{shown}");
    let stats = home.run(&words("stats --json"));
    assert!(text(&stats.stdout).contains(r#""guesses":"fair""#), "{stats:?}");
}

#[test]
fn what_a_fair_game_cannot_have_is_refused_in_words() {
    for (options, cause) in [
        ("--win either", "winning by flags"),
        ("--open-neighbours", "opening neighbours"),
        ("--no-enclosed-mines", "no enclosed mines"),
        ("51 50 400", "up to 2500 cells"),
    ] {
        let output = Home::new().run(&words(&format!("text --guesses strict {options}")));
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{output:?}");
    }
}
