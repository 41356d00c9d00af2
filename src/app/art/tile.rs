//! The ground of a tile. It is drawn in code, not in SVG, so that its edges fall on whole pixels.

use image::RgbaImage;
use image::imageops::{self, FilterType};
use resvg::tiny_skia::{
    Color, ColorU8, FillRule, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Transform,
};

use crate::config::{Colour, SHEET_TILES, Theme, TileStyle};
use crate::rules::Look;

/// A tile's place in a sprite sheet, and its layer in the tileset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileArt(u16);

impl TileArt {
    pub const HIDDEN: Self = Self(0);
    pub const PRESSED: Self = Self(1);
    const ZERO: Self = Self(2);
    const FLAG: Self = Self(11);
    const QUESTION: Self = Self(12);
    const HIT_MINE: Self = Self(14);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SHEET_TILES as u16).map(Self)
    }

    pub fn layer(self) -> u16 {
        self.0
    }

    /// The frame of `tiles.svg` that goes on top: they follow the tiles after the zero.
    fn symbol(self) -> Option<u32> {
        self.0.checked_sub(Self::ZERO.0 + 1).map(u32::from)
    }
}

impl From<Look> for TileArt {
    fn from(look: Look) -> Self {
        match look {
            Look::Hidden => Self::HIDDEN,
            Look::Number(count) => Self(Self::ZERO.0 + u16::from(count)),
            Look::Flag => Self::FLAG,
            Look::Question => Self::QUESTION,
            Look::Mine => Self(13),
            Look::HitMine => Self::HIT_MINE,
            Look::WrongFlag => Self(15),
        }
    }
}

pub fn skia(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}

/// Paints the ground, and returns the frame of the symbol that is still to go on it.
pub fn paint_ground(art: TileArt, theme: &Theme, pixmap: &mut Pixmap) -> Option<u32> {
    if let Some(sheet) = &theme.sprites {
        copy_from_sheet(sheet, art, pixmap);
        return None;
    }
    let sunken = match art {
        TileArt::HIDDEN | TileArt::FLAG | TileArt::QUESTION => None,
        TileArt::PRESSED => Some(theme.pressed),
        TileArt::HIT_MINE => Some(theme.hit),
        _ => Some(theme.open),
    };
    let side = pixmap.height() as f32;
    let part = |share: f32| (side * share).round().max(1.0);
    let mut fill = |path: Option<Path>, colour| {
        let mut paint = Paint::default();
        paint.set_color(skia(colour));
        if let Some(path) = path {
            pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
    };
    match theme.tile_style {
        TileStyle::Flat => {
            let gap = if side < 6.0 { 0.0 } else { part(0.05) };
            let near = (gap / 2.0).floor();
            let far = side - (gap - near);
            let plate = |top, bottom| rounded(near, top, far, bottom, side * 0.14);
            if let Some(colour) = sunken {
                fill(plate(near, far), colour);
            } else {
                let lip = far - part(0.07);
                fill(plate(near + side / 4.0, far), theme.tile_dark);
                fill(plate(near, side / 2.0), theme.tile_light);
                fill(plate(near + part(0.03), lip), theme.tile);
            }
        }
        TileStyle::Bevel => {
            let square = |near, far| rounded(near, near, far, far, 0.0);
            if let Some(colour) = sunken {
                fill(square(part(0.04), side), colour);
            } else {
                let mut lit = PathBuilder::new();
                lit.move_to(0.0, 0.0);
                lit.line_to(side, 0.0);
                lit.line_to(0.0, side);
                fill(square(0.0, side), theme.tile_dark);
                fill(lit.finish(), theme.tile_light);
                fill(square(part(0.1), side - part(0.1)), theme.tile);
            }
        }
    }
    art.symbol()
}

/// `None` where a tiny cell leaves no room for the shape.
fn rounded(left: f32, top: f32, right: f32, bottom: f32, radius: f32) -> Option<Path> {
    let rect = Rect::from_ltrb(left, top, right, bottom)
        .filter(|rect| rect.width().min(rect.height()) > 0.0)?;
    if radius < 1.0 {
        return Some(PathBuilder::from_rect(rect));
    }
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.finish()
}

fn copy_from_sheet(sheet: &RgbaImage, art: TileArt, pixmap: &mut Pixmap) {
    let (from, width, height) = (sheet.height(), pixmap.width(), pixmap.height());
    // Pixel art stays sharp when it is enlarged; anything shrunk needs smoothing.
    let filter = if height >= from { FilterType::Nearest } else { FilterType::CatmullRom };
    let tile = imageops::crop_imm(sheet, u32::from(art.0) * from, 0, from, from).to_image();
    let scaled = imageops::resize(&tile, width, height, filter);
    let mut sprite = pixmap.clone();
    for (pixel, &image::Rgba([red, green, blue, alpha])) in
        sprite.pixels_mut().iter_mut().zip(scaled.pixels())
    {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    pixmap.draw_pixmap(0, 0, sprite.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}
