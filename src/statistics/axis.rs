//! Scales whose ticks fall on round numbers.

use crate::messages::{Phrase, fixed};

/// The most steps that the values span. Rounding outwards can add one.
const MOST_STEPS: f64 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Tick {
    /// From 0 to 1 along the axis.
    pub at: f32,
    pub label: Phrase,
}

pub struct Axis {
    low: f64,
    high: f64,
    step: f64,
}

impl Axis {
    /// From tick to tick around values that are not negative.
    pub fn around(least: f64, most: f64, finest_step: f64) -> Self {
        // Equal values still need a scale, which stays within 0 and 100%.
        let spread = if most > least { most - least } else { most };
        let step = round_step(spread, finest_step);
        let (low, high) = ((least / step).floor(), (most / step).ceil().max(1.0));
        Self { low: low.min(high - 1.0) * step, high: high * step, step }
    }

    /// From 1 to `count`, which is at least 2.
    pub fn counting(count: usize) -> Self {
        Self { low: 1.0, high: count as f64, step: round_step(count as f64, 1.0) }
    }

    pub fn place(&self, value: f64) -> f32 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) as f32
    }

    pub fn ticks(&self, with_unit: impl Fn(Phrase) -> Phrase) -> Vec<Tick> {
        // A step such as 0.1 has no exact binary form.
        const SLACK: f64 = 1e-6;
        let first = (self.low / self.step - SLACK).ceil() as u64;
        let last = (self.high / self.step + SLACK).floor() as u64;
        let places = (-self.step.log10() - SLACK).ceil() as usize;
        let tick = |value| Tick { at: self.place(value), label: with_unit(fixed(value, places)) };
        (first..=last).map(|steps| tick(steps as f64 * self.step)).collect()
    }
}

/// 1, 2 or 5 times a power of ten.
fn round_step(spread: f64, finest: f64) -> f64 {
    let least = (spread / MOST_STEPS).max(finest);
    let power = 10_f64.powf(least.log10().floor());
    [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= least).unwrap_or(10.0) * power
}
