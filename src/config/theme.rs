//! How the game looks.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::section::Section;
use super::value::ConfigValue;
use super::{Colour, ConfigError, SheetImage, SheetKind, Sheets};

/// In percent of a cell.
const FRAME_WIDTHS: RangeInclusive<u32> = 5..=100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TileStyle {
    /// Rounded tiles.
    #[default]
    Flat,
    /// Square tiles with lit and shaded edges.
    Bevel,
}

/// Names each colour once, for the struct, the config's reader and writer, and the SVG classes.
macro_rules! theme_with_colours {
    ($($colour:ident),* $(,)?) => {
        /// `assets/config.ron` says what each colour paints.
        #[derive(Clone, Debug, Default, PartialEq, Hash)]
        pub struct Theme {
            pub name: String,
            pub tile_style: TileStyle,
            /// In percent of a cell.
            pub frame_width: u32,
            /// For 1 to 8.
            pub digits: [Colour; 8],
            /// For the lettered groups of a proof.
            pub groups: [Colour; 4],
            $(pub $colour: Colour,)*
            pub(super) sheets: Sheets,
            /// A TrueType or OpenType file.
            pub font: Option<Arc<[u8]>>,
        }

        impl Theme {
            /// Each field that holds one colour, by its name in the config.
            pub fn colours(&self) -> impl Iterator<Item = (&'static str, Colour)> {
                [$((stringify!($colour), self.$colour)),*].into_iter()
            }

            fn colours_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Colour)> {
                [$((stringify!($colour), &mut self.$colour)),*].into_iter()
            }
        }
    };
}

theme_with_colours! {
    background, panel, text, text_dim, accent, on_accent, danger, track,
    grid, tile, tile_light, tile_dark, pressed, open,
    flag, flag_pole, question, mine, mine_shine, hit, hit_mine, cross, cursor,
    hint_safe, hint_mine, hint_clue, hint_ink, odds_low, odds_high, odds_text,
    display, segment_on, segment_off, face, face_ink,
}

impl Theme {
    /// The theme's own pictures of this kind, if it has any.
    pub fn sheet(&self, kind: SheetKind) -> Option<&SheetImage> {
        self.sheets.get(&kind).map(Arc::as_ref)
    }

    /// The ground under `odds_text` for this chance of a mine, from 0 to 1.
    pub fn odds(&self, risk: f64) -> Colour {
        // Most frontier cells lie under 50%, so the ramp spends most of its change there.
        let share = 1.0 - (1.0 - risk.clamp(0.0, 1.0)).powi(2);
        let (Colour(low), Colour(high)) = (self.odds_low, self.odds_high);
        Colour(std::array::from_fn(|channel| {
            (f64::from(low[channel]) * (1.0 - share) + f64::from(high[channel]) * share).round()
                as u8
        }))
    }

    /// Takes all that `section` gives but the files.
    pub(super) fn restyle(&mut self, section: &mut Section) -> Result<(), ConfigError> {
        section.read("tile_style", &mut self.tile_style, ConfigValue::choice)?;
        section.read("frame_width", &mut self.frame_width, |width| width.number(FRAME_WIDTHS))?;
        section.read("digits", &mut self.digits, colour_list)?;
        section.read("groups", &mut self.groups, colour_list)?;
        self.colours_mut()
            .try_for_each(|(field, colour)| section.read(field, colour, ConfigValue::colour))
    }
}

fn colour_list<const N: usize>(value: ConfigValue) -> Result<[Colour; N], ConfigError> {
    let items =
        value.list().ok_or_else(|| value.must_be(format!("{N} colours in square brackets")))?;
    let colours: Vec<Colour> =
        items.into_iter().map(ConfigValue::colour).collect::<Result<_, _>>()?;
    let (field, count) = (value.field, colours.len());
    colours.try_into().map_err(|_| value.mistake(format!("{field} needs {N} colours, not {count}")))
}
