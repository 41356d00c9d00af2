//! Evenly spaced lines over a picture, and fitting them to the lines between its cells.

use std::array;
use std::f32::consts::TAU;
use std::ops::Range;

use super::picture::{Screenshot, apart, quantile};
use super::rhythm::soften;

/// A lattice's column and row, which may be negative.
pub type Slot = [i32; 2];
/// Columns and rows of a lattice.
pub type Block = [Range<i32>; 2];

/// Row by row.
pub fn slots(block: &Block) -> impl Iterator<Item = Slot> + use<> {
    let [columns, rows] = block.clone();
    rows.flat_map(move |row| columns.clone().map(move |col| [col, row]))
}

/// The slot that is `along` on `axis`, and `across` on the other.
pub fn slot(axis: usize, along: i32, across: i32) -> Slot {
    if axis == 0 { [along, across] } else { [across, along] }
}

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    /// The top-left corner of the cell at column 0 and row 0.
    pub origin: [f32; 2],
    pub pitch: [f32; 2],
}

impl Lattice {
    /// The place in the picture that is so many cells from the origin.
    pub fn place(&self, axis: usize, cells: f32) -> f32 {
        self.origin[axis] + cells * self.pitch[axis]
    }

    pub fn pixel(&self, axis: usize, cells: f32) -> i32 {
        self.place(axis, cells).round() as i32
    }

    pub fn centre(&self, slot: Slot) -> [f32; 2] {
        array::from_fn(|axis| self.place(axis, slot[axis] as f32 + 0.5))
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Self { origin: self.origin.map(|it| it * factor), pitch: self.pitch.map(|it| it * factor) }
    }

    /// The cells that the picture shows whole, or all but their rims.
    pub fn within(&self, picture: &Screenshot) -> Block {
        array::from_fn(|axis| {
            let cells = |place: f32| (place - self.origin[axis]) / self.pitch[axis];
            let end = cells(picture.sides()[axis] as f32);
            (cells(0.0) - 0.15).ceil() as i32..(end + 0.15).floor() as i32
        })
    }

    /// Moves the lines onto those of the picture within `block`, each by under half a cell.
    pub fn fit(&mut self, picture: &Screenshot, block: &Block) {
        for axis in 0..2 {
            let (first, last) = (block[axis].start as f32, block[axis].end as f32);
            let pixels = self.pixel(axis, first - 0.2)..self.pixel(axis, last + 0.2);
            let (long, all) = self.edge_profiles(picture, axis, &pixels, &block[1 - axis]);
            let pitch = best_pitch(&all, self.pitch[axis]);
            let [cosine, sine] = wave(&long, pitch);
            let line = pixels.start as f32 + 0.5 + sine.atan2(cosine) / TAU * pitch;
            let middle = ((first + last) / 2.0).floor();
            let nearest = line + ((self.place(axis, middle) - line) / pitch).round() * pitch;
            self.origin[axis] = nearest - middle * pitch;
            self.pitch[axis] = pitch;
        }
    }

    /// The middle of each column or row. Some toolkits share out spare pixels among the first few
    /// cells, which moves those off any even lattice.
    pub fn middles(&self, picture: &Screenshot, block: &Block, axis: usize) -> Vec<f32> {
        let (first, last) = (block[axis].start, block[axis].end);
        let pixels = self.pixel(axis, first as f32 - 0.5)..self.pixel(axis, last as f32 + 0.5);
        let (long, _) = self.edge_profiles(picture, axis, &pixels, &block[1 - axis]);
        let slip = |line: i32| {
            let near = |offset: f32| self.pixel(axis, line as f32 + offset);
            let around = (near(-0.5) - pixels.start) as usize..(near(0.5) - pixels.start) as usize;
            let [cosine, sine] = wave(&long[around], self.pitch[axis]);
            let found = near(-0.5) as f32
                + 0.5
                + sine.atan2(cosine).rem_euclid(TAU) / TAU * self.pitch[axis];
            found - self.place(axis, line as f32)
        };
        let slips = Vec::from_iter((first..=last).map(slip));
        // A digit can pull any one line aside, and a frame the outer ones.
        let median = |line: usize| quantile(slips[line - 1..=line + 1].to_vec(), 0.5);
        let usual = |line: usize| {
            let inner = line.clamp(2, slips.len() - 3);
            let outer = line.clamp(1, slips.len() - 2);
            let drift = (slips[outer] - median(inner)).clamp(-1.0, 1.0);
            median(inner) + drift * line.abs_diff(inner) as f32
        };
        let is_gradual =
            slips[1..slips.len() - 1].windows(2).all(|two| (two[0] - two[1]).abs() < 2.0);
        let is_uneven = is_gradual
            && (0..slips.len()).any(|at| usual(at).abs() > (0.07 * self.pitch[axis]).max(2.5));
        let middle = |(line, cell)| {
            let slip = if is_uneven { (usual(line) + usual(line + 1)) / 2.0 } else { 0.0 };
            self.place(axis, cell as f32 + 0.5) + slip
        };
        (first..last).enumerate().map(middle).collect()
    }

