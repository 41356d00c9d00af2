//! What commands write: reports, and the file that they are told to.

use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use serde::Serializer;
use serde_json::Value;

use super::{Failure, note};
use crate::atomic_file;
use crate::rules::Move;
use crate::text_file::{FileError, is_dash};

/// Whether writing there would destroy something.
pub fn holds_data(path: &Path) -> bool {
    !is_dash(path) && fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0)
}

/// Standard output, a pipe or a device.
pub fn is_stream(path: &Path) -> bool {
    is_dash(path) || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

pub fn refuse_to_replace(path: &Path, cause: impl Display) -> Failure {
    FileError::new(path.display(), None, format!("{cause}: give --force to replace it")).into()
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    if is_dash(path) {
        let mut output = io::stdout().lock();
        return Ok(output.write_all(bytes).and_then(|()| output.flush())?);
    }
    atomic_file::write(path, bytes).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => error.into(),
        _ => FileError::new(path.display(), None, format!("cannot write it: {error}")).into(),
    })
}

/// Writes a file at a place of the game's own choosing, whose folder may not exist yet.
pub fn install(path: &Path, text: &str) -> Result<(), Failure> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| atomic_file::write(path, text.as_bytes()));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()).into())
}

/// Prints a report on each file. One that cannot be read fails the command, but not the others.
pub fn report_each(
    files: &[PathBuf],
    mut report: impl FnMut(&Path) -> Result<String, Failure>,
) -> Result<(), Failure> {
    let mut failures = Vec::new();
    for path in files {
        match report(path) {
            Ok(text) => writeln!(io::stdout(), "{text}")?,
            Err(failure) => failures.push(failure),
        }
    }
    fail_with_all(failures)
}

pub fn fail_with_all(mut failures: Vec<Failure>) -> Result<(), Failure> {
    let last = failures.pop();
    failures.iter().for_each(|failure| note(format_args!("error: {failure}")));
    last.map_or(Ok(()), Err)
}

/// A JSON object with its fields in this order, which `json!` would sort.
pub fn json_object(fields: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    let mut text = Vec::new();
    serde_json::Serializer::new(&mut text).collect_map(fields).expect("a `Value` is always JSON");
    String::from_utf8_lossy(&text).into()
}

/// Each as in `["flag", 1, 2]`, with its row and column from 1, or `null` for those off the board.
pub fn json_moves(moves: &[Move]) -> Value {
    let json = |&made: &Move| {
        let name = match made {
            Move::Open(_) => "open",
            Move::Mark(_) => "flag",
            Move::Chord(_) => "chord",
        };
        serde_json::json!([name, made.cell().row.checked_add(1), made.cell().col.checked_add(1)])
    };
    moves.iter().map(json).collect()
}
