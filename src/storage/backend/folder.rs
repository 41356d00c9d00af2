//! The data folder on native.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use directories::ProjectDirs;

use super::Backend;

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
}

impl Backend for Folder {
    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut keys = Vec::new();
        for file in fs::read_dir(self.path(folder)?)? {
            let file = file?;
            let name = file.file_name().to_string_lossy().into_owned();
            if !name.starts_with('.') {
                keys.push(format!("{folder}/{name}"));
            } else if name.ends_with(".tmp") && is_abandoned(&file) {
                let _ = fs::remove_file(file.path());
            }
        }
        Ok(keys)
    }

    fn size(&self, key: &str) -> Option<usize> {
        Some(self.path(key).and_then(fs::metadata).ok()?.len() as usize)
    }

    fn read(&self, key: &str, skip: usize, most: usize) -> io::Result<Vec<u8>> {
        let mut file = File::open(self.path(key)?)?;
        wait_for(|| file.try_lock_shared());
        file.seek(SeekFrom::Start(skip as u64))?;
        let mut bytes = Vec::new();
        file.take(most as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path_to_write(key)?;
        let temporary = path.with_file_name(format!(".{:016x}.tmp", rand::random::<u64>()));
        let written = fs::write(&temporary, bytes).and_then(|()| fs::rename(&temporary, path));
        written.inspect_err(|_| drop(fs::remove_file(&temporary)))
    }

    fn append(&mut self, folder: &str, lines: &str) -> io::Result<()> {
        let path = self.path_to_write(&format!("{folder}/log"))?;
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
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
        // Other windows need not wait for the disk.
        let _ = file.unlock();
        file.sync_data()
    }

    fn remove(&mut self, key: &str) -> io::Result<()> {
        fs::remove_file(self.path(key)?)
    }

    fn place(&self, key: &str) -> String {
        self.path(key).map_or_else(|_| "the data folder".into(), |path| path.display().to_string())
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

fn is_abandoned(file: &fs::DirEntry) -> bool {
    let modified = file.metadata().and_then(|metadata| metadata.modified());
    modified.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED_AFTER))
}
