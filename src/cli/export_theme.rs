//! `minesweeper export-theme`: writes a theme's config and sheets, as a start to edit.

use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

use image::ImageFormat;
use ron::ser::{PrettyConfig, to_string_pretty};
use strum::VariantArray;

use super::{Failure, note};
use crate::art::Art;
use crate::config::{Colour, Config, SheetKind, Theme};

const CONFIG: &str = "config.ron";

/// Large enough that the usual cell is shrunk, not enlarged, on a dense screen too.
const PICTURE_HEIGHT: u32 = 128;

pub fn run(name: &str, folder: &Path, config: &Config) -> Result<(), Failure> {
    let files = files_of(config.theme_named(name)?)?;
    // Asked before anything is written, so that a refusal leaves no half of a theme.
    if let Some((taken, _)) = files.iter().find(|(name, _)| folder.join(name).exists()) {
        let taken = folder.join(taken);
        return Err(format!("{} already exists: choose a new folder", taken.display()).into());
    }
    let cannot_write = |path: &Path, error| format!("cannot write {}: {error}", path.display());
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, error))?;
    for (name, bytes) in files {
        let path = folder.join(name);
        let written = File::create_new(&path).and_then(|mut file| file.write_all(&bytes));
        written.map_err(|error| cannot_write(&path, error))?;
    }
    note("play with --config and this file; the game follows each edit to it and to its sheets");
    Ok(writeln!(io::stdout(), "{}", folder.join(CONFIG).display())?)
}

/// Each file's name and bytes.
fn files_of(theme: &Theme) -> Result<Vec<(String, Vec<u8>)>, Failure> {
    let art = Art::new(theme)?;
    let (mut files, mut fields) = (Vec::new(), Vec::new());
    let mut add = |field: &str, extension: &str, bytes: Vec<u8>| {
        fields.push(format!("{field}: \"{field}.{extension}\""));
        files.push((format!("{field}.{extension}"), bytes));
    };
    for &kind in SheetKind::VARIANTS {
        let mut png = Cursor::new(Vec::new());
        art.sheet(kind, PICTURE_HEIGHT).write_to(&mut png, ImageFormat::Png)?;
        add(kind.into(), "png", png.into_inner());
    }
    if let Some(font) = &theme.font {
        add("font", if font.starts_with(b"OTTO") { "otf" } else { "ttf" }, font.to_vec());
    }
    files.push((CONFIG.into(), config_text(theme, fields)?.into_bytes()));
    Ok(files)
}

fn config_text(theme: &Theme, mut fields: Vec<String>) -> Result<String, Failure> {
    let list = |colours: &[Colour]| {
        colours.iter().map(|colour| format!("\"{colour}\"")).collect::<Vec<_>>().join(", ")
    };
    fields.push(format!("tile_style: {}", ron::to_string(&theme.tile_style)?));
    fields.push(format!("frame_width: {}", theme.frame_width));
    fields.extend(theme.colours().map(|(field, colour)| format!("{field}: \"{colour}\"")));
    fields.push(format!("digits: [{}]", list(&theme.digits)));
    fields.push(format!("groups: [{}]", list(&theme.groups)));
    let fields: String = fields.iter().map(|field| format!("            {field},\n")).collect();
    // The config reads no escapes in a name.
    let name = to_string_pretty(&theme.name, PrettyConfig::new().escape_strings(false))?;
    Ok(format!(
        "// A sheet hides the colours that would paint its pictures. Delete its line, or erase one of
// its pictures, and the game draws that in the colours below.
(
    theme: {name},
    themes: {{
        {name}: (
{fields}        ),
    }},
)
"
    ))
}
