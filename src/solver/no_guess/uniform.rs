//! Drawing layouts until one is solvable, which makes every solvable layout equally likely.

use super::dice::Dice;
use super::field::Field;
use super::trial::Trial;
use crate::rules::{Cell, FirstClick, Rules, Spec};
use crate::solver::padded::Spot;

/// The area and the mines of Expert.
const EXPERT: (u32, u32) = (480, 99);
/// Past this area, solvable draws are too rare or too slow to test.
const LARGEST_AREA: usize = 1024;
/// So many that no standard level runs out at any level of logic.
const PATIENT_DRAWS: u32 = 1_000_000;
const HOPEFUL_DRAWS: u32 = 200;

/// How many layouts to draw before turning to repair.
fn draws(spec: Spec) -> u32 {
    let size = spec.size();
    let area = size.area() as u32;
    let within_expert = area <= EXPERT.0 && spec.mines() * EXPERT.0 <= EXPERT.1 * area;
    let compact = size.width.max(size.height) / 2 <= size.width.min(size.height);
    if within_expert && compact { PATIENT_DRAWS } else { HOPEFUL_DRAWS }
}

/// The spots that may take a mine, when the first click opens an area or is merely safe.
pub fn free_places(field: &Field, start: Spot, opens: bool) -> Vec<Spot> {
    let opening = field.grid.around(start);
    field.spots().filter(|spot| *spot != start && !(opens && opening.contains(spot))).collect()
}

/// Returns whether `trial` now holds a solvable layout that is hard enough.
pub async fn draw(trial: &mut Trial, rules: &Rules, start: Cell, dice: &mut Dice) -> bool {
    let (spec, start) = (trial.field.spec, trial.field.grid.spot(start));
    if spec.size().area() > LARGEST_AREA {
        return false;
    }
    let mut free = free_places(&trial.field, start, rules.first_click != FirstClick::Safe);
    for _ in 0..draws(spec) {
        let mines = dice.draw(&mut free, spec.mines());
        if accepts(trial, rules, mines, start).await {
            return true;
        }
        trial.meter.pause_if_due().await;
    }
    false
}

pub async fn accepts(trial: &mut Trial, rules: &Rules, mines: &[Spot], start: Spot) -> bool {
    trial.begin(mines, start);
    let field = &trial.field;
    let unfit = |&mine: &Spot| {
        is_in_coin_toss(field, mine, start) || rules.no_enclosed_mines && field.is_enclosed(mine)
    };
    !mines.iter().any(unfit) && trial.solve().await && trial.was_hard_enough()
}

/// Whether `mine` could move one cell along without changing any other number.
fn is_in_coin_toss(field: &Field, mine: Spot, start: Spot) -> bool {
    [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().any(|(rows, cols)| {
        let is_wall = |steps: isize| {
            let middle = field.grid.shifted(mine, rows * steps, cols * steps);
            (-1..2)
                .all(|aside| field.is_blind(field.grid.shifted(middle, cols * aside, rows * aside)))
        };
        let other = field.grid.shifted(mine, rows, cols);
        is_wall(-1) && !field.is_blind(other) && other != start && is_wall(2)
    })
}
