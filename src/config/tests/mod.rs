//! Whole configs, from bytes to a [`Config`] or a message.

mod contrast;
mod keys;
mod merging;
mod mistakes;

use std::io;

use super::art::tests::png;
use super::{Config, ConfigError, Draft};

/// Reads a config called `c`, whose folder holds `good.png` and `square.png`.
fn read(text: impl AsRef<[u8]>) -> Result<Config, ConfigError> {
    Draft::parse("c", text.as_ref())?.finish(|path| match path {
        "good.png" => Ok(png(128, 8)),
        "square.png" => Ok(png(32, 32)),
        _ => Err(io::ErrorKind::NotFound.into()),
    })
}
