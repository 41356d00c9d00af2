//! Random choices that are the same for a seed on every platform.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::rules::shuffle_first;
use crate::solver::padded::Spot;

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Lemire's unbiased method on 32 bits, spelt out so that no update of `rand` changes a board.
    pub fn below(&mut self, limit: usize) -> usize {
        let limit = limit as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(limit);
            let fraction = product as u32;
            if fraction >= limit || fraction >= limit.wrapping_neg() % limit {
                return (product >> 32) as usize;
            }
        }
    }

    pub fn pick(&mut self, spots: &[Spot]) -> Option<Spot> {
        (!spots.is_empty()).then(|| spots[self.below(spots.len())])
    }

    pub fn draw<'a>(&mut self, spots: &'a mut [Spot], count: u32) -> &'a [Spot] {
        shuffle_first(spots, count, |limit| self.below(limit))
    }
}
