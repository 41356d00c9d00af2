//! Playing a layout by logic alone, always with the simplest step that there is.

use super::field::{Field, List};
use super::rivals::Rivals;
use crate::rules::{Logic, Spec};
use crate::solver::analyse;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

pub struct Trial {
    pub field: Field,
    rivals: Rivals,
    logic: Logic,
    /// The hardest kind of step that the board has needed.
    needed: Logic,
    /// Work is counted, not timed, so that a seed gives the same board everywhere.
    pub meter: Meter,
}

impl Trial {
    pub fn new(spec: Spec, logic: Logic) -> Self {
        let field = Field::new(spec);
        let rivals = Rivals::new(&field);
        let mut meter = Meter::for_clues();
        meter.add(field.grid.spot_count / 8);
        Self { field, rivals, logic, needed: Logic::Single, meter }
    }

    /// Lays `mines` and opens `start`, which is not among them.
    pub fn begin(&mut self, mines: &[Spot], start: Spot) {
        self.field.reset(mines);
        self.field.settle(start);
        self.needed = Logic::Single;
        self.meter.add(1 + self.field.grid.spot_count / 64 + mines.len() / 4);
    }

    pub fn was_hard_enough(&self) -> bool {
        self.logic == Logic::Any || self.needed >= self.logic
    }

    /// Whether the allowed logic solves the board, looking only near what has changed. A yes is a
    /// proof; a no may overlook a long chain or the mine count.
    pub async fn solve_nearby(&mut self) -> bool {
        while !self.field.is_solved() {
            if self.meter.is_pause_due() {
                self.meter.pause_if_due().await;
            }
            if !self.step() {
                return false;
            }
        }
        true
    }

    /// Whether the allowed logic solves the board, overlooking nothing.
    pub async fn solve(&mut self) -> bool {
        while !self.solve_nearby().await {
            if self.logic < Logic::Hard {
                return false;
            }
            if self.field.hidden_mines == 0 {
                return true;
            }
            if !self.search_frontier().await && !self.use_mine_count().await {
                return false;
            }
        }
        true
    }

    /// Looks at one clue, if any is waiting.
    fn step(&mut self) -> bool {
        self.meter.add(1);
        if let Some(clue) = self.field.next_clue(List::Decided) {
            self.field.use_single(clue);
        } else if self.resort_to(Logic::Pairs)
            && let Some(clue) = self.field.next_clue(List::ToPair)
        {
            self.field.use_pair(clue);
            self.rivals.forget();
        } else if self.resort_to(Logic::Hard)
            && let Some(clue) = self.field.next_clue(List::ToSearch)
        {
            self.search_beside(clue);
        } else {
            return false;
        }
        true
    }

    fn resort_to(&mut self, need: Logic) -> bool {
        self.needed = self.needed.max(need.min(self.logic));
        need <= self.logic
    }

    fn search_beside(&mut self, clue: Spot) -> bool {
        let proved = self.rivals.proved_beside(&self.field, clue, &mut self.meter);
        proved.inspect(|&spot| self.field.settle(spot)).is_some()
    }

    async fn search_frontier(&mut self) -> bool {
        self.rivals.forget();
        for index in 0..self.field.list(List::Frontier).len() {
            let clue = self.field.list(List::Frontier)[index];
            if self.field.at(clue).is_clue() {
                if self.search_beside(clue) {
                    return true;
                }
                self.meter.pause_if_due().await;
            }
        }
        false
    }

    /// The last resort, straight after a search of the whole frontier has failed.
    async fn use_mine_count(&mut self) -> bool {
        if self.rivals.leave_nothing_to_prove(&self.field) {
            return false;
        }
        self.meter.add(self.field.grid.spot_count);
        let analysis = analyse(&self.field.position()).await.expect("the true layout fits");
        for &cell in &analysis.safe {
            let spot = self.field.grid.spot(cell);
            debug_assert!(self.field.at(spot).state == SpotState::Unknown);
            self.field.settle(spot);
        }
        !analysis.safe.is_empty()
    }
}
