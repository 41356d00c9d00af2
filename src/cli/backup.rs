//! `minesweeper export` and the `import` of a backup.

use std::io::{self, Write};
use std::path::Path;

use super::{Failure, note, output, warn_of_problems};
use crate::formats::is_backup;
use crate::messages::{Phrase, say};
use crate::solver;
use crate::storage::{BACKUP_MEGABYTES, Backup, Shortfall, Store};
use crate::text_file::{FileError, Input};

pub fn export(path: &Path, force: bool, mut store: Store) -> Result<(), Failure> {
    let backup = solver::finish(store.export_backup());
    warn_of_problems(&mut store);
    if !force && output::holds_data(path) {
        check_replacement(path, &backup)?;
    }
    output::write(path, &backup.bytes)?;
    let done = say!("backup-exported", games = backup.games);
    // The stream may be standard output, where nothing may follow the backup.
    if output::is_stream(path) {
        note(done);
    } else {
        writeln!(io::stdout(), "{done}")?;
    }
    fail_on(backup.shortfall, &path.display().to_string())
}

pub fn import(input: Input, store: &mut Store) -> Result<(), Failure> {
    let name = input.name.clone();
    let imported = store.import_backup(&input.read_all()?);
    warn_of_problems(store);
    let imported = imported.map_err(|error| FileError::new(&name, None, Phrase::from(error)))?;
    let done = say!("backup-imported", games = imported.games, known = imported.known);
    let told = writeln!(io::stdout(), "{done}");
    // The disk may have refused something after the import had returned.
    fail_on(imported.shortfall.or(store.has_unsaved().then_some(Shortfall::Unsaved(1))), &name)?;
    Ok(told?)
}

fn check_replacement(path: &Path, backup: &Backup) -> Result<(), Failure> {
    let cause = if !is_backup(&Input::open(path, BACKUP_MEGABYTES)?.start) {
        "it exists and is not a backup"
    } else if backup.shortfall == Some(Shortfall::Unread) {
        "it is a backup, and some of the data for the new one could not be read"
    } else if backup.games == 0 {
        "it is a backup, and the data folder holds no games for the new one"
    } else {
        return Ok(());
    };
    Err(output::refuse_to_replace(path, cause))
}

fn fail_on(shortfall: Option<Shortfall>, file: &str) -> Result<(), Failure> {
    shortfall.map_or(Ok(()), |it| Err(FileError::new(file, None, Phrase::from(it)).into()))
}
