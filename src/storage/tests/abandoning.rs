use super::*;
use crate::rules::Outcome;
use crate::storage::{Entry, Statistics};

fn abandoned(store: &mut Store) -> Vec<bool> {
    store.history().iter().map(Entry::is_abandoned).collect()
}

#[test]
fn an_abandoned_game_is_played_has_a_replay_and_ends_a_streak() {
    on_both(|open| {
        open().save_game(&unfinished(2));
        [game(1), unfinished(2), game(3)].iter().for_each(|game| finish(&mut open(), game));
        let mut store = open();
        let Statistics { played, won, lost, abandoned, longest_streak, .. } =
            Statistics::of(store.history().iter());
        assert_eq!([played, won, lost, abandoned, longest_streak], [3, 2, 0, 1, 1]);
        assert_eq!((store.read_replay(2), store.saved_games()), (Some(unfinished(2)), vec![]));
        assert_eq!([1, 2, 4].map(|id| open().outcome_of(id)), [Some(Outcome::Won), None, None]);
    });
}

#[test]
fn another_window_can_go_on_with_an_abandoned_game_and_win_it() {
    on_both(|open| {
        let (mut one, mut other) = (open(), open());
        finish(&mut one, &unfinished(1));
        other.save_game(&unfinished(1));
        assert_eq!(one.saved_games(), [unfinished(1)]);
        finish(&mut other, &game(1));
        finish(&mut one, &unfinished(1));
        for store in [&mut one, &mut other, &mut open()] {
            assert_eq!(store.outcome_of(1), Some(Outcome::Won));
            assert_eq!((abandoned(store), store.read_replay(1)), (vec![false], Some(game(1))));
            assert_eq!(store.saved_games(), []);
        }
    });
}

#[test]
fn of_two_abandonments_the_further_stands() {
    let earlier = Record { moves: game(1).moves[..1].to_vec(), ..game(1) };
    for order in [[&earlier, &unfinished(1)], [&unfinished(1), &earlier]] {
        on_both(|open| {
            order.iter().for_each(|game| finish(&mut open(), game));
            assert_eq!(open().history()[0].metrics.clicks(), 4);
            assert_eq!(open().read_replay(1), Some(unfinished(1)));
        });
    }
}

#[test]
fn beyond_sixteen_the_oldest_are_abandoned_but_not_the_newest_ordinary_game() {
    on_both(|open| {
        let mut store = open();
        for id in 0..19 {
            let (origin, start) = match id {
                0 | 1 => (Origin::Fresh, None),
                // A second go at a shared board.
                18 => (Origin::Repeated, Some(Cell::new(0, 0))),
                _ => (Origin::Daily(id as u32), None),
            };
            store.save_game(&Record { origin, start, ..unfinished(id) });
        }
        let saved: Vec<_> = open().saved_games().iter().map(|game| game.id).collect();
        assert_eq!(saved, Vec::from_iter([1].into_iter().chain(4..19)));
        assert_eq!((ids(&mut store), abandoned(&mut store)), (vec![0, 2, 3], vec![true; 3]));
    });
}

#[test]
fn an_import_finishes_an_abandoned_game_but_does_not_revive_one() {
    on_both(|open| {
        let mut elsewhere = Site::default().tab();
        finish(&mut elsewhere, &game(1));
        elsewhere.save_game(&unfinished(2));
        [1, 2].into_iter().for_each(|id| finish(&mut open(), &unfinished(id)));
        let imported = open().import_backup(&elsewhere.backup().bytes);
        assert_eq!(imported, Ok(Imported { games: 1, known: 0, shortfall: None }));
        assert_eq!(
            (abandoned(&mut open()), open().read_replay(1)),
            (vec![false, true], Some(game(1)))
        );
        assert_eq!(open().saved_games(), []);
    });
}
