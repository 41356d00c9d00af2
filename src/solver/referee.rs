//! Keeps the promise of a fair or strict game, by moving hidden mines before a guess is played.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::engine::{Ruling, redraw, rule_on};
use super::{Position, finish};
use crate::rules::{Cell, Guesses, Layout};

/// Any large odd number: it gives each guess of a game a stream of its own.
const SCATTER: u64 = 0xd134_2543_de82_ef95;

#[derive(Clone, Copy, Debug)]
pub struct Referee {
    pub guesses: Guesses,
    pub seed: u64,
}

impl Referee {
    /// The ruling on opening `cells`, and the layout that must replace `layout` first, if one must.
    ///
    /// A layout that already keeps the promise stays. Every layout was equally likely to be dealt,
    /// so keeping it favours none.
    pub fn call(
        self,
        position: &Position,
        layout: &Layout,
        cells: &[Cell],
    ) -> (Ruling, Option<Layout>) {
        let ruling = finish(rule_on(position, cells));
        let is_safe = cells.iter().all(|&cell| !layout.is_mine(cell));
        let must_change = match (ruling, self.guesses) {
            (Ruling::Forced, Guesses::Fair | Guesses::Strict) => !is_safe,
            (Ruling::Forced | Ruling::Needless, Guesses::Forgiving) => !is_safe,
            (Ruling::Needless, Guesses::Strict) => is_safe,
            _ => false,
        };
        if !must_change {
            return (ruling, None);
        }
        let open = layout.size().cells().filter(|&cell| position.number(cell).is_some()).count();
        let seed = self.seed ^ (open as u64 + 1).wrapping_mul(SCATTER);
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        (ruling, finish(redraw(position, layout, (cells, !is_safe), rng)))
    }
}

#[cfg(test)]
mod tests;
