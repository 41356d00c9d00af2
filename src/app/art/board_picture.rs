//! A small picture of a board, as one image.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use image::{RgbaImage, imageops};

use super::painter::{Painter, to_image};
use crate::art::Mark;
use crate::rules::{Cell, Look, Size, Tiles};

/// On a UI node of the board's proportions, fills it.
#[derive(Component, Clone, PartialEq)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
pub struct BoardPicture {
    pub size: Size,
    /// Row by row.
    pub looks: Vec<Look>,
    pub marks: Vec<(Cell, Mark)>,
}

impl BoardPicture {
    /// What the player sees.
    pub fn of(tiles: &impl Tiles) -> Self {
        let looks = tiles.size().cells().map(|cell| tiles.tile(cell).look(None)).collect();
        Self { size: tiles.size(), looks, marks: Vec::new() }
    }

    /// `width` is that of the node, in physical pixels.
    pub fn paint(&self, painter: &Painter, width: f32) -> Image {
        let side = ((width / f32::from(self.size.width)).round() as u32).max(1);
        let mut canvas =
            RgbaImage::new(side * u32::from(self.size.width), side * u32::from(self.size.height));
        let corner = |cell: Cell| {
            (i64::from(cell.col) * i64::from(side), i64::from(cell.row) * i64::from(side))
        };
        let mut tiles = HashMap::new();
        for (cell, &look) in self.size.cells().zip(&self.looks) {
            let tile = tiles
                .entry(look.into())
                .or_insert_with_key(|&tile| painter.art.tile_on_grid(tile, side));
            imageops::replace(&mut canvas, tile, corner(cell).0, corner(cell).1);
        }
        for &(cell, mark) in &self.marks {
            imageops::overlay(
                &mut canvas,
                &painter.art.mark(mark, side),
                corner(cell).0,
                corner(cell).1,
            );
        }
        to_image(&[canvas])
    }
}
