//! What `export`, `import` and `convert` do to the files and pipes that they are given.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use super::files::REPLAY;
use super::terminal::play;
use super::{Home, text, words};

const BOARD: &str = "..*.\n....\n....\n";

/// With one won game, its backup, a board and a replay.
fn home() -> Home {
    let home = Home::new();
    home.write("board.txt", BOARD);
    home.write("game.rawvf", REPLAY);
    play(&home, "text --board board.txt", "3 1\n1 4\n");
    succeed(&home, "export all.msbackup");
    home
}

fn read(home: &Home, name: &str) -> Vec<u8> {
    fs::read(home.0.path().join(name)).unwrap()
}

fn succeed(home: &Home, line: &str) {
    let output = home.run(&words(line));
    assert!(output.status.success(), "{line}: {output:?}");
}

fn pipe(home: &Home, line: &str, input: &[u8]) -> Vec<u8> {
    let mut command = home.command(&words(line));
    let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = pipes.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{line}: {output:?}");
    output.stdout
}

#[test]
fn another_kind_of_file_is_replaced_only_by_force() {
    let home = home();
    for (line, name, contents) in [
        ("export", "thesis.docx", "PK\x03\x04"),
        ("convert board.txt", "notes.txt", "Buy milk."),
        ("convert board.txt", "replay.txt", REPLAY),
        ("convert game.rawvf", "notes.evf", "Buy milk."),
    ] {
        home.write(name, contents);
        let line = format!("{line} {name}");
        assert!(home.refusal(&words(&line)).contains("--force"), "{line}");
        assert_eq!(read(&home, name), contents.as_bytes());
        succeed(&home, &format!("{line} --force"));
        // It is now of the same kind.
        succeed(&home, &line);
        home.write(name, "");
        succeed(&home, &line);
        assert!(!read(&home, name).is_empty());
    }
}

#[test]
fn a_backup_is_not_replaced_by_an_empty_or_incomplete_one() {
    let home = home();
    let good = read(&home, "all.msbackup");
    // A folder in a file's place cannot be read even by the superuser.
    home.write("data/history/unreadable/file", "");
    for (folder, cause) in
        [("mistyped", "no games"), ("board.txt", "no games"), ("data", "could not be read")]
    {
        let message = home.refusal(&["export", "all.msbackup", "--data-dir", folder]);
        assert!(message.lines().last().unwrap().contains(cause), "{message}");
        assert_eq!(read(&home, "all.msbackup"), good);
    }
    assert_eq!(home.run(&words("export new.msbackup")).status.code(), Some(1));
    assert_eq!(read(&home, "new.msbackup"), good);
}

#[test]
fn an_import_that_leaves_something_out_fails_with_the_cause() {
    let home = home();
    let good = read(&home, "all.msbackup");
    home.write("cut", &good[..good.len() - 40]);
    home.write("blocked/replays", "a file where the folder should be");
    for (line, cause) in [
        ("import cut --data-dir other", "error: cut: the backup is cut short"),
        ("import all.msbackup --data-dir blocked", "of the backup could not be saved: 1"),
    ] {
        let output = home.run(&words(line));
        assert_eq!(output.status.code(), Some(1));
        assert!(text(&output.stdout).starts_with("Games imported: 1."), "{output:?}");
        let said = text(&output.stderr);
        assert!(said.contains(cause) && !said.contains("could not be read"), "{said}");
    }
    fs::File::create(home.0.path().join("huge")).unwrap().set_len(5 << 30).unwrap();
    assert!(home.refusal(&words("import huge")).contains("the limit is 2000 MB"));
}

#[test]
fn a_dash_is_standard_input_or_output_and_pipes_are_read() {
    let home = home();
    let backup = pipe(&home, "export -", b"");
    assert_eq!(backup, read(&home, "all.msbackup"));
    for input in if cfg!(unix) { &["-", "/dev/stdin"][..] } else { &["-"] } {
        let printed = |line: &str, bytes: &[u8]| pipe(&home, &line.replace("IN", input), bytes);
        assert!(printed("import IN", &backup).ends_with(b"Already here: 1.\n"));
        let evf = printed("convert IN - --to evf", REPLAY.as_bytes());
        assert!(printed("convert IN -", &evf).starts_with(b"RawVF_Version"));
        assert_eq!(printed("convert IN - --to txt", &evf), BOARD.as_bytes());
        assert!(text(&printed("analyze IN --json", &evf)).contains(r#""time_ms":700"#));
        assert!(!printed("solve IN", b"2x1x1\n1H\n").is_empty());
        assert!(!printed("check-config IN", b"()").is_empty());
    }
    assert!(!home.0.path().join("-").exists());
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_permissions_and_its_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = home();
    let path = |name: &str| home.0.path().join(name);
    let mode = |name| fs::metadata(path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!(mode("all.msbackup"), mode("board.txt"), "a new file is like any other");
    for (line, name) in [("export", "all.msbackup"), ("convert game.rawvf", "board.txt")] {
        let link = format!("link-{name}");
        fs::set_permissions(path(name), fs::Permissions::from_mode(0o660)).unwrap();
        symlink(name, path(&link)).unwrap();
        succeed(&home, &format!("{line} {link}"));
        assert!(mode(name) == 0o660 && path(&link).is_symlink());
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_runs_out_of_room_leaves_the_old_file_and_nothing_else() {
    let home = home();
    home.write("old.rawvf", REPLAY);
    let count = || fs::read_dir(&home.0).unwrap().count();
    for (line, name) in [("export", "all.msbackup"), ("convert game.rawvf", "old.rawvf")] {
        let before = (read(&home, name), count());
        let script =
            format!("trap '' XFSZ; ulimit -f 0; exec \"$0\" {line} {name} --data-dir data");
        let mut shell = std::process::Command::new("sh");
        let output =
            shell.args(["-c", &script, super::BINARY]).current_dir(&home.0).output().unwrap();
        assert!(text(&output.stderr).contains("cannot write it"), "{output:?}");
        assert_eq!((read(&home, name), count()), before);
    }
}
