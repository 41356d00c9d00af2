//! `minesweeper init-config`: puts the default config where the player can edit it.

use std::io::{self, Write};

use super::{Failure, note, output};
use crate::config::{self, BUILT_IN_TEXT};

pub fn run() -> Result<(), Failure> {
    let path = config::user_config_path().ok_or("there is no home folder to put the config in")?;
    if path.is_file() {
        note("your config already exists, and is left as it is");
    } else {
        output::install(&path, BUILT_IN_TEXT)?;
    }
    if let Some(other) = config::locate(None).filter(|found| *found != path) {
        note(format_args!("from here, the game uses {} instead", other.display()));
    }
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}
