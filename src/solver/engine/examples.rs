//! Two layouts that fit a position and disagree about one cell, to show that it cannot be known.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::board::SolverBoard;
use super::count::Count;
use super::estimate::USUAL_DENSITY;
use super::plan::Planner;
use super::survey::{cell_count, count_all};
use super::weight::Weight;
use crate::rules::Cell;
use crate::solver::Position;
use crate::solver::cell_set::CellSet;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

/// Bounds the table of the totals that the components can reach together.
const MOST_TOTALS: usize = 1 << 24;

/// Each list is row by row.
#[derive(Clone, Debug, PartialEq)]
pub struct Examples {
    /// All the mines of a layout in which the cell is one.
    pub with_mine: Vec<Cell>,
    /// All the mines of a similar layout in which it is safe.
    pub without: Vec<Cell>,
    /// The cells that are mines in just one of the two.
    pub differing: Vec<Cell>,
}

/// `None` when the hidden `cell` is proved, or the position is too large to count.
pub async fn examples(position: &Position, cell: Cell) -> Option<Examples> {
    let meter = &mut Meter::for_counting();
    let mut board = SolverBoard::new(position, meter).await;
    board.settle(meter).await.ok()?;
    let spot = Some(board.spot(cell)).filter(|&spot| board.state(spot) == SpotState::Unknown)?;
    let any = layout(&board, spot, true, None, meter).await?;
    // Each is fitted to the other, so that they differ in little but what the cell needs.
    let without = layout(&board, spot, false, Some(&any), meter).await?;
    let with_mine = layout(&board, spot, true, Some(&without), meter).await?;
    let [one, other] = [&with_mine, &without].map(|mines| CellSet::from_iter(mines.clone()));
    let differs = |&cell: &Cell| one.contains(cell) != other.contains(cell);
    let differing = position.size().cells().filter(differs).collect();
    Some(Examples { with_mine, without, differing })
}

/// The mines of a layout that has `subject` as given, and is otherwise much `like` another.
/// With none to be like, its mines are scattered as a dealt board's are.
async fn layout(
    board: &SolverBoard,
    subject: Spot,
    mine: bool,
    like: Option<&[Cell]>,
    meter: &mut Meter,
) -> Option<Vec<Cell>> {
    let mut board = board.clone();
    board.prove(subject, mine);
    board.settle(meter).await.ok()?;
    let is_first = like.is_none();
    let like = CellSet::from_iter(like.unwrap_or_default().iter().copied());
    let plans = Planner::new(&board).split(&board.clues(meter).await, meter).await;
    let counts: Vec<Count> =
        count_all(&board, &plans, meter).await.ok()?.into_iter().collect::<Option<_>>()?;
    let liked = |board: &SolverBoard, spots: &[Spot]| {
        spots.iter().filter(|&&spot| like.contains(board.cell(spot))).count()
    };
    let wished: Vec<usize> = plans.iter().map(|plan| liked(&board, &plan.cells)).collect();
    let interior = board.unknown_count() - cell_count(&plans);
    let range = match board.has_count() {
        true => (board.mines_left().saturating_sub(interior), board.mines_left()),
        false => (0, board.unknown_count()),
    };
    let totals = choose_totals(&counts, &wished, range, meter).await?;
    let centre = board.cell(subject);
    // What differs from the other layout is kept near the subject, where the player is looking.
    let rank = |cell: Cell| {
        let distance = i32::from(cell.row.abs_diff(centre.row).max(cell.col.abs_diff(centre.col)));
        match (is_first, like.contains(cell)) {
            (true, _) => scrambled(cell),
            (false, true) => -1 - distance,
            (false, false) => distance,
        }
    };
    for ((plan, count), total) in plans.iter().zip(&counts).zip(totals) {
        let groups = || plan.groups.iter().map(|group| &plan.cells[group.cells.clone()]);
        let wished: Vec<usize> = groups().map(|spots| liked(&board, spots)).collect();
        let nearest = |group: usize, options: &[(usize, Weight)]| {
            (0..options.len()).min_by_key(|&at| options[at].0.abs_diff(wished[group]))
        };
        for (spots, mines) in groups().zip(count.layout(total, nearest, meter).await) {
            fill(&mut board, spots.to_vec(), mines, rank, meter).await;
        }
    }
    let interior: Vec<Spot> = board.unknown().collect();
    let mines = match (board.has_count(), is_first) {
        (true, _) => board.mines_left(),
        (false, true) => (USUAL_DENSITY * interior.len() as f64) as usize,
        (false, false) => liked(&board, &interior),
    };
    fill(&mut board, interior, mines, rank, meter).await;
    Some(board.mines())
}

/// The mines of each component, as near to `wished` as a sum from `least` to `most` allows.
async fn choose_totals(
    counts: &[Count],
    wished: &[usize],
    (least, most): (usize, usize),
    meter: &mut Meter,
) -> Option<Vec<usize>> {
    // Mines are counted over each component's fewest.
    let extras = |count: &Count| -> Vec<usize> {
        (0..count.layouts().len()).filter(|&extra| !count.layouts()[extra].is_zero()).collect()
    };
    let (mut reachable, mut entries) = (vec![vec![true]], 0);
    for count in counts {
        let earlier = &reachable[reachable.len() - 1];
        let mut sums = vec![false; earlier.len() + count.layouts().len() - 1];
        for extra in extras(count) {
            sums[extra..].iter_mut().zip(earlier).for_each(|(sum, &before)| *sum |= before);
            meter.spend(10 + earlier.len() / 4).await;
        }
        entries += sums.len();
        reachable.push(Some(sums).filter(|_| entries <= MOST_TOTALS)?);
    }
    let fewest: usize = counts.iter().map(Count::fewest).sum();
    let all_wished: usize = wished.iter().sum();
    let reaches = |components: usize, sum: usize| reachable[components].get(sum) == Some(&true);
    let mut sum = (least.saturating_sub(fewest)..=most.checked_sub(fewest)?)
        .filter(|&sum| reaches(counts.len(), sum))
        .min_by_key(|sum| (fewest + sum).abs_diff(all_wished))?;
    let mut totals = vec![0; counts.len()];
    for (index, count) in counts.iter().enumerate().rev() {
        let extra = (extras(count).into_iter())
            .filter(|&extra| extra <= sum && reaches(index, sum - extra))
            .min_by_key(|extra| (count.fewest() + extra).abs_diff(wished[index]))?;
        sum -= extra;
        totals[index] = count.fewest() + extra;
    }
    Some(totals)
}

/// A random number that is the same for a cell every time.
fn scrambled(cell: Cell) -> i32 {
    Xoshiro256PlusPlus::seed_from_u64(u16::from_be_bytes([cell.row, cell.col]).into()).random()
}

/// Puts `mines` among spots that no number tells apart, on those with the lowest `rank`.
async fn fill(
    board: &mut SolverBoard,
    mut spots: Vec<Spot>,
    mines: usize,
    rank: impl Fn(Cell) -> i32,
    meter: &mut Meter,
) {
    if mines < spots.len() {
        spots.select_nth_unstable_by_key(mines, |&spot| (rank(board.cell(spot)), spot));
    }
    for (index, spot) in spots.into_iter().enumerate() {
        board.prove(spot, index < mines);
        meter.spend(20).await;
    }
}
