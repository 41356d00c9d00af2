//! `minesweeper install-desktop`: adds the game to a freedesktop.org application menu.

use std::env;
use std::io::{self, Write};

use directories::BaseDirs;

use super::{Failure, output};

const ENTRY: &str = include_str!("../../packaging/minesweeper.desktop");
const ICON: &str = include_str!("../../assets/art/icon.svg");

pub fn run() -> Result<(), Failure> {
    if cfg!(any(windows, target_os = "macos")) {
        return Err("desktop entries are for Linux and the BSDs".into());
    }
    let folders = BaseDirs::new().ok_or("there is no home folder to put the entry in")?;
    let binary = env::current_exe()?;
    let binary = binary.to_str().ok_or("a desktop entry cannot name a path that is not UTF-8")?;
    let paths = ["applications/minesweeper.desktop", "icons/hicolor/scalable/apps/minesweeper.svg"];
    let paths = paths.map(|name| folders.data_dir().join(name));
    output::install(&paths[0], &entry(binary))?;
    output::install(&paths[1], ICON)?;
    // Only now, so that a closed pipe cannot leave the entry without its icon.
    Ok(paths.iter().try_for_each(|path| writeln!(io::stdout(), "{}", path.display()))?)
}

/// Names the binary in full, because a desktop's `PATH` seldom has Cargo's folder.
fn entry(binary: &str) -> String {
    // An entry is unescaped twice: as a string, and then as a command line.
    let escaped: String = binary
        .chars()
        .map(|c| match c {
            '\\' => r"\\\\".into(),
            '"' | '`' | '$' => format!(r"\\{c}"),
            '%' => "%%".into(),
            '\n' => r"\n".into(),
            _ => c.to_string(),
        })
        .collect();
    ENTRY.replace("Exec=minesweeper", &format!("Exec=\"{escaped}\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_awkward_path_is_escaped() {
        let entry = entry(r#"/my games/$5 "a"\100%/minesweeper"#);
        let expected = r#"Exec="/my games/\\$5 \\"a\\"\\\\100%%/minesweeper""#;
        assert!(entry.lines().any(|line| line == expected), "{entry}");
    }
}
