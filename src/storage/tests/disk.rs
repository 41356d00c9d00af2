//! What a kill or a refusal leaves, while writes wait for the disk.

use std::fs;

use super::*;

const REPLAY: &str = "replays/0000000000000001";

#[test]
fn an_ending_is_with_the_system_before_the_disk_has_it() {
    let folder = TempDir::new().unwrap();
    let mut store = window(&folder);
    finish(&mut store, &game(1));
    assert_eq!(fs::read_to_string(folder.path().join("history/log")).unwrap().lines().count(), 1);
    assert_ne!(fs::read_dir(folder.path().join("replays")).unwrap().count(), 0);
}

#[test]
fn a_replay_that_a_kill_left_beside_its_place_is_recovered_if_it_is_whole() {
    for missing in [0, 9] {
        let folder = TempDir::new().unwrap();
        finish(&mut window(&folder), &game(1));
        let (path, left) = (folder.path().join(REPLAY), "replays/.0000000000000001.aB3dE9.tmp");
        let bytes = fs::read(&path).unwrap();
        fs::write(folder.path().join(left), &bytes[..bytes.len() - missing]).unwrap();
        fs::remove_file(&path).unwrap();
        let (mut store, is_whole) = (window(&folder), missing == 0);
        assert_eq!(store.read_replay(1), is_whole.then(|| game(1)));
        store.flush();
        assert_eq!((path.exists(), problems(&mut store)), (is_whole, vec![]));
    }
}

#[test]
fn the_disk_ends_up_with_the_last_change_to_each_file_and_nothing_else() {
    let folder = TempDir::new().unwrap();
    let mut store = window(&folder);
    for elapsed_ms in 0..50 {
        store.save_game(&Record { elapsed_ms, ..unfinished(1) });
        store.save_game(&Record { elapsed_ms, ..unfinished(2) });
        store.discard_saved(1 + u64::from(elapsed_ms % 2));
    }
    drop(store);
    assert_eq!(fs::read_dir(folder.path().join("saved")).unwrap().count(), 1);
    assert_eq!(window(&folder).saved_games(), [Record { elapsed_ms: 49, ..unfinished(1) }]);
}

#[test]
fn a_write_that_fails_in_the_background_is_told_and_retried() {
    let folder = TempDir::new().unwrap();
    // Only the last step, the rename, is refused by a folder in the file's place.
    let place = folder.path().join("marks/log");
    fs::create_dir_all(&place).unwrap();
    let mut backend = crate::storage::backend::open(Some(folder.path()));
    backend.write("marks/log", b"new").unwrap();
    assert_eq!(backend.read("marks/log", 0, 9).unwrap(), b"new");
    let mut store = Store::on(backend);
    store.flush();
    assert_eq!((store.has_unsaved(), problems(&mut store)), (true, vec![ProblemKind::CannotSave]));
    fs::remove_dir(&place).unwrap();
    store.flush();
    assert_eq!((store.has_unsaved(), fs::read(place).unwrap()), (false, b"new".to_vec()));
}

#[test]
fn finishing_again_mends_a_missing_replay_and_says_what_is_stored() {
    let site = Site::default();
    let finished = |record: &Record| site.tab().finish(record, &Metrics::of(record));
    for (room, games) in [(0, 0), (150, 1)] {
        site.limit(room);
        assert_eq!((finished(&game(1)), ids(&mut site.tab()).len()), (false, games));
    }
    site.limit(10_000);
    assert!(!finished(&unfinished(1)), "half of the game is not its replay");
    assert!(finished(&game(1)));
    assert_eq!((ids(&mut site.tab()), site.tab().read_replay(1)), (vec![1], Some(game(1))));
}
