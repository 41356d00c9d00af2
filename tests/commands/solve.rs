//! `solve` and `autoplay`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use super::{Home, text, words};

const ONE_TWO_ONE: &str = "3x2x2\n121\nHHH\n";

fn printed(home: &Home, line: &str) -> String {
    let output = home.run(&words(line));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    text(&output.stdout).to_owned()
}

fn autoplay(options: &str) -> Value {
    serde_json::from_str(&printed(&Home::new(), &format!("autoplay --json {options}"))).unwrap()
}

#[test]
fn a_bot_gets_each_answer_before_it_sends_the_next_position() {
    let home = Home::new();
    let mut command = home.command(&["solve", "--json"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |position: &str| -> Value {
        child.stdin.as_mut().unwrap().write_all(position.as_bytes()).unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };

    let answer = ask(ONE_TWO_ONE);
    assert_eq!(answer["safe"], json!([[2, 2]]));
    assert_eq!(answer["mines"], json!([[2, 1], [2, 3]]));
    assert_eq!((&answer["best"], &answer["exact"]), (&json!([2, 2]), &json!(true)));
    assert_eq!(answer["probabilities"], json!([[null, null, null], [1.0, 0.0, 1.0]]));
    assert!(answer["hint"]["text"].is_string() && answer["hint"]["clues"][0].is_array());

    let cause = "the numbers need more mines than the board has";
    assert_eq!(ask("3x2x1\n121\nHHH\n"), json!({ "error": cause }));

    let answer = ask("2x2x1\r\n11\r\nFh\r\n");
    assert_eq!((&answer["probabilities"][1], &answer["hint"]), (&json!([0.5, 0.5]), &Value::Null));
    drop(child.stdin.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_person_gets_a_picture_and_words() {
    let home = Home::new();
    home.write("two.mine", format!("{ONE_TWO_ONE}2x2x1\n1H\nHH"));
    let answer = printed(&home, "solve two.mine");
    let start = "    1    2    1\n    * safe    *\nSafe: 2,2\nMines: 2,1 2,3\nBest: 2,2, which is safe\nHint";
    assert!(answer.starts_with(start), "{answer}");
    assert!(answer.ends_with("with a 33% chance of a mine\n"), "{answer}");
}

#[test]
fn bad_input_is_one_message() {
    let home = Home::new();
    home.write("ragged.mine", "3x2x2\n121\nHH\n");
    home.write("empty.mine", "\n");
    for (line, message) in [
        ("solve ragged.mine", "ragged.mine:3: row 2 is 2 wide, but the board is 3 wide"),
        ("solve empty.mine", "empty.mine: the file holds no position"),
        ("solve absent.mine", "absent.mine: there is no such file"),
        ("solve .", ".: it is a folder, not a file"),
    ] {
        assert_eq!(home.refusal(&words(line)), format!("error: {message}\n"));
    }
    assert!(home.refusal(&words("autoplay --games 0")).contains("a whole number from 1"));
}

#[test]
fn game_k_takes_the_seed_plus_k_on_any_number_of_threads() {
    let wins = |options: &str| autoplay(&format!("8 8 15 {options}"))["wins"].as_u64().unwrap();
    let all = wins("--seed 5 --games 40 --threads 1");
    assert!((1..40).contains(&all), "{all}");
    assert_eq!(wins("--seed 5 --games 40 --threads 3"), all);
    assert_eq!(wins("--seed 5 --games 15") + wins("--seed 20 --games 25"), all);
}

#[test]
fn no_guess_boards_are_all_won_under_any_rules() {
    for rules in ["--win reveal", "--win flags", "--open-neighbours", "--first-click safe"] {
        let result = autoplay(&format!("9 9 16 --seed 1 --games 20 --no-guess {rules}"));
        assert_eq!((&result["wins"], &result["interval"][1]), (&json!(20), &json!(1.0)), "{rules}");
    }
}

#[test]
fn a_fixed_board_is_played_as_it_is() {
    let home = Home::new();
    home.write("trap.txt", "*.\n..\n");
    assert_eq!(
        printed(&home, "autoplay --board trap.txt --games 10"),
        "Won 0 of 10 on 2x2/1: 0.00% (95% interval 0.00% to 27.75%)\n"
    );
}
