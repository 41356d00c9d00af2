//! Pixels, and ways to look at them. What comes in pairs is across, then down: axis 0 and axis 1.

use std::array;
use std::ops::Range;

use image::{ImageFormat, Rgba, RgbaImage};

/// An 8K screen has 33.
pub const MOST_MEGAPIXELS: u64 = 40;

/// The largest picture as a BMP, which is not compressed.
pub const PICTURE_MEGABYTES: usize = 160;

/// Whether a file that starts like this is meant as a picture. A GIF is, so that it is refused as
/// one and not as text.
pub fn is_picture(start: &[u8]) -> bool {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
    match image::guess_format(start) {
        // A board of 66 by 77 as an MBF begins with the same two letters.
        Ok(Bmp) => matches!(start.get(14..18), Some([12..=124, 0, 0, 0])),
        format => matches!(format, Ok(Png | Jpeg | WebP | Gif | Tiff | Avif)),
    }
}

/// Red, green and blue, from 0 to 255.
pub type Rgb = [f32; 3];

/// Why a picture gives no position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PictureError {
    UnknownKind,
    Damaged,
    TooLarge { width: u32, height: u32 },
    NoBoard,
}

#[derive(Debug, PartialEq)]
pub struct Screenshot {
    sides: [usize; 2],
    pixels: Vec<[u8; 3]>,
}

impl Screenshot {
    /// Ask before decoding.
    pub fn check_size(width: u32, height: u32) -> Result<(), PictureError> {
        let fits = u64::from(width) * u64::from(height) <= MOST_MEGAPIXELS * 1_000_000;
        if fits { Ok(()) } else { Err(PictureError::TooLarge { width, height }) }
    }

    /// Row by row. What is transparent lies on white.
    pub fn from_rgba(width: u32, rgba: &[u8]) -> Self {
        let on_white = |pixel: &[u8; 4]| {
            array::from_fn(|at| {
                255 - (u16::from(255 - pixel[at]) * u16::from(pixel[3]) / 255) as u8
            })
        };
        let pixels: Vec<_> = rgba.as_chunks().0.iter().map(on_white).collect();
        Self { sides: [width as usize, pixels.len() / width.max(1) as usize], pixels }
    }

    pub fn sides(&self) -> [usize; 2] {
        self.sides
    }

    pub(super) fn halved(&self) -> Self {
        let sides = self.sides.map(|side| side / 2);
        let mut pixels = Vec::with_capacity(sides[0] * sides[1]);
        for rows in self.pixels.chunks_exact(2 * self.sides[0]) {
            let (upper, lower) = rows.split_at(self.sides[0]);
            for ([a, b], [c, d]) in upper.as_chunks().0.iter().zip(lower.as_chunks().0) {
                let mean = |at: usize| {
                    ((a[at] as u16 + b[at] as u16 + c[at] as u16 + d[at] as u16 + 2) / 4) as u8
                };
                pixels.push([mean(0), mean(1), mean(2)]);
            }
        }
        Self { sides, pixels }
    }

    /// The mean of the pixels at `place` on `axis`, over `span` of the other axis. Past an edge, the
    /// picture's last pixels repeat.
    pub(super) fn mean(&self, axis: usize, place: i32, span: Range<i32>) -> Rgb {
        let inside = |at: i32, axis: usize| at.clamp(0, self.sides[axis] as i32 - 1) as usize;
        let strides = [1, self.sides[0]];
        let first = inside(span.start, 1 - axis);
        let count = inside(span.end - 1, 1 - axis).max(first) + 1 - first;
        let mut at = inside(place, axis) * strides[axis] + first * strides[1 - axis];
        let (mut red, mut green, mut blue) = (0, 0, 0);
        for _ in 0..count {
            let pixel = self.pixels[at];
            red += u32::from(pixel[0]);
            green += u32::from(pixel[1]);
            blue += u32::from(pixel[2]);
            at += strides[1 - axis];
        }
        let share = 1.0 / count as f32;
        [red as f32 * share, green as f32 * share, blue as f32 * share]
    }

