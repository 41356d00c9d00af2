//! `minesweeper puzzle`: prints positions in which one pattern is the simplest step.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::Failure;
use super::parallel::Threads;
use crate::solver::finish;
use crate::training::{Pattern, Puzzle, drill};

#[derive(Debug, Args)]
pub struct PuzzleArgs {
    /// The simplest step in each position; with `guess`, no cell is provably safe
    #[arg(long, value_name = "NAME", value_parser = drilled_pattern())]
    pattern: Pattern,
    /// How many positions; each takes the seed after the one before
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed and pattern give the same position
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print a line of JSON for each position, with its answers
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
}

fn drilled_pattern() -> impl TypedValueParser<Value = Pattern> {
    PossibleValuesParser::new(Pattern::DRILLED.map(Pattern::name))
        .try_map(|name| Pattern::named(&name).ok_or("it is no pattern"))
}

pub fn run(args: &PuzzleArgs) -> Result<(), Failure> {
    let first_seed = args.seed.unwrap_or_else(rand::random);
    let text = |index| {
        let seed = first_seed.wrapping_add(index);
        let puzzle = finish(drill(args.pattern, seed))
            .ok_or_else(|| format!("seed {seed} gives no {} puzzle", args.pattern.name()))?;
        Ok(if args.json { json_line(&puzzle, seed) } else { puzzle.diagram().to_string() })
    };
    args.threads.print(args.count, if args.json { "" } else { "\n" }, text)
}

fn json_line(puzzle: &Puzzle, seed: u64) -> String {
    let answers: Vec<_> = puzzle.answers().iter().map(|it| [it.row + 1, it.col + 1]).collect();
    let line = json!({
        "pattern": puzzle.pattern().name(),
        "seed": seed,
        "position": puzzle.diagram().to_string(),
        "answers": answers,
        "text": puzzle.question().to_string(),
    });
    format!("{line}\n")
}
