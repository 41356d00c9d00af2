//! Playing a layout by logic alone, always with the simplest step that there is.

use super::field::{Field, List, Status};
use super::patterns::{use_pair, use_single};
use super::rivals::Rivals;
use crate::rules::{Logic, Spec};
use crate::solver::analyse;
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

/// The hardest kind of step that a board has needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Single,
    Pair,
    More,
}

pub struct Trial {
    pub field: Field,
    rivals: Rivals,
    allowed: Need,
    required: Need,
    needed: Need,
    meter: Meter,
}

impl Trial {
    pub fn new(spec: Spec, logic: Logic) -> Self {
        let (required, allowed) = match logic {
            Logic::Single => (Need::Single, Need::Single),
            Logic::Pairs => (Need::Pair, Need::Pair),
            Logic::Hard => (Need::More, Need::More),
            Logic::Any => (Need::Single, Need::More),
        };
        let field = Field::new(spec);
        let rivals = Rivals::new(&field);
        let mut meter = Meter::for_clues();
        meter.add(field.spot_count() / 8);
        Self { field, rivals, allowed, required, needed: Need::Single, meter }
    }

    /// Lays `mines` and opens `start`, which is not among them.
    pub fn begin(&mut self, mines: &[Spot], start: Spot) {
        self.field.reset(mines);
        self.field.settle(start);
        self.needed = Need::Single;
        self.spend(1 + self.field.spot_count() / 64 + mines.len() / 4);
    }

    /// All the work so far. It is counted, not timed, so that a seed ends alike everywhere.
    pub fn work(&self) -> u64 {
        self.meter.spent()
    }

    pub fn spend(&mut self, work: usize) {
        self.meter.add(work);
    }

    pub async fn pause_if_due(&mut self) {
        self.meter.spend(0).await;
    }

    pub fn was_hard_enough(&self) -> bool {
        self.needed >= self.required
    }

    /// Whether the allowed logic solves the board, looking only near what has changed. A yes is a
    /// proof; a no may overlook a long chain or the mine count.
    pub async fn solve_nearby(&mut self) -> bool {
        while !self.field.is_solved() {
            if self.meter.is_pause_due() {
                self.pause_if_due().await;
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
            if self.allowed < Need::More {
                return false;
            }
            if self.field.hidden_mines() == 0 {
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
            use_single(&mut self.field, clue);
        } else if self.resort_to(Need::Pair)
            && let Some(clue) = self.field.next_clue(List::ToPair)
        {
            use_pair(&mut self.field, clue);
            self.rivals.forget();
        } else if self.resort_to(Need::More)
            && let Some(clue) = self.field.next_clue(List::ToSearch)
        {
            self.search_beside(clue);
        } else {
            return false;
        }
        true
    }

    fn resort_to(&mut self, need: Need) -> bool {
        self.needed = self.needed.max(need.min(self.allowed));
        need <= self.allowed
    }

    fn search_beside(&mut self, clue: Spot) -> bool {
        let proved = self.rivals.proved_beside(&self.field, clue);
        self.meter.add(self.rivals.take_work());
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
                self.pause_if_due().await;
            }
        }
        false
    }

    /// The last resort, straight after a search of the whole frontier has failed.
    async fn use_mine_count(&mut self) -> bool {
        if self.rivals.leave_nothing_to_prove(&self.field) {
            return false;
        }
        self.spend(self.field.spot_count());
        let analysis = analyse(&self.field.position()).await.expect("the true layout fits");
        for &cell in &analysis.safe {
            let spot = self.field.spot(cell);
            debug_assert!(self.field.at(spot).state == Status::Hidden);
            self.field.settle(spot);
        }
        !analysis.safe.is_empty()
    }
}
