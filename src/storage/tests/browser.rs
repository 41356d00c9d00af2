use super::*;

fn with_path(id: u64, points: u32) -> Record {
    Record { path: (0..points).map(|at_ms| PathPoint { at_ms, x: 0, y: 0 }).collect(), ..game(id) }
}

#[test]
fn a_full_quota_costs_no_stored_replay_and_is_told() {
    let site = Site::default();
    site.limit(20_000);
    let mut store = site.tab();
    let stored =
        (0..100).map(|id| with_path(id, 200)).map(|it| store.finish(&it, &Metrics::of(&it)));
    let kept = stored.filter(|&stored| stored).count() as u64;
    assert!((5..100).contains(&kept));
    assert!((0..kept).all(|id| site.tab().read_replay(id) == Some(with_path(id, 200))));
    assert_eq!((store.has_unsaved(), problems(&mut store)), (true, vec![ProblemKind::CannotSave]));
    site.limit(1_000_000);
    store.retry();
    assert!((0..100).all(|id| site.tab().has_replay(id)) && ids(&mut site.tab()).len() == 100);
}

#[test]
fn only_the_replay_that_is_wanted_is_read_and_playing_waits_for_none() {
    let site = Site::default();
    (1..=3).for_each(|id| finish(&mut site.tab(), &game(id)));
    let mut store = site.tab();
    store.save_game(&unfinished(4));
    assert_eq!((store.saved_games().len(), store.history().len()), (1, 3));
    finish(&mut store, &game(4));
    let mut reading = solver::Job::new(store.replay(2));
    drop(store);
    assert_eq!([reading.step(), reading.step()], [None, Some(Some(game(2)))]);
    assert_eq!(*site.fetched.lock().unwrap(), ["minesweeper/replays/0000000000000002"]);
}

#[test]
fn a_replay_that_can_never_fit_displaces_nothing() {
    let site = Site::default();
    site.limit(5000);
    let mut store = site.tab();
    finish(&mut store, &game(1));
    finish(&mut store, &with_path(2, 5000));
    assert_eq!(problems(&mut store), [ProblemKind::CannotSave]);
    assert_eq!((ids(&mut site.tab()), site.tab().read_replay(1)), (vec![1, 2], Some(game(1))));
}

#[test]
fn a_full_store_says_so_once_and_catches_up() {
    let site = Site::default();
    site.limit(1000);
    let mut store = site.tab();
    (0..30).for_each(|id| finish(&mut store, &game(id)));
    assert_eq!((ids(&mut store).len(), problems(&mut store)), (30, vec![ProblemKind::CannotSave]));
    assert!(site.tab().has_replay(0));
    assert!(ids(&mut site.tab()).len() < 30);
    site.limit(100_000);
    finish(&mut store, &game(30));
    assert_eq!(ids(&mut site.tab()).len(), 31);
}

#[test]
fn a_replay_that_cannot_be_read_is_told_and_left_alone() {
    for (line, kind) in [(newer_line(), ProblemKind::Newer), ("x".into(), ProblemKind::Damaged)] {
        let (mut site, key) = (Site::default(), "minesweeper/replays/0000000000000063");
        site.set(key, &line).unwrap();
        let mut store = site.tab();
        assert_eq!((store.read_replay(0x63), problems(&mut store)), (None, vec![kind]));
        assert_eq!(store.backup().shortfall, Some(crate::storage::Shortfall::Unread));
        assert_eq!(site.item(key), Some(line));
    }
}

#[test]
fn what_goes_wrong_in_the_background_is_told() {
    let site = Site::default();
    let mut store = site.tab();
    assert!(!store.may_be_evicted() && !store.has_unsaved());
    *site.status.lock().unwrap() = BackendStatus {
        failure: Some("full".into()),
        replays_unavailable: true,
        may_be_evicted: true,
    };
    assert!(store.may_be_evicted() && store.has_unsaved());
    assert_eq!(problems(&mut store), [ProblemKind::CannotSave]);
    assert_eq!(store.backup().shortfall, Some(crate::storage::Shortfall::Unread));
    store.retry();
    assert!(!store.has_unsaved());
}

#[test]
fn a_board_that_the_first_release_was_handed_is_known_without_its_fingerprint() {
    use crate::storage::format::{Event, Snapshot, seal};
    for (origin, is_known) in [(Origin::Code, true), (Origin::Fresh, false)] {
        let (mut store, record) = (Site::default().tab(), Record { origin, ..game(1) });
        let entry = Entry { origin, fingerprint: None, ..entry() };
        store.files.append("history", &seal(&Event::Finished(entry)));
        store.files.put("replays/0000000000000001", &Snapshot::new(0, &record));
        assert_eq!(store.has_played(&record.layout), is_known);
        assert!(!store.has_played(&Layout::drawn("*.. *..")));
    }
}
