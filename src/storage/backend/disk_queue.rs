//! The one thread that waits for the disk, so that no frame does. It makes changes in the order in
//! which they were asked for. Until then, readers in this process find them here.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::{fs, thread};

use crate::atomic_file::{self, Replacement};

pub enum FileChange {
    Replace(Vec<u8>),
    Remove,
    /// Lines were appended, and must reach the disk.
    Sync,
}

struct DiskTask {
    path: PathBuf,
    change: Arc<FileChange>,
    replacement: Option<Replacement>,
}

struct DiskQueue {
    tasks: VecDeque<DiskTask>,
    /// Each file's last change, until it has been made.
    unmade: BTreeMap<PathBuf, Arc<FileChange>>,
    /// Why some of those failed.
    failures: BTreeMap<PathBuf, String>,
    is_working: bool,
}

static QUEUE: Mutex<DiskQueue> = Mutex::new(DiskQueue {
    tasks: VecDeque::new(),
    unmade: BTreeMap::new(),
    failures: BTreeMap::new(),
    is_working: false,
});
static EMPTIED: Condvar = Condvar::new();

fn queue() -> MutexGuard<'static, DiskQueue> {
    QUEUE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Fails at once where there is no room or no permission. [`failure`] has whatever fails later.
pub fn add(path: PathBuf, change: Arc<FileChange>) -> io::Result<()> {
    let replacement = match &*change {
        FileChange::Replace(bytes) => Some(Replacement::prepare(&path, bytes, None)?),
        FileChange::Remove | FileChange::Sync => None,
    };
    let mut queue = queue();
    if !queue.is_working {
        thread::Builder::new().name("disk".into()).spawn(work)?;
        queue.is_working = true;
    }
    // A game is saved several times a second, which a slow disk could never catch up with.
    let _outdated = queue.tasks.pop_back_if(|last| last.path == path);
    queue.failures.remove(&path);
    queue.unmade.insert(path.clone(), change.clone());
    queue.tasks.push_back(DiskTask { path, change, replacement });
    Ok(())
}

fn work() {
    while let Some(DiskTask { path, change, replacement }) = next_task() {
        let result = match (replacement, &*change) {
            (Some(replacement), _) => replacement.commit(),
            (None, FileChange::Remove) => match fs::remove_file(&path) {
                Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
                result => result,
            },
            (None, _) => atomic_file::sync(&path).map(|()| atomic_file::sync_name(&path)),
        };
        let mut queue = queue();
        if queue.unmade.get(&path).is_some_and(|last| Arc::ptr_eq(last, &change)) {
            match result {
                Ok(()) => drop(queue.unmade.remove(&path)),
                Err(error) => drop(queue.failures.insert(path, error.to_string())),
            }
        }
    }
}

fn next_task() -> Option<DiskTask> {
    let mut queue = queue();
    queue.is_working = !queue.tasks.is_empty();
    if !queue.is_working {
        EMPTIED.notify_all();
    }
    queue.tasks.pop_front()
}

/// The changes that are still to be made to this file, or to those in this folder.
pub fn unmade(path: &Path) -> Vec<(PathBuf, Arc<FileChange>)> {
    let queue = queue();
    let inside = queue.unmade.range(path.to_owned()..).take_while(|(it, _)| it.starts_with(path));
    inside.map(|(path, change)| (path.clone(), change.clone())).collect()
}

/// Why a change under `root` failed, if one did and has not been made since.
pub fn failure(root: &Path) -> Option<String> {
    queue().failures.iter().find(|(path, _)| path.starts_with(root)).map(|(_, why)| why.clone())
}

pub fn retry(root: &Path) {
    let failed: Vec<_> = {
        let DiskQueue { failures, unmade, .. } = &*queue();
        let paths = failures.keys().filter(|path| path.starts_with(root));
        paths.map(|path| (path.clone(), unmade[path].clone())).collect()
    };
    for (path, change) in failed {
        // One that is refused stays among the failures.
        let _ = add(path, change);
    }
}

/// Waits until every change has been made, or has failed. Only then can another process see them.
pub fn wait() {
    drop(EMPTIED.wait_while(queue(), |queue| queue.is_working));
}
