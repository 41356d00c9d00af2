use super::*;
use crate::config::{Config, Overrides};
use crate::formats::is_backup;
use crate::storage::format::seal;
use crate::storage::{BackupError, Shortfall};

fn backup_of(games: &[u64]) -> Vec<u8> {
    let mut store = Site::default().tab();
    games.iter().for_each(|&id| finish(&mut store, &game(id)));
    store.backup().bytes
}

#[test]
fn everything_goes_from_the_web_to_a_folder_and_back_without_duplicates() {
    let (folder, site, config) = (TempDir::new().unwrap(), Site::default(), Config::built_in());
    let (mut web, mut native) = (site.tab(), window(&folder));
    let chosen = Overrides { cell_size: Some(20), cheat: Some(true), ..Overrides::default() };
    web.save_settings(&chosen, Some(&config));
    native.save_settings(&Overrides { cell_size: Some(40), ..Overrides::default() }, Some(&config));
    [1, 2].into_iter().for_each(|id| finish(&mut web, &game(id)));
    [2, 3].into_iter().for_each(|id| finish(&mut native, &game(id)));
    web.annotate(2, LUCK);
    web.add_mark("lesson");
    web.save_game(&unfinished(4));

    assert_eq!(
        native.import_backup(&web.backup().bytes),
        Ok(Imported { games: 1, known: 1, shortfall: None })
    );
    assert_eq!(
        native.import_backup(&web.backup().bytes),
        Ok(Imported { games: 0, known: 2, shortfall: None })
    );
    assert_eq!(
        web.import_backup(&native.backup().bytes),
        Ok(Imported { games: 1, known: 2, shortfall: None })
    );
    for (mut store, cell_size) in [(site.tab(), Some(20)), (window(&folder), Some(40))] {
        assert_eq!((ids(&mut store), store.history()[1].luck), (vec![1, 2, 3], Some(LUCK)));
        assert!((1..=3).all(|id| store.read_replay(id) == Some(game(id))));
        assert_eq!((store.saved_games().pop(), store.marks().len()), (Some(unfinished(4)), 1));
        assert_eq!(store.load_settings(Some(&config)), Overrides { cell_size, ..chosen.clone() });
    }
    assert_eq!((problems(&mut web), problems(&mut native)), (vec![], vec![]));
}

#[test]
fn a_backup_cut_anywhere_is_refused_or_told() {
    let backup = backup_of(&[1, 2]);
    for length in 0..backup.len() - 1 {
        let mut store = Site::default().tab();
        let told = store.import_backup(&backup[..length]).map(|imported| imported.shortfall);
        let cut = &backup[..length];
        let expected = if is_backup(cut) {
            Ok(Some(Shortfall::CutShort))
        } else {
            Err(BackupError::NotABackup)
        };
        // The player's own data is not what is damaged.
        assert_eq!((told, problems(&mut store)), (expected, vec![]), "{length}");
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
    let setting = seal(&serde_json::json!(["../outside", {"value": 1, "over": 2}]));
    let backup = [backup_of(&[]), format!("setting {setting}").into()].concat();
    let shortfall = Some(Shortfall::DamagedLines(1));
    assert_eq!(
        window(&folder).import_backup(&backup),
        Ok(Imported { shortfall, ..Imported::default() })
    );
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
    let imported = store.import_backup(&backup);
    let shortfall =
        Some(Shortfall::Unsaved((0..50).filter(|&id| store.read_replay(id).is_none()).count()));
    assert_eq!(imported, Ok(Imported { games: 50, known: 0, shortfall }));
    assert_eq!((store.read_replay(0), store.read_replay(49)), (None, Some(game(49))));
}

#[test]
fn a_backup_is_read_however_an_editor_saved_it() {
    let clean = String::from_utf8(backup_of(&[1, 2])).unwrap();
    for text in [clean.replace('\n', "\r\n"), format!("\n {clean}"), clean] {
        let marked = format!("\u{feff}{text}");
        let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [little, big, marked.into_bytes(), text.into_bytes()] {
            assert!(is_backup(&bytes));
            let imported = Site::default().tab().import_backup(&bytes);
            assert_eq!(imported, Ok(Imported { games: 2, known: 0, shortfall: None }));
        }
    }
}

#[test]
fn a_backup_stays_within_its_limit_by_leaving_out_the_oldest_replays() {
    let mut store = Site::default().tab();
    (1..=3).for_each(|id| finish(&mut store, &game(id)));
    let whole = store.backup().bytes.len();
    assert_eq!(solver::finish(store.export_within(whole)).shortfall, None);
    let backup = solver::finish(store.export_within(whole - 1));
    assert!(backup.bytes.len() < whole && backup.shortfall == Some(Shortfall::ReplaysLeftOut(1)));
    let mut other = Site::default().tab();
    assert_eq!(other.import_backup(&backup.bytes).unwrap().games, 3);
    assert_eq!([1, 2, 3].map(|id| other.read_replay(id).is_some()), [false, true, true]);
}

#[test]
fn the_drawing_is_in_a_backup_and_goes_behind_one_that_is_here() {
    use crate::formats::Diagram;
    let [theirs, ours] = [1, 2].map(|mines| Diagram::hidden(game(1).layout.size(), Some(mines)));
    let mut elsewhere = Site::default().tab();
    elsewhere.save_drawings(vec![theirs.code()]);
    let backup = elsewhere.backup().bytes;
    for (before, count) in [(None, 1), (Some(Diagram::blank()), 1), (Some(ours.clone()), 2)] {
        on_both(|open| {
            open().save_drawings(before.iter().map(Diagram::code).collect());
            assert_eq!(open().import_backup(&backup), Ok(Imported::default()));
            assert_eq!(open().drawings(), [theirs.clone(), ours.clone()][..count]);
        });
    }
}
