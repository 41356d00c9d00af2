//! Scores a guess by the chance of surviving both it and the move after it.

use std::iter::repeat_n;

use super::board::{SolverBoard, State};
use super::coin_toss::sunk_risk;
use super::suppose::{Oracle, SupposedOdds, Supposition};
use super::survey::Survey;
use crate::solver::meter::Meter;
use crate::solver::padded::Spot;

const BUDGET: u64 = 5_000_000;
/// A candidate is at least this fraction as safe as the safest cell that can tell anything.
const TOLERANCE: f64 = 0.9;
/// How many cells just beyond the frontier are candidates.
const FRINGE_CANDIDATES: usize = 8;
/// The extra worth of a number that proves many cells safe. No number is worth more.
const PROGRESS_BONUS: f64 = 0.05;
/// How much of the next guess's risk counts when the cells proved safe may lead nowhere.
const STALL_SHARE: f64 = 0.3;
/// How much the second safest next guess counts beside the safest.
const RUNNER_UP_SHARE: f64 = 0.5;
/// How far the chance of clearing its neighbours makes a cell the likelier next guess.
const CLEARING_APPEAL: f64 = 0.25;
/// A number that is spread over more cells is of less use later.
const NEIGHBOUR_COST: f64 = 0.003;
const SUNK_RISK_SHARE: f64 = 0.5;

/// Candidates with this fraction of the best score get a second look, a move deeper.
const CLOSE_CALL: f64 = 0.98;
const FINALISTS: usize = 4;
/// The first guesses of a game are many and alike, and get no second look.
const FEWEST_CLUES: usize = 8;
/// A number is played out only if it has this chance, and is worth less than `ASSURED`.
const LIKELY: f64 = 0.02;
const ASSURED: f64 = 1.03;
/// How much the score of the move played out counts beside the estimate of it.
const PLAYED_SHARE: f64 = 0.5;

enum Rating {
    /// It can show only one number, so it tells nothing.
    Dead,
    /// Only an upper bound, if that is no more than the score to beat.
    Score(f64),
}

struct Scored {
    spot: Spot,
    /// The factor in its score that does not depend on its number.
    credit: f64,
    score: f64,
}

/// `None` when no candidate can tell anything.
pub async fn best_move(oracle: &mut Oracle<'_>, meter: &mut Meter) -> Option<Spot> {
    let start = meter.spent();
    let limit = start + BUDGET;
    let clues: usize = oracle.survey.plans.iter().map(|plan| plan.clues.len()).sum();
    let closeness = if clues < FEWEST_CLUES { 1.0 } else { CLOSE_CALL };
    let mut outlook = Outlook::new(oracle.board);
    let finalists = finalists(oracle, &mut outlook, closeness, limit, meter).await;
    let first = finalists.first()?.spot;
    // A second look costs many times the first.
    if finalists.len() == 1 || meter.spent() - start > BUDGET / 10 {
        return Some(first);
    }
    let mut best = (first, 0.0);
    for Scored { spot, credit, .. } in finalists {
        match second_look(oracle, spot, &mut outlook, limit, meter).await {
            Some(score) if score * credit > best.1 => best = (spot, score * credit),
            Some(_) => {}
            None => break,
        }
    }
    Some(best.0)
}

/// The best candidates, in order, that have at least `closeness` times the best score.
async fn finalists(
    oracle: &mut Oracle<'_>,
    outlook: &mut Outlook<'_>,
    closeness: f64,
    limit: u64,
    meter: &mut Meter,
) -> Vec<Scored> {
    let mut best: Vec<Scored> = Vec::new();
    let (mut to_beat, mut least_safety) = (0.0, 0.0);
    for spot in candidates(oracle, meter).await {
        let safety = 1.0 - oracle.survey.risks[spot];
        if safety <= least_safety || meter.spent() > limit {
            break;
        }
        let credit = 1.0 + SUNK_RISK_SHARE * sunk_risk(oracle, spot, meter).await / safety
            - NEIGHBOUR_COST * oracle.board.unknown_neighbours(spot).count() as f64;
        let Rating::Score(score) = judge(oracle, spot, to_beat / credit, outlook, meter).await
        else {
            outlook.dead.push(spot);
            continue;
        };
        least_safety = f64::max(least_safety, safety * TOLERANCE);
        let score = score * credit;
        // Equal scores mostly come from mirror images, of which one is enough.
        let is_new = best.iter().all(|other| (other.score - score).abs() > 1e-9);
        if score > to_beat * (1.0 + 1e-9) && is_new {
            let rank = best.partition_point(|other| other.score > score);
            best.insert(rank, Scored { spot, credit, score });
            best.truncate(FINALISTS);
            let close = best[0].score * closeness;
            best.retain(|other| other.score >= close);
            to_beat = best.get(FINALISTS - 1).map_or(close, |last| last.score);
        }
    }
    best
}

/// The score of `spot`, with the next move played out after its likely numbers. `None` past `limit`.
async fn second_look(
    oracle: &mut Oracle<'_>,
    spot: Spot,
    outlook: &mut Outlook<'_>,
    limit: u64,
    meter: &mut Meter,
) -> Option<f64> {
    let board = oracle.board;
    let around: Vec<Spot> = board.unknown_neighbours(spot).collect();
    let mines = board.neighbours(spot).filter(|&at| board.state(at) == State::Mine).count() as u8;
    let mut supposed = oracle.suppose(spot, &around, meter).await;
    let mut score = 0.0;
    for need in 0..=around.len() as u8 {
        let Some(outcome) = oracle.outcome(&mut supposed, need, meter).await else { continue };
        let mut worth = outlook.worth(spot, &supposed, &outcome, meter).await;
        if outcome.chance >= LIKELY && worth < ASSURED {
            let mut next = board.clone();
            next.open(spot, mines + need);
            meter.spend(next.spot_count()).await;
            if let Some(played) = best_score(&next, limit, meter).await {
                worth += PLAYED_SHARE * (played - worth);
            }
        }
        if meter.spent() > limit {
            return None;
        }
        score += outcome.chance * worth;
    }
    Some(score)
}

