use super::*;
use crate::config::{Config, Overrides};
use crate::storage::Imported;
use crate::storage::backup::BackupError;
use crate::storage::format::{Json, seal};

fn backup_of(games: &[u64]) -> Vec<u8> {
    let mut store = Site::default().tab();
    games.iter().for_each(|&id| finish(&mut store, &game(id)));
    store.export_backup()
}

#[test]
fn everything_goes_from_the_web_to_a_folder_and_back_without_duplicates() {
    let (folder, site, config) = (TempDir::new().unwrap(), Site::default(), Config::built_in());
    let (mut web, mut native) = (site.tab(), window(&folder));
    let chosen = Overrides { cell_size: Some(20), cheat: Some(true), ..Overrides::default() };
    web.save_settings(&chosen, &config);
    native.save_settings(&Overrides { cell_size: Some(40), ..Overrides::default() }, &config);
    [1, 2].into_iter().for_each(|id| finish(&mut web, &game(id)));
    [2, 3].into_iter().for_each(|id| finish(&mut native, &game(id)));
    web.annotate(2, LUCK);
    web.add_mark("lesson");
    web.save_game(&unfinished(4));

    assert_eq!(native.import_backup(&web.export_backup()), Ok(Imported { games: 1, known: 1 }));
    assert_eq!(native.import_backup(&web.export_backup()), Ok(Imported { games: 0, known: 2 }));
    assert_eq!(web.import_backup(&native.export_backup()), Ok(Imported { games: 1, known: 2 }));
    for (mut store, cell_size) in [(site.tab(), Some(20)), (window(&folder), Some(40))] {
        assert_eq!((ids(&mut store), store.history()[1].luck), (vec![1, 2, 3], Some(LUCK)));
        assert!((1..=3).all(|id| store.replay(id) == Some(game(id))));
        assert_eq!((store.saved_games().pop(), store.marks().len()), (Some(unfinished(4)), 1));
        assert_eq!(store.load_settings(&config), Overrides { cell_size, ..chosen.clone() });
    }
    assert_eq!((problems(&mut web), problems(&mut native)), (vec![], vec![]));
}

#[test]
fn a_backup_cut_anywhere_is_refused_or_told() {
    let backup = backup_of(&[1, 2]);
    for length in 0..backup.len() - 1 {
        let mut store = Site::default().tab();
        let refused = store.import_backup(&backup[..length]).is_err();
        assert!(refused || problems(&mut store) == [ProblemKind::Damaged], "{length}");
    }
}

#[test]
fn other_files_and_newer_backups_are_refused() {
    let mut store = Site::default().tab();
    assert_eq!(store.import_backup(b"\x89PNG\r\n"), Err(BackupError::NotABackup));
    let newer = format!("minesweeper-backup {}", newer_line());
    assert_eq!(store.import_backup(newer.as_bytes()), Err(BackupError::Newer));
}

#[test]
fn a_setting_s_name_cannot_leave_its_folder() {
    let folder = TempDir::new().unwrap();
    let setting = seal(&Json(serde_json::json!(["../outside", {"value": 1, "over": 2}])));
    let backup = [backup_of(&[]), format!("setting {setting}").into()].concat();
    assert_eq!(window(&folder).import_backup(&backup), Ok(Imported::default()));
    assert!(!folder.path().join("outside").exists());
}

#[test]
fn a_small_store_takes_every_record_and_the_newest_replays_or_nothing() {
    let backup = backup_of(&Vec::from_iter(0..50));
    let site = Site::default();
    site.limit(1000);
    let mut store = site.tab();
    assert_eq!(store.import_backup(&backup), Err(BackupError::CannotSave));
    finish(&mut store, &game(50));
    assert_eq!(ids(&mut site.tab()), [50]);
    site.limit(5000);
    assert_eq!(store.import_backup(&backup), Ok(Imported { games: 50, known: 0 }));
    assert_eq!((store.replay(0), store.replay(49)), (None, Some(game(49))));
}
