//! The one place that reads the files that people type, however their editor saved them.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::{error, fmt, iter};

use encoding_rs::UTF_8;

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
    #[error("it is not a text file in UTF-8 or UTF-16 with a byte order mark")]
    NotText,
    #[error("it is not a replay (EVF, AVF, RMV, MVF, RAWVF) or a board (MBF, or rows of * and .)")]
    UnknownKind,
    #[error("it is a backup, not a board or a replay: import it instead")]
    Backup,
    #[error("it is an archive: unpack it first, and then open or import the files in it")]
    Archive,
    #[error("it is a set of several games (EVFS): import it, and open them from the history")]
    SeveralGames,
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
        // A short start was the whole input, and a terminal would wait if it were read again.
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

/// UTF-8, or UTF-16 with a byte order mark, as text with `\n` line ends and no mark.
///
/// Bytes of any other encoding become U+FFFD, so that an accent in a comment does no harm.
pub fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    match UTF_8.decode(bytes).0 {
        text if text.contains('\r') => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        text => text,
    }
}

/// As [`text_of`], for a pipe: it waits for input only when the next character is asked for.
pub fn characters(mut input: impl BufRead) -> impl Iterator<Item = io::Result<char>> {
    let (mut decoder, mut has_ended) = (UTF_8.new_decoder(), false);
    let (mut ready, mut last) = (Vec::new().into_iter(), '\0');
    iter::from_fn(move || {
        loop {
            match ready.next().map(|next| (std::mem::replace(&mut last, next), next)) {
                Some(('\r', '\n')) => continue,
                Some((_, next)) => return Some(Ok(if next == '\r' { '\n' } else { next })),
                None if has_ended => return None,
                None => {}
            }
            let bytes = match input.fill_buf() {
                Ok(bytes) => bytes,
                Err(error) => return Some(Err(error)),
            };
            has_ended = bytes.is_empty();
            let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len())?);
            let (_, used, _) = decoder.decode_to_string(bytes, &mut text, has_ended);
            input.consume(used);
            ready = Vec::from_iter(text.chars()).into_iter();
        }
    })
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
            let text = clean.replace('\n', line_end);
            let marked = format!("\u{feff}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [little, big, marked.into_bytes(), text.into_bytes()] {
                assert_eq!(decode("file", &bytes).unwrap(), clean, "{bytes:?}");
                let trickle = characters(io::BufReader::with_capacity(1, &bytes[..]));
                assert_eq!(trickle.collect::<io::Result<String>>().unwrap(), clean, "{bytes:?}");
            }
        }
    }

    #[test]
    fn a_byte_of_another_encoding_is_marked() {
        assert_eq!(decode("file", b"caf\xe9").unwrap(), "caf\u{fffd}");
    }

    #[test]
    fn binary_data_and_utf_16_without_a_mark_are_refused() {
        for bytes in [&b"\x89PNG\0\0\0"[..], b"(\0)\0"] {
            assert_eq!(decode("file", bytes).unwrap_err().cause, Fault::NotText);
        }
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
