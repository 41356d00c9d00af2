//! The commands that settle an installed binary in.

use super::{Home, text};

#[test]
fn completions_know_the_commands_and_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let output = Home::new().run(&["completions", shell]);
        let script = text(&output.stdout);
        assert!(script.contains("init-config") && script.contains("no-enclosed-mines"), "{shell}");
    }
}

/// Windows finds its folders without the environment, so a test would write into the real ones.
#[cfg(unix)]
#[test]
fn init_config_writes_the_default_once_and_keeps_edits() {
    let home = Home::new();
    let first = home.run(&["init-config"]);
    let path = text(&first.stdout).trim_end();
    assert!(std::path::Path::new(path).starts_with(home.0.path()), "{first:?}");
    assert_eq!(std::fs::read_to_string(path).unwrap(), super::SHIPPED_CONFIG);

    std::fs::write(path, "(cell_size: 50)").unwrap();
    let second = home.run(&["init-config"]);
    assert!(text(&second.stderr).contains("already exists") && second.stdout == first.stdout);
    assert_eq!(std::fs::read_to_string(path).unwrap(), "(cell_size: 50)");
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let home = Home::new();
    home.write(".config", "");
    assert!(home.refusal(&["init-config"]).contains(".config/minesweeper/config.ron: "));
}

#[cfg(target_os = "linux")]
#[test]
fn the_desktop_entry_names_the_binary_and_has_its_icon() {
    let home = Home::new();
    assert!(home.run(&["install-desktop"]).status.success());
    let read =
        |name| std::fs::read_to_string(home.0.path().join(".local/share").join(name)).unwrap();
    let binary = std::fs::canonicalize(super::BINARY).unwrap();
    assert!(
        read("applications/minesweeper.desktop")
            .contains(&format!("Exec=\"{}\"", binary.display()))
    );
    assert!(read("icons/hicolor/scalable/apps/minesweeper.svg").contains("<svg"));
}
