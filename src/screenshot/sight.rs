//! What can be seen of each cell by itself.

use std::array;
use std::sync::Arc;

use super::network::{self, Costs, PATCH, SHOWN, Symbol};
use super::picture::{Rgb, Screenshot, apart, minus};
use crate::solver::pause;

/// How many different cells are kept, to spare their twins the network.
const REMEMBERED: usize = 48;
const MOST_UNCLEAR: usize = 50;

pub struct Sight {
    pub centre: [f32; 2],
    pub rim: Rim,
    pub glyph: Arc<Glyph>,
}

/// The colours of three bands along each of a cell's sides, which its mark leaves alone.
pub struct Rim([[Rgb; 4]; 3]);

/// The middle of a cell.
pub struct Glyph {
    pub costs: Costs,
    /// How much ink each pixel has, from 0 to 2.
    shape: Vec<f32>,
    /// Which way the ink's colour lies from the cell's, with a length of 1.
    hue: Rgb,
}

/// Row by row. `None` as soon as it is plain that these are no cells.
pub async fn sights(
    picture: &Screenshot,
    middles: &[Vec<f32>; 2],
    pitch: [f32; 2],
) -> Option<Vec<Sight>> {
    let (mut looked_at, mut unclear) = (0, 0);
    let (mut sights, mut seen) = (Vec::new(), Vec::<(Vec<Rgb>, Arc<Glyph>)>::new());
    for at in 0..middles[0].len() * middles[1].len() {
        let centre = [middles[0][at % middles[0].len()], middles[1][at / middles[0].len()]];
        let patch = picture.patch(centre, pitch.map(|pitch| pitch * SHOWN), PATCH);
        let is_twin = |other: &[Rgb]| other.iter().zip(&patch).all(|(&a, &b)| apart(a, b) < 6.0);
        let entry = match seen.iter().position(|(other, _)| is_twin(other)) {
            Some(index) => seen.remove(index),
            None => {
                pause().await;
                let glyph = Arc::new(Glyph::of(&patch));
                looked_at += 1;
                unclear += usize::from(glyph.likeliest() == Symbol::Stray || glyph.margin() < 2.0);
                if unclear > MOST_UNCLEAR && 2 * unclear > looked_at {
                    return None;
                }
                (patch, glyph)
            }
        };
        sights.push(Sight { centre, rim: Rim::of(picture, centre, pitch), glyph: entry.1.clone() });
        seen.insert(0, entry);
        seen.truncate(REMEMBERED);
    }
    Some(sights)
}

/// The costs of a cell seen from a little to each side, nearer and farther. A mark that the network
/// only happens to get right, or wrong, does not stay the same.
pub fn other_views(picture: &Screenshot, centre: [f32; 2], pitch: [f32; 2]) -> [Costs; 4] {
    let views =
        [([-0.04, 0.0], 1.08), ([0.04, 0.0], 0.94), ([0.0, -0.04], 0.94), ([0.0, 0.04], 1.08)];
    views.map(|(shift, zoom): ([f32; 2], f32)| {
        let centre = array::from_fn(|axis| centre[axis] + shift[axis] * pitch[axis]);
        let patch = picture.patch(centre, pitch.map(|pitch| pitch * SHOWN * zoom), PATCH);
        network::costs(&network::inputs(&patch))
    })
}

impl Rim {
    fn of(picture: &Screenshot, centre: [f32; 2], pitch: [f32; 2]) -> Self {
        let band = |depth: f32, side: usize| {
            let (axis, sign) = (side % 2, if side < 2 { -1.0 } else { 1.0 });
            let end = |part: f32| (centre[1 - axis] + part * pitch[1 - axis]).round() as i32;
            let mut sum = [0.0; 3];
            for step in 0..4 {
                let place = centre[axis] + sign * pitch[axis] * (0.5 - depth - 0.02 * step as f32);
                let colour = picture.mean(axis, place as i32, end(-0.3)..end(0.3));
                sum = array::from_fn(|at| sum[at] + colour[at] / 4.0);
            }
            sum
        };
        Self([0.0, 0.06, 0.12].map(|depth| array::from_fn(|side| band(depth, side))))
    }

    /// The mean difference in colour. The outer band counts least, since neighbours draw in it, and
    /// the inner one only at the left and right, where a tall digit does not reach.
    pub fn distance(&self, other: &Self) -> f32 {
        const WEIGHTS: [[f32; 4]; 3] = [[0.06; 4], [0.12; 4], [0.14, 0.0, 0.14, 0.0]];
        let pairs = self.0.as_flattened().iter().zip(other.0.as_flattened());
        pairs.zip(WEIGHTS.as_flattened()).map(|((&a, &b), weight)| weight * apart(a, b)).sum()
    }
}

impl Glyph {
    pub fn of(patch: &[Rgb]) -> Self {
        let inputs = network::inputs(patch);
        let shape = Vec::from_iter(inputs.iter().map(|pixel| pixel[0]));
        let (colours, inked) = (network::middle(patch, 4), network::middle(&shape, 4));
        let mean = |weight: fn(f32) -> f32| -> Rgb {
            let total = inked.iter().map(|&ink| weight(ink)).sum::<f32>() + 1e-6;
            let weighed = |at| {
                colours.iter().zip(&inked).map(move |(it, &ink): (&Rgb, _)| it[at] * weight(ink))
            };
            array::from_fn(|at| weighed(at).sum::<f32>() / total)
        };
        let hue = minus(mean(|ink| ink * ink), mean(|ink| (2.0 - ink).powi(6)));
        let length = hue.iter().map(|it| it * it).sum::<f32>().sqrt() + 1e-6;
        Self { costs: network::costs(&inputs), shape, hue: hue.map(|it| it / length) }
    }

    pub fn likeliest(&self) -> Symbol {
        Symbol::likeliest(&self.costs)
    }

    /// The cost of the next likeliest mark.
    pub fn margin(&self) -> f32 {
        self.costs.iter().copied().filter(|&cost| cost > 0.0).fold(f32::MAX, f32::min)
    }

    /// From 0 for the same colour to 2 for its opposite.
    pub fn hue_distance(&self, other: &Self) -> f32 {
        apart(self.hue, other.hue)
    }

    /// From 0 for the same shape to 1 for nothing in common, where the two lie best on each other.
    pub fn shape_distance(&self, other: &Self) -> f32 {
        const MARGIN: usize = 3;
        let shifted = |shift: usize| {
            let (mut difference, mut total) = (0.0, 1e-6);
            for y in MARGIN..PATCH - MARGIN {
                let own = &self.shape[y * PATCH..][MARGIN..PATCH - MARGIN];
                let start = (y + shift / 3 - 1) * PATCH + MARGIN + shift % 3 - 1;
                for (a, b) in own.iter().zip(&other.shape[start..]) {
                    difference += (a - b) * (a - b);
                    total += a * a + b * b;
                }
            }
            difference / total
        };
        (0..9).map(shifted).fold(1.0, f32::min)
    }
}
