//! Joins the components, and the interior that no number touches, through the total mine count.

use super::Impossible;
use super::count::Count;
use super::weight::{Weight, add_scaled, dot};
use crate::solver::meter::Meter;

#[derive(Clone, Debug)]
pub struct JoinedOdds {
    pub layouts: Weight,
    /// The chance of a mine, by component and group.
    pub groups: Vec<Vec<f64>>,
    pub interior: f64,
}

/// An upper bound on the work of joining these components, before that of their own odds.
pub fn cost(counts: &[&Count]) -> u64 {
    let spread: u64 = counts.iter().map(|count| count.layouts().len() as u64 - 1).sum();
    spread * spread * 3 / 2
}

/// The components are multiplied in a tree. On the way back down, each learns in how many ways
/// everything else can be filled.
pub async fn combine(
    counts: &[&Count],
    interior: usize,
    mines: usize,
    meter: &mut Meter,
) -> Result<JoinedOdds, Impossible> {
    let fewest: usize = counts.iter().map(|count| count.fewest()).sum();
    let spare = mines.checked_sub(fewest).ok_or(Impossible::TooFewMines)?;
    // Node `i` joins nodes `2i` and `2i + 1`; the components are the second half.
    let leaves = counts.len().max(1);
    let mut products = vec![Vec::new(); leaves];
    for node in (1..leaves).rev() {
        let [left, right] = [0, 1].map(|side| layouts_of(2 * node + side, &products, counts));
        let mut product = vec![Weight::ZERO; left.len() + right.len() - 1];
        for (shift, &factor) in left.iter().enumerate() {
            add_scaled(&mut product[shift..], right, factor);
            meter.spend(20 + right.len()).await;
        }
        products[node] = product;
    }

    let frontier = layouts_of(1, &products, counts);
    if spare >= frontier.len() + interior {
        return Err(Impossible::TooManyMines);
    }
    let fillings = interior_fillings(interior, spare, frontier.len());
    meter.spend(2 * spare + 6 * frontier.len()).await;
    let layouts = dot(frontier, &fillings);
    if layouts.is_zero() {
        return Err(Impossible::MineCount);
    }
    let interior = interior_odds(frontier, &fillings, interior, spare);

    let mut outside = vec![Vec::new(); 2 * leaves];
    outside[1] = fillings;
    for node in 2..2 * leaves {
        let sibling = layouts_of(node ^ 1, &products, counts);
        for shift in 0..layouts_of(node, &products, counts).len() {
            let ways = dot(sibling, &outside[node / 2][shift..]);
            outside[node].push(ways);
            meter.spend(10 + sibling.len()).await;
        }
    }
    let mut groups = Vec::with_capacity(counts.len());
    for (count, outside) in counts.iter().zip(&outside[leaves..]) {
        groups.push(count.odds(outside, meter).await);
    }
    Ok(JoinedOdds { layouts, groups, interior })
}

fn layouts_of<'a>(node: usize, products: &'a [Vec<Weight>], counts: &[&'a Count]) -> &'a [Weight] {
    match node.checked_sub(products.len()) {
        None => &products[node],
        Some(leaf) => counts.get(leaf).map_or(&[Weight::ONE], |count| count.layouts()),
    }
}

/// The ways to put `spare` mines in the interior, one fewer, and so on.
pub fn interior_fillings(cells: usize, spare: usize, len: usize) -> Vec<Weight> {
    let mut fillings = vec![Weight::ZERO; len];
    let most = spare.min(cells);
    let mut ways = Weight::binomial(cells, most);
    for (filling, mines) in fillings[spare - most..].iter_mut().zip((0..=most).rev()) {
        *filling = ways;
        ways = ways * Weight::new(mines as f64 / (cells - mines + 1) as f64);
    }
    fillings
}

fn interior_odds(frontier: &[Weight], fillings: &[Weight], cells: usize, spare: usize) -> f64 {
    let (mut mined, mut clear) = (Weight::ZERO, Weight::ZERO);
    for ((&layouts, &ways), mines) in frontier.iter().zip(fillings).zip((0..=spare).rev()) {
        mined += layouts * ways * Weight::new(mines as f64);
        clear += layouts * ways * Weight::new(cells.saturating_sub(mines) as f64);
    }
    mined.share(clear)
}
