//! A history that is too long to read between two frames.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::*;
use crate::storage::format::{Event, seal};
use crate::storage::journal::SLICE_BYTES;
use crate::storage::store::HISTORY;

const GAMES: u64 = 4000;

/// Reviewed games, of which each half has the same layouts.
fn lines(ids: impl IntoIterator<Item = u64>) -> String {
    let loaded = Entry { origin: Origin::Loaded, ..entry() };
    let events = |id| {
        let fingerprint = Some((id % (GAMES / 2)) as u32);
        let entry = Entry { id, started_at_ms: id, fingerprint, ..loaded };
        [Event::Finished(entry), Event::Reviewed(id, LUCK)]
    };
    ids.into_iter().flat_map(events).map(|event| seal(&event)).collect()
}

#[test]
fn a_game_ends_between_slices_without_loading_the_rest() {
    let text = lines(0..GAMES);
    on_both(|open| {
        open().files.append(HISTORY, &text);
        let mut store = open();
        store.save_game(&unfinished(GAMES));
        assert_eq!((store.saved_games().len(), store.history.len()), (1, 0));
        assert!(!store.load_history());
        let loaded = store.history.len();
        assert!((1..=SLICE_BYTES / 80).contains(&loaded), "{loaded}");
        finish(&mut store, &game(GAMES));
        store.annotate(GAMES, LUCK);
        assert!(store.outcome_of(GAMES).is_some() && store.loaded_history().is_none());
        assert_eq!(store.history.len(), loaded + 1);
        finish(&mut open(), &game(GAMES + 1));
        while !store.load_history() {}
        assert_eq!(store.loaded_history().unwrap(), open().history());
        assert_eq!((ids(&mut store), problems(&mut store)), (Vec::from_iter(0..GAMES + 2), vec![]));
    });
}

#[test]
fn lines_in_any_order_give_the_same_history() {
    let mut order = Vec::from_iter(0..GAMES);
    order.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(1));
    on_both(|open| {
        let mut store = open();
        for part in order.chunks(1500) {
            open().files.append(HISTORY, &lines(part.iter().copied()));
            store.history();
        }
        let seen = store.history().iter().map(|it| (it.id, it.luck, it.is_repeat()));
        assert!(seen.eq((0..GAMES).map(|id| (id, Some(LUCK), id >= GAMES / 2))));
    });
}

#[test]
fn damage_in_several_slices_is_told_once_and_costs_no_game() {
    let longer_than_a_slice = "x".repeat(3 * SLICE_BYTES) + "\n";
    let text = ["bad\n".into(), lines(0..2000), longer_than_a_slice, lines(2000..GAMES)].concat();
    on_both(|open| {
        open().files.append(HISTORY, &text);
        for told in [vec![ProblemKind::Damaged], vec![]] {
            let mut store = open();
            assert_eq!((store.history().len() as u64, problems(&mut store)), (GAMES, told));
        }
    });
}
