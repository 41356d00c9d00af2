//! `minesweeper import`: backups, and the replays of other programs.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::{Failure, backup, output, warn_of_problems};
use crate::formats::{self, MOST_MEGABYTES};
use crate::storage::{BACKUP_MEGABYTES, ReplayImport, Store};
use crate::text_file::{Fault, FileError, Input, describe, is_dash};

/// A file that is refused fails the command, but not the other files.
pub fn run(paths: &[PathBuf], mut store: Store) -> Result<(), Failure> {
    let mut replays = ReplayImport::default();
    let (mut failures, mut files) = (Vec::<Failure>::new(), Vec::new());
    for path in paths {
        let before = (files.len(), failures.len());
        gather(path, &mut files, &mut failures);
        if before == (files.len(), failures.len()) {
            failures.push(FileError::of(path.display(), Fault::NoReplays).into());
        }
    }
    for file in files {
        failures.extend(import(&file, &mut store, &mut replays).err());
    }
    warn_of_problems(&mut store);
    if replays.added + replays.duplicates + replays.unsaved > 0 {
        if replays.unsaved > 0 || store.has_unsaved() {
            failures.push("the imported games could not all be saved".into());
        }
        let told = writeln!(io::stdout(), "{}", replays.report());
        failures.splice(..0, told.err().map(Failure::from));
    }
    failures.extend(replays.refused.into_iter().map(Failure::from));
    output::fail_with_all(failures)
}

/// A folder stands for the replays in it at any depth, known by their extensions.
fn gather(path: &Path, files: &mut Vec<PathBuf>, failures: &mut Vec<Failure>) {
    if is_dash(path) || !path.is_dir() {
        return files.push(path.into());
    }
    let mut inside: Vec<_> = match fs::read_dir(path).and_then(Iterator::collect) {
        Ok(inside) => inside,
        Err(error) => return failures.push(FileError::of(path.display(), describe(&error)).into()),
    };
    inside.sort_by_key(fs::DirEntry::file_name);
    for path in inside.iter().map(fs::DirEntry::path) {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        // A link to a folder could lead in a circle, and a pipe could wait for ever.
        let is_folder = path.is_dir() && !path.is_symlink();
        if is_folder || (path.is_file() && formats::holds_replays(&extension)) {
            gather(&path, files, failures);
        }
    }
}

fn import(path: &Path, store: &mut Store, replays: &mut ReplayImport) -> Result<(), Failure> {
    let input = match Input::open(path, BACKUP_MEGABYTES) {
        Ok(input) if formats::is_backup(&input.start) => return backup::import(input, store),
        other => other,
    };
    match input.and_then(|input| Ok((input.name.clone(), input.read_up_to(MOST_MEGABYTES)?))) {
        Ok((name, bytes)) => replays.add(store, &name, &bytes, modified_ms(path)),
        Err(error) => replays.refused.push(error),
    }
    Ok(())
}

fn modified_ms(path: &Path) -> Option<u64> {
    let modified = fs::metadata(path).ok().filter(|_| !is_dash(path))?.modified().ok()?;
    modified.duration_since(UNIX_EPOCH).ok()?.as_millis().try_into().ok()
}
