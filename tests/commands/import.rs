//! `import` of other programs' replays.

use std::fs;

use serde_json::Value;

use super::files::{REPLAY, shared};
use super::{Home, text, words};

fn printed(home: &Home, args: &[&str]) -> String {
    let output = home.run(args);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    text(&output.stdout).into()
}

fn games(home: &Home) -> Vec<Value> {
    printed(home, &words("stats --json")).lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn a_folder_of_replays_becomes_a_category_with_records_of_its_own() {
    let home = Home::new();
    home.write("old/2021/a.RAWVF", format!("Timestamp: 2021-10-16T16:06:24Z\n{REPLAY}"));
    home.write("old/readme.txt", "These are mine.");
    printed(&home, &words("convert old/2021/a.RAWVF old/b.evf"));
    assert_eq!(printed(&home, &words("import old")), "Games imported: 1. Already here: 1.\n");
    let [game] = &games(&home)[..] else { panic!("there is one game") };
    let fields = ["date", "origin", "no_flags", "paused", "efficiency"].map(|it| game[it].clone());
    assert_eq!(Value::from_iter(fields).to_string(), r#"["2021-10-16","imported",true,false,1.0]"#);
    let shown = printed(&home, &["stats"]);
    for part in ["(imported)\n", "  no flags  imported\n", "No flags: Time 0.700 s"] {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn a_refused_file_fails_the_command_but_not_the_other_files() {
    let home = Home::new();
    home.write("a.rawvf", REPLAY);
    home.write("b.evf", [4, 0]);
    home.write("empty/notes.txt", "");
    let output = home.run(&words("import b.evf empty a.rawvf c.avf"));
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(text(&output.stdout), "Games imported: 1. Already here: 0. Files refused: 2.\n");
    assert_eq!(
        text(&output.stderr),
        "error: empty: the folder holds no replay (EVF, AVF, RMV, MVF, RAWVF)\n\
         error: b.evf: the file is cut short in its header\nerror: c.avf: there is no such file\n"
    );
    let unsaved = home.run(&words("import a.rawvf --data-dir b.evf/data"));
    assert!(!unsaved.status.success() && text(&unsaved.stderr).contains("could not all be saved"));
}

#[test]
#[ignore = "needs ../shared/replays and ../shared/replays-mvf"]
fn real_replays_are_imported_once_in_any_format() {
    let home = Home::new();
    let folders = ["replays", "replays-mvf"].map(shared);
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    for (number, file) in files.map(|file| file.unwrap().path()).enumerate() {
        if !matches!(file.extension().unwrap().to_str(), Some("md" | "tsv")) {
            let copy = format!("{number}.{}", ["evf", "rawvf"][number % 2]);
            printed(&home, &["convert", file.to_str().unwrap(), &copy]);
        }
    }
    let [others, mvf] = folders.each_ref().map(|folder| folder.to_str().unwrap());
    assert_eq!(printed(&home, &["import", mvf]), "Games imported: 6. Already here: 0.\n");
    home.run(&["import", others]);
    let imported = games(&home);
    assert!(text(&home.run(&words("import .")).stdout).starts_with("Games imported: 0."));
    assert_eq!(games(&home), imported);
}

#[test]
fn a_game_in_which_guesses_are_forgiven_took_no_risk_in_any_format() {
    let home = Home::new();
    let guess = "Width: 5\nHeight: 4\nMines: 3\nBoard:\n0*000\n00000\n0000*\n*0000\n\
        0 lc (8 8)\n0 lr (8 8)\n1 lc (24 24)\n1 lr (24 24)\n";
    home.write("luck.rawvf", guess);
    assert!(printed(&home, &words("review luck.rawvf")).contains("risk of"));
    printed(&home, &words("convert luck.rawvf a.evf"));
    let mut bytes = fs::read(home.0.path().join("a.evf")).unwrap();
    bytes[9] = 10;
    home.write("a.evf", bytes);
    printed(&home, &words("convert a.evf b.rawvf"));
    for file in ["a.evf", "b.rawvf"] {
        assert!(!printed(&home, &["review", file]).contains("risk of"), "{file}");
    }
    printed(&home, &words("import b.rawvf"));
    assert_eq!(games(&home)[0]["guesses"], "forgiving");
    assert!(printed(&home, &["stats"]).contains("(Every guess forgiven) (imported)"));
}
