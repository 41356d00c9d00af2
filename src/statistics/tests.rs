use super::axis::Tick;
use super::*;
use crate::calendar::{MS_PER_DAY, day_of, start_of};
use crate::messages::{ENGLISH, Phrase};
use crate::rules::{Origin, Outcome};
use crate::storage::tests::entry;

/// Noon of some day, wherever the test runs.
fn noon() -> u64 {
    start_of(20_833) + MS_PER_DAY / 2
}

/// Of a board whose 3BV is 20.
fn win(time_ms: u32, left: u32, right: u32) -> Entry {
    let mut game = entry();
    let metrics = &mut game.metrics;
    (metrics.time_ms, metrics.left, metrics.right, metrics.chords) = (time_ms, left, right, 0);
    (metrics.bbbv.solved, metrics.bbbv.total, game.started_at_ms) = (20, 20, noon());
    game
}

fn changed(mut game: Entry, change: impl FnOnce(&mut Entry)) -> Entry {
    change(&mut game);
    game
}

fn loss() -> Entry {
    changed(win(500, 4, 0), |it| {
        (it.metrics.outcome, it.metrics.bbbv.solved) = (Some(Outcome::Lost), 3)
    })
}

fn imported(game: Entry) -> Entry {
    changed(game, |it| it.origin = Origin::Imported)
}

fn category() -> Category {
    entry().category()
}

fn labels(ticks: &[Tick]) -> String {
    Phrase::join("|", ticks.iter().map(|tick| tick.label.clone())).worded(ENGLISH)
}

fn chart(history: &[Entry], plot: Plot) -> Result<Chart, Phrase> {
    Chart::of(history, category(), plot, Span::All, false, noon())
}

#[test]
fn each_measure_and_style_has_its_record_and_imported_games_have_their_own() {
    let aided = changed(win(1000, 1, 0), |it| it.aided = true);
    let history =
        [win(8000, 25, 0), win(5000, 30, 10), win(9000, 10, 6), aided, imported(win(2000, 20, 0))];
    let values = |category, style| {
        Measure::ALL.map(|measure| Records::of(&history, category).value(measure, style).unwrap())
    };
    assert_eq!(values(category(), Style::Any), [5.0, 4.0, 125.0]);
    assert_eq!(values(category(), Style::NoFlags), [8.0, 2.5, 80.0]);
    assert_eq!(values(history[4].category(), Style::Any), [2.0, 10.0, 100.0]);
}

#[test]
fn only_a_beaten_record_is_news() {
    let news = |history: &[Entry], game| {
        let broken = Records::of(history, category()).broken_by(&game);
        (broken.len(), NewRecord::announce(&broken).map(|words| words.worded(ENGLISH)))
    };
    let history = [win(8000, 25, 0), win(5000, 30, 10)];
    assert_eq!(news(&[], history[0]), (6, None));
    assert_eq!(news(&history, history[1]), (0, None));
    let words = "New record: Time without flags, 3BV/s without flags, Efficiency";
    assert_eq!(news(&history, win(6000, 20, 0)), (4, Some(words.into())));
}

#[test]
fn recent_wins_are_of_the_last_100_that_count() {
    let history = [vec![win(1, 1, 1); 50], vec![loss(); 70], vec![imported(loss()); 9]].concat();
    assert_eq!(Wins::recent(&history, category()).figure().1, "30 of 100 (30%)");
    assert_eq!(Wins::recent(&[], category()).figure().1, "0 of 0 (–)");
}

#[test]
fn spans_are_whole_local_days() {
    let midnight = start_of(day_of(noon()));
    let ago = |days: u64| noon() - days * MS_PER_DAY;
    let starts = [
        ago(365),
        ago(364),
        ago(30),
        ago(29),
        ago(7),
        ago(6),
        midnight - 1,
        midnight,
        noon() + MS_PER_DAY,
    ];
    let history = starts.map(|start| changed(loss(), |it| it.started_at_ms = start));
    assert_eq!(Span::ALL.map(|span| span.games(&history, noon()).len()), [1, 3, 5, 7, 9]);
}

