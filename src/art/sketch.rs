//! A small picture of a board, or of a part of one.

use std::collections::HashMap;

use image::{Rgba, RgbaImage, imageops};

use super::{Art, Mark, TileArt};
use crate::rules::{Cell, Look, Size, Tiles};

const SMALLEST_DRAWN: u32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    pub size: Size,
    /// Row by row.
    pub looks: Vec<Look>,
    pub marks: Vec<(Cell, Mark)>,
}

impl Sketch {
    /// What the player sees.
    pub fn of(tiles: &impl Tiles) -> Self {
        let looks = tiles.size().cells().map(|cell| tiles.tile(cell).look(None)).collect();
        Self { size: tiles.size(), looks, marks: Vec::new() }
    }
}

impl Art {
    /// A tile too small to be read is one plain colour, or its lines would make stripes.
    fn small_tile(&self, tile: TileArt, side: u32) -> RgbaImage {
        if side >= SMALLEST_DRAWN {
            return self.tile_on_grid(tile, side);
        }
        let mean = imageops::thumbnail(&self.tile_on_grid(tile, 16), 1, 1)[(0, 0)];
        RgbaImage::from_pixel(side, side, Rgba([mean[0], mean[1], mean[2], u8::MAX]))
    }

    /// Draws the sketch with cells of `side` pixels.
    pub fn sketch(&self, sketch: &Sketch, side: u32) -> RgbaImage {
        let mut canvas = RgbaImage::new(
            side * u32::from(sketch.size.width),
            side * u32::from(sketch.size.height),
        );
        let corner =
            |cell: Cell| [cell.col, cell.row].map(|place| i64::from(place) * i64::from(side));
        let mut tiles = HashMap::new();
        for (cell, &look) in sketch.size.cells().zip(&sketch.looks) {
            let (tile, [x, y]) = (
                tiles.entry(look.into()).or_insert_with_key(|&tile| self.small_tile(tile, side)),
                corner(cell),
            );
            imageops::replace(&mut canvas, tile, x, y);
        }
        for &(cell, mark) in &sketch.marks {
            let [x, y] = corner(cell);
            imageops::overlay(&mut canvas, &self.mark(mark, side), x, y);
        }
        canvas
    }
}
