//! Version 1 as it was first written. Every release must read these files, so never regenerate them.

use std::fs;

use super::*;
use crate::config::{Config, Overrides};
use crate::rules::{Bbbv, FirstClick, Logic, Outcome, Win};
use crate::storage::Entry;

const BACKUP: &str = include_str!("v1.msbackup");

const METRICS: Metrics = Metrics {
    outcome: Some(Outcome::Won),
    time_ms: 1234,
    bbbv: Bbbv { solved: 1, total: 2 },
    openings: 3,
    islands: 4,
    zini: 5,
    left: 6,
    right: 7,
    chords: 8,
};

/// Between them they have every origin, choice and outcome, and each switch alone.
fn games() -> Vec<(Record, Metrics)> {
    use Origin::*;
    let origins = [Fresh, Seeded, Repeated, Loaded, Code, Daily(20_812), Practice];
    let variant = |(index, origin): (usize, Origin)| {
        let rules = Rules {
            first_click: [FirstClick::Safe, FirstClick::Opening, FirstClick::Any][index % 3],
            win: [Win::Either, Win::Reveal, Win::Flags][index % 3],
            logic: [Logic::Single, Logic::Pairs, Logic::Hard, Logic::Any][index % 4],
            question_marks: index == 0,
            click_chords: index == 1,
            no_enclosed_mines: index == 2,
            open_neighbours: index == 3,
            cheat: index == 4,
            no_guess: index == 5,
            ..Rules::default()
        };
        let outcome = [Some(Outcome::Won), Some(Outcome::Lost), None][index % 3];
        let record = Record { rules, origin, aided: index == 6, ..game(index as u64) };
        (record, Metrics { outcome, ..METRICS })
    };
    origins.into_iter().enumerate().map(variant).collect()
}

fn config() -> Config {
    let mut config = Config::built_in();
    config.preferences.cell_size = 32;
    config
}

fn settings() -> Overrides {
    Overrides {
        cell_size: Some(20),
        first_click: Some(FirstClick::Safe),
        win: Some(Win::Either),
        logic: Some(Logic::Pairs),
        no_guess: Some(true),
        ..Overrides::default()
    }
}

fn assert_holds_everything(store: &mut Store) {
    let entry = |(record, metrics): &(Record, Metrics)| Entry {
        luck: (record.id == 0).then_some(LUCK),
        fingerprint: None,
        ..Entry::new(record, *metrics)
    };
    assert_eq!(store.history(), Vec::from_iter(games().iter().map(entry)));
    for (record, _) in games() {
        assert_eq!(store.read_replay(record.id), Some(record));
    }
    assert_eq!(store.saved_games().pop(), Some(unfinished(10)));
    assert_eq!(store.load_settings(Some(&config())), settings());
    assert_eq!((store.marks(), problems(store)), (["lesson".into()].into(), vec![]));
}

#[test]
fn a_version_1_backup_is_read() {
    on_both(|open| {
        open().import_backup(BACKUP.as_bytes()).unwrap();
        assert_holds_everything(&mut open());
    });
}

#[test]
fn a_version_1_folder_and_site_are_read() {
    let (folder, mut site) = (TempDir::new().unwrap(), Site::default());
    for file in include_str!("v1.files").split("== ").skip(1) {
        let (key, text) = file.split_once('\n').unwrap();
        let path = folder.path().join(key.trim());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
        site.set(&format!("minesweeper/{}", key.trim()), text).unwrap();
    }
    assert_holds_everything(&mut window(&folder));
    assert_holds_everything(&mut site.tab());
}
