//! How the game looks.

use std::sync::Arc;

use image::RgbaImage;
use serde::Deserialize;

use super::section::Section;
use super::value::Value;
use super::{Colour, ConfigError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TileStyle {
    /// Rounded tiles.
    #[default]
    Flat,
    /// Square tiles with lit and shaded edges.
    Bevel,
}

/// `assets/config.ron` says what each colour paints.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Theme {
    pub name: String,
    pub tile_style: TileStyle,
    /// For 1 to 8.
    pub digits: [Colour; 8],
    pub background: Colour,
    pub panel: Colour,
    pub text: Colour,
    pub text_dim: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub danger: Colour,
    pub grid: Colour,
    pub tile: Colour,
    pub tile_light: Colour,
    pub tile_dark: Colour,
    pub pressed: Colour,
    pub open: Colour,
    pub flag: Colour,
    pub flag_pole: Colour,
    pub question: Colour,
    pub mine: Colour,
    pub mine_shine: Colour,
    pub hit: Colour,
    pub hit_mine: Colour,
    pub cross: Colour,
    pub cursor: Colour,
    pub display: Colour,
    pub segment_on: Colour,
    pub segment_off: Colour,
    pub face: Colour,
    pub face_ink: Colour,
    /// One row of [`SHEET_TILES`](super::SHEET_TILES) square tiles.
    pub sprites: Option<Arc<RgbaImage>>,
    /// A TrueType or OpenType file.
    pub font: Option<Arc<[u8]>>,
}

impl Theme {
    /// Takes the colours and the tile style that `section` gives.
    pub(super) fn restyle(&mut self, section: &mut Section) -> Result<(), ConfigError> {
        section.read("tile_style", &mut self.tile_style, Value::choice)?;
        section.read("digits", &mut self.digits, digit_colours)?;
        let colours = [
            ("background", &mut self.background),
            ("panel", &mut self.panel),
            ("text", &mut self.text),
            ("text_dim", &mut self.text_dim),
            ("accent", &mut self.accent),
            ("on_accent", &mut self.on_accent),
            ("danger", &mut self.danger),
            ("grid", &mut self.grid),
            ("tile", &mut self.tile),
            ("tile_light", &mut self.tile_light),
            ("tile_dark", &mut self.tile_dark),
            ("pressed", &mut self.pressed),
            ("open", &mut self.open),
            ("flag", &mut self.flag),
            ("flag_pole", &mut self.flag_pole),
            ("question", &mut self.question),
            ("mine", &mut self.mine),
            ("mine_shine", &mut self.mine_shine),
            ("hit", &mut self.hit),
            ("hit_mine", &mut self.hit_mine),
            ("cross", &mut self.cross),
            ("cursor", &mut self.cursor),
            ("display", &mut self.display),
            ("segment_on", &mut self.segment_on),
            ("segment_off", &mut self.segment_off),
            ("face", &mut self.face),
            ("face_ink", &mut self.face_ink),
        ];
        for (field, colour) in colours {
            section.read(field, colour, Value::colour)?;
        }
        Ok(())
    }
}

fn digit_colours(value: Value) -> Result<[Colour; 8], ConfigError> {
    let items = value.list().ok_or_else(|| value.must_be("8 colours in square brackets"))?;
    let colours: Vec<Colour> = items.into_iter().map(Value::colour).collect::<Result<_, _>>()?;
    let count = colours.len();
    colours.try_into().map_err(|_| value.mistake(format!("digits needs 8 colours, not {count}")))
}
