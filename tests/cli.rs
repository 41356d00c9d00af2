//! The binary as a person runs it. No test here opens a window.

mod drawn;
#[path = "commands/files.rs"]
mod files;
#[path = "commands/import.rs"]
mod import;
#[path = "commands/install.rs"]
mod install;
#[path = "commands/languages.rs"]
mod languages;
#[path = "commands/no_guess.rs"]
mod no_guess;
#[path = "commands/replacing.rs"]
mod replacing;
#[path = "commands/scan.rs"]
mod scan;
#[path = "commands/solve.rs"]
mod solve;
#[path = "commands/stats.rs"]
mod stats;
#[path = "commands/terminal.rs"]
mod terminal;
#[path = "commands/themes.rs"]
mod themes;
#[path = "commands/training.rs"]
mod training;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");
const SHIPPED_CONFIG: &str = include_str!("../assets/config.ron");

/// A home and working folder of the test's own, with no display.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(args).current_dir(&self.0).env("HOME", self.0.path());
        command.env("MINESWEEPER_DATA_DIR", self.0.path().join("data"));
        command.env("LANGUAGE", "en").env("TZ", "UTC0");
        for name in [
            "DISPLAY",
            "WAYLAND_DISPLAY",
            "WAYLAND_SOCKET",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "CARGO_MANIFEST_DIR",
        ] {
            command.env_remove(name);
        }
        command
    }

    fn run(&self, args: &[&str]) -> Output {
        self.command(args).output().unwrap()
    }

    /// The one line that `check-config` prints for a valid config.
    fn check(&self, config: impl AsRef<[u8]>) -> String {
        self.write("config.ron", config);
        let output = self.run(&["check-config", "config.ron"]);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        assert_eq!(text(&output.stdout).lines().count(), 1);
        text(&output.stdout).to_owned()
    }

    /// The message of a command that must fail cleanly.
    fn refusal(&self, args: &[&str]) -> String {
        let output = self.run(args);
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && output.stdout.is_empty(),
            "{output:?}"
        );
        text(&output.stderr).to_owned()
    }
}

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn every_spelling_of_a_config_prints_the_same_line() {
    let home = Home::new();
    let clean = home.check(SHIPPED_CONFIG);
    let from_notepad = format!("\u{feff}{}", SHIPPED_CONFIG.replace('\n', "\r\n"));
    assert_eq!(home.check(&from_notepad), clean);
    assert_eq!(
        home.check(from_notepad.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        clean
    );
    assert_eq!(home.check(SHIPPED_CONFIG.replace("\"#", "\"").replace("ffffff", "FFF")), clean);
    assert_eq!(home.check(""), clean);
}

#[test]
fn different_configs_print_different_lines() {
    let home = Home::new();
    let lines = [
        r#"(themes: {"light": (cursor: "010203")})"#,
        r#"(themes: {"light": (cursor: "010204")})"#,
        r#"(levels: {"expert": (mines: 98)})"#,
        "(rules: (question_marks: true))",
        "(animation: (flag_ms: 1))",
        "()",
    ]
    .map(|config| home.check(config));
    for (index, line) in lines.iter().enumerate() {
        assert!(!lines[..index].contains(line), "{line}");
    }
}

#[test]
fn a_mistake_is_one_message_with_file_line_and_cause() {
    let home = Home::new();
    home.write("bad.ron", "(\n    cell_size: 5,\n)\n");
    let expected = "error: bad.ron:2: cell_size must be a whole number from 12 to 96, not 5\n";
    assert_eq!(home.refusal(&["check-config", "bad.ron"]), expected);
    assert_eq!(home.refusal(&["check-config", "--config", "bad.ron"]), expected);
    assert_eq!(home.refusal(&["check-config", "no.ron"]), "error: no.ron: there is no such file\n");
}

#[test]
fn with_no_file_the_checkouts_config_is_found_and_named() {
    let home = Home::new();
    home.write("checkout/assets/config.ron", "(cell_size: 77)");
    let mut command = home.command(&["check-config"]);
    command.env("CARGO_PKG_NAME", "minesweeper").env("CARGO_MANIFEST_DIR", "checkout");
    let output = command.output().unwrap();
    assert_eq!(text(&output.stdout), home.check("(cell_size: 77)"));
    let path = Path::new("checkout").join("assets").join("config.ron");
    assert_eq!(text(&output.stderr), format!("checking {}\n", path.display()));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let home = Home::new();
    home.write("config.ron", "");
    for line in [
        "check-config config.ron",
        "generate --start 1,1 --count 999999999",
        "completions bash",
        "stats --csv",
        "text",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(&words(line)).stdout(writer).output().unwrap();
        // The terminal game has said how to play by then.
        let quiet = output.stderr.is_empty() || text(&output.stderr).ends_with("q quits.\n");
        assert!(output.status.success() && quiet, "{output:?}");
    }
}

#[test]
fn help_lists_the_commands_and_options() {
    let output = Home::new().run(&["--help"]);
    assert!(output.status.success());
    for word in ["check-config", "--level", "--board", "--seed", "--theme", "--config"] {
        assert!(text(&output.stdout).contains(word), "{word}");
    }
}

#[test]
fn malformed_arguments_are_refused() {
    let home = Home::new();
    for (args, cause) in [
        (&["9", "9"][..], "MINES"),
        (&["-9", "9", "10"], "positive whole number"),
        (&["chekc-config"], "neither a number nor a command"),
        (&["--cell-size", "97"], "12 to 96"),
        (&["--first-click", "lucky"], "opening"),
        (&["9", "9", "10", "--level", "expert"], "cannot be used with"),
    ] {
        let message = home.refusal(args);
        assert!(message.contains(cause), "{args:?}: {message}");
    }
}

#[test]
fn a_game_that_cannot_exist_is_refused_before_any_window() {
    let home = Home::new();
    home.write("ragged.txt", "*..\n..\n...\n");
    for (args, cause) in [
        (&["9", "9", "81"][..], "1 to 80 mines"),
        (&["256", "9", "1"], "1 to 255"),
        (&["--level", "huge"], "beginner, intermediate"),
        (&["--theme", "plum"], "dark, light"),
        (&["--board", "ragged.txt"], "ragged.txt:2: row 2"),
    ] {
        let message = home.refusal(args);
        assert!(message.contains(cause), "{args:?}: {message}");
    }
}
