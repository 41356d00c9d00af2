//! Whole sheets, as a theme's author would draw them.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

use super::canvas::{blank, finish, lay};
use super::{Art, TileArt};
use crate::config::SheetKind;

impl Art {
    /// This art's pictures of one kind, joined into a sheet for export. They are `height` pixels high, unless
    /// the theme's own are pixels already, which keep their size.
    pub fn sheet(&self, kind: SheetKind, height: u32) -> RgbaImage {
        let source = self.source(kind);
        let size = source.map(|source| {
            let width = (height as f32 * source.aspect()).round() as u32;
            source.pixel_size().unwrap_or((width, height))
        });
        finish(match kind {
            SheetKind::Frame => self.frame_sheet(size.unwrap_or((height, height))),
            SheetKind::CounterBox => {
                self.counter_box(size.unwrap_or_else(|| (self.counter_width(0, height), height)))
            }
            SheetKind::Sprites => {
                let side = size.map_or(height, |size| size.1);
                in_a_row(TileArt::all().map(|tile| self.tile_in_sheet(tile, side)).collect())
            }
            _ => {
                let sheets = [source, self.stock.get(&kind)].into_iter().flatten();
                let places = 0..sheets.map(|sheet| sheet.columns).max().unwrap_or(1);
                let size = size.unwrap_or((height, height));
                in_a_row(places.map(|place| self.picture(kind, place, size)).collect())
            }
        })
    }
}

fn in_a_row(pictures: Vec<Pixmap>) -> Pixmap {
    let (width, height) = (pictures[0].width(), pictures[0].height());
    let mut canvas = blank((width * pictures.len() as u32, height));
    for (place, picture) in (0..).zip(&pictures) {
        lay(&mut canvas, picture, place * width, 0);
    }
    canvas
}
