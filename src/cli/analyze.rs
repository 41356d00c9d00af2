//! `minesweeper analyze`: the metrics of boards and replays.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{Failure, output};
use crate::formats::{self, Opened};
use crate::messages::{Phrase, fixed, say, seconds};
use crate::rules::{Metrics, Move, Outcome, Spec};
use crate::solver::finish;
use crate::training::{fewest_clicks, move_in_words};

#[derive(Debug, Args)]
pub struct AnalyzeArgs {
    /// Replays (EVF, AVF, RMV, MVF, RAWVF) and boards (MBF, text); `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
    /// Add a way to clear each board in the fewest clicks, found with its mines known
    #[arg(long)]
    clicks: bool,
}

const MOVES_IN_A_LINE: usize = 6;

pub fn run(args: &AnalyzeArgs) -> Result<(), Failure> {
    output::report_each(&args.files, |path| {
        let opened = formats::open(path)?;
        let (metrics, aided) = match &opened {
            Opened::Board(layout) => (Metrics::of_layout(layout), None),
            Opened::Replay(record) => (Metrics::of(record), Some(record.aided)),
        };
        let spec = opened.layout().spec();
        let way = args.clicks.then(|| finish(fewest_clicks(opened.layout())));
        Ok(match args.json {
            true => json(path, spec, metrics, aided, way),
            false => {
                text(path, spec, metrics, aided) + &way.as_deref().map(way_text).unwrap_or_default()
            }
        })
    })
}

/// `aided` is `None` for a board, and so are the fields that only a replay has.
fn json(
    path: &Path,
    spec: Spec,
    metrics: Metrics,
    aided: Option<bool>,
    way: Option<Vec<Move>>,
) -> String {
    let game = aided.map(|_| metrics);
    let fields = [
        ("file", json!(path.display().to_string())),
        ("width", json!(spec.size().width)),
        ("height", json!(spec.size().height)),
        ("mines", json!(spec.mines())),
        ("won", json!(game.map(|game| game.outcome == Some(Outcome::Won)))),
        ("finished", json!(game.map(|game| game.outcome.is_some()))),
        ("aided", json!(aided)),
        ("time_ms", json!(game.map(|game| game.time_ms))),
        ("bbbv", json!(metrics.bbbv.total)),
        ("bbbv_solved", json!(game.map(|game| game.bbbv.solved))),
        ("openings", json!(metrics.openings)),
        ("islands", json!(metrics.islands)),
        ("zini", json!(metrics.zini)),
        ("left", json!(game.map(|game| game.left))),
        ("right", json!(game.map(|game| game.right))),
        ("chords", json!(game.map(|game| game.chords))),
        ("bbbv_per_second", json!(metrics.bbbv.per_second(metrics.time_ms.into()))),
        ("efficiency", json!(metrics.efficiency())),
        ("estimated_ms", json!(metrics.estimated_ms())),
    ];
    let way =
        way.map(|way| [("fewest_clicks", json!(way.len())), ("way", output::json_moves(&way))]);
    output::json_object(fields.into_iter().chain(way.into_iter().flatten()))
}

fn way_text(way: &[Move]) -> String {
    let line = |moves: &[Move]| Phrase::join(" · ", moves.iter().copied().map(move_in_words));
    let lines = way.chunks(MOVES_IN_A_LINE).map(|moves| format!("\n    {}", line(moves)));
    format!("\n  {}{}", say!("fewest-clicks", count = way.len()), String::from_iter(lines))
}

fn text(path: &Path, spec: Spec, metrics: Metrics, aided: Option<bool>) -> String {
    let Metrics { outcome, time_ms, bbbv, left, right, chords, .. } = metrics;
    let of_replay = |words: Phrase| aided.map(|_| words);
    let result = match outcome {
        Some(Outcome::Won) => say!("report-won"),
        Some(Outcome::Lost) => say!("report-lost"),
        None => say!("report-unfinished"),
    };
    let aid = (aided == Some(true)).then(|| say!("origin-aided"));
    let solved = aided.map(|_| format!("{}/", bbbv.solved)).unwrap_or_default();
    let estimate = metrics.estimated_ms().filter(|_| outcome != Some(Outcome::Won));
    let clicks = say!("report-clicks", left = left, right = right, chords = chords);
    let efficiency = metrics.efficiency().map(|ratio| format!("{:.0}%", 100.0 * ratio).into());
    let rows: [(Phrase, Option<Phrase>); _] = [
        (say!("report-board"), Some(spec.to_string().into())),
        (say!("report-result"), of_replay(Phrase::join(", ", [result].into_iter().chain(aid)))),
        (say!("metric-time"), of_replay(seconds(time_ms))),
        (say!("report-estimate"), estimate.map(seconds)),
        ("3BV".into(), Some(format!("{solved}{}", bbbv.total).into())),
        ("3BV/s".into(), bbbv.per_second(time_ms.into()).map(|rate| fixed(rate, 2))),
        (say!("metric-openings"), Some(metrics.openings.into())),
        (say!("metric-islands"), Some(metrics.islands.into())),
        ("ZiNi".into(), Some(metrics.zini.into())),
        (say!("metric-clicks"), of_replay(clicks)),
        (say!("report-efficiency"), efficiency),
    ];
    let line = |(label, value): (Phrase, Option<Phrase>)| {
        let padding = " ".repeat(11_usize.saturating_sub(label.to_string().width()));
        Some(format!("\n  {label}{padding} {}", value?))
    };
    path.display().to_string() + &rows.into_iter().filter_map(line).collect::<String>()
}
