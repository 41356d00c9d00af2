use super::daily::{DailyStatistics, DayState, Month, result_to_share, until_next};
use super::*;
use crate::session::Session;

/// A game of the board of `day`, played on the day `on`. Each day has a board of its own.
fn daily(day: u32, on: u32, won: bool) -> Record {
    let layout = Layout::drawn(&format!(".*.{}", "*".repeat(day as usize % 10)));
    let last = Move::Open(at(1, if won { 3 } else { 2 }));
    let game = record(layout, [(0, Move::Open(at(1, 1))), (1000 + day % 10, last)]);
    let id = u64::from(day) << 32 | u64::from(on);
    Record { id, started_at_ms: noon(on), origin: Origin::Daily(day), ..game }
}

/// From 4 October 2024: won, won, won late, won, lost.
fn five_days() -> Vec<Record> {
    let games = [(0, 0, true), (1, 1, true), (2, 3, true), (3, 3, true), (4, 4, false)];
    games.map(|(day, on, won)| daily(DAY + day, DAY + on, won)).into()
}

#[test]
fn a_month_has_its_days_and_their_results() {
    use DayState::*;
    let (mut store, _folder) = store_with(&five_days());
    let month = Month::of(DAY);
    let days = month.days(store.history(), DAY + 5);
    assert_eq!(month.title(), "October 2024");
    assert_eq!((month.blanks(), days.len(), days[3].day, days[3].of_month), (1, 31, DAY, 4));
    let states: Vec<_> = days[2..10].iter().map(|day| day.state).collect();
    assert_eq!(states, [Unplayed, Won, Won, WonLate, Won, Lost, Unplayed, Future]);
    let february = (0..8).fold(month, |month, _| month.previous());
    assert_eq!((february.days(&[], 0).len(), february.next().previous()), (29, february));
}

#[test]
fn a_past_day_mends_no_streak() {
    let (mut store, _folder) = store_with(&five_days());
    let expected = DailyStatistics {
        played: 5,
        won: 3,
        won_late: 1,
        streak: 1,
        longest_streak: 2,
        best_ms: Some(1000),
        mean_ms: Some(1001),
    };
    assert_eq!(DailyStatistics::of(store.history(), DAY + 4), expected);
}

#[test]
fn a_game_that_was_left_on_its_day_is_late_when_the_calendar_resumes_it() {
    let (mut store, _folder) = store_with(&[]);
    let mut begun = daily(DAY, DAY, true);
    begun.moves.pop();
    store.save_game(&begun);
    let mut session = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    session.begin(begun.layout);
    let resumed = session.record(Default::default()).unwrap();
    assert!(resumed.id == begun.id && resumed.started_at_ms > noon(DAY + 1));
}

#[test]
fn a_shared_result_says_how_it_went() {
    let (mut store, _folder) = store_with(&five_days());
    let texts = [1, 2, 4].map(|day| result_to_share(store.history(), DAY + day).unwrap());
    let expected = [
        "Minesweeper daily 2024-10-05 · won in 1.001 s · streak of 2",
        "Minesweeper daily 2024-10-06 · won in 1.002 s · played later",
        "Minesweeper daily 2024-10-08 · got 50% of the way",
    ];
    assert_eq!(texts, expected);
    assert_eq!(result_to_share(store.history(), DAY + 5), None);
}

#[test]
fn the_next_board_comes_at_midnight() {
    assert_eq!(until_next(noon(DAY) + 60_001), "Next board in 11 h 59 min");
}
