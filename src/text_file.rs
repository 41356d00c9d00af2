//! The one place that reads the files that people type, however their editor saved them.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead, Cursor, Read};
use std::path::Path;
use std::{error, fmt};

const MEGABYTE: usize = 1 << 20;
const TEXT_MEGABYTES: usize = 1;
/// How much of a file is enough to tell its kind.
pub const START_BYTES: usize = 4096;

/// What is wrong with a file, shown on one line as `FILE:LINE: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: String,
    /// `None` when no one line is at fault, as when the file is missing.
    line: Option<usize>,
    cause: Fault,
}

/// Why a file cannot be used. `messages` has these in the player's language.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("there is no such file")]
    Missing,
    #[error("permission to read it is denied")]
    Denied,
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is a pipe or a device, not a file")]
    Device,
    #[error("the file is too large: the limit is {megabytes} MB")]
    TooLarge { megabytes: usize },
    #[error("it is not a text file in UTF-8 or UTF-16")]
    NotText,
    #[error("it is not a replay (EVF, AVF, RMV, MVF, RAWVF) or a board (MBF, or rows of * and .)")]
    UnknownKind,
    #[error("it is a backup, not a board or a replay: import it instead")]
    Backup,
    #[error("its board has no mines, so it cannot be played")]
    NoMines,
    #[error("it is not a Minesweeper backup or a replay (EVF, AVF, RMV, MVF, RAWVF)")]
    NotImportable,
    #[error("no cell is opened in it, so there is no game to import")]
    NotStarted,
    #[error("the folder holds no replay (EVF, AVF, RMV, MVF, RAWVF)")]
    NoReplays,
    /// In the words of a parser or of the system.
    #[error("{0}")]
    Other(String),
}

impl FileError {
    pub fn new(file: impl fmt::Display, line: Option<usize>, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line, cause: Fault::Other(cause.to_string()) }
    }

    pub fn of(file: impl fmt::Display, cause: Fault) -> Self {
        Self { file: file.to_string(), line: None, cause }
    }

    /// `FILE` or `FILE:LINE`.
    pub fn place(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }

    pub fn cause(&self) -> &Fault {
        &self.cause
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A cause quotes the file, which must not break the line or steer the terminal.
        for c in format!("{}: {}", self.place(), self.cause).chars() {
            if c.is_control() {
                write!(f, "{}", c.escape_default())?;
            } else {
                write!(f, "{c}")?;
            }
        }
        Ok(())
    }
}

impl error::Error for FileError {}

/// The start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    let start: String = line.chars().take(40).collect();
    if start.len() < text.len() { start + "..." } else { start }
}

/// The bytes of an ordinary text file, for [`decode`].
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_bytes(path, TEXT_MEGABYTES)
        .map_err(|error| FileError::of(path.display(), describe(&error)))
}

/// As [`read`], but of any [`Input`].
pub fn read_once(path: &Path) -> Result<Vec<u8>, FileError> {
    Input::open(path, TEXT_MEGABYTES)?.read_all()
}

/// The bytes of an ordinary file of at most that many megabytes. It never waits for a pipe.
pub fn read_bytes(path: &Path, megabytes: usize) -> io::Result<Vec<u8>> {
    // Asked before opening, because opening a pipe waits for a writer.
    let kind = fs::metadata(path)?.file_type();
    if !kind.is_file() && !kind.is_dir() {
        return Err(io::Error::other(Fault::Device));
    }
    read_within(open_within(path, megabytes)?, Vec::new(), megabytes)
}

/// What a command's argument names: a file, a pipe, or with `-` standard input.
pub struct Input {
    pub name: String,
    /// The first [`START_BYTES`].
    pub start: Vec<u8>,
    rest: Box<dyn Read>,
    megabytes: usize,
}

impl Input {
    pub fn open(path: &Path, megabytes: usize) -> Result<Self, FileError> {
        let name = input_name(path);
        let unreadable = |error| FileError::of(&name, describe(&error));
        let mut rest: Box<dyn Read> = if is_dash(path) {
            Box::new(io::stdin())
        } else {
            Box::new(open_within(path, megabytes).map_err(unreadable)?)
        };
        let mut start = Vec::new();
        rest.by_ref().take(START_BYTES as u64).read_to_end(&mut start).map_err(unreadable)?;
        Ok(Self { name, start, rest, megabytes })
    }

    /// With a lower limit, for when the start has shown what kind of file it is.
    pub fn read_up_to(self, megabytes: usize) -> Result<Vec<u8>, FileError> {
        Self { megabytes, ..self }.read_all()
    }

    pub fn read_all(self) -> Result<Vec<u8>, FileError> {
        // A terminal would wait for a second end of input.
        if self.start.len() < START_BYTES {
            return Ok(self.start);
        }
        read_within(self.rest, self.start, self.megabytes)
            .map_err(|error| FileError::of(self.name, describe(&error)))
    }
}

/// Whether an argument stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn input_name(path: &Path) -> String {
    if is_dash(path) { "standard input".into() } else { path.display().to_string() }
}

