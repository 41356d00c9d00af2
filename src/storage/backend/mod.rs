//! Where the bytes go: a folder, or the browser's storage.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod disk_queue;
#[cfg(not(target_arch = "wasm32"))]
mod folder;

use std::io;
use std::path::Path;
use std::pin::Pin;

#[cfg(not(target_arch = "wasm32"))]
pub use disk_queue::wait as wait_for_disk;

/// The folder of replays, which both backends treat with special care.
pub const REPLAYS: &str = "replays";

/// A file that is on its way. Nothing is woken when it comes: poll it in each frame.
pub type Fetched = Pin<Box<dyn Future<Output = io::Result<Vec<u8>>> + Send>>;

/// Files named by keys of the form `folder/name`, which other windows use at the same time.
pub trait Backend: Send + Sync {
    /// The keys in a folder, in any order.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// `None` if there is no such file.
    fn size(&self, key: &str) -> Option<usize>;
    /// At `most` so many bytes, after the first `skip`. A missing file is `NotFound`, and one
    /// that only [`Self::fetch`] can get is `WouldBlock`.
    fn read(&self, key: &str, skip: usize, most: usize) -> io::Result<Vec<u8>>;
    fn fetch(&self, key: &str) -> Fetched {
        Box::pin(std::future::ready(self.read(key, 0, usize::MAX)))
    }
    /// Replaces a file whole or not at all.
    fn write(&mut self, key: &str, bytes: &[u8]) -> io::Result<()>;
    /// Adds whole lines to some file in a folder, losing none that other windows add.
    fn append(&mut self, folder: &str, lines: &str) -> io::Result<()>;
    fn remove(&mut self, key: &str) -> io::Result<()>;
    /// Where a key is, in words for the player. The empty key is the whole store.
    fn place(&self, key: &str) -> String;
    fn status(&self) -> BackendStatus;
    /// Repeats the writes that failed after they had returned.
    fn retry(&mut self);
    /// Waits for the writes that are under way, unless this is a browser, which cannot wait.
    fn wait(&self) {}
}

/// What a backend learns in the background, after its calls have returned.
#[derive(Clone, Default)]
pub struct BackendStatus {
    /// Why a write failed after it had returned.
    pub failure: Option<String>,
    pub replays_unavailable: bool,
    pub may_be_evicted: bool,
}

#[cfg(not(target_arch = "wasm32"))]
pub fn open(dir: Option<&Path>) -> Box<dyn Backend> {
    Box::new(folder::Folder::locate(dir))
}

#[cfg(target_arch = "wasm32")]
pub fn open(_dir: Option<&Path>) -> Box<dyn Backend> {
    Box::new(browser::BrowserStorage)
}
