//! Lists `assets/messages/*.ftl` for `src/messages`, so that a new language is one new file.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

const FOLDER: &str = "assets/messages";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut codes = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        // Editors leave hidden files beside the one that is open.
        let code = name.strip_suffix(".ftl").filter(|code| !code.starts_with('.'));
        codes.extend(code.map(str::to_owned));
    }
    codes.sort();
    let row = |code: &String| {
        let path = format!("/{FOLDER}/{code}.ftl");
        format!("({code:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))),")
    };
    let rows: String = codes.iter().map(row).collect();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{rows}]"))?;
    Ok(())
}
