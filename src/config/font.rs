//! Checks a player's own font.

use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

pub fn check_font(bytes: &[u8]) -> Result<(), String> {
    let font = FontRef::from_index(bytes, 0).map_err(|_| "it is not a TTF or OTF font")?;
    let has_scale = font.head().is_ok_and(|head| head.units_per_em() > 0);
    if !has_scale || font.hmtx().is_err() {
        return Err("the font is damaged or cut short".into());
    }
    let (characters, outlines) = (font.charmap(), font.outline_glyphs());
    match ('0'..='9').find(|&c| characters.map(c).and_then(|glyph| outlines.get(glyph)).is_none()) {
        Some(digit) => Err(format!("the font cannot draw the digit {digit}")),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_files_are_refused() {
        assert_eq!(check_font(b"GIF89a").unwrap_err(), "it is not a TTF or OTF font");
    }

    #[cfg(feature = "gui")]
    #[test]
    fn a_real_font_passes_unless_it_is_cut_short() {
        assert_eq!(check_font(notosans::REGULAR_TTF), Ok(()));
        assert!(check_font(&notosans::REGULAR_TTF[..2000]).is_err());
    }
}
