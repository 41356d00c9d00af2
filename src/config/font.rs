//! Checks a player's own font.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::pen::{ControlBoundsPen, PathElement};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

/// The most that a line or a letter may measure, in multiples of the font's size. Each letter is
/// rasterised whole, so a font with a wrong scale would fill the memory.
const MAX_EMS: f32 = 6.0;
const MAX_SEGMENTS: usize = 5_000;

pub fn check_font(bytes: &[u8]) -> Result<(), String> {
    let font = FontRef::from_index(bytes, 0).map_err(|_| "it is not a TTF or OTF font")?;
    let (Ok(1..), Ok(advances)) = (font.head().map(|head| head.units_per_em()), font.hmtx()) else {
        return Err("the font is damaged or cut short".into());
    };
    let (characters, outlines) = (font.charmap(), font.outline_glyphs());
    let outline_of = |character: char| outlines.get(characters.map(character)?);
    if let Some(digit) = ('0'..='9').find(|&digit| outline_of(digit).is_none()) {
        return Err(format!("the font cannot draw the digit {digit}"));
    }
    let size = Size::unscaled();
    let line = font.metrics(size, LocationRef::default());
    let mut longest = line.ascent.abs() + line.descent.abs() + line.leading.abs();
    // Latin, Greek, Cyrillic and punctuation; and glyph 0, which stands in for a missing letter.
    let shown = (' '..'\u{530}').chain('\u{2000}'..'\u{2300}').filter_map(outline_of);
    for outline in shown.chain(outlines.get(0_u32.into())) {
        let (mut bounds, mut segments) = (ControlBoundsPen::new(), Vec::<PathElement>::new());
        // A letter that cannot be drawn is left blank, and costs nothing.
        if outline.draw(size, &mut segments).and(outline.draw(size, &mut bounds)).is_err() {
            continue;
        }
        if segments.len() > MAX_SEGMENTS {
            return Err(format!("a letter of the font has over {MAX_SEGMENTS} segments"));
        }
        let sides = bounds.bounding_box().map(|it| (it.x_max - it.x_min).max(it.y_max - it.y_min));
        let advance = advances.advance(outline.glyph_id()).map(f32::from);
        longest = sides.into_iter().chain(advance).fold(longest, f32::max);
    }
    if longest > MAX_EMS * f32::from(line.units_per_em) {
        return Err(format!(
            "the font's letters or lines are over {MAX_EMS} times its size: check its units per em"
        ));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use notosans::REGULAR_TTF;

    use super::*;

    /// Noto Sans with one 16-bit field of a table changed.
    fn edited(table: &[u8; 4], at: usize, value: u16) -> Vec<u8> {
        let records = FontRef::new(REGULAR_TTF).unwrap().table_directory.table_records();
        let start = records.iter().find(|it| it.tag() == *table).unwrap().offset() as usize + at;
        let mut bytes = REGULAR_TTF.to_vec();
        bytes[start..start + 2].copy_from_slice(&value.to_be_bytes());
        bytes
    }

    #[test]
    fn a_real_font_passes_and_other_files_are_refused() {
        assert_eq!(check_font(REGULAR_TTF), Ok(()));
        assert!(check_font(&REGULAR_TTF[..2000]).is_err());
        assert_eq!(check_font(b"GIF89a").unwrap_err(), "it is not a TTF or OTF font");
    }

    #[test]
    fn a_giant_scale_line_or_advance_is_refused() {
        for font in [
            edited(b"head", 18, 1),
            edited(b"head", 18, 16),
            edited(b"hhea", 8, 30_000),
            edited(b"hmtx", 0, 60_000),
        ] {
            assert!(check_font(&font).unwrap_err().contains("over 6 times its size"));
        }
    }
}
