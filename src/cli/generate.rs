//! `minesweeper generate`: prints boards.

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::Failure;
use super::args::BoardArgs;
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
}

pub fn run(args: &GenerateArgs, config: &Config) -> Result<(), Failure> {
    let rules = args.board.overrides().rules(config);
    let mut deal = args.board.deal_or_beginner(config)?;
    let start = deal.spec().size().parse_cell(&args.start);
    let start = start.map_err(|error| format!("--start {:?}: {error}", excerpt(&args.start)))?;
    let mut output = BufWriter::new(io::stdout().lock());
    for index in 0..args.count {
        let gap = if index == 0 { "" } else { "\n" };
        write!(output, "{gap}{}", finish(lay(&deal, &rules, start))?)?;
        if let Deal::Random { seed, .. } = &mut deal {
            *seed = seed.wrapping_add(1);
        }
    }
    Ok(output.flush()?)
}
