//! Where the bytes go: a folder, or the browser's storage.

#[cfg(any(target_arch = "wasm32", test))]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(target_arch = "wasm32")]
mod page;

use std::io;
use std::path::Path;

/// Files named by keys of the form `folder/name`, which other windows use at the same time.
pub trait Backend: Send + Sync {
    /// The keys in a folder, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// `None` if there is no such file.
    fn size(&self, key: &str) -> Option<usize>;
    /// At `most` so many bytes, after the first `skip`. A missing file is `NotFound`.
    fn read(&self, key: &str, skip: usize, most: usize) -> io::Result<Vec<u8>>;
    /// Replaces a file whole or not at all.
    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()>;
    /// Adds whole lines to some file in a folder, losing none that other windows add.
    fn append(&mut self, folder: &str, lines: &str) -> io::Result<()>;
    fn remove(&mut self, key: &str) -> io::Result<()>;
    /// Where a key is, in words for the player. The empty key is the whole store.
    fn place(&self, key: &str) -> String;
    /// Whether deleting old replays is the answer to this error.
    fn wants_room(&self, _error: &io::Error) -> bool {
        false
    }
    fn status(&self) -> Status {
        Status::default()
    }
    /// Repeats the writes that failed after they had returned.
    fn retry(&mut self) {}
}

/// What a browser finds out in the background. None of it is ever true of a folder.
#[derive(Clone, Copy, Default)]
pub struct Status {
    pub has_failed_writes: bool,
    pub replays_unavailable: bool,
    pub may_be_evicted: bool,
}

#[cfg(not(target_arch = "wasm32"))]
pub fn open(dir: Option<&Path>) -> Box<dyn Backend> {
    Box::new(folder::Folder::locate(dir))
}

#[cfg(target_arch = "wasm32")]
pub fn open(_dir: Option<&Path>) -> Box<dyn Backend> {
    Box::new(browser::Browser::new(page::Page))
}
