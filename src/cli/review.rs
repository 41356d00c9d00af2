//! `minesweeper review`: the findings of replays.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;

use super::{Failure, note};
use crate::formats::{self, Opened};
use crate::messages::{clock, say};
use crate::solver::finish;
use crate::text_file::FileError;
use crate::training::{Finding, Findings, Pattern};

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
struct Report {
    file: String,
    findings: Vec<Row>,
    complete: bool,
    wasted_clicks: usize,
}

#[derive(Serialize)]
struct Row {
    kind: &'static str,
    /// From 1, as `cell` is.
    r#move: usize,
    at_ms: u32,
    cell: [u8; 2],
    pattern: Option<&'static str>,
    text: String,
}

/// A file that cannot be read does not stop the others.
pub fn run(args: &ReviewArgs) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    let mut last_failure = None;
    for path in &args.files {
        match findings_of(path) {
            Ok(findings) if args.json => writeln!(output, "{}", json(path, &findings)?)?,
            Ok(findings) => writeln!(output, "{}", text(path, &findings))?,
            Err(failure) => {
                if let Some(earlier) = last_failure.replace(failure) {
                    note(format_args!("error: {earlier}"));
                }
            }
        }
    }
    last_failure.map_or(Ok(()), Err)
}

fn findings_of(path: &Path) -> Result<Findings, Failure> {
    match formats::open(path)? {
        Opened::Replay(record) => Ok(finish(Findings::of(&record))),
        Opened::Board(_) => {
            let cause = "it is a board, and has no moves to review".to_owned();
            Err(FileError::new(path.display(), None, cause).into())
        }
    }
}

fn json(path: &Path, findings: &Findings) -> serde_json::Result<String> {
    let row = |finding: &Finding| Row {
        kind: finding.kind.name(),
        r#move: finding.index + 1,
        at_ms: finding.at_ms,
        cell: [finding.cell.row + 1, finding.cell.col + 1],
        pattern: finding.pattern.map(Pattern::name),
        text: finding.words.to_string(),
    };
    serde_json::to_string(&Report {
        file: path.display().to_string(),
        findings: findings.list.iter().map(row).collect(),
        complete: findings.complete,
        wasted_clicks: findings.wasted.len(),
    })
}

fn text(path: &Path, findings: &Findings) -> String {
    let mut lines = vec![path.display().to_string()];
    for Finding { kind, index, at_ms, cell, words, .. } in &findings.list {
        let place = say!("finding-place", number = index + 1, cell = cell.to_string());
        lines.push(format!("{} · {} · {place}\n    {words}", kind.title(), clock(*at_ms)));
    }
    lines.extend(findings.note().map(|note| note.to_string()));
    lines.push(say!("findings-wasted", count = findings.wasted.len()).to_string());
    lines.join("\n  ")
}
