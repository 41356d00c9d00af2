//! Scores a guess by the chance of surviving both it and the move after it.

use std::iter::repeat_n;

use super::coin_toss::sunk_risk;
use super::suppose::{Oracle, SupposedOdds, Supposition};
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

const BUDGET: u64 = 5_000_000;
/// A candidate is at least this fraction as safe as the safest cell that can tell anything.
const TOLERANCE: f64 = 0.9;
/// How many cells just beyond the frontier are candidates.
const FRINGE_CANDIDATES: usize = 8;
/// The extra worth of a number that proves many cells safe.
const PROGRESS_BONUS: f64 = 0.1;
/// How much the second safest next guess counts beside the safest.
const RUNNER_UP_SHARE: f64 = 0.2;
const SUNK_RISK_SHARE: f64 = 0.9;

enum Rating {
    /// It can show only one number, so it tells nothing.
    Dead,
    /// Only an upper bound, if that is no more than the score to beat.
    Score(f64),
}

/// `None` when no candidate can tell anything.
pub async fn best_move(oracle: &mut Oracle<'_>, meter: &mut Meter) -> Option<Spot> {
    let limit = meter.spent() + BUDGET;
    let mut dead = Vec::new();
    let (mut best, mut best_score, mut least_safety) = (None, 0.0, 0.0);
    for spot in candidates(oracle, meter).await {
        let safety = 1.0 - oracle.survey.risks[spot];
        if safety < least_safety || meter.spent() > limit {
            break;
        }
        let credit = 1.0 + SUNK_RISK_SHARE * sunk_risk(oracle, spot, meter).await / safety;
        match judge(oracle, spot, best_score / credit, &dead, meter).await {
            Rating::Dead => dead.push(spot),
            Rating::Score(score) => {
                least_safety = f64::max(least_safety, safety * TOLERANCE);
                if score * credit > best_score * (1.0 + 1e-9) {
                    (best, best_score) = (Some(spot), score * credit);
                }
            }
        }
    }
    best
}

/// The frontier, then of the cells with the fewest unknown neighbours a few just beyond it and one
/// far from it. The safest come first.
async fn candidates(oracle: &Oracle<'_>, meter: &mut Meter) -> Vec<Spot> {
    let board = oracle.board;
    let (mut spots, mut fringe, mut remote) = (Vec::new(), Vec::new(), Vec::new());
    for spot in board.unknown() {
        if oracle.is_frontier(spot) {
            spots.push(spot);
            continue;
        }
        let all = board.unknown_neighbours(spot).count();
        let beyond = board.unknown_neighbours(spot).filter(|&at| !oracle.is_frontier(at)).count();
        let (list, most) =
            if beyond < all { (&mut fringe, FRINGE_CANDIDATES) } else { (&mut remote, 1) };
        let entry = (beyond, all, spot);
        let rank = list.partition_point(|&other| other < entry);
        if rank < most {
            list.insert(rank, entry);
            list.truncate(most);
        }
        meter.spend(12).await;
    }
    spots.extend(remote.iter().chain(&fringe).map(|&(.., spot)| spot));
    meter.spend(12 * spots.len()).await;
    spots.sort_by(|&a, &b| oracle.survey.risks[a].total_cmp(&oracle.survey.risks[b]));
    spots
}

async fn judge(
    oracle: &mut Oracle<'_>,
    spot: Spot,
    to_beat: f64,
    dead: &[Spot],
    meter: &mut Meter,
) -> Rating {
    let around: Vec<Spot> = oracle.board.unknown_neighbours(spot).collect();
    let safety = 1.0 - oracle.survey.risks[spot];
    let mut bound = safety * (1.0 + PROGRESS_BONUS);
    if around.is_empty() {
        return Rating::Dead;
    } else if bound <= to_beat {
        return Rating::Score(bound);
    }
    let mut supposed = oracle.suppose(spot, &around, meter).await;
    // The likeliest numbers first, since they bring the bound down soonest.
    let expected: f64 = around.iter().map(|&at| oracle.survey.risks[at]).sum();
    let mut needs: Vec<u8> = (0..=around.len() as u8).collect();
    needs.sort_by(|&a, &b| {
        (f64::from(a) - expected).abs().total_cmp(&(f64::from(b) - expected).abs())
    });
    let mut unseen = safety;
    for need in needs {
        let Some(outcome) = oracle.outcome(&mut supposed, need, meter).await else { continue };
        if outcome.chance > safety * (1.0 - 1e-9) {
            return Rating::Dead;
        }
        bound -= outcome.chance * (1.0 + PROGRESS_BONUS - worth(&supposed, &outcome, dead));
        unseen -= outcome.chance;
        if bound <= to_beat || unseen < 1e-9 {
            break;
        }
    }
    Rating::Score(bound)
}

/// How safe the next move would be, and more than 1 when several moves would be safe.
fn worth(supposed: &Supposition<'_>, outcome: &SupposedOdds, dead: &[Spot]) -> f64 {
    let (interior, interior_risk) = supposed.interior(outcome);
    let frontier = supposed.frontier(outcome).filter(|(spot, _)| !dead.contains(spot));
    let (mut least, mut second, mut safe) = (1.0_f64, 1.0_f64, 0);
    for risk in frontier.map(|(_, risk)| risk).chain(repeat_n(interior_risk, interior.min(2))) {
        (least, second) = (least.min(risk), second.min(least.max(risk)));
        safe += u32::from(risk == 0.0);
    }
    if least == 1.0 || (interior > 1 && interior_risk == 0.0) {
        1.0 + PROGRESS_BONUS
    } else if safe > 0 {
        1.0 + PROGRESS_BONUS * (1.0 - 1.0 / f64::from(safe))
    } else {
        1.0 - least - RUNNER_UP_SHARE * (second - least)
    }
}
