//! Files that are built into the desktop's program, and that a page fetches when it needs them.

use std::sync::OnceLock;

pub struct DataFile {
    /// Its path in the `data` folder of a web build.
    pub name: &'static str,
    built_in: Option<&'static [u8]>,
    fetched: OnceLock<Vec<u8>>,
}

impl DataFile {
    pub const fn new(name: &'static str, built_in: Option<&'static [u8]>) -> Self {
        Self { name, built_in, fetched: OnceLock::new() }
    }

    /// `None` in a page that has not fetched it yet.
    pub fn bytes(&self) -> Option<&[u8]> {
        self.built_in.or_else(|| self.fetched.get().map(Vec::as_slice))
    }

    #[cfg(target_arch = "wasm32")]
    pub fn supply(&self, bytes: Vec<u8>) {
        self.fetched.get_or_init(|| bytes);
    }
}
