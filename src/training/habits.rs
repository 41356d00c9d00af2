//! What one habit costs in seconds a game, where the games are enough to show it.

use std::collections::BTreeMap;

use super::time_split::{Waits, in_seconds};
use super::{ClickWaste, Findings, Pattern};
use crate::messages::{Phrase, say};
use crate::rules::{Metrics, Outcome, Record};
use crate::storage::GameCosts;

/// Advice rests on this many of the latest games.
pub const RECENT_GAMES: usize = 30;
/// A habit is named only from this many games on one board, which together cleared this many boards.
pub const FEWEST_GAMES: usize = 5;
const FEWEST_BOARDS: f64 = 3.0;
/// A pattern must have come up this often.
const FEWEST_WAITS: u32 = 10;
/// The saving must be this many times its standard error, and this share of a game's time.
const STANDARD_ERRORS: f64 = 3.0;
const LEAST_SHARE: f64 = 0.01;

#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    pub kind: HabitKind,
    /// What dropping it would save in a whole game on `board`.
    pub saving_ms: f64,
    /// As in `30x16/99`.
    pub board: String,
    pub games: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HabitKind {
    Clicks(ClickWaste),
    /// A mean wait at this pattern, against the player's mean wait before any proved move.
    Waiting {
        pattern: Pattern,
        wait_ms: f64,
        usual_ms: f64,
    },
}

/// What is kept of a review for [`Habit::among`].
pub fn costs_of(record: &Record, findings: &Findings) -> GameCosts {
    let metrics = Metrics::of(record);
    let waits = findings.time.patterns.iter();
    GameCosts {
        board: record.layout.spec().to_string(),
        won: metrics.outcome == Some(Outcome::Won),
        time_ms: metrics.time_ms,
        bbbv: metrics.bbbv.total,
        bbbv_solved: metrics.bbbv.solved,
        clicks_ms: findings.clicks.iter().map(|it| (it.kind.name().into(), it.cost_ms)).collect(),
        waits: waits
            .map(|(pattern, it)| (pattern.name().into(), (it.count, it.total_ms)))
            .collect(),
    }
}

impl Habit {
    /// The costliest first. `games` come oldest first. Of the boards that have enough recent ones,
    /// it takes that on which most time was spent.
    pub fn among(games: &[GameCosts]) -> Vec<Self> {
        let recent = &games[games.len().saturating_sub(RECENT_GAMES)..];
        let mut by_board = BTreeMap::<&str, Vec<&GameCosts>>::new();
        recent.iter().for_each(|game| by_board.entry(&game.board).or_default().push(game));
        let timed = by_board.into_iter().filter_map(|(board, games)| {
            Some((per_board(&games, |game| game.time_ms.into())?.0, board, games))
        });
        let spent_ms =
            |games: &[&GameCosts]| games.iter().map(|it| u64::from(it.time_ms)).sum::<u64>();
        let Some((time_ms, board, games)) = timed.max_by_key(|(.., games)| spent_ms(games)) else {
            return Vec::new();
        };
        let habit = |kind, cost_ms: &dyn Fn(&GameCosts) -> f64| {
            let (saving_ms, error) = per_board(&games, cost_ms)?;
            let is_shown = saving_ms > (STANDARD_ERRORS * error).max(LEAST_SHARE * time_ms);
            is_shown.then(|| Self { kind, saving_ms, board: board.into(), games: games.len() })
        };
        let of_clicks = ClickWaste::ALL.into_iter().filter_map(|waste| {
            let cost =
                |game: &GameCosts| game.clicks_ms.get(waste.name()).map_or(0.0, |&ms| ms.into());
            habit(HabitKind::Clicks(waste), &cost)
        });

        let waits_of = |&(count, total_ms): &(u32, u64)| Waits { count, total_ms };
        let mut by_pattern = BTreeMap::<Pattern, Waits>::new();
        for (name, waits) in games.iter().flat_map(|game| &game.waits) {
            if let Some(all) = Pattern::named(name).map(|it| by_pattern.entry(it).or_default()) {
                *all = all.and(waits_of(waits));
            }
        }
        let usual_ms = by_pattern.values().copied().fold(Waits::default(), Waits::and).mean_ms();
        by_pattern.retain(|&pattern, all| pattern != Pattern::Single && all.count >= FEWEST_WAITS);
        let of_waits = by_pattern.into_iter().filter_map(|(pattern, all)| {
            let cost = |game: &GameCosts| {
                let own = game.waits.get(pattern.name()).map(waits_of).unwrap_or_default();
                own.total_ms as f64 - usual_ms * f64::from(own.count)
            };
            habit(HabitKind::Waiting { pattern, wait_ms: all.mean_ms(), usual_ms }, &cost)
        });

        let mut habits: Vec<Self> = of_clicks.chain(of_waits).collect();
        habits.sort_by(|one, other| other.saving_ms.total_cmp(&one.saving_ms));
        habits
    }

    /// That of its kind of click, or of its pattern.
    pub fn name(&self) -> &'static str {
        match self.kind {
            HabitKind::Clicks(waste) => waste.name(),
            HabitKind::Waiting { pattern, .. } => pattern.name(),
        }
    }

    /// What to do, and what that would save.
    pub fn words(&self) -> Phrase {
        let advice = match self.kind {
            HabitKind::Clicks(ClickWaste::UnusedFlags) => say!("habit-unused-flags"),
            HabitKind::Clicks(ClickWaste::CostlyChords) => say!("habit-costly-chords"),
            HabitKind::Clicks(ClickWaste::MissedChords) => say!("habit-missed-chords"),
            HabitKind::Clicks(ClickWaste::IdleClicks) => say!("habit-idle-clicks"),
            HabitKind::Waiting { pattern, wait_ms, usual_ms } => {
                let (wait, usual) = (in_seconds(wait_ms, 2), in_seconds(usual_ms, 2));
                say!("habit-waiting", pattern = pattern.title(), wait = wait, usual = usual)
            }
        };
        let (time, board) = (in_seconds(self.saving_ms, 1), self.board.as_str());
        say!("habit-saving", advice = advice, time = time, board = board, games = self.games)
    }
}

/// What a cost comes to in a whole game, and its standard error. Most games of a fast player are
/// lost early, so each weighs as much as the share of its board that it cleared.
fn per_board(games: &[&GameCosts], cost: impl Fn(&GameCosts) -> f64) -> Option<(f64, f64)> {
    let share = |game: &GameCosts| f64::from(game.bbbv_solved) / f64::from(game.bbbv.max(1));
    let boards: f64 = games.iter().map(|game| share(game)).sum();
    if games.len() < FEWEST_GAMES || boards < FEWEST_BOARDS {
        return None;
    }
    let mean = games.iter().map(|game| cost(game)).sum::<f64>() / boards;
    let squares: f64 = games.iter().map(|game| (cost(game) - mean * share(game)).powi(2)).sum();
    let count = games.len() as f64;
    Some((mean, (squares * count / (count - 1.0)).sqrt() / boards))
}