#[test]
fn today_sums_up_the_days_wins() {
    let yesterday = changed(win(1000, 20, 0), |it| it.started_at_ms -= MS_PER_DAY);
    let history = [yesterday, loss(), win(4000, 40, 0), win(10_000, 20, 0)];
    let values = |count: usize| {
        let figures = Today::of(&history[..count], category(), noon())?.figures();
        Some(Phrase::join("|", figures.into_iter().map(|(_, value)| value)).worded(ENGLISH))
    };
    assert_eq!(values(1), None);
    assert_eq!(values(2).unwrap(), "0 of 1 (0%)");
    assert_eq!(values(4).unwrap(), "2 of 3 (67%)|4.000 s|7.000 s|3.50|75%");
}

#[test]
fn a_short_chart_has_a_point_for_each_win_and_round_ticks() {
    let history = [win(38_000, 20, 0), loss(), win(30_000, 20, 0), win(22_000, 20, 0)];
    let times = chart(&history, Plot::Wins(Measure::Time)).unwrap();
    assert_eq!(times.points, [[0.0, 0.9], [0.5, 0.5], [1.0, 0.1]]);
    assert_eq!(times.average, [[0.0, 0.9], [0.5, 0.7], [1.0, 0.5]]);
    assert_eq!(labels(&times.x_ticks), "1|2|3");
    assert_eq!(labels(&times.y_ticks), "20 s|25 s|30 s|35 s|40 s");
    assert_eq!(times.caption, "Lower is faster. The line is the mean of the last 5.");
    let speeds = chart(&history, Plot::Wins(Measure::Speed)).unwrap();
    assert_eq!(labels(&speeds.y_ticks), "0.5|0.6|0.7|0.8|0.9|1.0");
    assert!(chart(&history[..2], Plot::Wins(Measure::Time)).is_err());
    assert!(chart(&history, Plot::WinRate).is_err());
}

#[test]
fn a_flat_win_rate_keeps_within_0_and_100() {
    let ticks = |game| labels(&chart(&[game; 10], Plot::WinRate).unwrap().y_ticks);
    assert_eq!([ticks(loss()), ticks(win(1, 1, 1))], ["0%|1%", "50%|100%"]);
}

#[test]
fn a_chart_of_any_length_is_small_and_within_its_axes() {
    let game = |n: u32| if n % 7 < 3 { loss() } else { win(1 + n * 7919 % 90_000, 9 + n % 50, 0) };
    let history: Vec<_> = (0..20_000).map(game).collect();
    for (count, plot) in
        [11, 60, 61, 107, 301, 20_000].iter().flat_map(|&n| Plot::ALL.map(|it| (n, it)))
    {
        let Chart { points, average, x_ticks, y_ticks, .. } =
            chart(&history[..count], plot).unwrap();
        assert!((2..=60).contains(&points.len()) && average.len() == points.len());
        assert!(points.is_sorted_by(|a, b| a[0] < b[0]) && points.last().unwrap()[0] == 1.0);
        assert!((1..=6).contains(&x_ticks.len()) && (2..=6).contains(&y_ticks.len()));
        assert_eq!([y_ticks[0].at, y_ticks.last().unwrap().at], [0.0, 1.0], "{count} {plot:?}");
    }
}

#[test]
fn a_query_filters_and_sorts() {
    let abandoned =
        changed(win(0, 0, 0), |it| (it.metrics.outcome, it.metrics.bbbv.total) = (None, 30));
    let history =
        [win(5000, 40, 1), loss(), imported(win(3000, 30, 0)), abandoned, win(5000, 20, 1)];
    let all = Query::default();
    let by = |measure| Query { sort: Sort::By(measure), ..all };
    let cases: [(Query, &[usize]); 12] = [
        (all, &[4, 3, 2, 1, 0]),
        (Query { reversed: true, ..all }, &[0, 1, 2, 3, 4]),
        (by(Measure::Time), &[2, 4, 0, 3, 1]),
        (Query { reversed: true, ..by(Measure::Speed) }, &[4, 0, 2, 1, 3]),
        (by(Measure::Efficiency), &[4, 2, 0, 1, 3]),
        (Query { sort: Sort::Bbbv, ..all }, &[3, 4, 2, 1, 0]),
        (Query { ending: Ending::Won, ..all }, &[4, 2, 0]),
        (Query { ending: Ending::Lost, ..all }, &[1]),
        (Query { ending: Ending::Abandoned, ..all }, &[3]),
        (Query { category: Some(history[2].category()), ..all }, &[2]),
        (Query { no_flags_only: true, ..all }, &[3, 2, 1]),
        (Query { category: Some(category()), ..all }, &[4, 3, 1, 0]),
    ];
    for (query, places) in cases {
        assert_eq!(query.run(&history), places, "{query:?}");
    }
}

