//! `minesweeper check-config`: validates a config and sums it up in one line.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::Path;

use super::{Failure, note};
use crate::config::{self, Config};

pub fn run(file: Option<&Path>) -> Result<(), Failure> {
    let path = config::locate(file);
    if file.is_none() {
        note(search_note(path.as_deref()));
    }
    let config = config::load_once(path.as_deref())?;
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
    let mut digest = DefaultHasher::new();
    config.hash(&mut digest);
    format!(
        "ok: theme \"{}\", {} themes, {} levels, cell size {}, digest {:016x}",
        config.theme().name,
        config.themes.len(),
        config.levels.len(),
        config.preferences.cell_size,
        digest.finish(),
    )
}