/// The board is left unsettled, so that its safe cells are candidates too.
async fn best_score(board: &SolverBoard, limit: u64, meter: &mut Meter) -> Option<f64> {
    let survey = Survey::of(board, meter).await.ok()?;
    let oracle = &mut Oracle::new(board, &survey, survey.counts.as_ref()?);
    Some(finalists(oracle, &mut Outlook::new(board), 1.0, limit, meter).await.first()?.score)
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
    outlook: &mut Outlook<'_>,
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
        let worth = outlook.worth(spot, &supposed, &outcome, meter).await;
        bound -= outcome.chance * (1.0 + PROGRESS_BONUS - worth);
        unseen -= outcome.chance;
        if bound <= to_beat || unseen < 1e-9 {
            break;
        }
    }
    Rating::Score(bound)
}

/// Judges the positions that a guess can lead to.
struct Outlook<'a> {
    board: &'a SolverBoard,
    dead: Vec<Spot>,
    /// By spot, in the position being judged; `None` in the interior.
    risks: Vec<Option<f64>>,
}

impl<'a> Outlook<'a> {
    fn new(board: &'a SolverBoard) -> Self {
        Self { board, dead: Vec::new(), risks: vec![None; board.spot_count()] }
    }

    /// About how safe the move after `opened` would be, and more than 1 when several would be safe.
    async fn worth(
        &mut self,
        opened: Spot,
        supposed: &Supposition<'_>,
        outcome: &SupposedOdds,
        meter: &mut Meter,
    ) -> f64 {
        let (interior, interior_risk) = supposed.interior(outcome);
        if interior > 0 && interior_risk == 0.0 {
            return 1.0 + PROGRESS_BONUS;
        }
        let known: Vec<_> = supposed.frontier(outcome).chain([(opened, 0.0)]).collect();
        known.iter().for_each(|&(spot, risk)| self.risks[spot] = Some(risk));
        let worth = self.worth_of(&known[..known.len() - 1], interior, interior_risk);
        known.iter().for_each(|&(spot, _)| self.risks[spot] = None);
        meter.spend(8 * known.len()).await;
        worth
    }

    fn worth_of(&self, frontier: &[(Spot, f64)], interior: usize, interior_risk: f64) -> f64 {
        let living = frontier.iter().filter(|(spot, _)| !self.dead.contains(spot));
        let guesses = living.clone().filter(|&&(_, risk)| is_unsettled(risk));
        let risks = guesses.clone().map(|&(_, risk)| risk);
        let (mut least, mut second) = (1.0_f64, 1.0_f64);
        for risk in risks.chain(repeat_n(interior_risk, interior.min(2))) {
            (least, second) = (least.min(risk), second.min(least.max(risk)));
        }
        if least == 1.0 {
            return 1.0 + PROGRESS_BONUS;
        }
        let (mut safe, mut stall) = (0, 1.0);
        for &(spot, _) in living.filter(|&&(_, risk)| risk == 0.0) {
            safe += 1;
            stall *= 1.0 - self.clearing_chance(spot, interior_risk);
        }
        if safe > 0 {
            let bonus = PROGRESS_BONUS * (1.0 - 1.0 / f64::from(safe));
            return 1.0 + bonus - STALL_SHARE * stall * least;
        }
        let appeal = |&(spot, risk): &(Spot, f64)| {
            let clearing = self.clearing_chance(spot, interior_risk);
            ((1.0 - risk) * (1.0 + CLEARING_APPEAL * clearing), clearing)
        };
        let next = guesses.map(appeal).max_by(|a, b| a.0.total_cmp(&b.0));
        let bonus = PROGRESS_BONUS * next.map_or(0.0, |(_, clearing)| clearing);
        // Past even odds, a runner-up is no alternative however bad it is.
        1.0 + bonus - least - RUNNER_UP_SHARE * (second.min(0.5) - least).max(0.0)
    }

    /// Roughly the chance that the number of `spot` proves its unsettled neighbours safe.
    fn clearing_chance(&self, spot: Spot, interior_risk: f64) -> f64 {
        let around = self.board.unknown_neighbours(spot);
        let risks = around.map(|at| self.risks[at].unwrap_or(interior_risk));
        let safeties = risks.filter(|&risk| is_unsettled(risk)).map(|risk| 1.0 - risk);
        safeties.reduce(|all, safety| all * safety).unwrap_or(0.0)
    }
}

fn is_unsettled(risk: f64) -> bool {
    0.0 < risk && risk < 1.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::finish;
    use crate::solver::testing::random_position;

    #[test]
    fn no_score_passes_the_bound_that_pruning_relies_on() {
        let meter = &mut Meter::for_counting();
        for position in (0..300).map(random_position) {
            let mut board = finish(SolverBoard::new(&position, meter));
            finish(board.settle(meter)).unwrap();
            let survey = finish(Survey::of(&board, meter)).unwrap();
            let oracle = &mut Oracle::new(&board, &survey, survey.counts.as_ref().unwrap());
            let outlook = &mut Outlook::new(&board);
            for spot in board.unknown().filter(|&spot| survey.risks[spot] < 1.0) {
                let bound = (1.0 - survey.risks[spot]) * (1.0 + PROGRESS_BONUS) + 1e-9;
                if let Rating::Score(score) = finish(judge(oracle, spot, 0.0, outlook, meter)) {
                    assert!(0.0 < score && score < bound, "{position:?}");
                }
            }
        }
    }
}
