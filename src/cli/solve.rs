//! `minesweeper solve`: what can be proved about positions, and the odds of the rest.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use serde::Serialize;

use super::Failure;
use crate::formats::Positions;
use crate::messages::{self, Phrase, say};
use crate::rules::Cell;
use crate::solver::{self, Analysis, Deduction, Guess, Impossible, Position, finish};
use crate::text_file::{self, FileError};

#[derive(Debug, Args)]
pub struct SolveArgs {
    /// Positions: WIDTHxHEIGHTxMINES, then rows of digits, `H` (hidden) and `F` (flag)
    /// [default: standard input]
    file: Option<PathBuf>,
    /// Print a line of JSON for each position
    #[arg(long)]
    json: bool,
    /// Add `seconds`, the time that the proofs and odds took
    #[arg(long, requires = "json")]
    timing: bool,
}

pub fn run(args: &SolveArgs) -> Result<(), Failure> {
    let file = args.file.as_deref().filter(|&path| path != "-");
    let mut positions = open(file)?;
    let mut output = BufWriter::new(io::stdout().lock());
    let mut is_first = true;
    while let Some(position) = positions.read()? {
        let gap = if is_first || args.json { "" } else { "\n" };
        let answer = match (Solution::of(position), args.json) {
            (Ok(solution), true) => serde_json::to_string(&solution.record(args.timing))?,
            (Ok(solution), false) => solution.describe(),
            (Err(cause), true) => serde_json::json!({ "error": cause.to_string() }).to_string(),
            (Err(cause), false) => say!("solve-impossible", reason = cause.to_string()).to_string(),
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

fn open(file: Option<&Path>) -> Result<Positions<'static>, FileError> {
    let Some(path) = file.filter(|path| !text_file::is_dash(path)) else {
        return Positions::new("standard input".into(), io::stdin().lock());
    };
    let name = path.display().to_string();
    match File::open(path) {
        _ if path.is_dir() => Err(FileError::new(name, None, "it is a folder, not a file")),
        Ok(file) => Positions::new(name, BufReader::new(file)),
        Err(error) => Err(FileError::new(name, None, text_file::describe(&error))),
    }
}

struct Solution {
    position: Position,
    analysis: Analysis,
    seconds: f64,
    best: Option<Guess>,
    hint: Option<Deduction>,
}

#[derive(Serialize)]
struct Record {
    safe: Vec<[u16; 2]>,
    mines: Vec<[u16; 2]>,
    best: Option<[u16; 2]>,
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    hint: Option<HintRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

#[derive(Serialize)]
struct HintRecord {
    cells: Vec<[u16; 2]>,
    clues: Vec<[u16; 2]>,
    uses_count: bool,
    text: String,
}

impl Solution {
    fn of(position: Position) -> Result<Self, Impossible> {
        let started = Instant::now();
        let analysis = finish(solver::analyse(&position))?;
        let seconds = started.elapsed().as_secs_f64();
        let best = finish(solver::best_guess(&position, &analysis));
        let has_proof = !analysis.safe.is_empty() || !analysis.mines.is_empty();
        let hint = has_proof.then(|| finish(solver::simplest_deduction(&position))).flatten();
        Ok(Self { position, analysis, seconds, best, hint })
    }

    fn rows<T>(&self, entry: impl Fn(Cell) -> T) -> Vec<Vec<T>> {
        let size = self.position.size();
        let row = |row| (0..size.width).map(|col| entry(Cell::new(row, col))).collect();
        (0..size.height).map(row).collect()
    }

    fn record(&self, timing: bool) -> Record {
        let pair = |cell: &Cell| [cell.row, cell.col].map(|at| u16::from(at) + 1);
        let pairs = |cells: &[Cell]| cells.iter().map(pair).collect();
        Record {
            safe: pairs(&self.analysis.safe),
            mines: pairs(&self.analysis.mines),
            best: self.best.map(|guess| pair(&guess.cell)),
            exact: self.analysis.exact,
            probabilities: self.rows(|cell| self.analysis.probability(cell)),
            hint: self.hint.as_ref().map(|hint| HintRecord {
                cells: pairs(&hint.cells),
                clues: pairs(&hint.clues),
                uses_count: hint.uses_count,
                text: messages::explain(hint).worded(messages::ENGLISH),
            }),
            seconds: timing.then_some(self.seconds),
        }
    }

    fn describe(&self) -> String {
        let list = |cells: &[Cell]| match cells {
            [] => say!("solve-none"),
            _ => cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ").into(),
        };
        let picture = self.rows(|cell| format!("{:>5}", self.label(cell)));
        let mut lines: Vec<Phrase> = picture.iter().map(|row| row.concat().into()).collect();
        lines.push(say!("solve-safe", list = list(&self.analysis.safe)));
        lines.push(say!("solve-mines", list = list(&self.analysis.mines)));
        lines.extend(self.best.map(|Guess { cell, risk }| match risk {
            0.0 => say!("solve-best-safe", cell = cell.to_string()),
            _ => say!("solve-best-guess", cell = cell.to_string(), risk = percent(risk)),
        }));
        lines.extend(self.hint.iter().map(|hint| {
            say!("solve-hint", list = list(&hint.cells), reason = messages::explain(hint))
        }));
        if !self.analysis.exact {
            lines.push(say!("solve-estimated"));
        }
        Phrase::join("\n", lines).to_string()
    }

    fn label(&self, cell: Cell) -> String {
        match self.analysis.probability(cell) {
            None => self.position.number(cell).unwrap_or_default().to_string(),
            Some(0.0) => say!("solve-safe-cell").to_string(),
            Some(1.0) => "*".into(),
            Some(risk) => percent(risk),
        }
    }
}

/// Never 0% or 100%, which would read as a proof.
fn percent(risk: f64) -> String {
    format!("{:.0}%", (100.0 * risk).clamp(1.0, 99.0))
}
