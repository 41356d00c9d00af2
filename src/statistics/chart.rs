//! A figure from game to game, ready to be drawn.
//!
//! The games are spaced evenly, not by date: play comes in bursts, which a time axis would heap up.

use super::axis::{Axis, Tick};
use super::{Measure, Span, mean};
use crate::calendar::{date, day_of};
use crate::messages::{Phrase, say};
use crate::storage::{Category, Entry};

const MOST_POINTS: usize = 60;
/// The moving average covers the games of this many points.
const POINTS_AVERAGED: usize = 5;
/// One game's win rate is all or nothing.
const FEWEST_GAMES_TO_A_RATE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    Wins(Measure),
    WinRate,
}

/// Places are `[x, y]`, each from 0 to 1, from the bottom left. The oldest comes first.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    /// Each is a game, or the mean of a run of games.
    pub points: Vec<[f32; 2]>,
    /// The same for imported games, in a chart that has both kinds.
    pub imported_points: Vec<[f32; 2]>,
    /// The moving average at each point, over both kinds.
    pub average: Vec<[f32; 2]>,
    pub x_ticks: Vec<Tick>,
    pub y_ticks: Vec<Tick>,
    /// What the x axis counts, and between which dates.
    pub x_title: Phrase,
    /// Which way is better, and what the points and the line are.
    pub caption: Phrase,
}

impl Plot {
    pub const ALL: [Self; 4] = [
        Self::Wins(Measure::Time),
        Self::Wins(Measure::Speed),
        Self::Wins(Measure::Efficiency),
        Self::WinRate,
    ];

    pub fn name(self) -> Phrase {
        match self {
            Self::Wins(measure) => measure.name(),
            Self::WinRate => say!("chart-win-rate"),
        }
    }

    fn value(self, game: &Entry) -> Option<f64> {
        match self {
            Self::Wins(measure) => measure.of_win(game),
            Self::WinRate => Some(if game.won() { 100.0 } else { 0.0 }),
        }
    }

    fn with_unit(self, number: Phrase) -> Phrase {
        match self {
            Self::Wins(measure) => measure.with_unit(number),
            Self::WinRate => say!("percent", value = number),
        }
    }
}

impl Chart {
    /// With `has_both_kinds`, the games that were imported and those that were played here share it.
    /// Where there are too few games for two points, the words to show in its place.
    pub fn of(
        history: &[Entry],
        category: Category,
        plot: Plot,
        span: Span,
        has_both_kinds: bool,
        now_ms: u64,
    ) -> Result<Self, Phrase> {
        let is_in = |game: &&Entry| {
            let imported =
                if has_both_kinds { game.category().imported } else { category.imported };
            game.counts() && game.category() == Category { imported, ..category }
        };
        let games = span.games(history, now_ms).iter().filter(is_in);
        let (games, values): (Vec<&Entry>, Vec<f64>) =
            games.filter_map(|game| Some((game, plot.value(game)?))).unzip();
        let fewest = if plot == Plot::WinRate { FEWEST_GAMES_TO_A_RATE } else { 1 };
        let (count, run) = (values.len(), values.len().div_ceil(MOST_POINTS).max(fewest));
        if count <= run {
            return Err(say!("chart-too-few"));
        }
        // The newest run is whole, since it is the one that the player looks at.
        let mut ends: Vec<usize> = (1..=count).rev().step_by(run).collect();
        ends.reverse();
        let means = |length: usize, is_wanted: &dyn Fn(&Entry) -> bool| -> Vec<(usize, f64)> {
            let mean_until = |&end: &usize| {
                let wanted = (end.saturating_sub(length)..end).filter(|&at| is_wanted(games[at]));
                let values: Vec<f64> = wanted.map(|at| values[at]).collect();
                (!values.is_empty()).then(|| (end, mean(&values)))
            };
            ends.iter().filter_map(mean_until).collect()
        };
        let is_apart = |game: &Entry| has_both_kinds && game.category().imported;
        let (points, imported) = (means(run, &|game| !is_apart(game)), means(run, &is_apart));
        let average = means(run * POINTS_AVERAGED, &|_| true);
        let (least, most) = (points.iter().chain(&imported))
            .fold((f64::MAX, 0.0), |(low, high), &(_, it)| (it.min(low), it.max(high)));
        let finest_step = match plot {
            Plot::Wins(Measure::Time | Measure::Speed) => 0.01,
            Plot::Wins(Measure::Efficiency) | Plot::WinRate => 1.0,
        };
        let (x, y) = (Axis::counting(count), Axis::around(least, most, finest_step));
        let placed = |series: Vec<(usize, f64)>| {
            series.into_iter().map(|(end, it)| [x.place(end as f64), y.place(it)]).collect()
        };
        Ok(Self {
            points: placed(points),
            imported_points: placed(imported),
            average: placed(average),
            x_ticks: x.ticks(|number| number),
            y_ticks: y.ticks(|number| plot.with_unit(number)),
            x_title: x_title(plot, games[0].started_at_ms, games[count - 1].started_at_ms),
            caption: caption(plot, run, has_both_kinds),
        })
    }
}

fn x_title(plot: Plot, first_ms: u64, last_ms: u64) -> Phrase {
    let mut dates = [first_ms, last_ms].map(|ms| date(day_of(ms)).to_string()).to_vec();
    dates.dedup();
    let dates = dates.join(" – ");
    match plot {
        Plot::Wins(_) => say!("chart-wins", dates = dates),
        Plot::WinRate => say!("chart-games", dates = dates),
    }
}

fn caption(plot: Plot, run: usize, has_both_kinds: bool) -> Phrase {
    let better = match plot {
        Plot::Wins(Measure::Time) => say!("chart-lower-is-better"),
        _ => say!("chart-higher-is-better"),
    };
    let points = (run > 1).then(|| say!("chart-points", count = run));
    let kinds = has_both_kinds.then(|| say!("chart-imported"));
    let line = say!("chart-line", count = run * POINTS_AVERAGED);
    Phrase::join(" ", [better].into_iter().chain(points).chain(kinds).chain([line]))
}
