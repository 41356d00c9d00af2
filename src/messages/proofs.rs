//! The steps of a proof in words. A group is named by its letter in brackets, as in `[A]`.

use super::{Phrase, say};
use crate::rules::Cell;
use crate::solver::{Argument, Deduction, Group, ProofStep, Reason, StepKind, Term};

/// A longer list of cells is cut short.
const MOST_LISTED: usize = 12;

/// For a reader who sees the step's groups drawn.
pub fn proof_step(step: &ProofStep) -> Phrase {
    StepWords { step, name: |group| group.letter.to_string() }.sentence()
}

/// With the rows and columns of each group in place of its letter, for a reader who does not.
pub fn spelt_step(step: &ProofStep) -> Phrase {
    let name =
        |group: &Group| list(if group.cells.is_empty() { &group.numbers } else { &group.cells });
    StepWords { step, name }.sentence()
}

/// For the terminal: each step, and under it what its letters stand for.
pub fn proof_lines(deduction: &Deduction) -> Phrase {
    let key = |group: &Group| {
        let (numbers, cells) = (list(&group.numbers), list(&group.cells));
        let members = match (numbers.is_empty(), cells.is_empty()) {
            (false, false) => say!("proof-cells-beside", cells = cells, numbers = numbers),
            _ => (numbers + &cells).into(),
        };
        Phrase::join(" ", [format!("[{}]", group.letter).into(), members])
    };
    let lines = deduction.steps.iter().zip(1..).flat_map(|(step, number)| {
        let label = format!("{number}. ");
        let keys = Phrase::join("   ", step.groups.iter().map(key));
        [(label.clone(), proof_step(step)), (" ".repeat(label.len()), keys)]
    });
    Phrase::join("\n", lines.map(|(start, words)| Phrase::join("", [start.into(), words])))
}

fn list(cells: &[Cell]) -> String {
    let listed = cells.iter().take(MOST_LISTED).map(Cell::to_string);
    listed.chain((cells.len() > MOST_LISTED).then(|| "…".into())).collect::<Vec<_>>().join(" ")
}

struct StepWords<'a> {
    step: &'a ProofStep,
    name: fn(&Group) -> String,
}

