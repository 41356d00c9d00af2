//! The mine counter and the timer: digits in a box.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

use super::Art;
use super::canvas::{blank, fill_bevelled, fill_box, finish, lay};
use crate::config::{SheetKind, TileStyle};

/// The place of the minus sign in a sheet of digits.
const MINUS: u32 = 10;
const USUAL_PLACES: usize = 3;

/// Where the digits stand in a counter of some height.
struct Spacing {
    digit: (u32, u32),
    margin: u32,
    gap: u32,
}

impl Art {
    /// The box with three digits in it, or as many as the number needs. `None` shows dashes.
    pub fn counter(&self, value: impl Into<Option<i64>>, height: u32) -> RgbaImage {
        let value = value.into();
        let Spacing { digit, margin, gap } = self.spacing(height);
        let places = places(value);
        let mut canvas = self.counter_box((self.counter_width(value, height), height));
        for (at, place) in (0..).zip(places) {
            let picture = self.picture(SheetKind::Counter, place, digit);
            lay(&mut canvas, &picture, margin + at * (digit.0 + gap), margin);
        }
        finish(canvas)
    }

    /// How wide [`Self::counter`] would be, without drawing it.
    pub fn counter_width(&self, value: impl Into<Option<i64>>, height: u32) -> u32 {
        let Spacing { digit, margin, gap } = self.spacing(height);
        2 * margin + places(value).len() as u32 * (digit.0 + gap) - gap
    }

    /// A bevelled theme has a skin's proportions: digits of 11 by 21, 2 apart, in a box 25 high.
    fn spacing(&self, height: u32) -> Spacing {
        let (margin, gap) = match self.theme.tile_style {
            TileStyle::Flat => (0.16, 0.07),
            TileStyle::Bevel => (0.08, 0.08),
        };
        let [margin, gap] = [margin, gap].map(|share| (height as f32 * share).round() as u32);
        let tall = (height - 2 * margin).max(1);
        let aspect = self.source(SheetKind::Counter).map_or(1.0, |digits| digits.aspect());
        Spacing { digit: (((tall as f32 * aspect).round() as u32).max(1), tall), margin, gap }
    }

    pub(super) fn counter_box(&self, size: (u32, u32)) -> Pixmap {
        if let Some(own) = self.own.get(&SheetKind::CounterBox) {
            return own.cut(0, 0, size);
        }
        let (theme, mut canvas) = (&self.theme, blank(size));
        let (width, height) = (size.0 as f32, size.1 as f32);
        let edges = [0.0, 0.0, width, height];
        match theme.tile_style {
            TileStyle::Flat => fill_box(&mut canvas, edges, height * 0.23, theme.display),
            TileStyle::Bevel => {
                let colours = [theme.tile_dark, theme.display, theme.tile_light];
                fill_bevelled(&mut canvas, edges, (height * 0.04).round().max(1.0), colours);
            }
        }
        canvas
    }
}

/// For each character of the number, the place of its picture in the sheet of digits.
fn places(value: impl Into<Option<i64>>) -> Vec<u32> {
    let Some(value) = value.into() else { return vec![MINUS; USUAL_PLACES] };
    let signs = format!("{value:0USUAL_PLACES$}");
    signs.chars().map(|sign| sign.to_digit(10).unwrap_or(MINUS)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_display_pads_to_three_places_and_grows() {
        assert_eq!(places(None), [MINUS; 3]);
        assert_eq!(places(7), [0, 0, 7]);
        assert_eq!(places(-3), [MINUS, 0, 3]);
        assert_eq!(places(-120), [MINUS, 1, 2, 0]);
        assert_eq!(places(1000), [1, 0, 0, 0]);
    }
}
