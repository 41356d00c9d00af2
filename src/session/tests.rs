use tempfile::TempDir;

use super::*;
use crate::formats::Shared;
use crate::rules::{Game, Outcome};
use crate::storage::{Statistics, Store};

const BOARD: &str = "*... .... ..*. *...";
const NOW: Duration = Duration::ZERO;
/// The day of 2026-12-25, whose board has a mine at 4,4.
const DAY: u32 = 20_812;

fn store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(Some(folder.path()));
    (folder, store)
}

/// Plays as a front end does. Cells are from 0.
fn open(session: &mut Session, row: u8, col: u8) -> Game {
    let made = session.aim(Move::Open(Cell::new(row, col)));
    if !session.is_started() {
        session.begin(solver::finish(session.find_layout(made.cell())).unwrap());
    }
    session.log(session.stamp(made, NOW));
    session.record(NOW).unwrap().game()
}

fn on_board(origin: Origin) -> Session {
    Session::new(Deal::Fixed(Layout::drawn(BOARD)), Rules::default(), origin)
}

#[test]
fn the_first_reveal_of_the_daily_opens_its_start_cell_wherever_it_is_aimed() {
    let (_folder, mut store) = store();
    let mut daily = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    let start = daily.awaited_start().unwrap();
    assert_ne!(daily.aim(Move::Mark(start)), Move::Mark(start), "a flag would block the start");
    assert_eq!(open(&mut daily, 3, 3).outcome(), None);
    assert_eq!(daily.moves()[0].made, Move::Open(start));
    assert_eq!(open(&mut daily, 3, 3).outcome(), Some(Outcome::Lost));
    assert_eq!(shareable(&daily.record(NOW).unwrap()).start, start);
}

#[test]
fn a_code_never_starts_on_a_mine() {
    let mut lost = on_board(Origin::Loaded);
    open(&mut lost, 0, 0);
    let shared = shareable(&lost.record(NOW).unwrap());
    assert!(!shared.layout.is_mine(shared.start));
    let on_a_mine = Shared { start: Cell::new(0, 0), ..shared };
    let mut session = Session::shared(on_a_mine, Rules::default(), Origin::Code);
    assert_eq!(open(&mut session, 0, 0).outcome(), None);
}

#[test]
fn a_daily_is_resumed_with_its_aid_and_start_and_once_given_up_is_a_later_try() {
    let (_folder, mut store) = store();
    let mut first = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    let start = first.awaited_start();
    open(&mut first, 0, 0);
    first.mark_aided();
    first.save(&mut store, NOW);
    let resumed = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    assert_eq!((resumed.id(), resumed.is_aided()), (first.id(), true));
    assert_eq!(resumed.again(Rules::default()).awaited_start(), start);
    first.abandon(&mut store, NOW);
    let later = Session::daily(DAY, Rules::default(), &mut store).unwrap();
    assert_eq!((later.origin(), later.moves().len()), (Origin::DailyAgain(DAY), 0));
}

#[test]
fn a_game_is_marked_as_paused_once_its_clock_goes_on_or_it_is_resumed() {
    let (_folder, mut store) = store();
    let mut session = on_board(Origin::Fresh);
    open(&mut session, 0, 3);
    session.save(&mut store, NOW);
    let marks = [(true, 0), (false, 1), (true, 2)].map(|(running, second)| {
        session.clock.set_running(running, Duration::from_secs(second));
        session.record(NOW).unwrap().paused
    });
    assert_eq!(marks, [false, false, true]);
    let mut resumed = Session::resumed(store.saved_games().remove(0));
    open(&mut resumed, 0, 0);
    resumed.finish(&mut store, NOW);
    assert!(store.history()[0].paused);
}

#[test]
fn a_summary_says_which_records_its_game_set() {
    let (_folder, mut store) = store();
    assert!(store.load_history());
    let mut win = |seconds, wasted_clicks| {
        let mut session =
            Session::new(Deal::Fixed(Layout::drawn(".*.")), Rules::default(), Origin::Fresh);
        (0..=wasted_clicks).for_each(|_| _ = open(&mut session, 0, 0));
        open(&mut session, 0, 2);
        session.clock = Clock::stopped_at(Duration::from_secs(seconds));
        let mut summary = session.finish(&mut store, NOW).unwrap();
        summary.compare_with(store.loaded_history().unwrap());
        (summary.is_best, summary.earlier_best_ms, summary.record_news().map(|it| it.to_string()))
    };
    assert_eq!(win(5, 1), (true, None, None));
    assert_eq!(win(6, 0), (false, Some(5000), Some("New record: Efficiency".into())));
    assert_eq!(win(4, 0), (true, Some(5000), Some("New record: Time, 3BV/s".into())));
}

#[test]
fn a_board_counts_only_the_first_time_that_it_is_played() {
    let (_folder, mut store) = store();
    for _ in 0..2 {
        let mut session = on_board(Origin::Loaded);
        open(&mut session, 0, 0);
        session.finish(&mut store, NOW).unwrap();
    }
    assert_eq!((store.history().len(), Statistics::of(store.history().iter()).played), (2, 1));
}

#[test]
fn a_saved_game_is_given_up_only_once_the_one_that_displaces_it_starts() {
    let (_folder, mut store) = store();
    let mut old = on_board(Origin::Fresh);
    open(&mut old, 0, 3);
    old.save(&mut store, NOW);
    let mut new = Session { displaces: Some(old.id()), ..on_board(Origin::Fresh) };
    new.save(&mut store, NOW);
    assert!(store.history().is_empty());
    open(&mut new, 0, 3);
    new.save(&mut store, NOW);
    assert!(store.history()[0].is_abandoned() && store.has_replay(old.id()));
    assert_eq!(Vec::from_iter(store.saved_games().iter().map(|saved| saved.id)), [new.id()]);
}
