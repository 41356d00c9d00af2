//! Builds in the list of languages and, for Windows, the icon and the manifest.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs, io};

const MESSAGES: &str = "assets/messages";
const FONTS: &str = "assets/fonts";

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
    println!("cargo::rerun-if-changed={MESSAGES}");
    println!("cargo::rerun-if-changed={FONTS}");
    let (out, codes) = (PathBuf::from(env::var("OUT_DIR")?), names_in(MESSAGES)?);
    let is_web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    let has_window = env::var_os("CARGO_FEATURE_GUI").is_some();
    let (mut statics, mut rows) = (String::new(), String::new());
    for (number, code) in codes.iter().enumerate() {
        // A page fetches every other language when it is chosen.
        let data_file = |name: String, root: &str, path: String| match is_web && code != "en" {
            true => format!("DataFile::new({name:?}, None)"),
            false => format!(
                "DataFile::new({name:?}, Some(include_bytes!(concat!(env!({root:?}), {path:?}))))"
            ),
        };
        let mut source = String::new();
        for name in names_in(&format!("{MESSAGES}/{code}"))? {
            if name.ends_with(".ftl") {
                source += &(fs::read_to_string(format!("{MESSAGES}/{code}/{name}"))? + "\n");
            }
        }
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        let name = name.ok_or(format!("{MESSAGES}/{code} has no `language-name = `"))?;
        fs::write(out.join(code), &source)?;
        let messages = data_file(format!("messages/{code}.ftl"), "OUT_DIR", format!("/{code}"));
        let mut fonts = Vec::new();
        for font in names_in(FONTS)? {
            if has_window && font.rsplit_once('-').is_some_and(|(owner, _)| owner == code) {
                let path = format!("/{FONTS}/{font}");
                fonts.push(data_file(format!("fonts/{font}"), "CARGO_MANIFEST_DIR", path));
            }
        }
        let (count, fonts) = (fonts.len(), fonts.join(","));
        statics += &format!("static FONTS_{number}: [DataFile; {count}] = [{fonts}];");
        rows += &format!("Language::new({code:?}, {name:?}, {messages}, &FONTS_{number}),");
    }
    statics += &format!("static LANGUAGES: [Language; {}] = [{rows}];", codes.len());
    Ok(fs::write(out.join("languages.rs"), statics)?)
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
