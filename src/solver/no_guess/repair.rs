//! Moving mines wherever logic gets stuck, for boards that are hardly ever solvable as drawn.
//!
//! A pass plays the board to its end, and repairs it as it goes. Moves among hidden cells leave
//! most earlier steps valid, but not all, so only a pass that moves nothing proves the board.

use super::dice::Dice;
use super::field::List;
use super::trial::Trial;
use super::uniform::free_places;
use crate::rules::{Cell, Rules};
use crate::solver::padded::{Spot, SpotState};

/// The work after which a deal is given up, a few seconds of it.
const MOST_WORK: u64 = 60_000_000;
/// A layout that is still unsolvable after this many passes is dropped for a new one.
const MOST_PASSES: u32 = 200;
/// How many clues compete to be repaired. The one nearest to being decided wins.
const CANDIDATES: usize = 4;
/// After this many moves in a row that settle nothing, known cells may give or take a mine.
const PATIENCE: u32 = 24;

struct Repair<'a> {
    trial: &'a mut Trial,
    dice: &'a mut Dice,
    start: Spot,
    /// Every spot outside the opening.
    free: Vec<Spot>,
    /// The hidden ones, among others that have been settled since the pass began.
    hidden: Vec<Spot>,
}

/// Returns whether `trial` now holds a solvable layout that is hard enough.
pub async fn repair(trial: &mut Trial, rules: &Rules, start: Cell, dice: &mut Dice) -> bool {
    let start = trial.field.grid.spot(start);
    // A lone number almost never leads anywhere, so a safe first click gets an opening too.
    let free = free_places(&trial.field, start, true);
    trial.meter.spend(free.len() / 8).await;
    let limit = trial.meter.spent() + MOST_WORK;
    let mut repair = Repair { trial, dice, start, free, hidden: Vec::new() };
    while repair.trial.meter.spent() < limit {
        if repair.try_new_layout(rules, limit).await {
            return true;
        }
    }
    false
}

impl Repair<'_> {
    async fn try_new_layout(&mut self, rules: &Rules, limit: u64) -> bool {
        let mut mines = self.dice.draw(&mut self.free, self.trial.field.spec.mines()).to_vec();
        for _ in 0..MOST_PASSES {
            self.trial.meter.spend(mines.len() / 4).await;
            self.trial.begin(&mines, self.start);
            self.hidden.clone_from(&self.free);
            let mut moved = rules.no_enclosed_mines && self.free_enclosed(&mines);
            let (mut idle, mut unknown) = (0, u32::MAX);
            while !self.trial.solve_nearby().await {
                if self.trial.meter.spent() >= limit {
                    return false;
                }
                let now = self.trial.field.hidden_mines + self.trial.field.hidden_safes;
                (idle, unknown) = (if now < unknown { 0 } else { idle + 1 }, now);
                self.unstick(idle >= PATIENCE);
                moved = true;
            }
            if !moved {
                return self.trial.was_hard_enough();
            }
            self.trial.meter.spend(self.free.len() / 8).await;
            mines.clear();
            mines.extend(self.free.iter().filter(|&&spot| self.trial.field.at(spot).mined));
        }
        false
    }

    /// Moves a mine that has no safe neighbour, and returns whether there was one.
    fn free_enclosed(&mut self, mines: &[Spot]) -> bool {
        let mut moved = false;
        for &mine in mines {
            if self.trial.field.at(mine).mined && self.trial.field.is_enclosed(mine) {
                self.exchange(mine, true);
                moved = true;
            }
        }
        moved
    }

    fn unstick(&mut self, anywhere: bool) {
        self.trial.meter.add(CANDIDATES);
        let field = &self.trial.field;
        // Clearing is the quicker way on, but by itself it would sweep the mines into the last
        // corner. So mines are drawn in whenever the hidden cells hold more than their share.
        let fill = u64::from(field.hidden_mines) * u64::from(field.spec.safe_cells())
            > u64::from(field.hidden_safes) * u64::from(field.spec.mines());
        let spot = match self.nearly_decided_clue(fill) {
            Some(clue) => {
                let field = &self.trial.field;
                let odd_ones = field.hidden_around(clue).filter(|&at| field.at(at).mined != fill);
                self.dice.pick(&odd_ones.collect::<Vec<_>>())
            }
            None => self.mine_in_a_wall(),
        };
        if let Some(spot) = spot {
            self.exchange(spot, anywhere);
        }
    }

    fn nearly_decided_clue(&mut self, fill: bool) -> Option<Spot> {
        let mut best = None;
        for _ in 0..CANDIDATES {
            let clue = self.any_clue()?;
            let square = self.trial.field.at(clue);
            let moves = if fill { square.safes } else { square.mines };
            if best.is_none_or(|(fewest, _)| moves < fewest) {
                best = Some((moves, clue));
            }
        }
        best.map(|(_, clue)| clue)
    }

    fn any_clue(&mut self) -> Option<Spot> {
        let field = &mut self.trial.field;
        while !field.list(List::Frontier).is_empty() {
            let index = self.dice.below(field.list(List::Frontier).len());
            let spot = field.list(List::Frontier)[index];
            if field.at(spot).is_clue() {
                return Some(spot);
            }
            field.remove_from(List::Frontier, index);
        }
        None
    }

    /// A flagged mine beside a hidden cell, for when no number touches one.
    fn mine_in_a_wall(&mut self) -> Option<Spot> {
        let inside = self.any_hidden()?;
        let field = &self.trial.field;
        let wall = field.grid.around(inside).into_iter();
        let wall: Vec<Spot> = wall.filter(|&at| field.at(at).state == SpotState::Mine).collect();
        self.dice.pick(&wall)
    }

    fn any_hidden(&mut self) -> Option<Spot> {
        while !self.hidden.is_empty() {
            let index = self.dice.below(self.hidden.len());
            if self.trial.field.at(self.hidden[index]).state == SpotState::Unknown {
                return Some(self.hidden[index]);
            }
            self.hidden.swap_remove(index);
        }
        None
    }

    /// Moves a mine from or to `spot`. The other end is a hidden cell, unless `anywhere`.
    fn exchange(&mut self, spot: Spot, anywhere: bool) {
        let mined = self.trial.field.at(spot).mined;
        for _ in 0..PATIENCE {
            let other = if anywhere { self.dice.pick(&self.free) } else { self.any_hidden() };
            if let Some(other) = other.filter(|&other| self.trial.field.at(other).mined != mined) {
                self.trial.field.toggle(spot);
                self.trial.field.toggle(other);
                return;
            }
        }
    }
}
