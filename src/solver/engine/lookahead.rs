//! Scores a guess by the chance of surviving both it and the move after it.

use std::iter::repeat_n;

use super::board::SolverBoard;
use super::coin_toss::sunk_risk;
use super::suppose::{Oracle, SupposedOdds, Supposition};
use super::survey::Survey;
use crate::solver::meter::Meter;
use crate::solver::padded::{Spot, SpotState};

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
/// With fewer clues the game has just begun, and the candidates are too alike for a second look.
const FEWEST_CLUES: usize = 8;
/// A number is played out only if it has this chance, and is worth less than `ASSURED`.
const LIKELY: f64 = 0.02;
const ASSURED: f64 = 1.03;
/// How much the score of the move played out counts beside the estimate of it.
const PLAYED_SHARE: f64 = 0.5;

struct Scored {
    spot: Spot,
    /// The factor in its score that does not depend on its number.
    credit: f64,
    score: f64,
}

struct Lookahead<'a> {
    oracle: Oracle<'a>,
    /// The candidates that were found to tell nothing.
    dead: Vec<Spot>,
    /// By spot, in the position being judged; `None` in the interior.
    risks: Vec<Option<f64>>,
    limit: u64,
    meter: &'a mut Meter,
}

/// `None` when no candidate can tell anything.
pub async fn best_move(oracle: Oracle<'_>, meter: &mut Meter) -> Option<Spot> {
    let start = meter.spent();
    let clues: usize = oracle.survey.plans.iter().map(|plan| plan.clues.len()).sum();
    let closeness = if clues < FEWEST_CLUES { 1.0 } else { CLOSE_CALL };
    let mut lookahead = Lookahead::new(oracle, start + BUDGET, meter);
    let finalists = lookahead.finalists(closeness).await;
    let first = finalists.first()?.spot;
    // A second look costs many times the first.
    if finalists.len() == 1 || lookahead.meter.spent() - start > BUDGET / 10 {
        return Some(first);
    }
    let mut best = (first, 0.0);
    for Scored { spot, credit, .. } in finalists {
        match lookahead.second_look(spot).await {
            Some(score) if score * credit > best.1 => best = (spot, score * credit),
            Some(_) => {}
            None => break,
        }
    }
    Some(best.0)
}

