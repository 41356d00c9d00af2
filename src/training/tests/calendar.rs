use super::daily::{DailyStatistics, DayState, Month, result_to_share, until_next};
use super::*;
use crate::calendar::{set_clock, today};
use crate::session::Session;

const HOUR: u64 = 3_600_000;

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
    set_clock(noon(DAY + 4), 0);
    assert_eq!(DailyStatistics::of(store.history()), expected);
}

/// Opens the day's board, with the clock as it is set.
fn begin(session: &mut Session) {
    let first = session.awaited_start().map(Move::Open).unwrap();
    session.begin(session.layout().unwrap().clone());
    session.log(session.stamp(first, Default::default()));
}

#[test]
fn a_daily_is_dated_by_its_first_reveal_in_the_players_zone() {
    let (mut store, _folder) = store_with(&[]);
    let two_minutes_to_midnight = noon(DAY) + 20 * HOUR - 120_000;
    set_clock(two_minutes_to_midnight, -480);
    let mut blank = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    let mut begun = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    begin(&mut begun);
    begun.save(&mut store, Default::default());

    set_clock(two_minutes_to_midnight + 180_000, -480);
    let mut reloaded = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    [&mut blank, &mut reloaded].into_iter().for_each(begin);
    assert_eq!((reloaded.id(), reloaded.is_late(), blank.is_late()), (begun.id(), false, true));
}

#[test]
fn no_change_of_zone_unwins_a_day_or_breaks_a_streak() {
    let won = |day, hours_after_noon: u64, utc_offset| Record {
        started_at_ms: noon(DAY) + hours_after_noon * HOUR,
        utc_offset,
        ..daily(DAY + day, DAY + day, true)
    };
    let streak = |games: &[Record], hours_after_noon: u64, utc_offset| {
        set_clock(noon(DAY) + hours_after_noon * HOUR, utc_offset);
        let (mut store, _folder) = store_with(games);
        let days = Month::of(DAY).days(store.history(), today());
        assert_eq!(days.iter().filter(|day| day.state == DayState::Won).count(), games.len());
        DailyStatistics::of(store.history()).streak
    };
    // Two mornings in Sydney by UTC's days, and then by its own, which skips a date.
    let sydney = [won(0, 9, None), won(1, 33, None), won(3, 57, Some(660))];
    assert_eq!([streak(&sydney[..2], 57, 660), streak(&sydney, 58, 660)], [2, 3]);
    // An evening in Los Angeles by UTC's days won the next day's board.
    assert_eq!(streak(&[won(0, 0, None), won(1, 14, None)], 15, -480), 2);
    // A day that was really missed still ends it, as does waiting.
    let missed = [won(0, 0, Some(60)), won(2, 48, Some(120))];
    assert_eq!([streak(&missed, 49, 120), streak(&missed, 96, 120)], [1, 0]);
}

#[test]
fn a_daily_won_with_help_is_shown_as_that() {
    let (mut store, _folder) = store_with(&[Record { aided: true, ..daily(DAY, DAY, true) }]);
    assert_eq!(Month::of(DAY).days(store.history(), DAY)[3].state.title(), "Won with help");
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
    set_clock(0, -300);
    assert_eq!(until_next(noon(DAY) + 60_001), "Next board in 16 h 59 min");
}
