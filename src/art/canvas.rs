//! The few drawing steps that the pictures share. Their edges fall on whole pixels.

use image::RgbaImage;
use resvg::tiny_skia::{
    Color, FillRule, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Rect, Transform,
};

use crate::config::Colour;

/// More than any texture that a picture could become.
const LONGEST_SIDE: u32 = 16_384;

/// Left, top, right and bottom.
pub type Edges = [f32; 4];

pub fn blank((width, height): (u32, u32)) -> Pixmap {
    let [width, height] = [width, height].map(|side| side.clamp(1, LONGEST_SIDE));
    Pixmap::new(width, height).expect("a size within limits")
}

pub fn finish(pixmap: Pixmap) -> RgbaImage {
    let (width, height) = (pixmap.width(), pixmap.height());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).expect("four bytes a pixel")
}

pub fn is_empty(pixmap: &Pixmap) -> bool {
    pixmap.pixels().iter().all(|pixel| pixel.alpha() == 0)
}

/// Draws `picture` over what is there.
pub fn lay(canvas: &mut Pixmap, picture: &Pixmap, left: u32, top: u32) {
    let (paint, unmoved) = (PixmapPaint::default(), Transform::identity());
    canvas.draw_pixmap(left as i32, top as i32, picture.as_ref(), &paint, unmoved, None);
}

pub fn skia(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, 255)
}

pub fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia(colour));
    paint
}

pub fn fill_box(canvas: &mut Pixmap, edges: Edges, radius: f32, colour: Colour) {
    fill(canvas, rounded(edges, radius), colour);
}

/// A box of `face` inside edges that meet on the diagonals.
pub fn fill_bevelled(
    canvas: &mut Pixmap,
    [left, top, right, bottom]: Edges,
    width: f32,
    [top_left, face, bottom_right]: [Colour; 3],
) {
    fill_box(canvas, [left, top, right, bottom], 0.0, bottom_right);
    let mut near = PathBuilder::new();
    near.move_to(left, top);
    near.line_to(right, top);
    near.line_to(right - width, top + width);
    near.line_to(left + width, bottom - width);
    near.line_to(left, bottom);
    fill(canvas, near.finish(), top_left);
    fill_box(canvas, [left + width, top + width, right - width, bottom - width], 0.0, face);
}

fn fill(canvas: &mut Pixmap, path: Option<Path>, colour: Colour) {
    if let Some(path) = path {
        canvas.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
    }
}

/// `None` where a tiny cell leaves no room for the shape.
fn rounded([left, top, right, bottom]: Edges, radius: f32) -> Option<Path> {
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
