use super::*;

/// The same game, as far as this many moves, with ten pointer positions to each.
fn long(moves: u32) -> Record {
    let mark = |at_ms| Played { at_ms, made: Move::Mark(Cell::new(0, 0)), question_marks: false };
    Record {
        moves: unfinished(1).moves.into_iter().take(1).chain((1..moves).map(mark)).collect(),
        path: (0..moves * 10).map(|at_ms| PathPoint { at_ms, x: at_ms as i16, y: 0 }).collect(),
        elapsed_ms: moves,
        ..game(1)
    }
}

#[test]
fn a_save_writes_little_more_than_what_changed() {
    let site = Site::default();
    let mut store = site.tab();
    store.save_game(&long(40_000));
    for moves in (40_000..40_500).step_by(50) {
        let before = site.items.lock().unwrap().clone();
        store.save_game(&long(moves));
        let after = site.items.lock().unwrap().clone();
        let written = after.iter().filter(|&(key, value)| before.get(key) != Some(value));
        assert!(written.map(|(_, value)| value.len()).sum::<usize>() < 10_000);
    }
    assert_eq!(site.tab().saved_games(), [long(40_450)]);
    store.discard_saved(1);
    assert_eq!(site.keys(""), [""; 0]);
}

#[test]
fn whatever_changes_in_a_long_game_is_saved() {
    let states = [
        long(200),
        long(400),
        Record { elapsed_ms: 9999, ..long(400) },
        long(410),
        long(405),
        long(300),
        Record { aided: true, ..long(301) },
        Record { aided: true, layout: Layout::drawn("*.* ..."), ..long(302) },
        long(3),
    ];
    on_both(|open| {
        let mut store = open();
        for state in &states {
            store.save_game(state);
            assert_eq!(open().saved_games(), std::slice::from_ref(state));
        }
    });
}

#[test]
fn of_two_windows_on_one_long_game_the_last_to_save_is_kept_whole() {
    on_both(|open| {
        let mut windows = [open(), open()];
        for (turn, window) in [0, 0, 1, 0, 1, 1, 0].into_iter().enumerate() {
            let state = Record { aided: window == 1, ..long(200 + 100 * turn as u32) };
            windows[window].save_game(&state);
            assert_eq!(open().saved_games(), [state]);
        }
        finish(&mut windows[1], &long(800));
        windows[0].save_game(&long(900));
        windows[0].save_game(&long(901));
        let mut elsewhere = Site::default().tab();
        elsewhere.import_backup(&open().backup().bytes).unwrap();
        assert_eq!(elsewhere.saved_games(), [long(901)]);
    });
}
