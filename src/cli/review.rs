//! `minesweeper review`: the findings of replays.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Failure, output};
use crate::formats::{self, Opened};
use crate::messages::{clock, say};
use crate::solver::finish;
use crate::text_file::FileError;
use crate::training::{
    ClickFinding, Finding, FindingKind, Findings, Habit, Pattern, TimeSplit, costs_of,
};

#[derive(Debug, Args)]
pub struct ReviewArgs {
    /// Replays (EVF, AVF, RMV, MVF, RAWVF); `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a line of JSON for each file
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ReviewLine {
    file: String,
    findings: Vec<FindingRow>,
    complete: bool,
    wasted_clicks: usize,
    clicks: Map<String, Value>,
    time: Value,
}

#[derive(Serialize)]
struct FindingRow {
    kind: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    opening_click: bool,
    /// From 1, as `cell` is.
    r#move: usize,
    at_ms: u32,
    cell: [u8; 2],
    pattern: Option<&'static str>,
    text: String,
}

pub fn run(args: &ReviewArgs) -> Result<(), Failure> {
    let mut costs = Vec::new();
    let reported = output::report_each(&args.files, |path| {
        let Opened::Replay(record) = formats::open(path)? else {
            let cause = "it is a board, and has no moves to review";
            return Err(FileError::new(path.display(), None, cause).into());
        };
        let findings = finish(Findings::of(&record));
        costs.push(costs_of(&record, &findings));
        Ok(match args.json {
            true => json(path, &findings, &Habit::among(&costs))?,
            false => text(path, &findings),
        })
    });
    if !args.json {
        for habit in Habit::among(&costs) {
            writeln!(io::stdout(), "\n{}", habit.words())?;
        }
    }
    reported
}

fn json(path: &Path, findings: &Findings, habits: &[Habit]) -> serde_json::Result<String> {
    let row = |finding: &Finding| FindingRow {
        kind: finding.kind.name(),
        opening_click: finding.kind == FindingKind::OpeningClick,
        r#move: finding.index + 1,
        at_ms: finding.at_ms,
        cell: [finding.cell.row + 1, finding.cell.col + 1],
        pattern: finding.pattern.map(Pattern::name),
        text: finding.words.to_string(),
    };
    serde_json::to_string(&ReviewLine {
        file: path.display().to_string(),
        findings: findings.list.iter().map(row).collect(),
        complete: findings.complete,
        wasted_clicks: findings.wasted.len(),
        clicks: findings.clicks.iter().map(|it| (it.kind.name().into(), clicks_json(it))).collect(),
        time: time_json(&findings.time, habits),
    })
}

fn clicks_json(finding: &ClickFinding) -> Value {
    let worst = finding.worst.as_ref().map(|worst| {
        json!({
            "move": worst.index + 1,
            "at_ms": worst.at_ms,
            "played": output::json_moves(&worst.played),
            "cheaper": output::json_moves(&worst.cheaper),
        })
    });
    json!({"total": finding.total, "cost_ms": finding.cost_ms, "worst": worst})
}

fn time_json(time: &TimeSplit, habits: &[Habit]) -> Value {
    let patterns = time.patterns.iter().map(|(pattern, waits)| {
        (pattern.name().into(), json!({"count": waits.count, "wait_ms": waits.mean_ms() as u32}))
    });
    let habits = habits.iter().map(|habit| {
        json!({
            "name": habit.name(),
            "saving_ms": habit.saving_ms as u32,
            "games": habit.games,
            "text": habit.words().to_string(),
        })
    });
    json!({
        "moving_ms": time.moving_ms,
        "waiting_ms": time.waiting_ms,
        "rest_ms": time.rest_ms,
        "usual_wait_ms": time.usual_wait().mean_ms() as u32,
        "patterns": Map::from_iter(patterns),
        "habits": Vec::from_iter(habits),
    })
}

fn text(path: &Path, findings: &Findings) -> String {
    let mut lines = vec![path.display().to_string()];
    for Finding { kind, index, at_ms, cell, words, .. } in &findings.list {
        let place = say!("finding-place", number = index + 1, cell = cell.to_string());
        lines.push(format!("{} · {} · {place}\n    {words}", kind.title(), clock(*at_ms)));
    }
    lines.extend(findings.note().map(|note| note.to_string()));
    for finding in &findings.clicks {
        lines.push(finding.headline().to_string());
        lines
            .extend(finding.worst.iter().flat_map(|it| it.lines()).map(|line| format!("  {line}")));
    }
    lines.extend(findings.time.lines().iter().map(ToString::to_string));
    lines.join("\n  ")
}
