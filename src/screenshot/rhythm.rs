//! Places where a picture's edges repeat at about the same step across and down.

use std::array;

use super::picture::{Screenshot, apart};
use crate::solver::pause;

/// Windows lie this many pixels apart, and are three such bands wide.
const BAND: usize = 32;
pub const WINDOW: usize = 3 * BAND;
/// Steps of about 8 to 20 pixels are tried, in quarters. Larger cells show in the halved picture.
const STEPS: usize = 50;
/// Cells are at most this much wider than high, or higher than wide.
const MOST_ASPECT: f32 = 1.3;
const LEAST_STRENGTH: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Rhythm {
    pub centre: [f32; 2],
    pub pitch: [f32; 2],
    /// Up to 1.
    pub strength: f32,
}

/// The strongest window of each stretch of the picture that has one pitch.
pub async fn rhythms(picture: &Screenshot) -> Vec<Rhythm> {
    let counts = picture.sides().map(|side| (side / BAND).saturating_sub(2).max(1));
    let bands = [edge_bands(picture, 0).await, edge_bands(picture, 1).await];
    let mut windows = Vec::new();
    for row in 0..counts[1] {
        windows.extend((0..counts[0]).map(|col| rhythm_in(&bands, [col, row])));
        pause().await;
    }
    let strength = |window: &Option<Rhythm>| window.map_or(0.0, |found| found.strength);
    let mut order = Vec::from_iter(0..windows.len());
    order.sort_by(|&a, &b| strength(&windows[b]).total_cmp(&strength(&windows[a])));
    let mut found = Vec::new();
    for first in order {
        let Some(best) = windows[first].take() else { continue };
        let is_alike = |other: &mut Rhythm| {
            (0..2).all(|axis| (other.pitch[axis] / best.pitch[axis] - 1.0).abs() < 0.06)
        };
        let mut stretch = vec![first];
        while let Some(at) = stretch.pop() {
            for next in [at + 1, at + counts[0], at.wrapping_sub(1), at.wrapping_sub(counts[0])] {
                if windows.get_mut(next).and_then(|window| window.take_if(is_alike)).is_some() {
                    stretch.push(next);
                }
            }
        }
        found.push(best);
    }
    found
}

/// Makes a faint edge count nearly as much as a strong one.
pub fn soften(contrast: f32) -> f32 {
    contrast / (contrast + 8.0)
}

/// For each band across `axis`, how much edge it has at each place along it.
async fn edge_bands(picture: &Screenshot, axis: usize) -> Vec<Vec<f32>> {
    const RUN: usize = 4;
    let sides = picture.sides();
    let mut bands = vec![vec![0.0; sides[axis]]; sides[1 - axis].div_ceil(BAND)];
    for start in (0..sides[1 - axis]).step_by(RUN) {
        let colour = |at: usize| picture.mean(axis, at as i32, start as i32..(start + RUN) as i32);
        let mut before = colour(0);
        for (at, sum) in bands[start / BAND].iter_mut().enumerate() {
            let here = colour(at);
            *sum += soften(apart(here, before));
            before = here;
        }
        if start % (4 * BAND) == 0 {
            pause().await;
        }
    }
    bands
}

fn rhythm_in(bands: &[Vec<Vec<f32>>; 2], window: [usize; 2]) -> Option<Rhythm> {
    let scores = |axis: usize| {
        let (bands, start) = (&bands[axis][window[1 - axis]..], window[axis] * BAND);
        let places = start..(start + WINDOW).min(bands[0].len());
        step_scores(&Vec::from_iter(places.map(|at| bands.iter().take(3).map(|it| it[at]).sum())))
    };
    let (across, down) = (scores(0)?, scores(1)?);
    let centre = window.map(|at| (at * BAND + WINDOW / 2) as f32);
    let mut best = Rhythm { centre, pitch: [0.0; 2], strength: LEAST_STRENGTH };
    for &(width, one) in &across {
        for &(height, other) in &down {
            let aspect = (width / height).max(height / width);
            // Square cells come first, and a step before its double.
            let strength = (one * other).sqrt() - 0.3 * (aspect - 1.0) - 0.005 * width;
            if aspect < MOST_ASPECT && strength > best.strength {
                best = Rhythm { centre, pitch: [width, height], strength };
            }
        }
    }
    (best.strength > LEAST_STRENGTH).then_some(best)
}

/// The steps at which a profile is most like itself, each with how much so.
fn step_scores(profile: &[f32]) -> Option<Vec<(f32, f32)>> {
    let mean = |at: usize, reach: usize| {
        let near = &profile[at.saturating_sub(reach)..(at + reach + 1).min(profile.len())];
        near.iter().sum::<f32>() / near.len() as f32
    };
    let ripple =
        Vec::from_iter((0..profile.len()).map(|at| profile[at] + mean(at, 1) - 2.0 * mean(at, 7)));
    // A few strong edges, such as a frame, must not drown the faint ones.
    let ripple = Vec::from_iter(ripple.iter().map(|it: &f32| it / (it.abs() + 4.0).sqrt()));
    let likeness = |lag: usize| {
        let pairs = ripple.iter().zip(ripple.get(lag..).unwrap_or_default());
        pairs.map(|(a, b)| a * b).sum::<f32>() / ripple.len().saturating_sub(lag).max(32) as f32
    };
    let energy = likeness(0);
    if energy < 0.1 {
        return None;
    }
    let by_lag: [f32; 42] = array::from_fn(likeness);
    let at = |lag: f32| {
        let (whole, part) = (lag as usize, lag.fract());
        (by_lag[whole] * (1.0 - part) + by_lag[whole + 1] * part) / energy
    };
    let scores: [_; STEPS] = array::from_fn(|index| {
        let step = 7.5 + index as f32 / 4.0;
        (step, (at(step) + at(2.0 * step)).min(2.0) / 2.0)
    });
    let is_peak = |three: &&[(f32, f32)]| three[1].1 >= three[0].1.max(three[2].1).max(0.15);
    Some(scores.windows(3).filter(is_peak).map(|three| three[1]).collect())
}
