//! `minesweeper check-config`: validates a config and sums it up in one line.

use std::hash::{Hash, Hasher};
use std::io::{self, Write};
use std::path::Path;

use super::{Failure, note};
use crate::config::{self, Config};

pub fn run(file: Option<&Path>) -> Result<(), Failure> {
    let path = config::locate(file);
    if file.is_none() {
        note(search_note(path.as_deref()));
    }
    let config = match path {
        Some(path) => config::load_once(&path).config?,
        None => Config::built_in(),
    };
    Ok(writeln!(io::stdout(), "{}", summary(&config))?)
}

fn search_note(found: Option<&Path>) -> String {
    let built_in = "no config file found, so checking the built-in one";
    match (found, config::user_config_path()) {
        (Some(path), _) => format!("checking {}", path.display()),
        (None, Some(own)) => format!("{built_in}; your own would go in {}", own.display()),
        (None, None) => built_in.into(),
    }
}

fn summary(config: &Config) -> String {
    let mut digest = Fnv1a::default();
    config.hash(&mut digest);
    format!(
        "ok: theme \"{}\", {} themes, {} levels, cell size {}, digest {:016x}",
        config.theme().name,
        config.themes.len(),
        config.levels.len(),
        config.cell_size,
        digest.finish(),
    )
}

/// The standard library's hasher is free to change between releases.
struct Fnv1a(u64);

impl Default for Fnv1a {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for Fnv1a {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    // Lengths hash alike on 32-bit and 64-bit machines.
    fn write_usize(&mut self, number: usize) {
        self.write(&(number as u64).to_le_bytes());
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
