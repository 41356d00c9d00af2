//! A small picture of a board, or of a part of one.

use std::collections::HashMap;

use image::{RgbaImage, imageops};

use super::{Art, Mark};
use crate::rules::{Cell, Look, Size, Tiles};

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
    /// With cells of this side.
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
                tiles.entry(look.into()).or_insert_with_key(|&tile| self.tile_on_grid(tile, side)),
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
