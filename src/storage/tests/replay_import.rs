use super::*;
use crate::calendar::now_ms;
use crate::formats::write_file;
use crate::storage::ReplayImport;

const DATE: u64 = 1_634_400_384_000;

fn played(elapsed_ms: u32) -> Record {
    let mut record = Record { started_at_ms: DATE, elapsed_ms, ..game(1) };
    record.moves[4].at_ms = elapsed_ms;
    record
}

fn import(store: &mut Store, games: &[(&str, &Record)], modified_ms: Option<u64>) -> ReplayImport {
    let mut import = ReplayImport::default();
    for (extension, record) in games {
        let bytes = write_file(extension, record).unwrap();
        import.add(store, &format!("a.{extension}"), &bytes, modified_ms);
    }
    import
}

#[test]
fn a_game_is_imported_once_whatever_its_format_and_a_backup_keeps_its_marks() {
    let (own, foreign) = (Record { paused: true, ..played(5000) }, played(2000));
    on_both(|open| {
        finish(&mut open(), &own);
        let files = [("evf", &foreign), ("rawvf", &foreign), ("evf", &played(2010)), ("evf", &own)];
        let report = import(&mut open(), &files, Some(1)).report();
        assert_eq!(report, "Games imported: 1. Already here: 3.");
        assert_eq!(import(&mut open(), &files, None).duplicates, 4);

        let mut copy = Site::default().tab();
        copy.import_backup(&open().backup().bytes).unwrap();
        let mut games = copy.history().to_vec();
        games.sort_by_key(|game| game.metrics.time_ms);
        let [foreign, own] = games[..] else { panic!("there are two games") };
        assert_eq!((own.origin, own.paused), (Origin::Fresh, true));
        assert_eq!((foreign.origin, foreign.paused), (Origin::Imported, false));
        assert!(foreign.started_at_ms == DATE && foreign.category() != own.category());
        assert_eq!(copy.read_replay(foreign.id).unwrap().origin, Origin::Imported);
        assert!(copy.read_replay(own.id).unwrap().paused);
    });
}

#[test]
fn only_an_unaided_game_on_an_unknown_board_sets_an_imported_record() {
    let known = Record { origin: Origin::Repeated, ..played(2000) };
    let aided = Record { aided: true, ..played(2000) };
    let unknown = Record { origin: Origin::ImportedUnknown, ..played(2000) };
    for (record, stands) in [(played(2000), true), (known, false), (aided, false), (unknown, false)]
    {
        let site = Site::default();
        import(&mut site.tab(), &[("evf", &record)], None);
        let entry = site.tab().history()[0];
        assert!(entry.category().imported);
        assert_eq!([entry.counts(), entry.sets_records()], [stands; 2]);
    }
}

#[test]
fn a_missing_or_impossible_date_gives_way_to_the_files_and_then_to_the_present() {
    let before = now_ms();
    for started_at_ms in [0, 2 * before] {
        let date = |modified_ms| {
            let mut store = Site::default().tab();
            import(&mut store, &[("evf", &Record { started_at_ms, ..played(2000) })], modified_ms);
            store.history()[0].started_at_ms
        };
        assert_eq!(date(Some(DATE)), DATE);
        assert!(date(None) >= before && date(None) <= now_ms());
    }
}

#[test]
fn each_refused_file_is_named_with_its_cause() {
    let mut store = Site::default().tab();
    let only_a_flag = Record { moves: game(1).moves[1..2].to_vec(), ..game(1) };
    let mut import = import(&mut store, &[("evf", &only_a_flag), ("mbf", &game(1))], None);
    import.add(&mut store, "cut.evf", &[4, 0], None);
    (0..4).for_each(|_| import.add(&mut store, "b.txt", b"*.\n.x?", None));
    assert_eq!(import.report(), "Games imported: 0. Already here: 0. Files refused: 7.");
    let foreign = "it is not a Minesweeper backup or a replay (EVF, AVF, RMV, MVF, RAWVF)";
    let lines = format!(
        "a.evf: no cell is opened in it, so there is no game to import\na.mbf: {foreign}\n\
         cut.evf: the file is cut short in its header\nb.txt: {foreign}\nb.txt: {foreign}\n\
         And others: 2."
    );
    assert_eq!(import.refusals().unwrap(), lines.as_str());
    assert!(store.history().is_empty());
}

fn ten_games() -> Vec<Record> {
    (0..10).map(|number| played(2000 + 100 * number)).collect()
}

fn import_all(store: &mut Store, games: &[Record]) -> ReplayImport {
    import(store, &Vec::from_iter(games.iter().map(|game| ("evf", game))), None)
}

fn whole_games(store: &mut Store) -> usize {
    ids(store).into_iter().filter(|&id| store.has_replay(id)).count()
}

#[test]
fn the_totals_are_those_stored_and_a_retry_adds_the_rest_wherever_the_room_ran_out() {
    for quota in (0..700).step_by(25) {
        let site = Site::default();
        site.limit(quota);
        let first = import_all(&mut site.tab(), &ten_games());
        assert_eq!(first.added, site.tab().history().len(), "{quota}");
        // A game with an entry and no replay is in both counts.
        assert!(first.unsaved > 0 && matches!(first.added + first.unsaved, 10 | 11), "{quota}");
        site.limit(usize::MAX);
        let second = import_all(&mut site.tab(), &ten_games());
        assert_eq!((second.added, second.duplicates), (10 - first.added, first.added));
        assert_eq!((second.unsaved, whole_games(&mut site.tab())), (0, 10));
    }
}

#[test]
fn a_retry_puts_back_a_lost_replay_or_a_lost_entry() {
    for (lost, report) in [
        ("replays", "Games imported: 0. Already here: 10. Missing replays put back: 10."),
        ("history", "Games imported: 10. Already here: 0."),
    ] {
        let folder = TempDir::new().unwrap();
        import_all(&mut window(&folder), &ten_games());
        std::fs::remove_dir_all(folder.path().join(lost)).unwrap();
        assert_eq!(import_all(&mut window(&folder), &ten_games()).report(), report);
        assert_eq!(whole_games(&mut window(&folder)), 10);
    }
}

#[test]
fn an_import_that_was_stored_without_a_zone_keeps_the_date_of_its_file() {
    let evening =
        Entry { started_at_ms: DATE, utc_offset: None, origin: Origin::Imported, ..entry() };
    crate::calendar::set_clock(DATE, 14 * 60);
    assert_eq!(crate::calendar::date(evening.day()).to_string(), "2021-10-16");
}