    /// The part within this left, top, right and bottom, scaled to so many pixels.
    pub fn piece(
        &self,
        [left, top, right, bottom]: [f32; 4],
        [width, height]: [u32; 2],
    ) -> RgbaImage {
        let (centre, sides) =
            ([left.midpoint(right), top.midpoint(bottom)], [right - left, bottom - top]);
        let pixels = self.scaled(centre, sides, [width as usize, height as usize]);
        RgbaImage::from_fn(width, height, |x, y| {
            let [red, green, blue] = pixels[(y * width + x) as usize].map(|it| it.round() as u8);
            Rgba([red, green, blue, u8::MAX])
        })
    }

    /// The box of `sides` around `centre`, scaled to `count` by `count` pixels, row by row.
    pub(super) fn patch(&self, centre: [f32; 2], sides: [f32; 2], count: usize) -> Vec<Rgb> {
        self.scaled(centre, sides, [count; 2])
    }

    fn scaled(&self, centre: [f32; 2], sides: [f32; 2], counts: [usize; 2]) -> Vec<Rgb> {
        let [across, down] = array::from_fn(|axis| {
            Tents::over(
                centre[axis] - sides[axis] / 2.0,
                sides[axis],
                counts[axis],
                self.sides[axis],
            )
        });
        let (left, right) = (across.taps[0].0, across.taps[across.taps.len() - 1].0);
        let (mut patch, mut line) =
            (Vec::with_capacity(counts[0] * counts[1]), vec![[0.0; 3]; right + 1 - left]);
        for rows in down.each() {
            line.fill([0.0; 3]);
            for &(y, weight) in rows {
                for (sum, pixel) in line.iter_mut().zip(&self.pixels[y * self.sides[0] + left..]) {
                    add(sum, [pixel[0].into(), pixel[1].into(), pixel[2].into()], weight);
                }
            }
            for columns in across.each() {
                let mut sum = [0.0; 3];
                for &(x, weight) in columns {
                    add(&mut sum, line[x - left], weight);
                }
                patch.push(sum);
            }
        }
        patch
    }
}

/// For each new pixel on one axis, the old pixels near it, with weights that fall with distance.
struct Tents {
    taps: Vec<(usize, f32)>,
    width: usize,
}

impl Tents {
    fn over(start: f32, length: f32, count: usize, side: usize) -> Self {
        let step = length / count as f32;
        let reach = step.max(1.0);
        let width = (2.0 * reach).ceil() as usize;
        let mut taps = Vec::with_capacity(count * width);
        for index in 0..count {
            let place = start + (index as f32 + 0.5) * step;
            let first = (place - reach + 0.5).floor() as i32;
            let near = first..first + width as i32;
            let weight = |at: i32| (1.0 - (at as f32 + 0.5 - place).abs() / reach).max(0.0);
            let total: f32 = near.clone().map(weight).sum();
            taps.extend(near.map(|at| (at.clamp(0, side as i32 - 1) as usize, weight(at) / total)));
        }
        Self { taps, width }
    }

    fn each(&self) -> impl Iterator<Item = &[(usize, f32)]> {
        self.taps.chunks(self.width)
    }
}

fn add(sum: &mut Rgb, colour: Rgb, weight: f32) {
    *sum = [sum[0] + weight * colour[0], sum[1] + weight * colour[1], sum[2] + weight * colour[2]];
}

pub fn minus(one: Rgb, other: Rgb) -> Rgb {
    [one[0] - other[0], one[1] - other[1], one[2] - other[2]]
}

/// The largest difference in any channel.
pub fn apart(one: Rgb, other: Rgb) -> f32 {
    (one[0] - other[0]).abs().max((one[1] - other[1]).abs()).max((one[2] - other[2]).abs())
}

/// The value with this share of the others below it, or 0 if there are none.
pub fn quantile(mut values: Vec<f32>, share: f32) -> f32 {
    let rank = (values.len() as f32 * share) as usize;
    if rank < values.len() { *values.select_nth_unstable_by(rank, f32::total_cmp).1 } else { 0.0 }
}

pub fn median_colour(colours: &[Rgb]) -> Rgb {
    array::from_fn(|at| quantile(colours.iter().map(|colour| colour[at]).collect(), 0.5))
}
