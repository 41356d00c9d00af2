//! How a category's latest games went.

use super::{Measure, Span, counted, mean};
use crate::messages::{Phrase, percent, say};
use crate::storage::{Category, Entry};

const RECENT_GAMES: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wins {
    pub won: usize,
    pub played: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Today {
    pub wins: Wins,
    /// In seconds.
    pub best_time: Option<f64>,
    /// Of the wins, in the order of [`Measure::ALL`].
    pub means: [Option<f64>; Measure::ALL.len()],
}

impl Wins {
    /// In the last 100 games that count, or in as many as there are.
    pub fn recent(history: &[Entry], category: Category) -> Self {
        Self::among(counted(history, category).rev().take(RECENT_GAMES))
    }

    fn among<'a>(games: impl Iterator<Item = &'a Entry>) -> Self {
        games.fold(Self::default(), |Self { won, played }, game| Self {
            won: won + usize::from(game.won()),
            played: played + 1,
        })
    }

    /// A name and a value, for wins that are [`Self::recent`].
    pub fn figure(self) -> (Phrase, Phrase) {
        (say!("recent-wins", count = RECENT_GAMES), self.show())
    }

    pub fn show(self) -> Phrase {
        let Self { won, played } = self;
        let rate = if played > 0 { percent(won as f64 / played as f64) } else { "–".into() };
        say!("stats-won-value", won = won, played = played, rate = rate)
    }
}

impl Today {
    /// `None` until a game that counts has been played today.
    pub fn of(history: &[Entry], category: Category, now_ms: u64) -> Option<Self> {
        let games = || counted(Span::Today.games(history, now_ms), category);
        let values = |measure: Measure| games().filter_map(move |game| measure.of_win(game));
        let mean_of = |measure| {
            let values: Vec<f64> = values(measure).collect();
            (!values.is_empty()).then(|| mean(&values))
        };
        let wins = Wins::among(games());
        (wins.played > 0).then(|| Self {
            wins,
            best_time: values(Measure::Time).min_by(f64::total_cmp),
            means: Measure::ALL.map(mean_of),
        })
    }

    /// Names and values. Those of wins are there once there is one.
    pub fn figures(&self) -> Vec<(Phrase, Phrase)> {
        let [time, speed, efficiency] = self.means;
        let of_wins = [
            (say!("today-best"), Measure::Time, self.best_time),
            (say!("today-mean-time"), Measure::Time, time),
            (say!("today-mean-speed"), Measure::Speed, speed),
            (say!("today-mean-efficiency"), Measure::Efficiency, efficiency),
        ];
        let known = of_wins.into_iter().filter(|(.., value)| value.is_some());
        [(say!("stats-won"), self.wins.show())]
            .into_iter()
            .chain(known.map(|(name, measure, value)| (name, measure.show(value))))
            .collect()
    }
}
