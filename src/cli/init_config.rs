//! `minesweeper init-config`: puts the default config where the player can edit it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::{Failure, note};
use crate::config::{self, BUILT_IN_TEXT};

pub fn run() -> Result<(), Failure> {
    let path = config::user_config_path().ok_or("there is no home folder to put the config in")?;
    let created =
        create(&path).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    if !created {
        note("your config already exists, and is left as it is");
    }
    if let Some(other) = config::locate(None).filter(|found| *found != path) {
        note(format_args!("from here, the game uses {} instead", other.display()));
    }
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}

/// Says whether the file is new.
fn create(path: &Path) -> io::Result<bool> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    match File::create_new(path) {
        Ok(mut file) => {
            // Half a config would pass for an edited one from then on.
            file.write_all(BUILT_IN_TEXT.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))?;
            Ok(true)
        }
        Err(_) if path.is_file() => Ok(false),
        Err(error) => Err(error),
    }
}
