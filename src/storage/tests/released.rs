//! What each release stored, written by its own build and kept beside the project.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::*;
use crate::config;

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

/// How many lines a backup has of each kind.
fn kinds_in(backup: &[u8]) -> BTreeMap<String, usize> {
    let mut kinds = BTreeMap::new();
    for line in str::from_utf8(backup).unwrap().lines() {
        *kinds.entry(line.split(' ').next().unwrap().to_owned()).or_default() += 1;
    }
    kinds
}

fn assert_whole(store: &mut Store, games: usize) {
    let entries = store.history().to_vec();
    assert_eq!(entries.len(), games);
    for entry in entries {
        assert_eq!(Metrics::of(&store.read_replay(entry.id).unwrap()), entry.metrics);
    }
    let [saved] = &store.saved_games()[..] else { panic!("one game is saved") };
    assert!(saved.is_ordinary() && saved.game().outcome().is_none());
    assert!(!store.has_played(&Layout::drawn(&"*........ ".repeat(9))));
    assert_eq!((store.backup().shortfall, problems(store)), (None, vec![]));
}

#[test]
#[ignore = "needs ../shared/released"]
fn released_folders_backups_and_configs_open_whole() {
    for release in releases() {
        let config = config::load(&release.join("config.ron")).config.unwrap();
        let games = fs::read_to_string(release.join("stats.jsonl")).unwrap().lines().count();
        let backup = fs::read(release.join("all.msbackup")).unwrap();
        let folder = copy_of(&release.join("data"));
        let mut original = window(&folder);
        assert_eq!(!original.drawings().is_empty(), release.join("data/analysis").exists());
        for entry in original.history().to_vec() {
            let layout = original.read_replay(entry.id).unwrap().layout;
            assert!(original.has_played(&layout));
        }
        let assert_as_backed_up = |store: &mut Store| {
            assert_whole(store, games);
            assert_eq!(store.load_settings(Some(&config)).muted, Some(true));
            assert_eq!(store.history(), window(&folder).history());
            let mut kinds = kinds_in(&store.backup().bytes);
            // No release put it in its backup.
            kinds.remove("drawing");
            assert_eq!(kinds, kinds_in(&backup));
        };
        assert_as_backed_up(&mut original);
        on_both(|open| {
            assert_eq!(open().import_backup(&backup).unwrap().shortfall, None);
            assert_as_backed_up(&mut open());
        });
    }
}

#[test]
#[ignore = "needs ../shared/released"]
fn released_sites_open_whole() {
    for release in releases() {
        let mut items = BTreeMap::<String, String>::new();
        for path in ["local-storage.json", "indexed-db.json"].map(|name| release.join(name)) {
            // The first release had no database.
            if path.exists() {
                items.append(&mut serde_json::from_slice(&fs::read(path).unwrap()).unwrap());
            }
        }
        let site = Site::default();
        site.items.lock().unwrap().clone_from(&items);
        let mut store = site.tab();
        assert_whole(&mut store, 1);
        assert!(store.history()[0].won() && store.history()[0].luck.is_some());
        let config = config::load(&release.join("config.ron")).config.unwrap();
        let was_muted = items.contains_key("minesweeper/settings/muted").then_some(true);
        assert_eq!(store.load_settings(Some(&config)).muted, was_muted);
        assert_eq!(*site.items.lock().unwrap(), items);
    }
}