#[test]
fn a_row_has_its_figures_and_marks() {
    assert_eq!(figures(&win(8000, 25, 0)), "3BV 20 · 2.50 3BV/s · 80%");
    assert_eq!(figures(&loss()), "3BV 3/20 · 6.00 3BV/s · 75%");
    assert_eq!(
        marks(&changed(imported(loss()), |it| it.paused = true)),
        ["no flags", "paused", "imported"]
    );
    assert!(marks(&win(1, 1, 1)).is_empty());
    assert!(marks(&changed(loss(), |it| it.rules.click_flags = true)).is_empty());
}

#[test]
fn means_are_of_the_latest_wins_and_only_where_there_are_enough() {
    let history: Vec<Entry> = (1..=13).flat_map(|n| [win(1000 * n, 20, 0), loss()]).collect();
    let means = RecentMeans::of(&history, category());
    let times = Vec::from_iter(means.iter().map(|it| (it.wins, it.means[0])));
    assert_eq!(times, [(5, Some(11.0)), (12, Some(7.5))]);
}

#[test]
fn each_3bv_has_its_best_time() {
    let easy = |time_ms| changed(win(time_ms, 9, 0), |it| it.metrics.bbbv.total = 9);
    let aided = changed(easy(1), |it| it.aided = true);
    let history = [win(5000, 20, 0), easy(3000), easy(2000), aided, imported(easy(2)), loss()];
    let bests = best_by_bbbv(&history, category()).into_iter();
    assert!(bests.map(|(bbbv, game)| (bbbv, game.metrics.time_ms)).eq([(9, 2000), (20, 5000)]));
}

#[test]
fn the_sum_takes_a_best_time_from_each_level_of_one_kind_of_game() {
    let on = |(width, height, mines), time_ms| {
        let spec = crate::rules::Spec::new(width, height, mines).unwrap();
        changed(win(time_ms, 20, 0), |it| it.spec = spec)
    };
    let (middle, expert) = (on((16, 16, 40), 15_000), on((30, 16, 99), 52_000));
    let mut history =
        vec![expert, middle, on((30, 16, 99), 60_000), imported(on((9, 9, 10), 1000))];
    assert_eq!(LevelSum::of(&history, expert.category()), None);
    history.push(on((8, 8, 10), 2000));
    let (_, sum) = LevelSum::of(&history, expert.category()).unwrap().figure();
    assert_eq!(sum, "2.000 s + 15.000 s + 52.000 s = 69.000 s");
    history.push(on((9, 9, 10), 3000));
    assert_eq!(LevelSum::of(&history, expert.category()), Some(LevelSum([3000, 15_000, 52_000])));
    assert_eq!(LevelSum::of(&history, middle.category()), None);
}

#[test]
fn imported_and_new_games_can_share_a_chart_in_which_they_are_told_apart() {
    let history = [imported(win(9000, 20, 0)), imported(win(8000, 20, 0)), win(4000, 20, 0)];
    let plot = Plot::Wins(Measure::Time);
    assert!(chart(&history, plot).is_err());
    let shared = Chart::of(&history, category(), plot, Span::All, true, noon()).unwrap();
    assert_eq!(
        [shared.imported_points.len(), shared.points.len(), shared.average.len()],
        [2, 1, 3]
    );
    assert!(shared.points[0][1] < shared.imported_points[1][1]);
}

#[test]
fn the_list_can_be_of_the_best_time_for_each_3bv() {
    let game = |id, time_ms, bbbv| {
        changed(win(time_ms, 20, 0), |it| (it.id, it.metrics.bbbv.total) = (id, bbbv))
    };
    let history = [game(1, 5000, 20), game(2, 4000, 20), game(3, 9000, 30), game(4, 6000, 20)];
    let bests = Query { category: Some(category()), bests_only: true, ..Query::default() };
    assert_eq!(bests.run(&history), [2, 1]);
}
