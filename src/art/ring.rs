//! The ring that fills during a long press.

use std::f32::consts::TAU;

use image::RgbaImage;
use resvg::tiny_skia::{LineCap, PathBuilder, Stroke, StrokeDash, Transform};

use super::Art;
use super::canvas::{blank, finish, paint};

impl Art {
    /// `filled` runs from 0 to 1.
    pub fn ring(&self, filled: f32, side: u32) -> RgbaImage {
        let mut canvas = blank((side, side));
        let side = canvas.height() as f32;
        let (middle, radius) = (side / 2.0, side * 0.44);
        let Some(circle) = PathBuilder::from_circle(middle, middle, radius) else {
            return finish(canvas);
        };
        let from_top = Transform::from_rotate_at(-90.0, middle, middle);
        let arc = StrokeDash::new(vec![TAU * radius * filled, TAU * radius], 0.0);
        for (colour, width, dash) in
            [(self.theme.background, 0.11, None), (self.theme.accent, 0.07, arc)]
        {
            let stroke =
                Stroke { width: side * width, line_cap: LineCap::Round, dash, ..Stroke::default() };
            canvas.stroke_path(&circle, &paint(colour), &stroke, from_top, None);
        }
        finish(canvas)
    }
}
