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

fn solved(position: &str, options: &str) -> String {
    let home = Home::new();
    home.write("p.mine", position);
    printed(&home, format!("solve p.mine {options}").trim_end())
}

fn solved_as_json(position: &str, options: &str) -> Value {
    serde_json::from_str(&solved(position, &format!("--json {options}"))).unwrap()
}

#[test]
fn a_hint_has_its_steps() {
    let hint = &solved_as_json("5x3x3\nH1H1H\n1HHH1\nH1H1H\n", "")["hint"];
    let steps = hint["steps"].as_array().unwrap();
    let kinds: Vec<_> = steps.iter().map(|step| &step["kind"]).collect();
    assert_eq!(kinds, ["suppose", "deduce", "contradiction"]);
    assert_eq!((&steps[0]["mines"], &steps[2]["safe"]), (&hint["cells"], &hint["cells"]));
    assert_eq!(steps[0]["text"], "Suppose that [A] is a mine.");
    assert_eq!(steps[0]["groups"], json!([{"letter": "A", "clues": [], "cells": hint["cells"]}]));
}

#[test]
fn a_flagged_mine_is_no_hint_but_its_numbers_stay_among_the_clues() {
    let hint = &solved_as_json("5x1x2\n1F1HH\n", "")["hint"];
    assert_eq!((&hint["cells"], &hint["clues"]), (&json!([[1, 4]]), &json!([[1, 3], [1, 1]])));
    assert_eq!(hint["steps"][0]["clues"], json!([[1, 3]]));
    assert_eq!(hint["text"], "[1,3] has all its mines, so [1,4] is safe.");
    assert_eq!(solved_as_json("5x1x2\n1FHHH\n", "")["hint"], Value::Null);
}

#[test]
fn a_proof_has_a_step_for_each_obvious_mine_that_it_leans_on() {
    let steps = &solved_as_json("5x1x2\n1H1HH\n", "--why 1,4")["why"]["proof"]["steps"];
    assert_eq!((&steps[0]["mines"], &steps[1]["safe"]), (&json!([[1, 2]]), &json!([[1, 4]])));
}

#[test]
fn why_gives_a_proof_or_two_layouts() {
    let proof = solved(ONE_TWO_ONE, "--why 2,1");
    assert!(proof.contains("Why 2,1:\n1. A 1-2 pattern: [A] needs 2 mines"), "{proof}");
    assert!(proof.ends_with("[A] 1,2   [B] 1,3   [C] 2,2 2,3   [D] 2,1\n"), "{proof}");
    let toss = "2x2x1\n11\nHH\n";
    let layouts = "is 50%.\nWith a mine at 2,1:\n 1 1\n!*!_\nWith 2,1 safe:\n 1 1\n!_!*\n";
    assert!(solved(toss, "--why 2,1").ends_with(layouts));

    let why = |position, cell| solved_as_json(position, &format!("--why {cell}"))["why"].take();
    assert_eq!(why(toss, "2,1")["layouts"], json!([[[2, 1]], [[2, 2]]]));
    assert_eq!(why(ONE_TWO_ONE, "2,1")["proof"]["cells"], json!([[2, 1]]));
    let answers = ["1,1", "2,1", "2,2"].map(|cell| why(ONE_TWO_ONE, cell)["answer"].take());
    assert_eq!(answers, ["open", "mine", "safe"]);
}

#[test]
fn why_refuses_what_is_no_cell_of_the_position() {
    let home = Home::new();
    home.write("p.mine", ONE_TWO_ONE);
    for (cell, cause) in [
        ("3,1", "the rows are 1 to 2 and the columns 1 to 3"),
        ("0,999", "the rows are 1 to 2 and the columns 1 to 3"),
        ("middle", "expected a row and a column, such as 3,4"),
    ] {
        let refusal = home.refusal(&["solve", "p.mine", "--why", cell]);
        assert_eq!(refusal, format!("error: --why {cell}: {cause}\n"));
    }
}

#[test]
fn an_impossible_position_names_the_numbers_in_conflict() {
    let answer = solved("6x1x2\n1H0H1H\n", "");
    assert!(answer.ends_with("Numbers in conflict: 1,1 1,3\n"), "{answer}");
}

#[test]
fn a_tiny_risk_is_not_told_as_one_percent() {
    let home = Home::new();
    let row = |start: &str| format!("{start:H<30}\n");
    let position = format!("30x16x2\n{}{}{}", row("").repeat(2), row("HH1"), row("").repeat(13));
    home.write("tiny.txt", &position);
    let answer = printed(&home, "solve tiny.txt");
    assert!(answer.contains("with a 0.2% chance of a mine") && answer.starts_with("  <1%  <1%"));
}
