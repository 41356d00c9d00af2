use std::{fs, thread};

use super::*;
use crate::config::{Config, Overrides};

#[test]
fn opening_and_reading_an_empty_store_leave_no_trace() {
    fn is_shareable(_: &(impl Send + Sync)) {}
    let folder = TempDir::new().unwrap();
    let mut store = window(&folder);
    is_shareable(&store);
    assert_eq!(store.load_settings(Some(&Config::built_in())), Overrides::default());
    assert_eq!(
        (store.saved_games().pop(), ids(&mut store), problems(&mut store)),
        (None, vec![], vec![])
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn a_game_in_play_comes_back_until_it_is_finished() {
    on_both(|open| {
        open().save_game(&unfinished(1));
        let mut store = open();
        assert_eq!(store.saved_games().pop(), Some(unfinished(1)));
        finish(&mut store, &game(1));
        assert_eq!((open().saved_games().pop(), open().read_replay(1)), (None, Some(game(1))));
        // A second window had continued it too.
        open().save_game(&unfinished(1));
        assert_eq!(open().saved_games().pop(), None);
    });
}

#[test]
fn a_crash_between_entry_and_replay_offers_no_finished_game() {
    let folder = TempDir::new().unwrap();
    finish(&mut window(&folder), &game(1));
    fs::remove_dir_all(folder.path().join("replays")).unwrap();
    window(&folder).save_game(&unfinished(1));
    assert_eq!((window(&folder).saved_games().pop(), ids(&mut window(&folder))), (None, vec![1]));
}

#[test]
fn a_save_displaces_no_other_game() {
    on_both(|open| {
        let (mut one, mut other) = (open(), open());
        one.save_game(&unfinished(1));
        other.save_game(&unfinished(2));
        one.save_game(&unfinished(3));
        let mut later = open();
        for id in [3, 2, 1] {
            assert_eq!(later.saved_games().pop(), Some(unfinished(id)));
            later.discard_saved(id);
        }
        assert_eq!(later.saved_games().pop(), None);
    });
}

#[test]
fn two_windows_see_each_others_games_luck_and_marks() {
    on_both(|open| {
        let (mut one, mut other) = (open(), open());
        finish(&mut one, &game(2));
        assert_eq!(ids(&mut other), [2]);
        finish(&mut other, &game(1));
        finish(&mut one, &game(3));
        finish(&mut one, &game(1));
        other.annotate(2, LUCK);
        one.add_mark("one\nline");
        other.add_mark("два");
        for store in [&mut one, &mut other, &mut open()] {
            let luck: Vec<_> = store.history().iter().map(|it| (it.id, it.luck)).collect();
            assert_eq!(luck, [(1, None), (2, Some(LUCK)), (3, None)]);
            assert_eq!(store.marks(), ["one\nline".into(), "два".into()].into());
            assert_eq!(problems(store), []);
        }
    });
}

#[test]
fn windows_writing_at_the_same_moment_lose_nothing() {
    let (folder, site) = (TempDir::new().unwrap(), Site::default());
    let opens: [&(dyn Fn() -> Store + Sync); 2] = [&|| window(&folder), &|| site.tab()];
    for open in opens {
        thread::scope(|scope| {
            for first in [0, 50, 100, 150] {
                scope.spawn(move || {
                    let mut store = open();
                    for id in first..first + 50 {
                        store.save_game(&unfinished(id));
                        finish(&mut store, &game(id));
                        store.history();
                    }
                    assert_eq!(problems(&mut store), []);
                });
            }
        });
        assert_eq!(ids(&mut open()), Vec::from_iter(0..200));
    }
}

#[test]
fn two_windows_changing_different_settings_keep_both() {
    on_both(|open| {
        let config = Config::built_in();
        let start = Overrides { cell_size: Some(20), cheat: Some(true), ..Overrides::default() };
        open().save_settings(&start, Some(&config));
        let (mut one, mut other) = (open(), open());
        let (first, second) =
            (one.load_settings(Some(&config)), other.load_settings(Some(&config)));
        one.save_settings(&Overrides { cell_size: Some(40), cheat: None, ..first }, Some(&config));
        other.save_settings(&Overrides { animation: Some(false), ..second }, Some(&config));
        let both = Overrides { cell_size: Some(40), animation: Some(false), ..Default::default() };
        assert_eq!(open().load_settings(Some(&config)), both);
    });
}

#[test]
fn an_edit_to_the_config_drops_that_choice_for_good() {
    on_both(|open| {
        let (config, mut edited) = (Config::built_in(), Config::built_in());
        edited.preferences.cell_size = 77;
        let theme = Overrides { theme: Some("light".into()), ..Overrides::default() };
        let chosen = Overrides { cell_size: Some(20), ..Overrides::default() }.over(&theme);
        open().save_settings(&chosen, Some(&config));
        assert_eq!(open().load_settings(Some(&config)), chosen);
        assert_eq!(open().load_settings(Some(&edited)), theme);
        assert_eq!(open().load_settings(Some(&config)), theme);
    });
}

#[test]
fn only_changed_settings_are_stored_and_unknown_ones_survive() {
    let (folder, config) = (TempDir::new().unwrap(), Config::built_in());
    let settings = folder.path().join("settings");
    window(&folder)
        .save_settings(&Overrides { cheat: Some(true), ..Default::default() }, Some(&config));
    assert_eq!(fs::read_dir(&settings).unwrap().count(), 1);
    fs::rename(settings.join("cheat"), settings.join("telepathy")).unwrap();
    let mut store = window(&folder);
    let loaded = store.load_settings(Some(&config));
    store.save_settings(&loaded, Some(&config));
    assert!(settings.join("telepathy").exists() && loaded == Overrides::default());
}

#[test]
fn the_start_cell_and_a_later_try_at_a_daily_are_stored() {
    let again =
        |game| Record { origin: Origin::DailyAgain(9), start: Some(Cell::new(1, 0)), ..game };
    on_both(|open| {
        open().save_game(&again(unfinished(1)));
        finish(&mut open(), &again(game(2)));
        assert_eq!(open().saved_games(), [again(unfinished(1))]);
        assert_eq!(open().read_replay(2), Some(again(game(2))));
        assert_eq!(open().history()[0].origin, Origin::DailyAgain(9));
    });
}
