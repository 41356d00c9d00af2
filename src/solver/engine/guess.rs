//! Which cell to open when none is known to be safe.

use super::board::SolverBoard;
use super::endgame::{self, Region};
use super::suppose::Oracle;
use super::survey::Survey;
use super::weight::Weight;
use super::{Analysis, coin_toss, lookahead};
use crate::rules::{Cell, FirstClick, Size};
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Cell,
    /// The chance of a mine there.
    pub risk: f64,
}

/// The cell that is likeliest to lead to a win, which need not be the safest.
///
/// It is a safe cell if there is one, and `None` when only mines are left.
pub async fn best_guess(position: &Position, analysis: &Analysis) -> Option<Guess> {
    if let Some(&cell) = analysis.safe.first() {
        return Some(Guess { cell, risk: 0.0 });
    }
    let meter = &mut Meter::for_counting();
    let mut board = SolverBoard::new(position, meter).await;
    for &cell in &analysis.mines {
        board.prove(board.spot(cell), true);
        meter.spend(12).await;
    }
    let cell = if analysis.exact && board.has_count() {
        let survey = Survey::of(&board, meter).await.ok()?;
        board.cell(choose(&board, &survey, meter).await?)
    } else {
        let risk = |&cell: &Cell| analysis.probability(cell).map(f64::to_bits);
        board.unknown().map(|spot| board.cell(spot)).min_by_key(risk)?
    };
    Some(Guess { cell, risk: analysis.probability(cell)? })
}

/// A corner is likeliest to be a 0. Where a 0 is promised anyway, a cell further in opens more.
pub fn first_move(size: Size, first_click: FirstClick) -> Cell {
    let inset = |side: u8| if size.area() > 100 { 3 } else { 2 }.min((side - 1) / 2);
    match first_click {
        FirstClick::Opening => Cell::new(inset(size.height), inset(size.width)),
        FirstClick::Safe | FirstClick::Any => Cell::new(0, 0),
    }
}

/// The guess on a board of which the survey proves nothing more.
pub async fn choose(board: &SolverBoard, survey: &Survey, meter: &mut Meter) -> Option<Spot> {
    if let Some(oracle) = Oracle::new(board, survey)
        && let Some(spot) = search(oracle, meter).await
    {
        return Some(spot);
    }
    board.unknown().min_by(|&a, &b| survey.risks[a].total_cmp(&survey.risks[b]))
}

/// Tries a 50/50, then an endgame search, and only then the estimates of looking ahead.
async fn search(oracle: Oracle<'_>, meter: &mut Meter) -> Option<Spot> {
    let Oracle { board, survey, .. } = oracle;
    if let Some(spot) = coin_toss::unavoidable(board, survey, meter).await {
        return Some(spot);
    }
    let mut region = pocket(&oracle, meter).await;
    if region.is_none() && is_small(board.unknown_count(), survey.odds.layouts) {
        let frontier = survey.plans.iter().flat_map(|plan| plan.cells.iter().copied());
        let spots = frontier.chain(board.unknown().filter(|&spot| !oracle.is_frontier(spot)));
        let mines = board.mines_left();
        region = Some(Region { spots: spots.collect(), plans: &survey.plans, mines });
    }
    if let Some(region) = region
        && let Some(spot) = endgame::best_move(board, &region, meter).await
    {
        return Some(spot);
    }
    lookahead::best_move(oracle, meter).await
}

/// A small component that nothing outside can shed light on, not even the mine count.
async fn pocket<'a>(oracle: &Oracle<'a>, meter: &mut Meter) -> Option<Region<'a>> {
    for (plan, count) in oracle.survey.plans.iter().zip(oracle.counts) {
        let mut around = plan.cells.iter().flat_map(|&spot| oracle.board.unknown_neighbours(spot));
        if let [layouts] = *count.layouts()
            && is_small(plan.cells.len(), layouts)
            && around.all(|spot| plan.cells.contains(&spot))
        {
            let plans = std::slice::from_ref(plan);
            return Some(Region { spots: plan.cells.clone(), plans, mines: count.fewest() });
        }
        meter.spend(20 * plan.cells.len()).await;
    }
    None
}

fn is_small(cells: usize, layouts: Weight) -> bool {
    cells <= endgame::MOST_CELLS && layouts.over(Weight::ONE) <= endgame::MOST_LAYOUTS
}
