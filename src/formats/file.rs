//! Chooses the reader or the writer for a file.

use std::path::Path;

use super::bytes::Cause;
use super::{Pasted, avf, board_link, evf, mbf, mvf, rawvf, read_text, rmv};
use crate::rules::{Layout, Record, Win};
use crate::text_file::{self, Fault, FileError, Input, START_BYTES, input_name, text_of};

/// The largest board or replay.
pub const MOST_MEGABYTES: usize = 16;
/// The first word of a backup.
pub const BACKUP_HEADING: &str = "minesweeper-backup";
/// How zip, 7z, RAR and gzip files start.
const ARCHIVES: [&[u8]; 5] =
    [b"PK\x03\x04", b"PK\x05\x06", b"7z\xbc\xaf", b"Rar!", b"\x1f\x8b\x08"];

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

/// Each is named by its extension.
#[derive(Clone, Copy, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Format {
    #[strum(serialize = "txt")]
    Text,
    #[strum(serialize = "mbf", serialize = "abf")]
    Mbf,
    Evf,
    #[strum(serialize = "evfs")]
    EvfSet,
    Avf,
    Rmv,
    Mvf,
    Rawvf,
}

impl Format {
    fn of(name: &str, bytes: &[u8]) -> Result<Self, FileError> {
        let refusal = |fault| Err(FileError::of(name, fault));
        Ok(match name.rsplit_once('.').and_then(|(_, extension)| extension.parse().ok()) {
            _ if bytes.len() > MOST_MEGABYTES << 20 => {
                return refusal(Fault::TooLarge { megabytes: MOST_MEGABYTES });
            }
            _ if is_backup(bytes) => return refusal(Fault::Backup),
            _ if evf::set::fits(bytes) => Self::EvfSet,
            // People save any format as .txt, so there the contents decide.
            Some(format) if !matches!(format, Self::Text) => format,
            _ if bytes.starts_with(rmv::MAGIC) => Self::Rmv,
            // MBF has no magic number, so the whole file must read as one.
            _ if mbf::read(bytes).is_ok() => Self::Mbf,
            _ if ARCHIVES.iter().any(|magic| bytes.starts_with(magic)) => {
                return refusal(Fault::Archive);
            }
            _ if avf::fits(bytes) => Self::Avf,
            _ if mvf::fits(bytes) => Self::Mvf,
            _ if rawvf::fits(&text_of(bytes)) => Self::Rawvf,
            _ if looks_like_a_board(&text_of(bytes)) || read_text(bytes).is_ok() => Self::Text,
            // Last, because only its first two bytes tell it.
            _ if evf::fits(bytes) => Self::Evf,
            _ => return refusal(Fault::UnknownKind),
        })
    }
}

/// Whether advice on typing a board would help: a tenth of the text is mines and safe cells, or
/// half of it is what other forms of boards and positions are made of.
fn looks_like_a_board(text: &str) -> bool {
    let symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
    let count = |is_cell: fn(&char) -> bool| symbols.clone().filter(is_cell).count();
    let plain = count(|symbol| "*.".contains(*symbol));
    let other =
        count(|symbol| "HFX".contains(symbol.to_ascii_uppercase()) || !symbol.is_alphabetic());
    !is_other_data(text) && (plain * 10).max(other * 2) >= symbols.count()
}

/// Binary data, markup, JSON or a table with named columns. They are as full of signs as a board.
fn is_other_data(text: &str) -> bool {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let is_name = |field: &&str| field.chars().filter(char::is_ascii_lowercase).count() >= 3;
    text.contains('\0')
        || first_line.starts_with(['<', '{'])
        || first_line.split([',', ';', '\t']).filter(is_name).count() >= 3
}

/// Why a file that starts like this cannot be read as a position, if no advice on typing one would
/// help.
pub fn unlike_a_position(name: &str, start: &[u8]) -> Option<FileError> {
    let text = text_of(start);
    let is_foreign = is_backup(start) || rawvf::fits(&text) || is_other_data(&text);
    is_foreign.then(|| FileError::new(name, None, "it is another kind of file, not a position"))
}

/// Whether these bytes are a backup or the start of one, whatever its name or encoding.
pub fn is_backup(bytes: &[u8]) -> bool {
    text_of(&bytes[..bytes.len().min(START_BYTES)]).trim_start().starts_with(BACKUP_HEADING)
}

impl Opened {
    pub fn layout(&self) -> &Layout {
        match self {
            Self::Board(layout) | Self::Replay(Record { layout, .. }) => layout,
        }
    }
}

pub fn open(path: &Path) -> Result<Opened, FileError> {
    read_file(&input_name(path), &load(path)?)
}

pub fn read_file(name: &str, bytes: &[u8]) -> Result<Opened, FileError> {
    let mistake = |cause: Cause| FileError::new(name, None, cause);
    match Format::of(name, bytes)? {
        Format::Text => text_board(name, bytes).map(Opened::Board),
        Format::Mbf => playable(name, mbf::read(bytes).map_err(mistake)?).map(Opened::Board),
        format => read_replay(format, name, bytes).map(Opened::Replay),
    }
}

