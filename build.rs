//! Lists the folders of `assets/messages` for `src/messages`, so that a new language is one new folder.

use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "assets/messages";

fn main() -> Result<(), Box<dyn Error>> {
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