/// The board is left unsettled, so that its safe cells are candidates too.
async fn best_score(board: &SolverBoard, limit: u64, meter: &mut Meter) -> Option<f64> {
    let survey = Survey::of(board, meter).await.ok()?;
    let oracle = Oracle::new(board, &survey)?;
    Some(Lookahead::new(oracle, limit, meter).finalists(1.0).await.first()?.score)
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

impl<'a> Lookahead<'a> {
    fn new(oracle: Oracle<'a>, limit: u64, meter: &'a mut Meter) -> Self {
        Self {
            risks: vec![None; oracle.board.spot_count()],
            dead: Vec::new(),
            oracle,
            limit,
            meter,
        }
    }

    /// The best candidates, in order, that have at least `closeness` times the best score.
    async fn finalists(&mut self, closeness: f64) -> Vec<Scored> {
        let mut best: Vec<Scored> = Vec::new();
        let (mut to_beat, mut least_safety) = (0.0, 0.0);
        for spot in candidates(&self.oracle, self.meter).await {
            let safety = 1.0 - self.oracle.survey.risks[spot];
            if safety <= least_safety || self.meter.spent() > self.limit {
                break;
            }
            let sunk = sunk_risk(&mut self.oracle, spot, self.meter).await;
            let credit = 1.0 + SUNK_RISK_SHARE * sunk / safety
                - NEIGHBOUR_COST * self.oracle.board.unknown_neighbours(spot).count() as f64;
            let Some(score) = self.judge(spot, to_beat / credit).await else {
                self.dead.push(spot);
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

    /// The score of `spot`, with a move played out after each likely number. `None` past the limit.
    async fn second_look(&mut self, spot: Spot) -> Option<f64> {
        let board = self.oracle.board;
        let around: Vec<Spot> = board.unknown_neighbours(spot).collect();
        let mines =
            board.neighbours(spot).filter(|&at| board.state(at) == SpotState::Mine).count() as u8;
        let mut supposed = self.oracle.suppose(spot, &around, self.meter).await;
        let mut score = 0.0;
        for need in 0..=around.len() as u8 {
            let outcome = self.oracle.outcome(&mut supposed, need, self.meter).await;
            let Some(outcome) = outcome else { continue };
            let mut worth = self.worth(spot, &supposed, &outcome).await;
            if outcome.chance >= LIKELY && worth < ASSURED {
                let mut next = board.clone();
                next.open(spot, mines + need);
                self.meter.spend(next.spot_count()).await;
                if let Some(played) = best_score(&next, self.limit, self.meter).await {
                    worth += PLAYED_SHARE * (played - worth);
                }
            }
            if self.meter.spent() > self.limit {
                return None;
            }
            score += outcome.chance * worth;
        }
        Some(score)
    }

    /// The score of `spot`, or only an upper bound if that is no more than `to_beat`. `None` if it
    /// can show only one number, and so tells nothing.
    async fn judge(&mut self, spot: Spot, to_beat: f64) -> Option<f64> {
        let around: Vec<Spot> = self.oracle.board.unknown_neighbours(spot).collect();
        let safety = 1.0 - self.oracle.survey.risks[spot];
        let mut bound = safety * (1.0 + PROGRESS_BONUS);
        if around.is_empty() {
            return None;
        } else if bound <= to_beat {
            return Some(bound);
        }
        let mut supposed = self.oracle.suppose(spot, &around, self.meter).await;
        // The likeliest numbers first, since they bring the bound down soonest.
        let expected: f64 = around.iter().map(|&at| self.oracle.survey.risks[at]).sum();
        let mut needs: Vec<u8> = (0..=around.len() as u8).collect();
        needs.sort_by(|&a, &b| {
            (f64::from(a) - expected).abs().total_cmp(&(f64::from(b) - expected).abs())
        });
        let mut unseen = safety;
        for need in needs {
            let outcome = self.oracle.outcome(&mut supposed, need, self.meter).await;
            let Some(outcome) = outcome else { continue };
            if outcome.chance > safety * (1.0 - 1e-9) {
                return None;
            }
            let worth = self.worth(spot, &supposed, &outcome).await;
            bound -= outcome.chance * (1.0 + PROGRESS_BONUS - worth);
            unseen -= outcome.chance;
            if bound <= to_beat || unseen < 1e-9 {
                break;
            }
        }
        Some(bound)
    }

    /// About how safe the move after `opened` would be, and more than 1 when several would be safe.
    async fn worth(
        &mut self,
        opened: Spot,
        supposed: &Supposition<'_>,
        outcome: &SupposedOdds,
    ) -> f64 {
        let (interior, interior_risk) = (supposed.interior, outcome.odds.interior);
        if interior > 0 && interior_risk == 0.0 {
            return 1.0 + PROGRESS_BONUS;
        }
        let known: Vec<_> = supposed.frontier(outcome).chain([(opened, 0.0)]).collect();
        known.iter().for_each(|&(spot, risk)| self.risks[spot] = Some(risk));
        let worth = self.worth_of(&known[..known.len() - 1], interior, interior_risk);
        known.iter().for_each(|&(spot, _)| self.risks[spot] = None);
        self.meter.spend(8 * known.len()).await;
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
        // The second safest guess counts as at most 50%, since a worse one would never be taken.
        1.0 + bonus - least - RUNNER_UP_SHARE * (second.min(0.5) - least).max(0.0)
    }

    /// Roughly the chance that the number of `spot` proves its unsettled neighbours safe.
    fn clearing_chance(&self, spot: Spot, interior_risk: f64) -> f64 {
        let around = self.oracle.board.unknown_neighbours(spot);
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
            let mut lookahead = Lookahead::new(Oracle::new(&board, &survey).unwrap(), 0, meter);
            for spot in board.unknown().filter(|&spot| survey.risks[spot] < 1.0) {
                let bound = (1.0 - survey.risks[spot]) * (1.0 + PROGRESS_BONUS) + 1e-9;
                if let Some(score) = finish(lookahead.judge(spot, 0.0)) {
                    assert!(0.0 < score && score < bound, "{position:?}");
                }
            }
        }
    }
}
