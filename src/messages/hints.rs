//! Hints and verdicts in words. They speak of "marked" numbers and cells, which the caller shows.

use super::{Phrase, percent, proof_step, say};
use crate::rules::{Cell, Guesses};
use crate::solver::{Advice, Answer, Conflict, Deduction, Loss, USUAL_DENSITY, Verdict};

/// The whole proof if it is one step, or else what it comes to.
pub fn explain(deduction: &Deduction) -> Phrase {
    let cells = deduction.cells.len();
    let words = match (&deduction.steps[..], deduction.uses_count, deduction.mines) {
        ([only], false, _) => return proof_step(only),
        (_, false, false) => say!("hint-steps-safe", cells = cells),
        (_, false, true) => say!("hint-steps-mines", cells = cells),
        (_, true, false) => say!("hint-count-safe", cells = cells),
        (_, true, true) => say!("hint-count-mines", cells = cells),
    };
    after_known_mines(deduction, words)
}

/// For the first press, which of a proof shows only the clues.
pub fn tease(given: &Advice) -> Phrase {
    let (proof, is_flag) = match given {
        Advice::Deduction(proof) => (proof, false),
        Advice::WrongFlag(proof) => (proof, true),
        Advice::Guess { guess, exact } => {
            let message = if *exact { "advice-guess" } else { "advice-rough-guess" };
            return say!(message, risk = percent(guess.risk));
        }
        Advice::Done => return say!("advice-done"),
    };
    let words = match (proof.clues.len(), is_flag, proof.uses_count) {
        (0, ..) => say!("tease-only-count"),
        (clues, false, false) => say!("tease-clues", clues = clues),
        (clues, false, true) => say!("tease-count", clues = clues),
        (clues, true, false) => say!("tease-wrong-flag", clues = clues),
        (clues, true, true) => say!("tease-wrong-flag-count", clues = clues),
    };
    after_known_mines(proof, words)
}

/// For the press after a proof's last step.
pub fn what_to_do(proof: &Deduction) -> Phrase {
    match (proof.steps.last().map_or(0, |step| step.wrong_flags.len()), proof.mines) {
        (0, false) => say!("hint-open", cells = proof.cells.len()),
        (0, true) => say!("hint-flag", cells = proof.cells.len()),
        (flags, _) => say!("proof-lift", flags = flags),
    }
}

fn after_known_mines(proof: &Deduction, words: Phrase) -> Phrase {
    if proof.known_mines.is_empty() {
        words
    } else {
        Phrase::join(" ", [say!("hint-known"), words])
    }
}

fn verdict(verdict: &Verdict) -> Phrase {
    match verdict {
        Verdict::ProvableMine(Deduction { uses_count: true, .. }) => say!("verdict-mine-by-count"),
        Verdict::ProvableMine(_) => say!("verdict-mine"),
        Verdict::SafeMoveExisted(proof) => {
            let message = if proof.uses_count { "verdict-safe-by-count" } else { "verdict-safe" };
            say!(message, cell = proof.cells[0].to_string())
        }
        Verdict::ForcedGuess { risk, best } => {
            let (yours, least) = (percent(*risk), percent(best.risk));
            // The best guess looks ahead, so it is not always the safest.
            if *risk < best.risk || yours == least {
                say!("verdict-fair-guess", risk = yours)
            } else {
                say!("verdict-guess", risk = yours, cell = best.cell.to_string(), best = least)
            }
        }
        Verdict::Unsettled => say!("verdict-unsettled"),
    }
}

/// The verdict, after the wrong flags that led to the loss.
pub fn loss(loss: &Loss, guesses: Guesses) -> Phrase {
    let list = loss.misled_by.iter().map(Cell::to_string).collect::<Vec<_>>().join("; ");
    let verdict = match (&loss.verdict, guesses) {
        // A forced guess loses only as a chord that no layout allows.
        (Verdict::ForcedGuess { .. }, Guesses::Fair | Guesses::Strict) => say!("verdict-chord"),
        (Verdict::SafeMoveExisted(_), Guesses::Fair | Guesses::Strict) => {
            say!("verdict-needless", verdict = verdict(&loss.verdict))
        }
        (Verdict::ProvableMine(_), Guesses::Fair | Guesses::Strict) => {
            let safe = loss.safe_cell.map(|cell| say!("verdict-safe", cell = cell.to_string()));
            Phrase::join(" ", [verdict(&loss.verdict)].into_iter().chain(safe))
        }
        (other, _) => verdict(other),
    };
    match loss.misled_by.len() {
        0 => verdict,
        flags => say!("verdict-wrong-flag", flags = flags, list = list, verdict = verdict),
    }
}

pub fn answer(answer: &Answer) -> Phrase {
    match *answer {
        Answer::NotHidden => say!("why-open"),
        Answer::Proved(ref deduction) => explain(deduction),
        Answer::Unknown { risk, examples: None, .. } => say!("why-too-big", risk = percent(risk)),
        Answer::Unknown { risk, exact: true, .. } => say!("why-unknown", risk = percent(risk)),
        Answer::Unknown { risk, .. } => say!("why-unknown-rough", risk = percent(risk)),
    }
}

pub fn conflict(conflict: &Conflict) -> Phrase {
    match (conflict.numbers.len(), conflict.uses_count) {
        (0, _) => say!("conflict-no-room"),
        (clues, true) => say!("conflict-count", clues = clues),
        (clues, false) => say!("conflict-numbers", clues = clues),
    }
}

/// What to make of the analysis of a position that has no mine count.
pub fn any_count() -> Phrase {
    say!("study-any-count", share = percent(USUAL_DENSITY))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::short_percent;

    #[test]
    fn only_a_certainty_is_0_or_100_percent() {
        let shown = [0.0, 1e-9, 1.0 / 3.0, 0.9999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.1%", "33%", ">99.9%", "100%"]);
    }

    #[test]
    fn a_chance_near_either_end_is_not_rounded_to_a_whole_point() {
        let chances = [0.001, 1.0 / 471.0, 0.006, 0.0099, 0.99, 0.998];
        assert_eq!(chances.map(percent), ["0.1%", "0.2%", "0.6%", "1%", "99%", "99.8%"]);
        assert_eq!(chances.map(short_percent), ["<1", "<1", "<1", "1", "99", ">99"]);
        assert_eq!(percent(0.002).worded("pl"), "0,2%");
    }
}
