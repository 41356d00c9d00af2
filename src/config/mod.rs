//! `assets/config.ron`: themes, levels, default rules, keys, sound and the other settings.
//!
//! [`Draft::parse`] lays a file over the built-in config, and [`Draft::finish`] adds the
//! sheets, skins, fonts and sounds that it names. `docs/theming.md` describes the file.

mod animation;
mod built_in_art;
mod colour;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod draft;
mod font;
mod keys;
mod level;
mod overrides;
mod section;
mod sheet;
mod skin;
mod sound;
mod svg;
mod svg_limits;
#[cfg(test)]
pub mod tests;
mod text;
mod theme;
mod value;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

pub use animation::Animation;
pub use colour::Colour;
#[cfg(not(target_arch = "wasm32"))]
pub use disk::{load, load_once, locate, user_config_path};
pub use draft::Draft;
pub use keys::{KeyCommand, Keys};
pub use level::Level;
pub use overrides::{
    ChosenSetting, Overrides, Preferences, SETTINGS, Setting, SettingGroup, Values,
};
use sheet::Sheets;
pub use sheet::{SHEET_TILES, SheetImage, SheetKind};
pub use skin::{SkinError, is_skin};
pub use sound::{Cue, VOLUMES, encode_wav};
pub use svg::parse_svg;
pub use theme::{Theme, TileStyle};

use crate::text_file::excerpt;

pub type ConfigError = crate::text_file::FileError;

/// The side of a cell in logical pixels.
pub const CELL_SIZES: RangeInclusive<u32> = 12..=96;

/// The size of menus and text, in percent.
pub const UI_SCALES: RangeInclusive<u32> = 75..=200;

/// How long a finger must rest to make a long press, in milliseconds.
pub const LONG_PRESSES: RangeInclusive<u32> = 200..=1500;

pub const BUILT_IN_TEXT: &str = include_str!("../../assets/config.ron");

static BUILT_IN: LazyLock<Config> = LazyLock::new(|| Draft::built_in(BUILT_IN_TEXT));

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Config {
    /// The built-in themes, then the file's own.
    pub themes: Vec<Theme>,
    /// The built-in levels, then the file's own.
    pub levels: Vec<Level>,
    /// The language is "auto" or a code, which may have no translation.
    pub preferences: Preferences,
    pub animation: Animation,
    /// The player's own, as 16-bit WAV files.
    pub sounds: BTreeMap<Cue, Arc<[u8]>>,
    pub keys: Keys,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {kind} \"{name}\": the {kind}s are {known}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    known: String,
}

impl Config {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// The theme that the config selects.
    pub fn theme(&self) -> &Theme {
        self.theme_named(&self.preferences.theme).expect("checked when the config was read")
    }

    pub fn theme_named(&self, name: &str) -> Result<&Theme, UnknownName> {
        Ok(&self.themes[self.theme_index(name)?])
    }

    pub fn level_named(&self, name: &str) -> Result<&Level, UnknownName> {
        Ok(&self.levels[self.level_index(name)?])
    }

    fn theme_index(&self, name: &str) -> Result<usize, UnknownName> {
        index_of("theme", name, self.themes.iter().map(|theme| theme.name.as_str()).collect())
    }

    fn level_index(&self, name: &str) -> Result<usize, UnknownName> {
        index_of("level", name, self.levels.iter().map(|level| level.name.as_str()).collect())
    }
}

fn index_of(kind: &'static str, name: &str, known: Vec<&str>) -> Result<usize, UnknownName> {
    let index = known.iter().position(|other| same_name(name, other));
    index.ok_or_else(|| UnknownName { kind, name: excerpt(name), known: known.join(", ") })
}

fn same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
