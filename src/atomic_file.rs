//! Replaces a file so that a failure or a power cut leaves the old one or the new one, whole.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use tempfile::TempPath;

/// How much of a file's name its temporary file repeats. All of it could make that name too long.
const NAME_CHARACTERS: usize = 32;

/// A file's new contents, beside it as `.NAME.RANDOM.tmp` until they are committed or dropped.
pub(crate) struct Replacement {
    temporary: TempPath,
    target: PathBuf,
}

impl Replacement {
    /// Hands the bytes to the system, which says at once if there is no room for them.
    pub fn prepare(target: &Path, bytes: &[u8], mode: Option<Permissions>) -> io::Result<Self> {
        let (folder, name) =
            target.parent().zip(target.file_name()).ok_or(ErrorKind::IsADirectory)?;
        let name: String = name.to_string_lossy().chars().take(NAME_CHARACTERS).collect();
        // Not the crate's own kind of file, which only its owner could read.
        let (mut file, temporary) = tempfile::Builder::new()
            .prefix(&format!(".{name}."))
            .suffix(".tmp")
            .make_in(folder, |path| File::create_new(path))?
            .into_parts();
        if let Some(mode) = mode {
            file.set_permissions(mode)?;
        }
        file.write_all(bytes)?;
        Ok(Self { temporary, target: target.to_owned() })
    }

    /// Waits for the disk, and only then puts the new file in the old one's place.
    pub fn commit(self) -> io::Result<()> {
        sync(&self.temporary)?;
        self.temporary.persist(&self.target)?;
        sync_name(&self.target);
        Ok(())
    }
}

/// Waits until a file's contents are on the disk.
pub(crate) fn sync(path: &Path) -> io::Result<()> {
    File::options().append(true).open(path)?.sync_all()
}

/// Waits until its folder's list of names is, on the systems that can sync a folder.
pub(crate) fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}

/// Writes a file that the player has named. Keeps its permissions, and follows a link to it. A pipe
/// or a device is written directly.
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
    Replacement::prepare(&target, bytes, permissions)?.commit()
}
