use super::*;

fn with_path(id: u64, points: u32) -> Record {
    Record { path: (0..points).map(|at_ms| PathPoint { at_ms, x: 0, y: 0 }).collect(), ..game(id) }
}

#[test]
fn old_replays_give_way_before_any_record() {
    let site = Site::default();
    site.limit(20_000);
    let mut store = site.tab();
    for id in 0..100 {
        store.save_game(&with_path(id, 200));
        finish(&mut store, &with_path(id, 200));
    }
    assert_eq!((ids(&mut site.tab()), problems(&mut store)), (Vec::from_iter(0..100), vec![]));
    let kept: Vec<_> = (0..100).filter(|&id| site.tab().replay(id).is_some()).collect();
    assert!((5..20).contains(&kept.len()));
    assert_eq!(kept, Vec::from_iter(kept[0]..100));
}

#[test]
fn a_replay_that_can_never_fit_displaces_nothing() {
    let site = Site::default();
    site.limit(5000);
    let mut store = site.tab();
    finish(&mut store, &game(1));
    finish(&mut store, &with_path(2, 5000));
    assert_eq!(problems(&mut store), [ProblemKind::CannotSave]);
    assert_eq!((ids(&mut site.tab()), site.tab().replay(1)), (vec![1, 2], Some(game(1))));
}

#[test]
fn a_full_store_says_so_once_and_catches_up() {
    let site = Site::default();
    site.limit(1000);
    let mut store = site.tab();
    (0..30).for_each(|id| finish(&mut store, &game(id)));
    assert_eq!((ids(&mut store).len(), problems(&mut store)), (30, vec![ProblemKind::CannotSave]));
    assert!(site.keys().iter().all(|key| key.starts_with("minesweeper/history/")));
    assert!(ids(&mut site.tab()).len() < 30);
    site.limit(100_000);
    finish(&mut store, &game(30));
    assert_eq!(ids(&mut site.tab()).len(), 31);
}

#[test]
fn a_tab_never_writes_another_tabs_history() {
    let site = Site::default();
    let (mut one, mut other) = (site.tab(), site.tab());
    finish(&mut one, &game(0));
    let before = site.items.lock().unwrap().clone();
    (1..400).for_each(|id| finish(&mut other, &game(id)));
    assert!(before.iter().all(|(key, value)| site.get(key).as_ref() == Some(value)));
    assert_eq!(ids(&mut one).len(), 400);
}

#[test]
fn replays_of_a_newer_version_never_give_way() {
    let mut site = Site::default();
    let key = "minesweeper/replays/0000000000000063";
    site.set(key, &newer_line()).unwrap();
    site.limit(600);
    let mut store = site.tab();
    (0..10).for_each(|id| finish(&mut store, &game(id)));
    assert_eq!(site.get(key), Some(newer_line()));
}

#[test]
fn what_goes_wrong_in_the_background_is_told() {
    let site = Site::default();
    let mut store = site.tab();
    assert!(!store.may_be_evicted() && !store.has_unsaved());
    *site.status.lock().unwrap() =
        Status { has_failed_writes: true, replays_unavailable: true, may_be_evicted: true };
    assert!(store.may_be_evicted() && store.has_unsaved());
    assert_eq!(problems(&mut store), [ProblemKind::CannotSave]);
    assert_eq!(store.export_backup().shortfall(), Some(crate::storage::Shortfall::Unread));
    store.retry();
    assert!(!store.has_unsaved());
}