    /// Moves the cells onto marks, each given with how far it is from its cell's centre.
    pub fn fit_to_marks(&mut self, marks: &[(Slot, [f32; 2])]) {
        for axis in 0..2 {
            let points = || marks.iter().map(|(cell, slip)| (cell[axis] as f32 + 0.5, slip[axis]));
            let count = marks.len() as f32;
            let (mean, slip) =
                points().fold((0.0, 0.0), |sum, it| (sum.0 + it.0 / count, sum.1 + it.1 / count));
            let spread: f32 = points().map(|(at, _)| (at - mean) * (at - mean)).sum();
            // The constant keeps a few marks that stand close together from saying much.
            let slope = points().map(|(at, slip)| (at - mean) * slip).sum::<f32>() / (spread + 8.0);
            self.origin[axis] += slip - slope * mean;
            self.pitch[axis] += slope;
        }
    }

    /// At each pixel along `axis`: edges that run most of a cell's side, which no digit's do; and
    /// those with a share of all others, since digits too keep the pitch.
    fn edge_profiles(
        &self,
        picture: &Screenshot,
        axis: usize,
        pixels: &Range<i32>,
        across: &Range<i32>,
    ) -> (Vec<f32>, Vec<f32>) {
        const PARTS: usize = 8;
        let (mut long, mut all) = (vec![0.0; pixels.len()], vec![0.0; pixels.len()]);
        for cell in across.clone().step_by(across.len().div_ceil(24).max(1)) {
            let parts: [Vec<_>; PARTS] = array::from_fn(|part| {
                let end = |part| self.pixel(1 - axis, cell as f32 + part as f32 / PARTS as f32);
                let span = end(part)..end(part + 1);
                let wider = pixels.start - 1..pixels.end + 1;
                wider.map(|at| picture.mean(axis, at, span.clone())).collect()
            });
            for at in 0..pixels.len() {
                let mut edges = parts.each_ref().map(|part| apart(part[at], part[at + 2]));
                edges.sort_unstable_by(f32::total_cmp);
                long[at] += soften(edges[1]);
                all[at] += soften(edges[1]) + 0.3 * soften(edges[PARTS - 2]);
            }
        }
        // What the cells share must outweigh what only some have.
        (long.iter().map(|sum: &f32| sum.powi(3)).collect(), all)
    }
}

/// The pitch near `guess` at which the profile and its overtones are strongest.
fn best_pitch(profile: &[f32], guess: f32) -> f32 {
    let mean = profile.iter().sum::<f32>() / profile.len() as f32;
    let ripple = Vec::from_iter(profile.iter().map(|value| value - mean));
    let overtones = ((guess / 3.0) as usize).clamp(2, 6);
    let power = |pitch: f32| -> f32 {
        let waves = (1..=overtones).map(|overtone| wave(&ripple, pitch / overtone as f32));
        waves.map(|[cosine, sine]| cosine.hypot(sine)).sum()
    };
    // A step moves the far end of the profile by a fiftieth of a cell.
    let step = 0.02 * guess * guess / profile.len().max(4 * guess as usize) as f32;
    let tries = (-20..=20).map(|at| guess + at as f32 * step).map(|pitch| (power(pitch), pitch));
    tries.fold((0.0, guess), |best, next| if next.0 > best.0 { next } else { best }).1
}

/// The profile's Fourier component of this wavelength.
fn wave(profile: &[f32], length: f32) -> [f32; 2] {
    let (turn_sine, turn_cosine) = (TAU / length).sin_cos();
    let (mut cosine, mut sine, mut sums) = (1.0, 0.0, [0.0; 2]);
    for value in profile {
        sums = [sums[0] + value * cosine, sums[1] + value * sine];
        (cosine, sine) =
            (cosine * turn_cosine - sine * turn_sine, sine * turn_cosine + cosine * turn_sine);
    }
    sums
}
