//! `minesweeper generate`: prints boards.

use clap::Args;

use super::Failure;
use super::args::BoardArgs;
use super::parallel::Threads;
use crate::config::Config;
use crate::rules::Deal;
use crate::solver::{finish, lay};
use crate::text_file::excerpt;

#[derive(Debug, Args)]
pub struct GenerateArgs {
    #[command(flatten)]
    board: BoardArgs,
    /// The first cell opened, from 1
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    start: String,
    /// How many boards; each takes the seed after the one before
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(args: &GenerateArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.board.rules(config)?;
    let deal = args.board.deal_or_beginner(config)?;
    let start = deal.spec().size().parse_cell(&args.start);
    let start = start.map_err(|error| format!("--start {:?}: {error}", excerpt(&args.start)))?;
    let board = |index| Ok(finish(lay(&nth_deal(&deal, index), &rules, start))?.to_string());
    args.threads.print(args.count, "\n", board)
}

/// Each board of a series takes the seed after the one before.
pub fn nth_deal(first: &Deal, index: u64) -> Deal {
    match *first {
        Deal::Random { spec, seed } => Deal::Random { spec, seed: seed.wrapping_add(index) },
        Deal::Fixed(_) => first.clone(),
    }
}
