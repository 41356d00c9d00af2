//! `minesweeper convert`: a board or a replay in another format.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Failure, output};
use crate::formats::{self, Opened};
use crate::text_file::{FileError, is_dash};

#[derive(Debug, Args)]
pub struct ConvertArgs {
    /// A replay (EVF, AVF, RMV, MVF, RAWVF) or a board (MBF, text); `-` is standard input
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// Its extension chooses the format; `-` is standard output, as rawvf or txt
    #[arg(value_name = "OUT")]
    output: PathBuf,
    /// The format to write, whatever OUT is called
    #[arg(long, value_name = "FORMAT", value_parser = ["evf", "rawvf", "mbf", "txt"], ignore_case = true)]
    to: Option<String>,
    /// Replace OUT even if it holds another kind of file
    #[arg(long)]
    force: bool,
}

pub fn run(args: &ConvertArgs) -> Result<(), Failure> {
    let ConvertArgs { input, output, to, force } = args;
    let refusal = |cause: String| FileError::new(output.display(), None, cause);
    let opened = formats::open(input)?;
    let format = match (to, output.extension()) {
        (Some(format), _) => format.into(),
        (None, None) if output::is_stream(output) => text_format(&opened).into(),
        (None, extension) => extension.unwrap_or_default().to_string_lossy(),
    };
    let bytes = match &opened {
        Opened::Board(layout) => formats::write_board(&format, layout),
        Opened::Replay(record) => formats::write_file(&format, record),
    };
    let bytes = bytes.map_err(|error| refusal(error.to_string()))?;
    if output::holds_data(output) {
        // A conversion drops the player's name and the checksum, so it must not replace its source.
        if is_same_file(input, output) {
            return Err(
                refusal("it is the file being converted: choose another name".into()).into()
            );
        }
        let is_replay = formats::holds_replays(&format);
        let is_same_kind = |old| matches!(old, Opened::Replay(_)) == is_replay;
        if !force && !formats::open(output).is_ok_and(is_same_kind) {
            let kind = if is_replay { "a replay" } else { "a board" };
            return Err(output::refuse_to_replace(output, format!("it exists and is not {kind}")));
        }
    }
    output::write(output, &bytes)
}

fn text_format(opened: &Opened) -> &'static str {
    if matches!(opened, Opened::Board(_)) { "txt" } else { "rawvf" }
}

fn is_same_file(input: &Path, output: &Path) -> bool {
    let real = |path| fs::canonicalize(path).ok();
    !is_dash(input) && real(input) == real(output)
}