/// Refuses a large file by its length, without reading it.
fn open_within(path: &Path, megabytes: usize) -> io::Result<File> {
    match fs::metadata(path)? {
        found if found.is_dir() => Err(io::Error::other(Fault::Folder)),
        found if found.len() > (megabytes * MEGABYTE) as u64 => Err(too_large(megabytes)),
        _ => File::open(path),
    }
}

/// Adds `rest` to `bytes`. A pipe has no length, so the reading itself is limited.
fn read_within(rest: impl Read, mut bytes: Vec<u8>, megabytes: usize) -> io::Result<Vec<u8>> {
    let limit = megabytes * MEGABYTE;
    rest.take((limit + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(megabytes)) } else { Ok(bytes) }
}

fn too_large(megabytes: usize) -> io::Error {
    io::Error::other(Fault::TooLarge { megabytes })
}

/// Why a file could not be read, without the system's error numbers in the common cases.
pub fn describe(error: &io::Error) -> Fault {
    let own = error.get_ref().and_then(|inner| inner.downcast_ref::<Fault>());
    own.cloned().unwrap_or_else(|| match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Fault::Missing,
        io::ErrorKind::PermissionDenied => Fault::Denied,
        _ => Fault::Other(error.to_string()),
    })
}

/// As [`text_of`], for a short file that must be nothing but text.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > TEXT_MEGABYTES * MEGABYTE {
        return Err(FileError::of(name, Fault::TooLarge { megabytes: TEXT_MEGABYTES }));
    }
    match text_of(bytes) {
        text if text.contains('\0') => Err(FileError::of(name, Fault::NotText)),
        text => Ok(text.into_owned()),
    }
}

/// UTF-8 or UTF-16 as text with `\n` line ends and no byte order mark.
///
/// Bytes of any other encoding become U+FFFD, so that an accent in a comment does no harm.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    let text = match utf16_order(bytes) {
        Some(unit) => {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units).into()
        }
        None => String::from_utf8_lossy(bytes),
    };
    // A backup can be huge, so clean text is not copied.
    if !text.starts_with('\u{feff}') && !text.contains('\r') {
        return text;
    }
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").into()
}

/// A stream as UTF-8. Only UTF-16 is read to its end first, so a pipe can wait for each answer.
pub fn utf8_stream<'a>(
    name: &str,
    mut input: impl BufRead + 'a,
) -> Result<Box<dyn BufRead + 'a>, FileError> {
    let unreadable = |error| FileError::of(name, describe(&error));
    let start = input.fill_buf().map_err(unreadable)?;
    // A pipe may have brought only one byte so far, and no UTF-8 text starts with these.
    if utf16_order(start).is_none() && !matches!(start, [0xff | 0xfe | 0, ..]) {
        return Ok(Box::new(input));
    }
    let bytes = read_within(input, Vec::new(), TEXT_MEGABYTES).map_err(unreadable)?;
    Ok(Box::new(Cursor::new(decode(name, &bytes)?)))
}

/// How to read each pair of bytes, if they are UTF-16.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    // The game's files start with a mark or with ASCII, which in UTF-16 has one zero byte.
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(path: &Path) -> String {
        read(path).unwrap_err().cause.to_string()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let clean = "a é\n\nя 💣\n";
        for line_end in ["\n", "\r\n", "\r"] {
            for mark in ["", "\u{feff}"] {
                let text = format!("{mark}{}", clean.replace('\n', line_end));
                let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
                let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
                for bytes in [little, big, text.into_bytes()] {
                    assert_eq!(decode("file", &bytes).unwrap(), clean, "{bytes:?}");
                }
            }
        }
    }

    #[test]
    fn a_byte_of_another_encoding_is_marked() {
        assert_eq!(decode("file", b"caf\xe9").unwrap(), "caf\u{fffd}");
    }

    #[test]
    fn binary_data_is_refused() {
        let message = decode("file", b"\x89PNG\0\0\0").unwrap_err().to_string();
        assert_eq!(message, "file: it is not a text file in UTF-8 or UTF-16");
    }

    #[test]
    fn the_size_limit_is_inclusive() {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, vec![b' '; MEGABYTE]).unwrap();
        assert!(decode("file", &read(file.path()).unwrap()).is_ok());
        fs::write(&file, vec![b' '; MEGABYTE + 1]).unwrap();
        assert_eq!(refusal(file.path()), "the file is too large: the limit is 1 MB");
        assert!(decode("file", &fs::read(&file).unwrap()).is_err());
    }

    #[test]
    fn only_ordinary_files_are_opened() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(refusal(folder.path()), "it is a folder, not a file");
        assert_eq!(refusal(&folder.path().join("absent")), "there is no such file");
        #[cfg(unix)]
        {
            let pipe = folder.path().join("pipe");
            assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
            assert_eq!(refusal(&pipe), "it is a pipe or a device, not a file");
        }
    }

    #[test]
    fn a_message_stays_on_one_line() {
        assert_eq!(FileError::new("file", Some(3), "a\nb").to_string(), "file:3: a\\nb");
    }
}
