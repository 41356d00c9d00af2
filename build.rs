//! Builds in the list of languages and, for Windows, the icon and the manifest.

use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "assets/messages";

fn main() -> Result<(), Box<dyn Error>> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        embed_windows_resources();
    }
    list_languages()
}

fn embed_windows_resources() {
    println!("cargo::rerun-if-changed=packaging/windows");
    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon("packaging/windows/icon.ico")
        .set("ProductName", "Minesweeper")
        .set("FileDescription", "Minesweeper");
    // The terminal game needs the console that the manifest declines.
    if env::var_os("CARGO_FEATURE_GUI").is_some() {
        resources.set_manifest_file("packaging/windows/manifest.xml");
    }
    // The game runs without them, and scripts/package refuses to publish it so.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=no icon or manifest, for want of a resource compiler: {error}");
    }
}

/// For `src/messages`, so that a new language is one new folder.
fn list_languages() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut rows = String::new();
    for code in names_in(FOLDER)? {
        let mut parts = String::new();
        for name in names_in(&format!("{FOLDER}/{code}"))? {
            if name.ends_with(".ftl") {
                let path = format!("/{FOLDER}/{code}/{name}");
                parts += &format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})),");
                parts += r#""\n","#;
            }
        }
        rows += &format!("({code:?}, concat!({parts})),");
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{rows}]"))?;
    Ok(())
}

/// Sorted, and without the hidden files that editors leave beside one that is open.
fn names_in(folder: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}
