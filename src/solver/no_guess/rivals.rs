//! What any number of clues prove, found by looking for rival layouts.
//!
//! The true layout is known, so a cell is proved exactly when no rival fits the numbers with that
//! cell changed. The search changes it, then mends one broken number after another with further
//! changes. Rivals mostly differ in two or three cells, so it seldom looks far.

use tinyvec::ArrayVec;

use super::field::Field;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

/// The search for one cell's rival gives up after this many changes.
const MOST_CHANGES: u32 = 200;

enum RivalSearch {
    Found,
    Impossible,
    GaveUp,
}

/// What the rivals found since the field last changed have shown.
#[derive(Default)]
struct Doubts {
    mines: u32,
    safes: u32,
    /// The most mines that any rival has over the true layout, and under it.
    most_gained: u32,
    most_lost: u32,
    gave_up: bool,
}

#[derive(Default)]
pub struct Rivals {
    /// For each number, the mines that the rival has beside it beyond the true ones.
    excess: Vec<i8>,
    /// Cells that the current branch has changed, or has ruled out changing.
    is_pinned: Vec<bool>,
    changed: Vec<Spot>,
    disturbed: Vec<Spot>,
    changes_left: u32,
    /// For each cell, the last round in which a rival changed it.
    doubted_in: Vec<u32>,
    round: u32,
    doubts: Doubts,
}

impl Rivals {
    pub fn new(field: &Field) -> Self {
        Self {
            excess: vec![0; field.grid.spot_count],
            is_pinned: vec![false; field.grid.spot_count],
            doubted_in: vec![0; field.grid.spot_count],
            ..Self::default()
        }
    }

    /// Drops the rivals found so far, which a change to the field makes stale.
    pub fn forget(&mut self) {
        self.round += 1;
        self.doubts = Doubts::default();
    }

    /// A hidden neighbour of `clue` that the numbers prove, without the mine count.
    pub fn proved_beside(&mut self, field: &Field, clue: Spot, meter: &mut Meter) -> Option<Spot> {
        field.hidden_around(clue).find(|&spot| {
            if self.doubted_in[spot] == self.round {
                return false;
            }
            self.changes_left = MOST_CHANGES;
            let search = self.try_change(field, spot, meter);
            self.is_pinned[spot] = false;
            self.doubts.gave_up |= matches!(search, RivalSearch::GaveUp);
            matches!(search, RivalSearch::Impossible)
        })
    }

    /// Once every clue has been tried in vain: whether the mine count cannot help either, because
    /// the cells that touch no number make up the difference for every rival.
    pub fn leave_nothing_to_prove(&self, field: &Field) -> bool {
        let far_mines = field.hidden_mines - self.doubts.mines;
        let far_safes = field.hidden_safes - self.doubts.safes;
        !self.doubts.gave_up
            && self.doubts.most_gained <= far_mines
            && self.doubts.most_lost <= far_safes
            && (far_mines == 0) == (far_safes == 0)
    }

    /// Looks for a rival that also changes `spot`, which it leaves pinned.
    fn try_change(&mut self, field: &Field, spot: Spot, meter: &mut Meter) -> RivalSearch {
        self.is_pinned[spot] = true;
        if self.changes_left == 0 {
            return RivalSearch::GaveUp;
        }
        self.changes_left -= 1;
        let gain = if field.at(spot).mined { -1 } else { 1 };
        let before = self.disturbed.len();
        for other in field.grid.around(spot) {
            if field.at(other).state == SpotState::Open {
                self.excess[other] += gain;
                self.disturbed.push(other);
            }
        }
        self.changed.push(spot);
        let search = self.mend(field, meter);
        self.changed.pop();
        for other in self.disturbed.drain(before..) {
            self.excess[other] -= gain;
        }
        search
    }

    fn mend(&mut self, field: &Field, meter: &mut Meter) -> RivalSearch {
        meter.add(1 + self.disturbed.len() / 8);
        let mut tightest = None;
        for &clue in self.disturbed.iter().rev().filter(|&&clue| self.excess[clue] != 0) {
            let remedies = self.remedies(field, clue).count();
            let Some(spare) = remedies.checked_sub(self.excess[clue].unsigned_abs().into()) else {
                return RivalSearch::Impossible;
            };
            if tightest.is_none_or(|(least, _)| spare < least) {
                tightest = Some((spare, clue));
            }
        }
        let Some((_, clue)) = tightest else {
            self.record_rival(field);
            return RivalSearch::Found;
        };
        let mut tried = ArrayVec::<[Spot; 8]>::new();
        let mut search = RivalSearch::Impossible;
        while matches!(search, RivalSearch::Impossible) {
            let Some(remedy) = self.remedies(field, clue).next() else { break };
            search = self.try_change(field, remedy, meter);
            tried.push(remedy);
        }
        tried.iter().for_each(|&spot| self.is_pinned[spot] = false);
        search
    }

    /// The cells whose change would bring a broken number nearer to its value.
    fn remedies(&self, field: &Field, clue: Spot) -> impl Iterator<Item = Spot> {
        let too_many = self.excess[clue] > 0;
        field
            .hidden_around(clue)
            .filter(move |&spot| !self.is_pinned[spot] && field.at(spot).mined == too_many)
    }

    fn record_rival(&mut self, field: &Field) {
        let (mut gained, mut lost) = (0_u32, 0_u32);
        for &spot in &self.changed {
            let is_new = std::mem::replace(&mut self.doubted_in[spot], self.round) != self.round;
            if field.at(spot).mined {
                lost += 1;
                self.doubts.mines += u32::from(is_new);
            } else {
                gained += 1;
                self.doubts.safes += u32::from(is_new);
            }
        }
        self.doubts.most_gained = self.doubts.most_gained.max(gained.saturating_sub(lost));
        self.doubts.most_lost = self.doubts.most_lost.max(lost.saturating_sub(gained));
    }
}
