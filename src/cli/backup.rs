//! `minesweeper export` and `minesweeper import`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::{Failure, warn_of_problems};
use crate::messages::say;
use crate::storage::{Imported, Store};
use crate::text_file::{self, FileError};

/// Room for some hundred thousand replays.
const MOST_MEGABYTES: usize = 2000;

pub fn export(path: &Path, mut store: Store) -> Result<(), Failure> {
    let backup = store.export_backup();
    warn_of_problems(&mut store);
    replace(path, &backup).map_err(|error| about(path, error))?;
    Ok(writeln!(io::stdout(), "{}", say!("backup-exported", games = store.history().len()))?)
}

pub fn import(path: &Path, mut store: Store) -> Result<(), Failure> {
    let bytes = text_file::read_bytes(path, MOST_MEGABYTES)
        .map_err(|error| about(path, text_file::describe(&error)))?;
    let imported = store.import_backup(&bytes);
    warn_of_problems(&mut store);
    let Imported { games, known } = imported.map_err(|error| about(path, error))?;
    Ok(writeln!(io::stdout(), "{}", say!("backup-imported", games = games, known = known))?)
}

/// A failed export must not cost the backup before it.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A device or a link is written through, not replaced.
    if fs::symlink_metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, bytes);
    }
    let temporary = path.with_added_extension(format!("{}.tmp", std::process::id()));
    let mut file = fs::File::create_new(&temporary)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    drop(file);
    let replaced = written.and_then(|()| fs::rename(&temporary, path));
    replaced.inspect_err(|_| drop(fs::remove_file(&temporary)))
}

fn about(path: &Path, cause: impl std::fmt::Display) -> FileError {
    FileError::new(path.display(), None, cause)
}
