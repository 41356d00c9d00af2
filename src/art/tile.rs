//! Tiles. The stock grounds are drawn in code, not in SVG, so that their edges fall on whole pixels.

use image::{RgbaImage, imageops};
use resvg::tiny_skia::Pixmap;

use super::canvas::{blank, fill_bevelled, fill_box, finish, lay, skia};
use super::{Art, Mark, TileArt};
use crate::config::SheetKind::Sprites;
use crate::config::{Theme, TileStyle};
use crate::rules::Look;

/// How much of an empty tile is laid over a dimmed number, of 255.
const VEIL: u8 = 170;

impl Art {
    /// Transparent where the grid shows between tiles.
    pub fn tile(&self, tile: TileArt, side: u32) -> RgbaImage {
        finish(self.whole_tile(tile, side))
    }

    /// Opaque, as it stands in the board.
    pub fn tile_on_grid(&self, tile: TileArt, side: u32) -> RgbaImage {
        let mut canvas = blank((side, side));
        canvas.fill(skia(self.theme.grid));
        lay(&mut canvas, &self.whole_tile(tile, side), 0, 0);
        finish(canvas)
    }

    /// The numbers 1 to 8 dimmed, and then the same marked as having too many flags.
    pub fn balanced_numbers(&self, side: u32) -> Vec<RgbaImage> {
        let mut veil = self.tile_on_grid(TileArt::ZERO, side);
        veil.pixels_mut().for_each(|pixel| pixel[3] = VEIL);
        let under = |top: RgbaImage| {
            (1..=8).map(move |number| {
                let mut tile = self.tile_on_grid(Look::Number(number).into(), side);
                imageops::overlay(&mut tile, &top, 0, 0);
                tile
            })
        };
        [veil, self.mark(Mark::Conflict, side)].into_iter().flat_map(under).collect()
    }

    fn whole_tile(&self, tile: TileArt, side: u32) -> Pixmap {
        let top = self.tile_in_sheet(tile, side);
        let Some(bare) = bare_tile_under(tile) else { return top };
        let own = self.own_picture(Sprites, bare.layer().into(), (side, side));
        let mut canvas = own.unwrap_or_else(|| ground(tile, &self.theme, side));
        lay(&mut canvas, &top, 0, 0);
        canvas
    }

    /// What a sheet holds for the tile: a bare tile, or what goes over one.
    pub(super) fn tile_in_sheet(&self, tile: TileArt, side: u32) -> Pixmap {
        let (place, size) = (tile.layer().into(), (side, side));
        self.own_picture(Sprites, place, size).unwrap_or_else(|| {
            let has_ground = bare_tile_under(tile).is_none() || tile == TileArt::HIT_MINE;
            let mut canvas = if has_ground { ground(tile, &self.theme, side) } else { blank(size) };
            lay(&mut canvas, &self.stock_picture(Sprites, place, size), 0, 0);
            canvas
        })
    }
}

fn bare_tile_under(tile: TileArt) -> Option<TileArt> {
    match tile {
        TileArt::HIDDEN | TileArt::PRESSED | TileArt::ZERO => None,
        TileArt::FLAG | TileArt::QUESTION => Some(TileArt::HIDDEN),
        _ => Some(TileArt::ZERO),
    }
}

fn ground(tile: TileArt, theme: &Theme, side: u32) -> Pixmap {
    let sunken = match tile {
        TileArt::HIDDEN | TileArt::FLAG | TileArt::QUESTION => None,
        TileArt::PRESSED => Some(theme.pressed),
        TileArt::HIT_MINE => Some(theme.hit),
        _ => Some(theme.open),
    };
    let mut canvas = blank((side, side));
    let side = canvas.height() as f32;
    let part = |share: f32| (side * share).round().max(1.0);
    match (theme.tile_style, sunken) {
        (TileStyle::Flat, _) => {
            let gap = if side < 6.0 { 0.0 } else { part(0.05) };
            let near = (gap / 2.0).floor();
            let far = side - (gap - near);
            let mut plate = |top, bottom, colour| {
                fill_box(&mut canvas, [near, top, far, bottom], side * 0.14, colour);
            };
            if let Some(colour) = sunken {
                plate(near, far, colour);
            } else {
                plate(near + side / 4.0, far, theme.tile_dark);
                plate(near, side / 2.0, theme.tile_light);
                plate(near + part(0.03), far - part(0.07), theme.tile);
            }
        }
        (TileStyle::Bevel, Some(colour)) => {
            fill_box(&mut canvas, [part(0.04), part(0.04), side, side], 0.0, colour);
        }
        (TileStyle::Bevel, None) => {
            let colours = [theme.tile_light, theme.tile, theme.tile_dark];
            fill_bevelled(&mut canvas, [0.0, 0.0, side, side], part(0.1), colours);
        }
    }
    canvas
}
