use super::*;
use crate::storage::{GameNotes, PuzzleTry};

fn notes(game: u64) -> GameNotes {
    GameNotes {
        game,
        started_at_ms: game,
        loss: Some("blunder".into()),
        missed: vec!["1-2".into()],
        stalled: vec!["chain".into()],
        puzzles: vec!["..F/_*_".into()],
        costs: None,
    }
}

fn tried(at_ms: u64) -> PuzzleTry {
    PuzzleTry { at_ms, puzzle: 7, solved: true }
}

#[test]
fn two_windows_see_each_others_notes_and_tries() {
    on_both(|open| {
        let (mut one, mut other) = (open(), open());
        one.save_game_notes(&notes(2));
        other.save_game_notes(&notes(1));
        one.add_puzzle_tries(&[tried(20)]);
        other.add_puzzle_tries(&[tried(10)]);
        for store in [&mut one, &mut other] {
            assert_eq!(store.game_notes(), [notes(1), notes(2)]);
            assert_eq!(*store.puzzle_tries(), [tried(10), tried(20)].into());
            assert_eq!((ids(store), problems(store)), (vec![], vec![]));
        }
    });
}

#[test]
fn a_backup_carries_them_and_a_second_import_adds_nothing() {
    let mut source = Site::default().tab();
    source.save_game_notes(&notes(1));
    source.add_puzzle_tries(&[tried(10)]);
    let backup = source.backup().bytes;
    on_both(|open| {
        open().add_puzzle_tries(&[tried(20)]);
        assert_eq!(open().import_backup(&backup), Ok(Imported::default()));
        let once = open().backup().bytes;
        open().import_backup(&backup).unwrap();
        assert_eq!(open().backup().bytes, once);
        assert_eq!(open().game_notes(), [notes(1)]);
        assert_eq!(*open().puzzle_tries(), [tried(10), tried(20)].into());
    });
}

#[test]
fn a_try_waits_for_room() {
    let site = Site::default();
    let mut store = site.tab();
    site.limit(0);
    store.add_puzzle_tries(&[tried(10)]);
    assert!(store.has_unsaved() && site.tab().puzzle_tries().is_empty());
    site.limit(1000);
    store.retry();
    assert_eq!(*site.tab().puzzle_tries(), [tried(10)].into());
}

/// A renamed field would lose every player's progress.
#[test]
fn version_1_is_read_and_a_newer_one_is_left_alone() {
    let line =
        |json: &str| format!("1 {json} {:08x}\n", crc32fast::hash(format!("1 {json}").as_bytes()));
    let stored = r#"{"game":1,"started_at_ms":1,"loss":"blunder","missed":["1-2"],"stalled":["chain"],"puzzles":["..F/_*_"]}"#;
    let tries = line(r#"{"at_ms":10,"puzzle":7,"solved":true}"#) + &newer_line();
    let mut site = Site::default();
    site.set("minesweeper/notes/0000000000000001", &line(stored)).unwrap();
    site.set("minesweeper/notes/0000000000000002", &newer_line()).unwrap();
    site.set("minesweeper/tries/tab", &tries).unwrap();
    let mut store = site.tab();
    store.discard_game_notes(2);
    assert_eq!(store.game_notes(), [notes(1)]);
    assert_eq!(*store.puzzle_tries(), [tried(10)].into());
    assert_eq!(problems(&mut store), [ProblemKind::Newer]);
    assert_eq!(site.item("minesweeper/notes/0000000000000002"), Some(newer_line()));
}
