//! `minesweeper solve`: what can be proved about positions, and the odds of the rest.

mod json;
mod text;

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;

use super::Failure;
use super::scan::as_text;
use crate::formats::Positions;
use crate::rules::{Cell, Size};
use crate::solver::{self, Answer, Conflict, Position, Study, Viewpoint, finish};
use crate::text_file::{self, FileError};

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// Positions: WIDTHxHEIGHTxMINES, then rows of digits, `H` (hidden) and `F` (flag),
    /// or a screenshot [default: standard input]
    file: Option<PathBuf>,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
    /// Explain this cell: its proof, or its odds and two layouts that fit
    #[arg(long, value_name = "ROW,COL")]
    why: Option<String>,
    /// Add `seconds`, the time that the proofs and odds took
    #[arg(long, requires = "json")]
    timing: bool,
}

pub fn run(args: &SolveArgs) -> Result<(), Failure> {
    let file = args.file.as_deref().filter(|&path| path != "-");
    let mut positions = open(file)?;
    let mut output = BufWriter::new(io::stdout().lock());
    let mut is_first = true;
    while let Some(diagram) = positions.read()? {
        let position = diagram.position();
        let gap = if is_first || args.json { "" } else { "\n" };
        let why = subject(args, position.size())?;
        // First, so that it gains nothing from a warm cache.
        let seconds = args.timing.then(|| seconds_to_analyse(&position));
        let view =
            Viewpoint { proves_obvious_mines: true, ..Viewpoint::new(position, diagram.flags()) };
        let answer = match (Solution::of(view, why), args.json) {
            (Ok(solution), true) => json::solution(&solution, seconds)?,
            (Ok(solution), false) => text::solution(&solution).to_string(),
            (Err(conflict), true) => json::conflict(&conflict),
            (Err(conflict), false) => text::conflict(&conflict).to_string(),
        };
        writeln!(output, "{gap}{answer}")?;
        output.flush()?;
        is_first = false;
    }
    match file {
        Some(path) if is_first => {
            Err(FileError::new(path.display(), None, "the file holds no position").into())
        }
        _ => Ok(()),
    }
}

/// The cell of `--why`, on a board of this size.
fn subject(args: &SolveArgs, size: Size) -> Result<Option<Cell>, String> {
    let parse = |text| size.parse_cell(text).map_err(|cause| format!("--why {text}: {cause}"));
    args.why.as_deref().map(parse).transpose()
}

/// Apart from the guess and the hint.
fn seconds_to_analyse(position: &Position) -> f64 {
    let started = Instant::now();
    std::hint::black_box(finish(solver::analyse(position)).ok());
    started.elapsed().as_secs_f64()
}

fn open(file: Option<&Path>) -> Result<Positions<'static>, FileError> {
    let Some(path) = file.filter(|path| !text_file::is_dash(path)) else {
        return Positions::new(
            "standard input".into(),
            as_text("standard input", io::stdin().lock())?,
        );
    };
    let name = path.display().to_string();
    match File::open(path) {
        _ if path.is_dir() => Err(FileError::new(name, None, "it is a folder, not a file")),
        Ok(file) => Positions::new(name.clone(), as_text(&name, BufReader::new(file))?),
        Err(error) => Err(FileError::new(name, None, text_file::describe(&error))),
    }
}

struct Solution {
    view: Viewpoint,
    study: Study,
    why: Option<(Cell, Answer)>,
}

impl Solution {
    fn of(view: Viewpoint, why: Option<Cell>) -> Result<Self, Conflict> {
        let study = finish(view.study())?;
        let why = why.map(|cell| (cell, finish(view.why(cell)).expect("it has been analysed")));
        Ok(Self { view, study, why })
    }

    fn rows<T>(&self, entry: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let size = self.view.position.size();
        let row = |row| (0..size.width).map(|col| entry(Cell::new(row, col))).collect();
        (0..size.height).map(row).collect()
    }
}
