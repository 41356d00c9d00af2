//! `minesweeper analyze`: the metrics of boards and replays.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{Failure, note};
use crate::formats::{self, Opened};
use crate::messages::{Phrase, fixed, say, seconds};
use crate::rules::{Metrics, Outcome};

#[derive(Debug, Args)]
pub struct AnalyzeArgs {
    /// Replays (EVF, AVF, RMV, MVF, RAWVF) and boards (MBF, text); `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

/// A file that cannot be read does not stop the others.
pub fn run(args: &AnalyzeArgs) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let mut last_failure = None;
    for path in &args.files {
        match formats::open(path).map(|opened| Report::of(path, &opened)) {
            Ok(report) if args.json => writeln!(output, "{}", serde_json::to_string(&report)?)?,
            Ok(report) => writeln!(output, "{}", report.describe())?,
            Err(failure) => {
                if let Some(earlier) = last_failure.replace(failure) {
                    note(format_args!("error: {earlier}"));
                }
            }
        }
    }
    last_failure.map_or(Ok(()), |failure| Err(failure.into()))
}

/// What only a replay has is `None` for a board.
#[derive(Serialize)]
struct Report {
    file: String,
    width: u8,
    height: u8,
    mines: u32,
    won: Option<bool>,
    finished: Option<bool>,
    aided: Option<bool>,
    time_ms: Option<u32>,
    bbbv: u32,
    bbbv_solved: Option<u32>,
    openings: u32,
    islands: u32,
    zini: u32,
    left: Option<u32>,
    right: Option<u32>,
    chords: Option<u32>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    estimated_ms: Option<u32>,
}

impl Report {
    fn of(path: &Path, opened: &Opened) -> Self {
        let (metrics, aided) = match opened {
            Opened::Board(layout) => (Metrics::of_layout(layout), None),
            Opened::Replay(record) => (Metrics::of(record), Some(record.aided)),
        };
        let game = matches!(opened, Opened::Replay(_)).then_some(metrics);
        let spec = opened.layout().spec();
        Self {
            file: path.display().to_string(),
            width: spec.size().width,
            height: spec.size().height,
            mines: spec.mines(),
            won: game.map(|game| game.outcome == Some(Outcome::Won)),
            finished: game.map(|game| game.outcome.is_some()),
            aided,
            time_ms: game.map(|game| game.time_ms),
            bbbv: metrics.bbbv.total,
            bbbv_solved: game.map(|game| game.bbbv.solved),
            openings: metrics.openings,
            islands: metrics.islands,
            zini: metrics.zini,
            left: game.map(|game| game.left),
            right: game.map(|game| game.right),
            chords: game.map(|game| game.chords),
            bbbv_per_second: metrics.bbbv.per_second(metrics.time_ms.into()),
            efficiency: metrics.efficiency(),
            estimated_ms: metrics.estimated_ms(),
        }
    }

    fn describe(&self) -> String {
        let result = self.won.map(|won| match (won, self.finished) {
            (true, _) => say!("report-won"),
            (false, Some(true)) => say!("report-lost"),
            (false, _) => say!("report-unfinished"),
        });
        let aided = match self.aided {
            Some(true) => format!(", {}", say!("origin-aided")),
            _ => String::new(),
        };
        let solved = self.bbbv_solved.map(|solved| format!("{solved}/")).unwrap_or_default();
        let clicks = self.left.zip(self.right).zip(self.chords);
        let rows: [(Phrase, Option<Phrase>); _] = [
            (
                say!("report-board"),
                Some(format!("{}x{}/{}", self.width, self.height, self.mines).into()),
            ),
            (say!("report-result"), result.map(|result| format!("{result}{aided}").into())),
            (say!("metric-time"), self.time_ms.map(seconds)),
            (
                say!("report-estimate"),
                self.estimated_ms.filter(|_| self.won == Some(false)).map(seconds),
            ),
            ("3BV".into(), Some(format!("{solved}{}", self.bbbv).into())),
            ("3BV/s".into(), self.bbbv_per_second.map(|rate| fixed(rate, 2))),
            (say!("metric-openings"), Some(self.openings.into())),
            (say!("metric-islands"), Some(self.islands.into())),
            ("ZiNi".into(), Some(self.zini.into())),
            (
                say!("metric-clicks"),
                clicks.map(|((left, right), chords)| {
                    say!("report-clicks", left = left, right = right, chords = chords)
                }),
            ),
            (
                say!("report-efficiency"),
                self.efficiency.map(|ratio| format!("{:.0}%", 100.0 * ratio).into()),
            ),
        ];
        let line =
            |(label, value): (Phrase, Option<Phrase>)| Some(format!("\n  {label:<11} {}", value?));
        self.file.clone() + &rows.into_iter().filter_map(line).collect::<String>()
    }
}
