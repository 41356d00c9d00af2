//! `review` and `puzzle`.

use serde_json::{Value, json};

use super::files::shared;
use super::{Home, text, words};

/// Opens 1 1 2 1 1 under a wall, and after a while one of the wall's mines.
const BLUNDER: &str = "Width: 5\nHeight: 3\nMines: 2\nBoard:\n0*0*0\n00000\n00000\n\
    0.000 lc (8 40)\n0.000 lr (8 40)\n0.600 lc (24 8)\n0.700 lr (24 8)\n";

fn printed(home: &Home, line: &str) -> String {
    let output = home.run(&words(line));
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    text(&output.stdout).to_owned()
}

fn json_lines(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn review_prints_the_findings_of_each_file() {
    let home = Home::new();
    home.write("lost.rawvf", BLUNDER);
    let sentence =
        "You opened a cell that was provably a mine; the simplest step was a 1-1 pattern.";
    let reports = json_lines(&printed(&home, "review --json lost.rawvf lost.rawvf"));
    let expected = json!([{
        "kind": "blunder", "move": 2, "at_ms": 700, "cell": [1, 2], "pattern": "1-1", "text": sentence
    }]);
    assert_eq!((reports.len(), &reports[1]["file"]), (2, &json!("lost.rawvf")));
    assert_eq!(reports[0]["findings"], expected);
    let lines = format!("Blunder · 0:00 · move 2, cell 1,2\n    {sentence}\n");
    assert!(printed(&home, "review lost.rawvf").contains(&lines));
}

#[test]
fn review_refuses_what_is_no_replay_and_goes_on() {
    let home = Home::new();
    home.write("lost.rawvf", BLUNDER);
    home.write("board.txt", "*.\n..\n");
    assert!(home.refusal(&words("review board.txt")).contains("board.txt: it is a board"));
    let output = home.run(&words("review --json missing.avf lost.rawvf"));
    assert!(!output.status.success() && text(&output.stderr).contains("missing.avf"));
    assert_eq!(json_lines(text(&output.stdout)).len(), 1);
}

#[test]
#[ignore = "needs ../shared/replays and ../shared/replays-mvf"]
fn real_replays_are_reviewed() {
    let files = ["replays", "replays-mvf"].map(|name| shared(name).read_dir().unwrap());
    for path in files.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|it| it != "md" && it != "tsv") {
            let output = Home::new().run(&["review", "--json", path.to_str().unwrap()]);
            assert!(output.status.success(), "{output:?}");
            assert_eq!(json_lines(text(&output.stdout))[0]["complete"], true, "{path:?}");
        }
    }
}

#[test]
fn solve_finds_the_named_pattern_in_a_puzzle() {
    let home = Home::new();
    for pattern in ["1-1", "1-2", "1-2-1", "count"] {
        let command = format!("puzzle --pattern {pattern} --count 2 --seed 5");
        home.write("puzzles.mine", printed(&home, &command));
        let solved = json_lines(&printed(&home, "solve --json puzzles.mine"));
        let puzzles = json_lines(&printed(&home, &format!("{command} --json")));
        assert_eq!((solved.len(), puzzles.len()), (2, 2));
        for (solved, puzzle) in solved.iter().zip(puzzles) {
            assert_eq!(solved["safe"], puzzle["answers"]);
            let hint = &solved["hint"];
            let is_named = hint["steps"].to_string().contains(&format!(" {pattern} pattern"));
            assert!(is_named || (pattern == "count" && hint["uses_count"] == true), "{hint}");
        }
    }
}

#[test]
fn each_puzzle_takes_the_next_seed() {
    let home = Home::new();
    let chains = |rest: &str| printed(&home, &format!("puzzle --pattern chain {rest}"));
    let [first, second] = ["--seed 1", "--seed 2"].map(chains);
    assert!(first != second && first.starts_with("9x9x16\n"));
    assert_eq!(chains("--seed 1 --count 2"), format!("{first}\n{second}"));
}

#[test]
fn an_unknown_pattern_is_refused_with_the_known_ones() {
    let message = Home::new().refusal(&words("puzzle --pattern 2-2"));
    assert!(message.contains("2-2") && message.contains("1-2-2-1, chain, count"), "{message}");
}
