//! Writes a file that a player has named, so that a failure leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path};

/// Keeps the file's permissions, and follows a link to it. A pipe or a device is written directly.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (target, permissions) = match fs::metadata(path) {
        Ok(found) if found.is_file() => {
            // A rename would replace even a read-only file.
            File::options().append(true).open(path)?;
            (fs::canonicalize(path)?, Some(found.permissions()))
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        Err(_) if !path.is_symlink() => (path::absolute(path)?, None),
        // There are no old contents to lose.
        _ => return fs::write(path, bytes),
    };
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    // Not the crate's own kind of file, which only its owner could read.
    let mut temporary = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let file = temporary.as_file_mut();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    Ok(temporary.persist(target).map(drop)?)
}
