//! `minesweeper generate`: prints boards.

use std::io::{self, BufWriter, IsTerminal, Write};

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
    let board = |index| {
        let deal = match deal {
            Deal::Random { spec, seed } => Deal::Random { spec, seed: seed.wrapping_add(index) },
            Deal::Fixed(_) => deal.clone(),
        };
        let gap = if index == 0 { "" } else { "\n" };
        finish(lay(&deal, &rules, start)).map(|layout| format!("{gap}{layout}"))
    };
    let mut output = BufWriter::new(io::stdout().lock());
    let with_bar = !io::stdout().is_terminal();
    args.threads.run(
        args.count,
        with_bar,
        board,
        |text| Ok(output.write_all(text?.as_bytes())?),
    )?;
    Ok(output.flush()?)
}
