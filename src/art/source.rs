//! One sheet, ready to have its pictures cut out at any size.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8, Transform};
use resvg::usvg::Tree;

use super::canvas::blank;
use crate::config::{SheetImage, SheetKind, parse_svg};

pub struct SheetCutter {
    drawing: Graphic,
    pub columns: u32,
    pub rows: u32,
    /// Of one picture, in the sheet's own units.
    size: (f32, f32),
}

enum Graphic {
    /// Premultiplied, so that smoothing draws no colour out of transparent pixels.
    Pixels(RgbaImage),
    Svg(Box<Tree>),
}

impl SheetCutter {
    pub fn new(kind: SheetKind, sheet: &SheetImage, css: &str) -> Result<Self, String> {
        match sheet {
            SheetImage::Svg(text) => Self::svg(kind, text.as_bytes(), css),
            SheetImage::Pixels(image) => {
                let size = (image.width() as f32, image.height() as f32);
                Self::divide(kind, Graphic::Pixels(premultiplied(image)), size)
            }
        }
    }

    pub fn svg(kind: SheetKind, bytes: &[u8], css: &str) -> Result<Self, String> {
        let tree = parse_svg(bytes, Some(css.into())).map_err(|error| error.to_string())?;
        let size = (tree.size().width(), tree.size().height());
        Self::divide(kind, Graphic::Svg(tree.into()), size)
    }

    fn divide(
        kind: SheetKind,
        drawing: Graphic,
        (width, height): (f32, f32),
    ) -> Result<Self, String> {
        let (columns, rows) = kind
            .grid(width, height)
            .ok_or_else(|| format!("{width}x{height} is the wrong shape"))?;
        Ok(Self { drawing, columns, rows, size: (width / columns as f32, height / rows as f32) })
    }

    /// A picture's width over its height.
    pub fn aspect(&self) -> f32 {
        self.size.0 / self.size.1
    }

    /// The size of a picture, if it is made of pixels.
    pub fn pixel_size(&self) -> Option<(u32, u32)> {
        matches!(self.drawing, Graphic::Pixels(_))
            .then_some((self.size.0 as u32, self.size.1 as u32))
    }

    /// Empty for a column that the sheet does not have.
    pub fn cut(&self, column: u32, row: u32, size: (u32, u32)) -> Pixmap {
        let mut canvas = blank(size);
        let (width, height) = (canvas.width(), canvas.height());
        match &self.drawing {
            _ if column >= self.columns => {}
            Graphic::Svg(tree) => {
                let (width, height) = (width as f32, height as f32);
                let place = Transform::from_scale(width / self.size.0, height / self.size.1)
                    .post_translate(-width * column as f32, -height * row as f32);
                resvg::render(tree, place, &mut canvas.as_mut());
            }
            Graphic::Pixels(sheet) => {
                let (across, down) = (self.size.0 as u32, self.size.1 as u32);
                let picture = imageops::crop_imm(sheet, column * across, row * down, across, down);
                let scaled = scale(&picture.to_image(), width, height);
                for (pixel, &Rgba(channels)) in canvas.pixels_mut().iter_mut().zip(scaled.pixels())
                {
                    // Smoothing overshoots at a sharp edge.
                    let [red, green, blue, alpha] = channels.map(|value| value.min(channels[3]));
                    *pixel = PremultipliedColorU8::from_rgba(red, green, blue, alpha)
                        .expect("no channel above alpha");
                }
            }
        }
        canvas
    }
}

/// Pixel art stays sharp when it is enlarged; anything shrunk needs smoothing.
fn scale(picture: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let filter = |from, to| if to >= from { FilterType::Nearest } else { FilterType::CatmullRom };
    let wide = imageops::resize(picture, width, picture.height(), filter(picture.width(), width));
    imageops::resize(&wide, width, height, filter(picture.height(), height))
}

fn premultiplied(image: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(image.width(), image.height(), |x, y| {
        let Rgba([red, green, blue, alpha]) = image[(x, y)];
        let colour = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        Rgba([colour.red(), colour.green(), colour.blue(), alpha])
    })
}