/// Every game in a file, for an import. Those of a set are named by their place in it.
pub fn read_replays(name: &str, bytes: &[u8]) -> Vec<(String, Result<Record, FileError>)> {
    let read = match Format::of(name, bytes) {
        Ok(Format::EvfSet) => {
            let read = |(number, game): (usize, Result<&[u8], Cause>)| {
                let name = format!("{name} #{number}");
                let game = game.map_err(|cause| FileError::new(&name, None, cause));
                (name.clone(), game.and_then(|game| read_replay(Format::Evf, &name, game)))
            };
            return (1..).zip(evf::set::games(bytes)).map(read).collect();
        }
        Err(error) if *error.cause() == Fault::UnknownKind => {
            Err(FileError::of(name, Fault::NotImportable))
        }
        format => format.and_then(|format| read_replay(format, name, bytes)),
    };
    vec![(name.to_owned(), read)]
}

fn read_replay(format: Format, name: &str, bytes: &[u8]) -> Result<Record, FileError> {
    let mistake = |cause: Cause| FileError::new(name, None, cause);
    let record = match format {
        Format::Text | Format::Mbf => Err(FileError::of(name, Fault::NotImportable)),
        Format::EvfSet => Err(FileError::of(name, Fault::SeveralGames)),
        Format::Evf => evf::read(bytes).map_err(mistake),
        Format::Avf => avf::read(bytes).map_err(mistake),
        Format::Rmv => rmv::read(bytes).map_err(mistake),
        Format::Mvf => mvf::read(bytes).map_err(mistake),
        Format::Rawvf => rawvf::read(name, bytes),
    }?;
    // The same file is the same game, however often it is opened.
    let id = (bytes.len() as u64) << 32 | u64::from(crc32fast::hash(bytes));
    Ok(Record { id, ..record })
}

/// The board of a file of any kind, to play on.
pub fn read_board(path: &Path) -> Result<Layout, FileError> {
    parse_board(&input_name(path), &load(path)?)
}

pub fn parse_board(name: &str, bytes: &[u8]) -> Result<Layout, FileError> {
    playable(name, read_file(name, bytes)?.layout().clone())
}

/// Whether a file is one for [`read_text`], which also takes the positions that [`read_file`] refuses.
pub fn is_text(name: &str, bytes: &[u8]) -> bool {
    matches!(Format::of(name, bytes), Ok(Format::Text))
}

fn text_board(name: &str, bytes: &[u8]) -> Result<Layout, FileError> {
    // Its refusal says more exactly than that of `read_text` why the bytes are no text.
    text_file::decode(name, bytes)?;
    match read_text(bytes).map_err(|error| error.in_file(name))? {
        Pasted::Board(layout) | Pasted::Both(layout, _) => Ok(layout),
        Pasted::Position(_) => {
            let cause = format!(
                "it is a position, which does not say where the mines are: open it with \
                 `minesweeper study {name}` or `minesweeper solve {name}`"
            );
            Err(FileError::new(name, None, cause))
        }
    }
}

fn load(path: &Path) -> Result<Vec<u8>, FileError> {
    // A link holds its board itself, so it stands for a file of that one line.
    let is_link = |text: &&str| text.contains(['?', '&']) && board_link::read(text).is_some();
    if let Some(link) = path.to_str().filter(is_link) {
        return Ok(link.into());
    }
    Input::open(path, MOST_MEGABYTES)?.read_all()
}

fn playable(name: &str, layout: Layout) -> Result<Layout, FileError> {
    match layout.spec().mines() {
        0 => Err(FileError::of(name, Fault::NoMines)),
        _ => Ok(layout),
    }
}

pub fn holds_replays(extension: &str) -> bool {
    !matches!(extension.parse(), Err(_) | Ok(Format::Text | Format::Mbf))
}

/// The replay, or only its board where the extension names a format for boards.
pub fn write_file(extension: &str, record: &Record) -> Result<Vec<u8>, WriteError> {
    let write = match extension.parse() {
        Ok(Format::Evf) => evf::write,
        Ok(Format::Rawvf) => rawvf::write,
        _ => return write_board(extension, &record.layout),
    };
    if record.moves.is_empty() {
        return Err(WriteError::NoMoves);
    }
    let house_rules = [
        (record.rules.open_neighbours, "in which a cell opens its neighbours"),
        (record.rules.click_flags, "in which a number sets flags"),
        (record.rules.win != Win::Reveal, "that flags can win"),
    ];
    if let Some((_, rule)) = house_rules.into_iter().find(|&(is_on, _)| is_on) {
        return Err(WriteError::HouseRule(rule));
    }
    Some(write(record))
        .filter(|bytes| bytes.len() <= MOST_MEGABYTES << 20)
        .ok_or(WriteError::TooLarge)
}

pub fn write_board(extension: &str, layout: &Layout) -> Result<Vec<u8>, WriteError> {
    match extension.parse() {
        Ok(Format::Text) => Ok(layout.to_string().into_bytes()),
        Ok(Format::Mbf) => Ok(mbf::write(layout)),
        Ok(Format::Evf | Format::Rawvf) => Err(WriteError::NoMoves),
        _ => Err(WriteError::Extension),
    }
}
