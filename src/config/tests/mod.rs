//! Whole configs, from bytes to a [`Config`] or a message.

mod contrast;
mod keys;
mod merging;
mod mistakes;
mod sheets;
pub mod skins;

use std::io::{self, Cursor};

use image::{ImageFormat, Rgb, RgbImage};

use super::{Config, ConfigError, Draft, Theme};

/// Reads a config called `c`, whose folder holds `good.png` and `square.png`.
fn read(text: impl AsRef<[u8]>) -> Result<Config, ConfigError> {
    Draft::parse("c", text.as_ref())?.finish(|path| match path {
        "good.png" => Ok(png(128, 8)),
        "square.png" => Ok(png(32, 32)),
        _ => Err(io::ErrorKind::NotFound.into()),
    })
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = RgbImage::from_pixel(width, height, Rgb([1, 2, 3]));
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// A new theme with these fields, in which every file that is named holds `bytes`.
pub fn theme_with(fields: &str, bytes: &[u8]) -> Result<Theme, ConfigError> {
    let text = format!(r#"(theme: "mine", themes: {{"mine": ({fields})}})"#);
    Ok(Draft::parse("c", text.as_bytes())?.finish(|_| Ok(bytes.to_vec()))?.theme().clone())
}
