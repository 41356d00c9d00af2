//! What each release stored, written by its own build and kept beside the project.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::*;
use crate::config::{self, Config};

fn releases() -> Vec<PathBuf> {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/released");
    let folder = env::var_os("MINESWEEPER_RELEASED").map_or(beside, PathBuf::from);
    let listed = fs::read_dir(&folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let paths = listed.map(|entry| entry.unwrap().path());
    let releases: Vec<_> = paths.filter(|path| path.is_dir()).collect();
    assert!(!releases.is_empty(), "{folder:?} holds no release");
    releases
}

/// Opening may change a data folder, so the tests use a copy.
fn copy_of(data: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for folder in fs::read_dir(data).unwrap().map(Result::unwrap) {
        let target = copy.path().join(folder.file_name());
        fs::create_dir(&target).unwrap();
        for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
            fs::write(target.join(file.file_name()), fs::read(file.path()).unwrap()).unwrap();
        }
    }
    copy
}

fn assert_whole(store: &mut Store, config: &Config, games: usize) {
    let entries = store.history().to_vec();
    assert_eq!(entries.len(), games);
    for entry in entries {
        let replay = store.replay(entry.id).unwrap();
        assert_eq!(Metrics::of(&replay), entry.metrics);
        assert!(entry.luck.is_some() && store.has_played(&replay.layout));
    }
    let [saved] = &store.saved_games()[..] else { panic!("one game is saved") };
    assert!(saved.is_ordinary() && saved.game().outcome().is_none());
    assert!(!store.has_played(&Layout::drawn(&"*........ ".repeat(9))));
    assert_eq!((store.load_settings(Some(config)).muted, problems(store)), (Some(true), vec![]));
}

#[test]
#[ignore = "needs ../shared/released"]
fn released_folders_backups_configs_and_sites_open_whole() {
    for release in releases() {
        let read = |name| fs::read_to_string(release.join(name)).unwrap();
        let config = config::load(&release.join("config.ron")).config.unwrap();
        let games = read("stats.jsonl").lines().count();
        let folder = copy_of(&release.join("data"));
        assert_whole(&mut window(&folder), &config, games);
        on_both(|open| {
            open().import_backup(read("all.msbackup").as_bytes()).unwrap();
            assert_whole(&mut open(), &config, games);
        });
        let site = Site::default();
        *site.items.lock().unwrap() = serde_json::from_str(&read("local-storage.json")).unwrap();
        let games = site.keys().iter().filter(|key| key.contains("/replays/")).count();
        assert_whole(&mut site.tab(), &config, games);
    }
}
