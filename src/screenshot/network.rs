//! A small convolutional network that names the mark in a cell. `scripts/train-marks` made its
//! weights from made-up looks, and must agree with this file on the inputs and the layers.

use std::array;
use std::sync::LazyLock;

use super::picture::{Rgb, apart, median_colour, minus};
use crate::data_file::DataFile;

/// The side of the network's input.
pub const PATCH: usize = 24;
/// The part of a cell's side that the input shows.
pub const SHOWN: f32 = 0.88;

/// Kernel side, stride and channels out.
const SHAPES: [(usize, usize, usize); 5] =
    [(4, 2, 16), (3, 2, 32), (3, 1, 40), (3, 1, 80), (1, 1, 12)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    /// Hidden or blank.
    None,
    Digit(u8),
    Flag,
    /// Or a question mark: both read as hidden.
    Mine,
    /// A pointer, a cross, a letter.
    Stray,
}

impl Symbol {
    /// In the order of the network's outputs.
    pub fn all() -> [Self; 12] {
        array::from_fn(|index| match index {
            0 => Self::None,
            9 => Self::Flag,
            10 => Self::Mine,
            11 => Self::Stray,
            digit => Self::Digit(digit as u8),
        })
    }

    pub fn likeliest(costs: &Costs) -> Self {
        let least = costs.iter().copied().fold(f32::MAX, f32::min);
        Self::all()[costs.iter().position(|&cost| cost == least).unwrap_or_default()]
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub fn index(self) -> usize {
        Self::all().iter().position(|&mark| mark == self).unwrap_or_default()
    }
}

/// For each mark, the natural logarithm of how many times less likely it is than the likeliest.
pub type Costs = [f32; 12];

/// Each pixel against the colour around the mark: how far, how much lighter and how much redder.
pub fn inputs(patch: &[Rgb]) -> Vec<[f32; 3]> {
    let usual = ground(patch);
    let against = |&pixel: &Rgb| {
        let [red, green, blue] = minus(pixel, usual);
        let (lighter, redder, bluer) =
            (0.3 * red + 0.59 * green + 0.11 * blue, red - green, blue - green);
        let far = (lighter * lighter + 0.06 * (redder * redder + bluer * bluer)).sqrt();
        [2.0 * far, lighter, 0.3 * redder]
    };
    let planes = Vec::from_iter(patch.iter().map(against));
    let contrast = middle(&planes, 5).iter().map(|it| it[0] / 2.0).fold(0.0, f32::max) + 16.0;
    planes.iter().map(|pixel| pixel.map(|value| (value / contrast).clamp(-2.0, 2.0))).collect()
}

/// The colour around the mark. That is the commonest, unless a heavy digit fills most of the cell:
/// then it is the even colour of the patch's border, which shows within the digit too.
fn ground(patch: &[Rgb]) -> Rgb {
    let is_border =
        |at: &usize| [at % PATCH, at / PATCH].iter().any(|it| !(2..PATCH - 2).contains(it));
    let border = Vec::from_iter((0..patch.len()).filter(is_border).map(|at| patch[at]));
    let (usual, outer) = (median_colour(patch), median_colour(&border));
    let share = |pixels: &[Rgb], reach: f32| {
        let near =
            pixels.iter().filter(|&&pixel| apart(pixel, outer) < reach * apart(usual, outer));
        near.count() as f32 / pixels.len() as f32
    };
    if share(&border, 0.5) > 0.5 && share(&middle(patch, 4), 0.5) > 0.12 { outer } else { usual }
}

/// A patch without a margin this wide.
pub fn middle<T: Copy>(patch: &[T], margin: usize) -> Vec<T> {
    let rows = patch.chunks(PATCH).take(PATCH - margin).skip(margin);
    rows.flat_map(|row| &row[margin..PATCH - margin]).copied().collect()
}

/// It must have arrived before a picture is read.
pub static WEIGHTS_FILE: DataFile = DataFile::new(
    "marks.bin",
    cfg_select! {
        target_arch = "wasm32" => None,
        _ => Some(include_bytes!("../../assets/marks.bin")),
    },
);

/// For each layer, a row of weights for each input, then a row of biases.
static WEIGHTS: LazyLock<[Vec<f32>; 5]> = LazyLock::new(|| {
    let (mut bytes, mut depth) = (WEIGHTS_FILE.bytes().expect("the weights have arrived"), 3);
    SHAPES.map(|(kernel, _, out)| {
        let (unit, rest) = bytes.split_first_chunk().expect("each layer starts with its unit");
        let (layer, rest) = rest.split_at((kernel * kernel * depth + 1) * out);
        (bytes, depth) = (rest, out);
        layer
            .iter()
            .map(|&byte| f32::from(byte.cast_signed()) * f32::from_le_bytes(*unit))
            .collect()
    })
});

pub fn costs(inputs: &[[f32; 3]]) -> Costs {
    let (mut values, mut side, mut depth) = (inputs.as_flattened().to_vec(), PATCH, 3);
    for (layer, (&(kernel, stride, out), weights)) in SHAPES.iter().zip(&*WEIGHTS).enumerate() {
        let next_side = (side - kernel) / stride + 1;
        let mut next = weights[weights.len() - out..].repeat(next_side * next_side);
        for (place, sums) in next.chunks_mut(out).enumerate() {
            let corner = (place / next_side * side + place % next_side) * stride;
            let row = |y| &values[(corner + y * side) * depth..][..kernel * depth];
            for (&value, weights) in (0..kernel).flat_map(row).zip(weights.chunks(out)) {
                // Skipping what is negative is the rectifier, which the inputs do not pass.
                if value > 0.0 || layer == 0 {
                    add_scaled(sums, weights, value);
                }
            }
        }
        (values, side, depth) = (next, next_side, out);
    }
    let best = values.iter().copied().fold(f32::MIN, f32::max);
    array::from_fn(|index| best - values[index])
}

/// Four at a time, which is quick even in a build that is optimised for size.
fn add_scaled(sums: &mut [f32], weights: &[f32], factor: f32) {
    for (sum, weight) in sums.as_chunks_mut::<4>().0.iter_mut().zip(weights.as_chunks::<4>().0) {
        sum[0] += factor * weight[0];
        sum[1] += factor * weight[1];
        sum[2] += factor * weight[2];
        sum[3] += factor * weight[3];
    }
}
