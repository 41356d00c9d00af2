//! `minesweeper convert`: a board or a replay in another format.

use std::fs;
use std::path::Path;

use super::Failure;
use crate::formats::{self, Opened};
use crate::text_file::FileError;

pub fn run(input: &Path, output: &Path) -> Result<(), Failure> {
    let extension = output.extension().unwrap_or_default().to_string_lossy();
    let refusal = |cause: String| FileError::new(output.display(), None, cause);
    let bytes = match formats::open(input)? {
        Opened::Board(layout) => formats::write_board(&extension, &layout),
        Opened::Replay(record) => formats::write_file(&extension, &record),
    };
    let bytes = bytes.map_err(|error| refusal(error.to_string()))?;
    // A conversion drops the player's name and the checksum, so it must not replace its source.
    if fs::canonicalize(output).is_ok_and(|output| fs::canonicalize(input).ok() == Some(output)) {
        return Err(refusal("it is the file being converted: choose another name".into()).into());
    }
    Ok(fs::write(output, bytes).map_err(|error| refusal(format!("cannot write it: {error}")))?)
}
