//! The data folder on native.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use directories::ProjectDirs;

use super::disk_queue::{self, FileChange};
use super::{Backend, BackendStatus, REPLAYS};
use crate::storage::format::{Raw, unseal};

const LOCK_ATTEMPTS: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(2);
/// A temporary file this old was left by a process that died.
const ABANDONED_AFTER: Duration = Duration::from_hours(1);

pub struct Folder {
    /// `None` for a user with no home.
    root: Option<PathBuf>,
}

impl Folder {
    pub fn locate(explicit: Option<&Path>) -> Self {
        let from_environment = || env::var_os("MINESWEEPER_DATA_DIR").filter(|dir| !dir.is_empty());
        let usual = || ProjectDirs::from("", "", env!("CARGO_PKG_NAME"));
        let root = (explicit.map(PathBuf::from))
            .or_else(|| from_environment().map(PathBuf::from))
            .or_else(|| usual().map(|dirs| dirs.data_dir().to_owned()));
        Self { root }
    }

    fn path(&self, key: &str) -> io::Result<PathBuf> {
        let missing = || io::Error::new(ErrorKind::NotFound, "there is none; give --data-dir");
        Ok(self.root.as_ref().ok_or_else(missing)?.join(key))
    }

    fn path_to_write(&self, key: &str) -> io::Result<PathBuf> {
        let path = self.path(key)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        Ok(path)
    }

    fn unmade(&self, key: &str) -> Option<Arc<FileChange>> {
        disk_queue::unmade(&self.path(key).ok()?).pop().map(|(_, change)| change)
    }
}

impl Backend for Folder {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let path = self.path(folder)?;
        // Asked first, so that a change which is made meanwhile is found in one place or the other.
        let unmade = disk_queue::unmade(&path);
        let names = fs::read_dir(&path)?.map(|file| Ok(file?.file_name().display().to_string()));
        let mut names = names.collect::<io::Result<BTreeSet<_>>>()?;
        for (file, change) in unmade {
            let name = file.file_name().unwrap_or_default().display().to_string();
            match *change {
                FileChange::Remove => names.remove(&name),
                _ => names.insert(name),
            };
        }
        let hidden: Vec<_> = names.extract_if(.., |name| name.starts_with('.')).collect();
        for temporary in hidden.iter().filter(|name| name.ends_with(".tmp")) {
            let (file, name) = (path.join(temporary), temporary.split('.').nth(1).unwrap_or(""));
            let is_only_copy = folder == REPLAYS && !names.contains(name);
            match is_only_copy.then(|| fs::read(&file).ok()).flatten() {
                // The game was killed before this replay had reached its place.
                Some(bytes) if unseal::<Raw>(&bytes).is_ok() => {
                    let queued =
                        disk_queue::add(path.join(name), FileChange::Replace(bytes).into());
                    names.extend(queued.is_ok().then(|| name.to_owned()));
                }
                _ if is_abandoned(&file) => drop(fs::remove_file(file)),
                _ => {}
            }
        }
        Ok(names.iter().map(|name| format!("{folder}/{name}")).collect())
    }

    fn size(&self, key: &str) -> Option<usize> {
        match self.unmade(key).as_deref() {
            Some(FileChange::Replace(bytes)) => Some(bytes.len()),
            Some(FileChange::Remove) => None,
            _ => Some(self.path(key).and_then(fs::metadata).ok()?.len() as usize),
        }
    }

    fn read(&self, key: &str, skip: usize, most: usize) -> io::Result<Vec<u8>> {
        let mut file = match self.unmade(key).as_deref() {
            Some(FileChange::Replace(bytes)) => {
                return Ok(bytes.iter().skip(skip).take(most).copied().collect());
            }
            Some(FileChange::Remove) => return Err(ErrorKind::NotFound.into()),
            _ => File::open(self.path(key)?)?,
        };
        wait_for(|| file.try_lock_shared());
        file.seek(SeekFrom::Start(skip as u64))?;
        let mut bytes = Vec::new();
        file.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        disk_queue::add(self.path_to_write(key)?, FileChange::Replace(bytes.to_vec()).into())
    }

    /// The lines are with the system when this returns, so killing the game cannot lose them.
    fn append(&mut self, folder: &str, lines: &str) -> io::Result<()> {
        let path = self.path_to_write(&format!("{folder}/log"))?;
        let mut file = File::options().read(true).append(true).create(true).open(&path)?;
        let locked = wait_for(|| file.try_lock());
        let length = file.metadata()?.len();
        // A line that a crash cut short must not swallow the next one.
        let start = if length == 0 || ends_a_line(&mut file)? { "" } else { "\n" };
        if let Err(error) = file.write_all([start, lines].concat().as_bytes()) {
            // A full disk takes part of a line, which would later look like damage.
            if locked {
                let _ = file.set_len(length);
            }
            return Err(error);
        }
        disk_queue::add(path, FileChange::Sync.into())
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        disk_queue::add(self.path(key)?, FileChange::Remove.into())
    }

    fn place(&self, key: &str) -> String {
        self.path(key).map_or_else(|_| "the data folder".into(), |path| path.display().to_string())
    }

    fn status(&self) -> BackendStatus {
        BackendStatus {
            failure: self.root.as_deref().and_then(disk_queue::failure),
            ..BackendStatus::default()
        }
    }

    fn retry(&mut self) {
        if let Some(root) = &self.root {
            disk_queue::retry(root);
        }
    }

    fn wait(&self) {
        disk_queue::wait();
    }
}

/// Whether the lock was taken. Work goes on without it, since its holder may be suspended and some
/// file systems have no locks; each append is still a single write to the end.
fn wait_for(lock: impl Fn() -> Result<(), TryLockError>) -> bool {
    for _ in 0..LOCK_ATTEMPTS {
        match lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
            result => return result.is_ok(),
        }
    }
    false
}

fn ends_a_line(file: &mut File) -> io::Result<bool> {
    let mut last = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut last)?;
    Ok(last == *b"\n")
}

fn is_abandoned(file: &Path) -> bool {
    let modified = file.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}
