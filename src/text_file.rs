//! The one place that reads the files that people type, however their editor saved them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::{error, fmt};

const MEGABYTE: usize = 1 << 20;
const TEXT_MEGABYTES: usize = 1;

/// What is wrong with a file, shown on one line as `FILE:LINE: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    file: String,
    /// `None` when no one line is at fault, as when the file is missing.
    line: Option<usize>,
    cause: String,
}

impl FileError {
    pub fn new(file: impl fmt::Display, line: Option<usize>, cause: impl fmt::Display) -> Self {
        Self { file: file.to_string(), line, cause: cause.to_string() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        // A cause quotes the file, which must not break the line or steer the terminal.
        for c in format!("{}{line}: {}", self.file, self.cause).chars() {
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

/// The bytes of a text file, for [`decode`].
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    read_bytes(path, TEXT_MEGABYTES)
        .map_err(|error| FileError::new(path.display(), None, describe(&error)))
}

/// The bytes of a stream of text, for [`decode`], which refuses too many.
pub fn read_stream(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take((TEXT_MEGABYTES * MEGABYTE) as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The bytes of an ordinary file of at most that many megabytes.
pub fn read_bytes(path: &Path, megabytes: usize) -> io::Result<Vec<u8>> {
    // Asked before opening, because opening a pipe waits for a writer.
    let kind = fs::metadata(path)?.file_type();
    if kind.is_dir() {
        return Err(io::Error::other("it is a folder, not a file"));
    }
    if !kind.is_file() {
        return Err(io::Error::other("it is a pipe or a device, not a file"));
    }
    let limit = megabytes * MEGABYTE;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(io::Error::other(too_large(megabytes)));
    }
    Ok(bytes)
}

/// Why a file could not be read, without the system's error numbers in the common cases.
pub fn describe(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => "there is no such file".into(),
        io::ErrorKind::PermissionDenied => "permission to read it is denied".into(),
        _ => error.to_string(),
    }
}

fn too_large(megabytes: usize) -> String {
    format!("the file is too large: the limit is {megabytes} MB")
}

/// UTF-8 or UTF-16 as text with `\n` line ends and no byte order mark.
///
/// Bytes of any other encoding become U+FFFD, so that an accent in a comment does no harm.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, FileError> {
    if bytes.len() > TEXT_MEGABYTES * MEGABYTE {
        return Err(FileError::new(name, None, too_large(TEXT_MEGABYTES)));
    }
    let text = match utf16_order(bytes) {
        Some(unit) => {
            let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
            String::from_utf16_lossy(&units)
        }
        None => String::from_utf8_lossy(bytes).into_owned(),
    };
    if text.contains('\0') {
        return Err(FileError::new(name, None, "it is not a text file: save it as UTF-8"));
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// How to read each pair of bytes, if they are UTF-16.
fn utf16_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    if !bytes.len().is_multiple_of(2) {
        return None;
    }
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
        read(path).unwrap_err().cause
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
        assert_eq!(message, "file: it is not a text file: save it as UTF-8");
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
