//! Hints and verdicts: the simplest step on the board, and the clues that prove it.

mod chains;
mod deduction;
mod frontier;
mod goal;
mod steps;
mod totals;
mod trial;
mod trim;
mod walls;

pub use deduction::{Deduction, Reason};
use frontier::Frontier;
use goal::{Flags, Goal};
use steps::Steps;

use super::meter::Meter;
use super::{Analysis, Guess, Impossible, Position, analyse, best_guess};
use crate::rules::Cell;

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Deduction(Deduction),
    /// Its cells are flagged, and safe.
    WrongFlag(Deduction),
    /// Unless `exact`, the odds are estimates and a proof may have been missed.
    Guess {
        guess: Guess,
        exact: bool,
    },
    /// Every hidden cell is a mine and has its flag.
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    ProvableMine(Deduction),
    SafeMoveExisted(Deduction),
    ForcedGuess {
        risk: f64,
        best: Guess,
    },
    /// No safe move was found, but the position was too big to be sure that there was none.
    Unsettled,
}

/// The simplest step of all, in a position that some layout fits.
pub async fn simplest_deduction(position: &Position) -> Option<Deduction> {
    deduce(position, None, Goal::Anything).await
}

/// The simplest proof about one cell, in a position that some layout fits.
pub async fn prove(position: &Position, cell: Cell) -> Option<Deduction> {
    deduce(position, None, Goal::About(cell)).await
}

/// What to tell a player who has set these flags, and who may have `asked_before` in this game.
pub async fn advise(
    position: &Position,
    flags: &[Cell],
    asked_before: bool,
) -> Result<Advice, Impossible> {
    let analysis = analyse(position).await?;
    let flagged = Flags::new(flags);
    let seek = |goal| deduce(position, Some(&analysis), goal);
    if (!analysis.exact || analysis.safe.iter().any(|&cell| flagged.contains(cell)))
        && let Some(deduction) = seek(Goal::WrongFlag(&flagged)).await
    {
        return Ok(Advice::WrongFlag(deduction));
    }
    // A player who sets no flags would be shown the same mine for ever.
    let goal = match (flags, asked_before) {
        ([], true) => Goal::SafeCell,
        ([], false) => Goal::Anything,
        _ => Goal::News(&flagged),
    };
    if let Some(deduction) = seek(goal).await {
        return Ok(Advice::Deduction(deduction));
    }
    Ok(match best_guess(position, &analysis).await {
        Some(guess) => Advice::Guess { guess, exact: analysis.exact },
        None => seek(Goal::News(&flagged)).await.map_or(Advice::Done, Advice::Deduction),
    })
}

/// Whether a loss could have been avoided. `position` is the one before `hit` was opened.
pub async fn judge(position: &Position, hit: Cell) -> Result<Verdict, Impossible> {
    let analysis = analyse(position).await?;
    let seek = |goal| deduce(position, Some(&analysis), goal);
    if let Some(deduction) = seek(Goal::About(hit)).await.filter(|deduction| deduction.mines) {
        return Ok(Verdict::ProvableMine(deduction));
    }
    if let Some(deduction) = seek(Goal::SafeCell).await {
        return Ok(Verdict::SafeMoveExisted(deduction));
    }
    if analysis.exact
        && let Some(risk) = analysis.probability(hit)
        && let Some(best) = best_guess(position, &analysis).await
    {
        return Ok(Verdict::ForcedGuess { risk, best });
    }
    Ok(Verdict::Unsettled)
}

/// Runs the engine only if the easy steps fail and the caller has not run it already.
async fn deduce(
    position: &Position,
    analysis: Option<&Analysis>,
    goal: Goal<'_>,
) -> Option<Deduction> {
    let meter = &mut Meter::for_clues();
    let frontier = &Frontier::of(position, meter).await;
    let mut steps = Steps::new(frontier, goal);
    if let Some(draft) = steps.easiest(meter).await {
        return Some(match walls::around(frontier, &steps, goal, &draft, meter).await {
            Some(pattern) => pattern,
            None => draft.trim(frontier, meter).await,
        });
    }
    let facts = match analysis {
        Some(analysis) => wanted_facts(analysis, goal),
        None => wanted_facts(&analyse(position).await.ok()?, goal),
    };
    chains::shortest(frontier, &facts, meter).await
}

/// Safe cells come first.
fn wanted_facts(analysis: &Analysis, goal: Goal) -> Vec<(Cell, bool)> {
    let safe = analysis.safe.iter().map(|&cell| (cell, false));
    let mines = analysis.mines.iter().map(|&cell| (cell, true));
    safe.chain(mines).filter(|&(cell, mine)| goal.wants(cell, mine)).collect()
}

#[cfg(test)]
mod tests;
