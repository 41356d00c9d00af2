//! `minesweeper autoplay`: the solver plays, and its win rate is printed.

use std::io::{self, Write};
use std::num::NonZeroU64;

use clap::Args;
use serde_json::json;

use super::args::BoardArgs;
use super::generate::nth_deal;
use super::parallel::Threads;
use super::{Failure, output};
use crate::config::Config;
use crate::messages::{fixed, say};
use crate::rules::Deal;
use crate::solver::{self, Undealable, finish};

/// The standard normal quantile of a two-sided 95% interval.
const Z: f64 = 1.959_963_984_540_054;

#[derive(Debug, Args)]
pub struct AutoplayArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// How many games; each takes the seed after the one before
    #[arg(long, value_name = "N", default_value = "1000", allow_negative_numbers = true, value_parser = games)]
    games: NonZeroU64,
    /// Print the result as a line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &AutoplayArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.board.rules(config)?;
    let deal = args.board.deal_or_beginner(config)?;
    let spec = deal.spec();
    let shared_start = args.board.shared()?.map(|shared| shared.start);
    let start = shared_start.unwrap_or_else(|| solver::first_move(spec.size(), rules.first_click));
    let seed = match deal {
        Deal::Random { seed, .. } => Some(seed),
        Deal::Fixed(_) => None,
    };
    let first_seed = seed.or(args.board.seed).unwrap_or_else(rand::random);
    let play = |index| -> Result<bool, Undealable> {
        let layout = finish(solver::lay(&nth_deal(&deal, index), &rules, start))?;
        Ok(solver::play_out(layout, rules, start, first_seed.wrapping_add(index)))
    };
    let (games, mut wins) = (args.games.get(), 0);
    args.threads.run(games, true, play, |won| {
        wins += u64::from(won?);
        Ok(())
    })?;

    let win_rate = wins as f64 / games as f64;
    let [low, high] = wilson_interval(win_rate, games as f64);
    if args.json {
        let line = output::json_object([
            ("board", json!(spec.to_string())),
            ("seed", json!(seed)),
            ("games", json!(games)),
            ("wins", json!(wins)),
            ("win_rate", json!(win_rate)),
            ("interval", json!([low, high])),
        ]);
        return Ok(writeln!(io::stdout(), "{line}")?);
    }
    let [rate, low, high] = [win_rate, low, high].map(|share| fixed(100.0 * share, 2));
    let board = match seed {
        Some(seed) => say!("autoplay-seeded", board = spec.to_string(), seed = seed.to_string()),
        None => spec.to_string().into(),
    };
    let line = say!(
        "autoplay-result",
        won = wins,
        played = games,
        board = board,
        rate = rate,
        low = low,
        high = high
    );
    Ok(writeln!(io::stdout(), "{line}")?)
}

fn games(text: &str) -> Result<NonZeroU64, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 1")
}

/// Unlike the plain normal interval, Wilson's stays accurate near 0% and 100%.
fn wilson_interval(rate: f64, games: f64) -> [f64; 2] {
    let pull = Z * Z / games;
    let reach = (pull * rate * (1.0 - rate) + pull * pull / 4.0).sqrt();
    let [low, high] = [-reach, reach].map(|reach| (rate + pull / 2.0 + reach) / (1.0 + pull));
    [low.clamp(0.0, rate), high.clamp(rate, 1.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |rate, games| wilson_interval(rate, games).map(|end| (end * 1e4).round());
        assert_eq!(rounded(0.5, 100.0), [4038.0, 5962.0]);
        assert_eq!(rounded(0.0, 10.0), [0.0, 2775.0]);
        assert_eq!(rounded(1.0, 10.0), [7225.0, 10_000.0]);
    }
}
