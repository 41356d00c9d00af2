//! `review`, `puzzle` and `path`.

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
        "You opened a cell that was sure to be a mine; the simplest step was a 1-1 pattern.";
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
fn review_tells_an_opening_click_from_a_forced_guess() {
    let home = Home::new();
    // The first click leaves cells that are provably safe, and the second is far from them.
    let board =
        "000*000000\n000*000000\n0*00000000\n0*0*0*0*0*\n0*0*0*0*0*\n*000000000\n*0*0*0*0*0";
    let clicks = "0.000 lc (8 8)\n0.000 lr (8 8)\n0.200 lc (8 104)\n0.300 lr (8 104)";
    home.write(
        "lost.rawvf",
        format!("Width: 10\nHeight: 7\nMines: 19\nBoard:\n{board}\n{clicks}\n"),
    );
    let reports = json_lines(&printed(&home, "review --json lost.rawvf"));
    assert_eq!(reports[0]["findings"][0]["opening_click"], true);
    assert!(printed(&home, "review lost.rawvf").contains("Opening click · 0:00 · move 2"));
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

#[test]
fn path_prints_its_boards_in_order_and_solve_reads_them() {
    let home = Home::new();
    let boards = json_lines(&printed(&home, "path --json"));
    let place = |board: &Value| ["chapter", "number"].map(|field| board[field].as_u64().unwrap());
    assert!(boards.len() >= 120 && boards.iter().map(place).is_sorted_by(|a, b| a < b));
    assert_eq!(place(&boards[0]), [1, 1]);
    assert_eq!(boards[0]["board"], json!(["......", "...***", "*..*..", "......", "**...."]));
    assert_eq!(boards[0]["open"][0], json!([1, 5]));

    home.write("last.mine", printed(&home, "path --chapter 12"));
    let solved = json_lines(&printed(&home, "solve --json last.mine"));
    assert_eq!(solved.len(), boards.iter().filter(|board| board["chapter"] == 12).count());
    assert!(solved.iter().all(|position| position["safe"] != json!([])));
}

#[test]
fn path_makes_a_shipped_board_again_from_its_seed() {
    let home = Home::new();
    let made = json_lines(&printed(&home, "path --chapter 2 --new 2 --stops 2 --seed 220 --json"));
    let shipped = json_lines(&printed(&home, "path --chapter 2 --json"));
    assert_eq!([&made[0]["rows"], &made[1]["rows"]], [&shipped[0]["rows"], &shipped[1]["rows"]]);
    assert!(home.refusal(&words("path --chapter 13")).contains("1..=12"));
    assert!(home.refusal(&words("path --chapter 1 --new 1 --stops 7")).contains("2 to 6"));
}

/// Flags the mine, and then clicks the two cells beside it, a move each second.
const NEEDLESS_FLAG: &str = "Width: 4\nHeight: 3\nMines: 1\nBoard:\n0000\n*000\n0000\n\
    0 lc (56 8)\n0 lr (56 8)\n1 rc (8 24)\n1 rr (8 24)\n2 lc (8 8)\n2 lr (8 8)\n3 lc (8 40)\n3 lr (8 40)\n";

#[test]
fn review_tells_where_the_clicks_and_the_seconds_went() {
    let home = Home::new();
    home.write("a.rawvf", NEEDLESS_FLAG);
    let reports = json_lines(&printed(&home, &format!("review --json{}", " a.rawvf".repeat(5))));
    let worst = json!({"move": 2, "at_ms": 1000, "played": [["flag", 2, 1]], "cheaper": []});
    assert_eq!(
        reports[0]["clicks"]["unused_flags"],
        json!({"total": 1, "cost_ms": 1000, "worst": worst})
    );
    let parts = ["moving_ms", "waiting_ms", "rest_ms"].map(|part| reports[0]["time"][part].clone());
    assert_eq!(parts, [300, 2700, 0]);
    assert_eq!(reports[3]["time"]["habits"], json!([]));
    assert_eq!(reports[4]["time"]["habits"][0]["saving_ms"], 1000);
    let shown = printed(&home, &format!("review{}", " a.rawvf".repeat(5)));
    assert!(
        shown.contains("no chord used: 1\n") && !shown.contains("Nothing to point out"),
        "{shown}"
    );
    assert!(shown.ends_with("save about 1.0 s a game on 4x3/1, going by 5 games.\n"), "{shown}");
}

#[test]
fn analyze_gives_a_way_that_wins_in_the_terminal() {
    let home = Home::new();
    home.write("board", printed(&home, "generate --start 4,4 --seed 3"));
    let report = json_lines(&printed(&home, "analyze --json --clicks board")).remove(0);
    let way = report["way"].as_array().unwrap();
    assert!(
        report["fewest_clicks"] == way.len() && report["zini"].as_u64() >= Some(way.len() as u64)
    );
    let line = |step: &Value| format!("{} {} {}\n", step[0].as_str().unwrap(), step[1], step[2]);
    let moves: String = way.iter().map(line).collect();
    assert!(super::terminal::play(&home, "text --board board", &moves).0.contains("You won"));
    let told = format!("knowing where the mines are: {}\n    open ", way.len());
    assert!(printed(&home, "analyze --clicks board").contains(&told));
    assert!(!printed(&home, "analyze --json board").contains("way"));
}

#[test]
fn stats_gives_advice_once_there_are_games_enough() {
    let home = Home::new();
    assert!(printed(&home, "stats --advice").starts_with("Too few games"));
    for seed in 0..5 {
        super::terminal::play(
            &home,
            &format!("text 9 9 70 --first-click safe --seed {seed}"),
            "1 1\n5 5\n9 9\n1 9\n9 1\n",
        );
    }
    let advice = printed(&home, "stats --advice");
    assert!(advice.contains("your last 5 games"), "{advice}");
    assert!(advice.contains("Bad luck: "), "{advice}");
}
