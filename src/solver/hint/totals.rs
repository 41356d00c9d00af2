//! The numbers of mines that a set of layouts can hold.

/// Exact for the 128 totals from `least` up. All the rest up to `most` count as possible, which
/// can lose a proof but never makes a false one.
#[derive(Clone, Copy)]
pub struct Totals {
    least: u32,
    most: u32,
    from_least: u128,
}

impl Totals {
    pub fn only(total: u32) -> Self {
        Self { least: total, most: total, from_least: 1 }
    }

    pub fn plus(self, mines: u32) -> Self {
        Self { least: self.least + mines, most: self.most + mines, ..self }
    }

    pub fn union(self, other: Self) -> Self {
        let least = self.least.min(other.least);
        let aligned = |totals: Self| totals.from_least.unbounded_shl(totals.least - least);
        Self { least, most: self.most.max(other.most), from_least: aligned(self) | aligned(other) }
    }

    pub fn any_between(self, least: u32, most: u32) -> bool {
        (least.max(self.least)..=most.min(self.most))
            .any(|total| self.from_least.checked_shr(total - self.least).unwrap_or(1) & 1 == 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_gaps_are_kept_and_far_totals_are_never_lost() {
        let totals = Totals::only(3).union(Totals::only(300)).union(Totals::only(1)).plus(1);
        let holds = |total| totals.any_between(total, total);
        assert_eq!([1, 2, 3, 4, 301, 302].map(holds), [false, true, false, true, true, false]);
    }
}
