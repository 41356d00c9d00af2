use std::fs;

use super::ProblemKind::{CannotSave, Damaged, Newer};
use super::*;
use crate::config::{Config, Overrides};

fn folder_with_games(count: u64) -> TempDir {
    let folder = TempDir::new().unwrap();
    (1..=count).for_each(|id| finish(&mut window(&folder), &game(id)));
    folder
}

fn set_aside(folder: &TempDir) -> Vec<Vec<u8>> {
    let files = fs::read_dir(folder.path().join("damaged")).unwrap();
    files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect()
}

#[test]
fn a_write_torn_at_any_byte_costs_no_other_game() {
    let whole = fs::read(folder_with_games(2).path().join("history/log")).unwrap();
    for length in whole.len() / 2 + 1..whole.len() - 1 {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("history")).unwrap();
        fs::write(folder.path().join("history/log"), &whole[..length]).unwrap();
        let mut store = window(&folder);
        assert_eq!((ids(&mut store), problems(&mut store)), (vec![1], vec![Damaged]));
        finish(&mut window(&folder), &game(3));
        assert_eq!((ids(&mut store), problems(&mut store)), (vec![1, 3], vec![]));
    }
}

#[test]
fn damage_in_the_history_is_set_aside_and_told_once() {
    let folder = folder_with_games(3);
    let path = folder.path().join("history/log");
    let mut bytes = fs::read(&path).unwrap();
    let line = bytes.len() / 3;
    // Without its checksum this would pass for a newer version.
    bytes[line] = b'7';
    fs::write(&path, &bytes).unwrap();
    for told in [vec![Damaged], vec![]] {
        let mut store = window(&folder);
        assert_eq!((ids(&mut store), problems(&mut store)), (vec![1, 3], told));
    }
    finish(&mut window(&folder), &game(4));
    assert_eq!(set_aside(&folder), [&bytes[line..2 * line - 1]]);
    assert!(fs::read(&path).unwrap().starts_with(&bytes));
}

#[test]
fn a_damaged_file_is_set_aside_before_its_place_is_reused() {
    let (folder, config) = (folder_with_games(1), Config::built_in());
    let chosen = Overrides { cheat: Some(true), cell_size: Some(20), ..Overrides::default() };
    window(&folder).save_settings(&chosen, Some(&config));
    window(&folder).save_game(&unfinished(2));
    for key in ["settings/cheat", "saved/0000000000000002", "replays/0000000000000001"] {
        fs::write(folder.path().join(key), b"\xff\0").unwrap();
    }
    let mut store = window(&folder);
    store.save_game(&unfinished(2));
    assert_eq!(store.load_settings(Some(&config)), Overrides { cheat: None, ..chosen });
    assert_eq!((store.read_replay(1), store.saved_games().pop()), (None, Some(unfinished(2))));
    assert_eq!((problems(&mut store), ids(&mut store)), (vec![Damaged; 3], vec![1]));
    store.flush();
    assert_eq!(set_aside(&folder), [b"\xff\0"; 3]);
}

#[test]
fn data_from_a_newer_version_is_left_alone() {
    let (folder, config) = (TempDir::new().unwrap(), Config::built_in());
    let keys = ["history/log", "settings/cheat", "saved/0000000000000001"];
    let paths = keys.map(|key| folder.path().join(key));
    for path in &paths {
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(path, newer_line()).unwrap();
    }
    let mut store = window(&folder);
    assert_eq!(
        (store.load_settings(Some(&config)), store.saved_games().pop()),
        (Overrides::default(), None)
    );
    store.save_settings(&Overrides { cheat: Some(true), ..Overrides::default() }, Some(&config));
    store.save_game(&unfinished(1));
    finish(&mut store, &game(1));
    assert_eq!((ids(&mut window(&folder)), problems(&mut store)), (vec![1], vec![Newer]));
    assert!(paths.iter().all(|path| fs::read_to_string(path).unwrap().starts_with(&newer_line())));
    assert!(!folder.path().join("damaged").exists());
}

#[test]
fn play_goes_on_where_nothing_can_be_written_and_is_stored_later() {
    let folder = TempDir::new().unwrap();
    // A file in the way refuses even the superuser, as permissions would not.
    let (blocker, data) = (folder.path().join("file"), folder.path().join("file/data"));
    fs::write(&blocker, "").unwrap();
    let mut store = Store::open(Some(&data));
    store.save_settings(
        &Overrides { cheat: Some(true), ..Default::default() },
        Some(&Config::built_in()),
    );
    store.save_game(&unfinished(1));
    finish(&mut store, &game(1));
    store.add_mark("lesson");
    assert_eq!(
        (ids(&mut store), store.read_replay(1), store.marks().len()),
        (vec![1], Some(game(1)), 1)
    );
    assert_eq!(problems(&mut store), [CannotSave]);

    fs::remove_file(blocker).unwrap();
    finish(&mut store, &game(2));
    assert_eq!(ids(&mut Store::open(Some(&data))), [1, 2]);
}

#[test]
fn all_that_a_full_store_refused_is_written_by_a_retry_or_on_exit() {
    let config = Config::built_in();
    let chosen = Overrides { cheat: Some(true), ..Overrides::default() };
    for by_exit in [false, true] {
        let site = Site::default();
        site.limit(0);
        let mut store = site.tab();
        store.save_settings(&Overrides { cell_size: Some(20), ..chosen.clone() }, Some(&config));
        store.save_settings(&chosen, Some(&config));
        (1..=3).for_each(|id| store.save_game(&unfinished(id)));
        (1..=2).for_each(|id| finish(&mut store, &game(id)));
        store.add_mark("lesson");
        store.retry();
        assert!(store.has_unsaved() && site.keys("").is_empty());

        site.limit(100_000);
        if by_exit {
            drop(store);
        } else {
            store.retry();
            assert!(!store.has_unsaved());
        }
        let mut later = site.tab();
        assert_eq!((ids(&mut later), later.saved_games()), (vec![1, 2], vec![unfinished(3)]));
        assert!((1..=2).all(|id| later.read_replay(id) == Some(game(id))));
        assert_eq!((later.load_settings(Some(&config)), later.marks().len()), (chosen.clone(), 1));
    }
}
