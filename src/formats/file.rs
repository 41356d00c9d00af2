//! Chooses the reader or the writer for a file.

use std::path::Path;

use super::bytes::Cause;
use super::{avf, board, evf, mbf, rawvf, rmv};
use crate::rules::{Layout, Record, Win};
use crate::text_file::{self, FileError};

const MOST_MEGABYTES: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    Board(Layout),
    Replay(Record),
}

/// Why a game cannot be written as a file of some kind.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    #[error("the name must end in .evf or .rawvf for a replay, or .mbf or .txt for a board")]
    Extension,
    #[error("a replay needs moves, and there are none: write the board as .mbf or .txt")]
    NoMoves,
    #[error("other programs cannot replay a game {0}: only its board can be written")]
    HouseRule(&'static str),
    #[error("the replay would be over {MOST_MEGABYTES} MB, too large to open again")]
    TooLarge,
}

#[derive(Clone, Copy)]
enum Format {
    Text,
    Mbf,
    Evf,
    Avf,
    Rmv,
    Rawvf,
}

impl Format {
    fn named(extension: &str) -> Option<Self> {
        Some(match extension.to_ascii_lowercase().as_str() {
            "txt" => Self::Text,
            "mbf" | "abf" => Self::Mbf,
            "evf" => Self::Evf,
            "avf" => Self::Avf,
            "rmv" => Self::Rmv,
            "rawvf" => Self::Rawvf,
            _ => return None,
        })
    }

    fn of(name: &str, bytes: &[u8]) -> Self {
        match name.rsplit_once('.').and_then(|(_, extension)| Self::named(extension)) {
            // Anything gets saved as .txt.
            Some(format) if !matches!(format, Self::Text) => format,
            _ if bytes.starts_with(rmv::MAGIC) => Self::Rmv,
            // The right length is not enough: other files have it by chance.
            _ if mbf::read(bytes).is_ok() => Self::Mbf,
            _ if avf::fits(bytes) => Self::Avf,
            _ if evf::fits(bytes) => Self::Evf,
            _ if rawvf::fits(bytes) => Self::Rawvf,
            _ => Self::Text,
        }
    }
}

impl Opened {
    pub fn layout(&self) -> &Layout {
        match self {
            Self::Board(layout) | Self::Replay(Record { layout, .. }) => layout,
        }
    }
}

pub fn open(path: &Path) -> Result<Opened, FileError> {
    read_file(&path.display().to_string(), &load(path)?)
}

pub fn read_file(name: &str, bytes: &[u8]) -> Result<Opened, FileError> {
    let mistake = |cause: Cause| FileError::new(name, None, cause);
    if bytes.len() > MOST_MEGABYTES << 20 {
        return Err(mistake(format!("the file is too large: the limit is {MOST_MEGABYTES} MB")));
    }
    let record = match Format::of(name, bytes) {
        Format::Text => return board::parse(name, bytes).map(Opened::Board),
        Format::Mbf => {
            return playable(name, mbf::read(bytes).map_err(mistake)?).map(Opened::Board);
        }
        Format::Evf => evf::read(bytes).map_err(mistake),
        Format::Avf => avf::read(bytes).map_err(mistake),
        Format::Rmv => rmv::read(bytes).map_err(mistake),
        Format::Rawvf => rawvf::read(name, bytes),
    }?;
    // The same file is the same game, however often it is opened.
    let id = (bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes));
    Ok(Opened::Replay(Record { id, ..record }))
}

/// The board of a file of any kind, to play on.
pub fn read_board(path: &Path) -> Result<Layout, FileError> {
    parse_board(&path.display().to_string(), &load(path)?)
}

pub fn parse_board(name: &str, bytes: &[u8]) -> Result<Layout, FileError> {
    playable(name, read_file(name, bytes)?.layout().clone())
}

fn load(path: &Path) -> Result<Vec<u8>, FileError> {
    text_file::read_bytes(path, MOST_MEGABYTES)
        .map_err(|error| FileError::new(path.display(), None, text_file::describe(&error)))
}

fn playable(name: &str, layout: Layout) -> Result<Layout, FileError> {
    match layout.spec().mines() {
        0 => Err(FileError::new(name, None, "its board has no mines, so it cannot be played")),
        _ => Ok(layout),
    }
}

/// The replay, or only its board where the extension names a format for boards.
pub fn write_file(extension: &str, record: &Record) -> Result<Vec<u8>, WriteError> {
    let write = match Format::named(extension) {
        Some(Format::Evf) => evf::write,
        Some(Format::Rawvf) => rawvf::write,
        _ => return write_board(extension, &record.layout),
    };
    if record.moves.is_empty() {
        return Err(WriteError::NoMoves);
    }
    if record.rules.open_neighbours {
        return Err(WriteError::HouseRule("in which a cell opens its neighbours"));
    }
    if record.rules.win != Win::Reveal {
        return Err(WriteError::HouseRule("that flags can win"));
    }
    Some(write(record))
        .filter(|bytes| bytes.len() <= MOST_MEGABYTES << 20)
        .ok_or(WriteError::TooLarge)
}

pub fn write_board(extension: &str, layout: &Layout) -> Result<Vec<u8>, WriteError> {
    match Format::named(extension) {
        Some(Format::Text) => Ok(layout.to_string().into_bytes()),
        Some(Format::Mbf) => Ok(mbf::write(layout)),
        Some(Format::Evf | Format::Rawvf) => Err(WriteError::NoMoves),
        Some(Format::Avf | Format::Rmv) | None => Err(WriteError::Extension),
    }
}