impl StepWords<'_> {
    fn sentence(&self) -> Phrase {
        let step = self.step;
        let is_contradiction = step.kind == StepKind::Contradiction;
        let mut sentence = match &step.argument {
            Argument::None => say!("proof-suppose", result = self.result()),
            Argument::Compare { givers, takers, shared, .. } if is_contradiction => {
                self.contradiction(givers, takers, *shared)
            }
            Argument::Compare { givers, takers, shared, need, allowed } => match shared {
                Some(shared) => self.pair([givers[0], takers[0], *shared], *need, *allowed),
                None => self.comparison(givers, takers, *need, *allowed),
            },
            Argument::Sum { left, terms, at_most } => self.sum(*left, terms, *at_most),
            &Argument::AllAtOnce { numbers, count } => {
                let (numbers, result) = (self.named(numbers), self.result());
                match count {
                    true => say!("proof-at-once-count", numbers = numbers, result = result),
                    false => say!("proof-at-once", numbers = numbers, result = result),
                }
            }
        };
        if let Some(pattern) = step.reason.pattern() {
            sentence = say!("proof-pattern", pattern = pattern, sentence = sentence);
        }
        match step.wrong_flags.len() {
            0 => sentence,
            flags => Phrase::join(" ", [sentence, say!("proof-lift", flags = flags)]),
        }
    }

    fn pair(&self, letters: [char; 3], need: u8, allowed: u8) -> Phrase {
        let [giver, taker, shared] = letters.map(|letter| self.named(letter));
        let (result, need, room) = (self.result(), mines(need), mines(allowed));
        match (self.step.mines, allowed) {
            (true, 0) => say!(
                "proof-pair-full",
                giver = giver,
                need = need,
                taker = taker,
                shared = shared,
                result = result
            ),
            (true, _) => say!(
                "proof-pair-mines",
                giver = giver,
                need = need,
                taker = taker,
                room = room,
                shared = shared,
                result = result
            ),
            (false, _) => say!(
                "proof-pair-safe",
                giver = giver,
                room = room,
                shared = shared,
                taker = taker,
                result = result
            ),
        }
    }

    fn comparison(&self, givers: &[char], takers: &[char], need: u8, allowed: u8) -> Phrase {
        let shape = (givers.len(), takers.len());
        let (givers, takers, result) =
            (self.all_named(givers), self.all_named(takers), self.result());
        let (need, room) = (mines(need), mines(allowed));
        match (shape, self.step.mines) {
            ((0, 1), _) if self.step.reason == Reason::Number(0) => {
                say!("proof-zero", number = takers, result = result)
            }
            ((0, count), _) => say!("proof-full", count = count, numbers = takers, result = result),
            ((1, 0), _) => say!("proof-no-choice", number = givers, need = need, result = result),
            ((_, 0), _) => say!("proof-no-choices", numbers = givers, result = result),
            ((1, _), true) => say!(
                "proof-two-takers-mines",
                giver = givers,
                need = need,
                takers = takers,
                room = room,
                result = result
            ),
            ((1, _), false) => {
                say!("proof-two-takers-safe", giver = givers, takers = takers, result = result)
            }
            (_, true) => say!(
                "proof-two-givers-mines",
                givers = givers,
                need = need,
                taker = takers,
                room = room,
                result = result
            ),
            (_, false) => say!(
                "proof-two-givers-safe",
                givers = givers,
                room = room,
                taker = takers,
                result = result
            ),
        }
    }

    fn contradiction(&self, givers: &[char], takers: &[char], shared: Option<char>) -> Phrase {
        let (shape, result) = ((givers.len(), takers.len()), self.result());
        let (givers, takers) = (self.all_named(givers), self.all_named(takers));
        if let Some(shared) = shared.map(|letter| self.named(letter)) {
            return say!(
                "proof-pair-clash",
                giver = givers,
                shared = shared,
                taker = takers,
                result = result
            );
        }
        match shape {
            (0, _) => say!("proof-overfull", number = takers, result = result),
            (_, 0) => say!("proof-unfillable", number = givers, result = result),
            _ => say!("proof-clash", givers = givers, takers = takers, result = result),
        }
    }

    fn sum(&self, left: u32, terms: &[Term], at_most: bool) -> Phrase {
        let result = self.result();
        let ending = match (self.step.kind, at_most, terms.is_empty()) {
            (StepKind::Contradiction, false, _) => say!("proof-too-many", result = result),
            (StepKind::Contradiction, true, _) => say!("proof-too-few", result = result),
            (_, false, true) => say!("proof-none-left", result = result),
            (_, true, true) => say!("proof-as-many-left", result = result),
            (_, false, false) => say!("proof-sum-safe", result = result),
            (_, true, false) => say!("proof-sum-mines", result = result),
        };
        if terms.is_empty() {
            return ending;
        }
        let term = |term: &Term| {
            let (group, mines) = (self.named(term.letter), term.mines);
            match (term.exact, at_most) {
                (true, _) => say!("proof-holds", group = group, mines = mines),
                (_, true) => say!("proof-holds-at-most", group = group, mines = mines),
                (_, false) => say!("proof-holds-at-least", group = group, mines = mines),
            }
        };
        let terms = Phrase::join(", ", terms.iter().map(term));
        say!("proof-sum", left = left, terms = terms, ending = ending)
    }

    fn result(&self) -> Phrase {
        let (group, cells) = (self.named(self.step.letter), self.step.cells.len());
        match self.step.mines {
            true => say!("proof-mines", group = group, cells = cells),
            false => say!("proof-safe", group = group, cells = cells),
        }
    }

    fn named(&self, letter: char) -> Phrase {
        let group = self.step.groups.iter().find(|group| group.letter == letter);
        format!("[{}]", (self.name)(group.expect("a step names only its own groups"))).into()
    }

    fn all_named(&self, letters: &[char]) -> Phrase {
        let joined =
            |letters: &[char]| Phrase::join(", ", letters.iter().map(|&at| self.named(at)));
        match letters {
            [first @ .., last] if !first.is_empty() => {
                say!("proof-and", first = joined(first), last = self.named(*last))
            }
            _ => joined(letters),
        }
    }
}

/// As the object of a verb.
fn mines(count: u8) -> Phrase {
    say!("proof-so-many-mines", count = count)
}
