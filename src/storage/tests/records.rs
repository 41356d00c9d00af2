use super::*;
use crate::calendar::{MS_PER_DAY, set_clock};
use crate::rules::{FirstClick, Logic, Outcome, Win};
use crate::storage::{Entry, Statistics, Streaks, categories};

fn win(time_ms: u32) -> Entry {
    Entry::new(&game(1), Metrics { time_ms, ..Metrics::of(&game(1)) })
}

fn loss() -> Entry {
    Entry { metrics: Metrics { outcome: Some(Outcome::Lost), ..win(1).metrics }, ..win(1) }
}

fn by_rules(change: impl Fn(&mut Rules)) -> Entry {
    let mut entry = win(1);
    change(&mut entry.rules);
    entry
}

#[test]
fn only_fair_wins_on_unknown_boards_set_records() {
    use Origin::*;
    assert!(win(1).sets_records() && by_rules(|it| it.no_enclosed_mines = true).sets_records());
    let known = [Seeded, Repeated, Loaded, Code, Daily(1), Practice];
    let unfair = [
        loss(),
        Entry { aided: true, ..win(1) },
        by_rules(|it| it.cheat = true),
        by_rules(|it| it.open_neighbours = true),
        by_rules(|it| it.win = Win::Flags),
        by_rules(|it| it.win = Win::Either),
    ];
    for entry in known.map(|origin| Entry { origin, ..win(1) }).iter().chain(&unfair) {
        assert!(!entry.sets_records(), "{entry:?}");
    }
}

#[test]
fn aided_games_and_practice_neither_extend_nor_break_a_streak() {
    let (aided, practice) =
        (Entry { aided: true, ..win(1) }, Entry { origin: Origin::Practice, ..loss() });
    let games = [win(9), win(4), practice, win(8), win(5), loss(), win(7), aided, win(6)];
    let best = [4, 5, 6, 7, 8].map(win).into();
    let expected =
        Statistics { played: 7, won: 6, lost: 1, abandoned: 0, streak: 2, longest_streak: 4, best };
    assert_eq!(Statistics::of(games.iter()), expected);
}

#[test]
fn categories_ignore_preferences_and_put_the_latest_first() {
    let games = [
        by_rules(|it| it.first_click = FirstClick::Any),
        by_rules(|it| (it.question_marks, it.click_chords) = (true, false)),
        by_rules(|it| it.no_guess = true),
        by_rules(|it| it.logic = Logic::Hard),
    ];
    assert_eq!(categories(&games), [win(1), games[2], games[0]].map(|entry| entry.category()));
}

fn daily_streak(games: &[Entry], today: u64) -> u32 {
    set_clock(today * MS_PER_DAY, 0);
    Streaks::of(games).current()
}

#[test]
fn a_daily_streak_lasts_through_the_next_day() {
    let on = |day, entry| Entry {
        origin: Origin::Daily(day),
        started_at_ms: u64::from(day) * MS_PER_DAY,
        ..entry
    };
    let aided = Entry { aided: true, ..win(1) };
    let games = [on(0, win(1)), on(1, aided), on(2, win(1)), on(3, win(1)), on(4, loss())];
    let so_far = |today: usize| daily_streak(&games[..=today.min(4)], today as u64);
    assert_eq!([0, 2, 3, 4, 5].map(so_far), [1, 1, 2, 2, 0]);
}

#[test]
fn a_date_that_goes_backwards_costs_no_game_and_no_streak() {
    let daily = |id, day: u32| {
        // Each day has a board of its own.
        let layout = Layout::drawn(&format!("*..{0} ..*{0}", "*".repeat(day as usize)));
        let started_at_ms = u64::from(day) * MS_PER_DAY;
        Record { origin: Origin::Daily(day), layout, started_at_ms, ..game(id) }
    };
    on_both(|open| {
        let mut store = open();
        let reset = Record { started_at_ms: 0, ..daily(1, 0) };
        for record in [daily(8, 8), daily(9, 9), daily(7, 7), reset] {
            finish(&mut store, &record);
        }
        let mut later = open();
        assert_eq!(ids(&mut later), [1, 7, 8, 9]);
        assert!([1, 7, 8, 9].iter().all(|&id| later.read_replay(id).is_some()));
        assert_eq!([0, 6, 8, 9].map(|today| daily_streak(later.history(), today)), [1, 3, 3, 3]);
    });
}

#[test]
fn a_win_that_one_click_makes_is_no_best_time() {
    let mut entry = win(0);
    entry.metrics.bbbv = crate::rules::Bbbv { solved: 1, total: 1 };
    assert!(entry.counts() && !entry.sets_records());
}

#[test]
fn only_the_first_game_on_a_known_board_counts() {
    use Origin::*;
    on_both(|open| {
        let layout = game(0).layout;
        assert!(!open().has_played(&layout));
        // Out of order, as after an import.
        for (id, origin) in [(2, Seeded), (1, Code), (3, Daily(5)), (4, Fresh), (5, DailyAgain(5))]
        {
            let started_at_ms = 5 * MS_PER_DAY + id;
            finish(&mut open(), &Record { origin, started_at_ms, ..game(id) });
        }
        let mut store = open();
        let counts: Vec<_> = store.history().iter().map(Entry::counts).collect();
        assert_eq!(counts, [true, false, false, true, false]);
        assert_eq!(daily_streak(store.history(), 5), 0);
        assert!(store.has_played(&layout));
        assert!(!store.has_played(&Layout::drawn("..* *..")));
        assert!(!store.has_played(&Layout::drawn("*. .. .*")));
    });
}
