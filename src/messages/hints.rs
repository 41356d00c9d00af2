//! Hints and verdicts in words. They speak of "marked" numbers and cells, which the caller shows.

use super::{Phrase, percent, proof_step, say};
use crate::rules::{Cell, Guesses};
use crate::solver::{Advice, Answer, Conflict, Deduction, Loss, USUAL_DENSITY, Verdict};

/// One sentence: the whole proof if it is that short, or else what it comes to.
pub fn explain(deduction: &Deduction) -> Phrase {
    let cells = deduction.cells.len();
    match (&deduction.steps[..], deduction.uses_count, deduction.mines) {
        ([only], false, _) => proof_step(only),
        (_, false, false) => say!("hint-steps-safe", cells = cells),
        (_, false, true) => say!("hint-steps-mines", cells = cells),
        (_, true, false) => say!("hint-count-safe", cells = cells),
        (_, true, true) => say!("hint-count-mines", cells = cells),
    }
}

/// For the first press, which of a proof shows only the clues.
pub fn tease(given: &Advice) -> Phrase {
    match given {
        Advice::Deduction(deduction) | Advice::WrongFlag(deduction)
            if deduction.clues.is_empty() =>
        {
            say!("tease-only-count")
        }
        Advice::Deduction(Deduction { clues, uses_count: true, .. }) => {
            say!("tease-count", clues = clues.len())
        }
        Advice::Deduction(Deduction { clues, .. }) => say!("tease-clues", clues = clues.len()),
        Advice::WrongFlag(Deduction { clues, uses_count: true, .. }) => {
            say!("tease-wrong-flag-count", clues = clues.len())
        }
        Advice::WrongFlag(Deduction { clues, .. }) => say!("tease-wrong-flag", clues = clues.len()),
        Advice::Guess { guess, exact: true } => say!("advice-guess", risk = percent(guess.risk)),
        Advice::Guess { guess, .. } => say!("advice-rough-guess", risk = percent(guess.risk)),
        Advice::Done => say!("advice-done"),
    }
}

fn verdict(verdict: &Verdict) -> Phrase {
    match verdict {
        Verdict::ProvableMine(Deduction { uses_count: true, .. }) => say!("verdict-mine-by-count"),
        Verdict::ProvableMine(_) => say!("verdict-mine"),
        Verdict::SafeMoveExisted(Deduction { uses_count: true, .. }) => {
            say!("verdict-safe-by-count")
        }
        Verdict::SafeMoveExisted(_) => say!("verdict-safe"),
        Verdict::ForcedGuess { risk, best } => {
            let (yours, least) = (percent(*risk), percent(best.risk));
            // The best guess looks ahead, so it is not always the safest.
            if *risk < best.risk || yours == least {
                say!("verdict-fair-guess", risk = yours)
            } else {
                say!("verdict-guess", risk = yours, best = least)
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

    #[test]
    fn only_a_certainty_is_0_or_100_percent() {
        let shown = [0.0, 1e-9, 1.0 / 3.0, 0.9999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "1%", "33%", "99%", "100%"]);
    }
}
