//! Drawing the hidden mines again, evenly among the layouts that fit a position.

use rand::{Rng, RngExt};

use super::board::SolverBoard;
use super::combine::interior_fillings;
use super::count::Count;
use super::ruling::suppose;
use super::survey::{Survey, cell_count};
use super::weight::{Weight, add_scaled, pick};
use crate::rules::{Cell, Layout};
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

/// How far from the move the frontier is redrawn: all of it, unless that is too hard to count.
const REACHES: [f32; 4] = [f32::INFINITY, 9.0, 5.0, 3.0];

/// A layout in which all of `cells` are safe, or else one in which some are not. `None` if there is
/// none. Only a position past the solver's budget takes anything from `old`.
pub async fn redraw(
    position: &Position,
    old: &Layout,
    (cells, safe): (&[Cell], bool),
    rng: &mut impl Rng,
) -> Option<Layout> {
    let meter = &mut Meter::for_counting();
    let board = SolverBoard::new(position, meter).await;
    let spots: Vec<Spot> = cells.iter().map(|&cell| board.spot(cell)).collect();
    // Each case names the first of the cells that is a mine, so that no layout is in two of them.
    let firsts = if safe { spots.len()..spots.len() + 1 } else { 0..spots.len() };
    for reach in REACHES {
        let is_kept = |&spot: &Spot| {
            board.cell(spot).distance(cells[0]) > reach
                && board.neighbours(spot).any(|other| board.state(other) == SpotState::Open)
        };
        let kept = board.unknown().filter(is_kept).map(|it| (it, old.is_mine(board.cell(it))));
        let kept: Vec<(Spot, bool)> = kept.collect();
        let mut cases = Vec::new();
        for first in firsts.clone() {
            let facts = (0..=first).zip(&spots).map(|(place, &spot)| (spot, place == first));
            cases.extend(suppose(&board, facts.chain(kept.clone()), meter).await);
        }
        if cases.iter().all(|(_, survey)| survey.counts.is_some()) {
            let case = pick(cases.iter().map(|(_, survey)| survey.odds.layouts), rng)?;
            let (board, survey) = cases.swap_remove(case);
            return Some(Layout::with_mines(old.spec(), &draw(board, &survey, rng).await?));
        }
    }
    None
}

async fn draw(mut board: SolverBoard, survey: &Survey, rng: &mut impl Rng) -> Option<Vec<Cell>> {
    let counts = survey.counts.as_ref()?;
    let interior = board.unknown_count() - cell_count(&survey.plans);
    let totals = draw_totals(counts, interior, board.mines_left(), rng)?;
    for ((plan, count), total) in survey.plans.iter().zip(counts).zip(totals) {
        let evenly = |_, options: &[(usize, Weight)]| pick(options.iter().map(|it| it.1), rng);
        let layout = count.layout(total, evenly, &mut Meter::for_counting()).await;
        for (group, mines) in plan.groups.iter().zip(layout) {
            scatter(&mut board, plan.cells[group.cells.clone()].to_vec(), mines, rng);
        }
    }
    let (interior, mines) = (board.unknown().collect(), board.mines_left());
    scatter(&mut board, interior, mines, rng);
    Some(board.mines())
}

/// The mines of each component: first the sum of all, then each one's share from the last back.
fn draw_totals(
    counts: &[Count],
    interior: usize,
    mines: usize,
    rng: &mut impl Rng,
) -> Option<Vec<usize>> {
    // The layouts of the components before each, by their mines over the fewest.
    let mut before = vec![vec![Weight::ONE]];
    for count in counts {
        let earlier = before.last()?;
        let mut joined = vec![Weight::ZERO; earlier.len() + count.layouts().len() - 1];
        for (extra, &ways) in count.layouts().iter().enumerate() {
            add_scaled(&mut joined[extra..], earlier, ways);
        }
        before.push(joined);
    }
    let (all, spare) = (before.pop()?, mines - counts.iter().map(Count::fewest).sum::<usize>());
    let fillings = interior_fillings(interior, spare, all.len());
    let mut sum = pick(all.iter().zip(&fillings).map(|(&ways, &filling)| ways * filling), rng)?;
    let mut totals = vec![0; counts.len()];
    for ((count, earlier), total) in counts.iter().zip(&before).zip(&mut totals).rev() {
        let rest = |extra| earlier.get(sum - extra).copied().unwrap_or(Weight::ZERO);
        let shares = (0..=sum).zip(count.layouts()).map(|(extra, &ways)| ways * rest(extra));
        let extra = pick(shares, rng)?;
        (sum, *total) = (sum - extra, count.fewest() + extra);
    }
    Some(totals)
}

/// The draws are of 32 bits, so that a seed gives one layout on every platform.
fn scatter(board: &mut SolverBoard, spots: Vec<Spot>, mines: usize, rng: &mut impl Rng) {
    let mut mines = mines as u32;
    for (left, spot) in (1..=spots.len() as u32).rev().zip(spots) {
        let is_mine = rng.random_range(0..left) < mines;
        board.prove(spot, is_mine);
        mines -= u32::from(is_mine);
    }
}
