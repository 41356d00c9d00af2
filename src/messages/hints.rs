//! Hints and verdicts in words. They speak of "marked" numbers and cells, which the caller shows.

use super::{Phrase, percent, say};
use crate::solver::{Advice, Deduction, Reason, Verdict};

/// Why the marked cells are safe, or mines, in one sentence.
pub fn explain(deduction: &Deduction) -> Phrase {
    let cells = deduction.cells.len();
    if deduction.mines { why_mines(deduction, cells) } else { why_safe(deduction, cells) }
}

fn why_safe(deduction: &Deduction, cells: usize) -> Phrase {
    match deduction.reason {
        Reason::Number(_) => say!("hint-zero", cells = cells),
        Reason::ReducedNumber(number) => say!("hint-full", number = number, cells = cells),
        Reason::OneOne { reduced: false } => say!("hint-one-one-safe", cells = cells),
        Reason::OneTwo { reduced: false } => say!("hint-one-two-safe", cells = cells),
        Reason::OneTwoOne { reduced: false } => say!("hint-one-two-one-safe", cells = cells),
        Reason::OneTwoTwoOne { reduced: false } => say!("hint-one-two-two-one-safe", cells = cells),
        Reason::OneOne { .. } => say!("hint-reduced-safe", pattern = "1-1", cells = cells),
        Reason::OneTwo { .. } => say!("hint-reduced-safe", pattern = "1-2", cells = cells),
        Reason::OneTwoOne { .. } => say!("hint-reduced-safe", pattern = "1-2-1", cells = cells),
        Reason::OneTwoTwoOne { .. } => {
            say!("hint-reduced-safe", pattern = "1-2-2-1", cells = cells)
        }
        Reason::Pair { giver, taker, reduced: false } if giver == taker => {
            say!("hint-twins-safe", number = giver, cells = cells)
        }
        Reason::Pair { giver, taker, reduced: false } => {
            say!("hint-pair-safe", giver = giver, taker = taker, cells = cells)
        }
        Reason::Pair { giver, taker, .. } => {
            say!("hint-reduced-pair-safe", giver = giver, taker = taker, cells = cells)
        }
        Reason::Chain => say!("hint-chain-safe", cells = cells),
        Reason::MineCount if deduction.clues.is_empty() => say!("hint-only-count-safe"),
        Reason::MineCount => say!("hint-count-safe", clues = deduction.clues.len(), cells = cells),
    }
}

fn why_mines(deduction: &Deduction, cells: usize) -> Phrase {
    match deduction.reason {
        Reason::Number(number) => say!("hint-no-choice", number = number, cells = cells),
        Reason::ReducedNumber(number) => {
            say!("hint-no-choice-left", number = number, cells = cells)
        }
        Reason::OneTwo { reduced: false } => say!("hint-one-two-mine"),
        Reason::OneTwoOne { reduced: false } => say!("hint-one-two-one-mines", cells = cells),
        Reason::OneTwoTwoOne { reduced: false } => {
            say!("hint-one-two-two-one-mines", cells = cells)
        }
        Reason::OneTwo { .. } => say!("hint-reduced-mines", pattern = "1-2", cells = cells),
        Reason::OneTwoOne { .. } => say!("hint-reduced-mines", pattern = "1-2-1", cells = cells),
        Reason::OneTwoTwoOne { .. } => {
            say!("hint-reduced-mines", pattern = "1-2-2-1", cells = cells)
        }
        Reason::Pair { giver, taker, reduced: false } => {
            say!("hint-pair-mines", giver = giver, taker = taker, cells = cells)
        }
        Reason::Pair { giver, taker, .. } => {
            say!("hint-reduced-pair-mines", giver = giver, taker = taker, cells = cells)
        }
        // A 1-1 only ever proves cells safe.
        Reason::Chain | Reason::OneOne { .. } => say!("hint-chain-mines", cells = cells),
        Reason::MineCount if deduction.clues.is_empty() => say!("hint-only-count-mines"),
        Reason::MineCount => say!("hint-count-mines", clues = deduction.clues.len(), cells = cells),
    }
}

/// For the first press, which shows only the clues.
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
        Advice::Guess { .. } | Advice::Done => advice(given),
    }
}

/// For the second press, which also shows the cells.
pub fn advice(given: &Advice) -> Phrase {
    match given {
        Advice::Deduction(deduction) => explain(deduction),
        Advice::WrongFlag(deduction) => {
            say!("advice-wrong-flag", cells = deduction.cells.len(), reason = explain(deduction))
        }
        Advice::Guess { guess, exact: true } => say!("advice-guess", risk = percent(guess.risk)),
        Advice::Guess { guess, .. } => say!("advice-rough-guess", risk = percent(guess.risk)),
        Advice::Done => say!("advice-done"),
    }
}

pub fn verdict(verdict: &Verdict) -> Phrase {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_0_or_100_percent() {
        let shown = [0.0, 1e-9, 1.0 / 3.0, 0.9999, 1.0].map(percent);
        assert_eq!(shown, ["0%", "1%", "33%", "99%", "100%"]);
    }

    #[test]
    fn every_reason_is_a_sentence_that_fits_a_phone() {
        let patterns = [false, true].map(|reduced| {
            [
                Reason::OneOne { reduced },
                Reason::OneTwo { reduced },
                Reason::OneTwoOne { reduced },
                Reason::OneTwoTwoOne { reduced },
                Reason::Pair { giver: 2, taker: 2, reduced },
                Reason::Pair { giver: 3, taker: 1, reduced },
            ]
        });
        let others =
            [Reason::Number(2), Reason::ReducedNumber(2), Reason::Chain, Reason::MineCount];
        for reason in patterns.into_iter().flatten().chain(others) {
            for (mines, count) in
                [(false, 0), (false, 1), (false, 2), (true, 0), (true, 1), (true, 2)]
            {
                let cells = vec![Default::default(); count];
                let clues = cells.clone();
                let words = explain(&Deduction { cells, mines, clues, uses_count: false, reason })
                    .to_string();
                assert!(
                    words.ends_with('.') && words.len() <= 130 && !words.contains('{'),
                    "{words}"
                );
            }
        }
    }
}
