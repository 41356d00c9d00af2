//! Numbers of layouts. They pass 10^19000 on the largest board, far beyond an `f64`.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

use rand::{Rng, RngExt};

/// 2^256, so that scaling by it is exact.
const STEP: f64 = f64::from_bits((1023 + 256) << 52);

/// `value * STEP^scale`, never negative. It cannot underflow, so it is zero only when no layout
/// counts towards it: proofs rest on that.
#[derive(Clone, Copy, Debug)]
pub struct Weight {
    /// Zero, or from 1 up to `STEP`.
    value: f64,
    scale: i32,
}

impl Weight {
    /// Its scale is below every other, so adding it needs no special case.
    pub const ZERO: Self = Self { value: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { value: 1.0, scale: 0 };

    /// `value` is zero, or within a factor of 2^256 of 1.
    pub fn new(value: f64) -> Self {
        Self::balanced(value, 0)
    }

    /// The ways to choose `chosen` of `all`, which is no smaller.
    pub fn binomial(all: usize, chosen: usize) -> Self {
        (0..chosen.min(all - chosen))
            .fold(Self::ONE, |ways, at| ways * Self::new((all - at) as f64 / (at + 1) as f64))
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// The quotient, as near as an `f64` comes.
    pub fn over(self, divisor: Self) -> f64 {
        let steps = (self.scale - divisor.scale).clamp(-6, 6);
        let step = if steps < 0 { 1.0 / STEP } else { STEP };
        (0..steps.abs()).fold(self.value / divisor.value, |quotient, _| quotient * step)
    }

    /// The share of `self` in `self + rest`: 0 or 1 only when one of them is zero.
    pub fn share(self, rest: Self) -> f64 {
        match (self.is_zero(), rest.is_zero()) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => self.over(self + rest).clamp(f64::MIN_POSITIVE, 1.0 - f64::EPSILON),
        }
    }

    #[inline]
    fn balanced(value: f64, scale: i32) -> Self {
        if value >= STEP {
            Self { value: value / STEP, scale: scale + 1 }
        } else if value >= 1.0 {
            Self { value, scale }
        } else if value == 0.0 {
            Self::ZERO
        } else {
            Self { value: value * STEP, scale: scale - 1 }
        }
    }
}

impl Add for Weight {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::balanced(large.value + small.value, large.scale),
            1 => Self::balanced(large.value + small.value / STEP, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::balanced(self.value * other.value, self.scale + other.scale)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, Add::add)
    }
}

pub fn dot(left: &[Weight], right: &[Weight]) -> Weight {
    left.iter().zip(right).map(|(&left, &right)| left * right).sum()
}

pub fn add_scaled(sums: &mut [Weight], terms: &[Weight], factor: Weight) {
    for (sum, &term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// The place of one of `weights`, each as likely as it is heavy. `None` if all are zero.
pub fn pick(weights: impl Iterator<Item = Weight> + Clone, rng: &mut impl Rng) -> Option<usize> {
    let (total, mut left) = (weights.clone().sum(), rng.random::<f64>());
    let mut picked = None;
    for (place, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_zero()) {
        (picked, left) = (Some(place), left - weight.over(total));
        if left < 0.0 {
            break;
        }
    }
    picked
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_counts_keep_their_ratio() {
        let ratio = Weight::binomial(65_024, 29_999).over(Weight::binomial(65_025, 30_000));
        assert!((ratio - 30_000.0 / 65_025.0).abs() < 1e-12, "{ratio}");
    }

    #[test]
    fn a_vanishing_share_is_no_proof() {
        let vast = Weight::binomial(65_025, 30_000);
        assert!(Weight::ONE.share(vast) > 0.0 && vast.share(Weight::ONE) < 1.0);
        assert_eq!((Weight::ZERO.share(vast), vast.share(Weight::ZERO)), (0.0, 1.0));
    }
}
