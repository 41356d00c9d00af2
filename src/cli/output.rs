//! The file that a command is told to write.

use std::fmt::Display;
use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::Failure;
use crate::atomic_file;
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
