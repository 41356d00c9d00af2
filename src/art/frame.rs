//! The frame, as nine equal pieces: the corners keep their size and the others stretch.

use image::RgbaImage;
use resvg::tiny_skia::{IntRect, Pixmap};

use super::Art;
use super::canvas::{blank, fill_bevelled, fill_box, finish, lay};
use crate::config::{SheetKind, Theme, TileStyle};

// The rows of a five-row sheet, from the top.
const TOP: u32 = 0;
const BESIDE_HEADER: u32 = 1;
const DIVIDER: u32 = 2;
const BESIDE_BOARD: u32 = 3;
const BOTTOM: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FramePart {
    /// Around the counters and the face. Its bottom edge is the top edge of `BoardUnderHeader`.
    Header,
    BoardUnderHeader,
}

impl Art {
    /// How thick the frame is at its sides, and at its top and bottom, around cells of this side.
    pub fn frame_border(&self, cell: u32) -> (u32, u32) {
        let across = cell as f32 * self.theme.frame_width as f32 / 100.0;
        let aspect = self.own.get(&SheetKind::Frame).map_or(1.0, |frame| frame.aspect());
        [across, across / aspect].map(|side| (side.round() as u32).max(1)).into()
    }

    /// Three by three pieces of the size `border`. The middle one goes behind what is framed.
    pub fn frame(&self, part: FramePart, border: (u32, u32)) -> RgbaImage {
        let rows = match part {
            FramePart::Header => [TOP, BESIDE_HEADER, DIVIDER],
            FramePart::BoardUnderHeader => [DIVIDER, BESIDE_BOARD, BOTTOM],
        };
        let sheet = self.frame_sheet(border);
        let (width, height) = (sheet.width(), sheet.height() / 5);
        let mut canvas = blank((width, 3 * height));
        for (at, row) in (0..).zip(rows) {
            let strip = IntRect::from_xywh(0, (row * height) as i32, width, height);
            if let Some(strip) = strip.and_then(|strip| sheet.clone_rect(strip)) {
                lay(&mut canvas, &strip, 0, at * height);
            }
        }
        finish(canvas)
    }

    /// The frame's pieces in five rows, from [`TOP`] to [`BOTTOM`], each piece of this size.
    pub(super) fn frame_sheet(&self, (across, down): (u32, u32)) -> Pixmap {
        let (across, down) = (across.max(1), down.max(1));
        let mut canvas = blank((3 * across, 5 * down));
        let Some(own) = self.own.get(&SheetKind::Frame) else {
            draw_stock(&mut canvas, &self.theme, across as f32, down as f32);
            return canvas;
        };
        for (row, column) in (TOP..=BOTTOM).flat_map(|row| [(row, 0), (row, 1), (row, 2)]) {
            // A sheet of three rows has no divider, so its top edge is used for that.
            let from = match (row, column) {
                _ if own.rows == 5 => row,
                (TOP, _) | (DIVIDER, 1) => 0,
                (BOTTOM, _) => 2,
                _ => 1,
            };
            lay(&mut canvas, &own.cut(column, from, (across, down)), column * across, row * down);
        }
        canvas
    }
}

fn draw_stock(canvas: &mut Pixmap, theme: &Theme, across: f32, down: f32) {
    let whole = [0.0, 0.0, 3.0 * across, 5.0 * down];
    let well = |row: u32, rim: f32| {
        let top = row as f32 * down;
        [across - rim, top - rim, 2.0 * across + rim, top + down + rim]
    };
    match theme.tile_style {
        TileStyle::Flat => {
            fill_box(canvas, whole, across.min(down), theme.grid);
            fill_box(canvas, well(BESIDE_HEADER, 0.0), 0.0, theme.panel);
        }
        TileStyle::Bevel => {
            let (light, dark) = (theme.tile_light, theme.tile_dark);
            let rim = (across.min(down) / 4.0).round().max(1.0);
            let thin = (rim * 2.0 / 3.0).round();
            fill_bevelled(canvas, whole, rim, [light, theme.tile, dark]);
            fill_bevelled(canvas, well(BESIDE_HEADER, thin), thin, [dark, theme.tile, light]);
            fill_bevelled(canvas, well(BESIDE_BOARD, rim), rim, [dark, theme.grid, light]);
        }
    }
}
