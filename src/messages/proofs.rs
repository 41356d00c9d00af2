//! The steps of a proof in words. A group is named by its letter in brackets, as in `[A]`.

use super::{Phrase, say};
use crate::rules::Cell;
use crate::solver::{Argument, Deduction, LetterGroup, ProofStep, Reason, StepKind, Term};

/// A longer list of cells is cut short.
const MOST_LISTED: usize = 12;

/// For a reader who sees the step's groups drawn.
pub fn proof_step(step: &ProofStep) -> Phrase {
    StepWords { step, name: letter }.sentence()
}

/// For a reader who gets one step at a time, and so must be reminded of what is being supposed.
/// First with letters, and then spelt out.
pub fn step_alone(step: &ProofStep) -> [Phrase; 2] {
    [letter, places].map(|name| StepWords { step, name }.with_supposition())
}

/// With the rows and columns of each group in place of its letter, for a reader who sees no board.
pub fn spelt_step(step: &ProofStep) -> Phrase {
    StepWords { step, name: places }.sentence()
}

/// For the terminal: each step, and under it what its letters stand for.
pub fn proof_lines(deduction: &Deduction) -> Phrase {
    let key = |group: &LetterGroup| {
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
    let lines = lines.map(|(start, words)| Phrase::join("", [start.into(), words]));
    let known: Vec<Cell> = deduction.leant_on().collect();
    let known = (!known.is_empty()).then(|| say!("proof-known", list = list(&known)));
    Phrase::join("\n", known.into_iter().chain(lines))
}

fn letter(group: &LetterGroup) -> String {
    group.letter.to_string()
}

fn places(group: &LetterGroup) -> String {
    list(if group.cells.is_empty() { &group.numbers } else { &group.cells })
}

fn list(cells: &[Cell]) -> String {
    let listed = cells.iter().take(MOST_LISTED).map(Cell::to_string);
    listed.chain((cells.len() > MOST_LISTED).then(|| "…".into())).collect::<Vec<_>>().join(" ")
}

struct StepWords<'a> {
    step: &'a ProofStep,
    name: fn(&LetterGroup) -> String,
}

impl StepWords<'_> {
    fn with_supposition(&self) -> Phrase {
        let Some(mine) = self.step.supposing.filter(|_| self.step.kind != StepKind::Suppose) else {
            return self.sentence();
        };
        let message = if mine { "proof-mines" } else { "proof-safe" };
        let supposed = say!(message, group = self.named(self.step.groups[0].letter), cells = 1);
        say!("proof-supposing", supposed = supposed, sentence = self.sentence())
    }

    fn sentence(&self) -> Phrase {
        let step = self.step;
        let mut sentence = match &step.argument {
            Argument::None if step.supposing.is_some() => {
                say!("proof-suppose-also", result = self.result())
            }
            Argument::None => say!("proof-suppose", result = self.result()),
            &Argument::Compare { ref givers, ref takers, shared, need, allowed } => say!(
                self.comparison_message(givers.len(), takers.len(), allowed),
                givers = self.all_named(givers),
                takers = self.all_named(takers),
                count = takers.len(),
                shared = self.all_named(shared.as_slice()),
                group = self.named(step.letter),
                supposed = u8::from(step.supposed),
                need = mines(need),
                room = mines(allowed),
                result = self.result(),
            ),
            Argument::Sum { left, terms, at_most } => self.sum(*left, terms, *at_most),
            &Argument::AllAtOnce { numbers, count } => {
                let message = if count { "proof-at-once-count" } else { "proof-at-once" };
                say!(message, numbers = self.named(numbers), result = self.result())
            }
        };
        // A pattern that only a supposition makes is not on the board to be learnt.
        if let Some(pattern) = step.reason.pattern().filter(|_| !step.supposed) {
            let is_reduced = step.reason.is_reduced_pattern();
            let message = if is_reduced { "proof-reduced-pattern" } else { "proof-pattern" };
            sentence = say!(message, pattern = pattern, sentence = sentence);
        }
        match step.wrong_flags.len() {
            0 => sentence,
            flags => Phrase::join(" ", [sentence, say!("proof-lift", flags = flags)]),
        }
    }

    /// The message for a step that sets so many givers against so many takers.
    fn comparison_message(&self, givers: usize, takers: usize, allowed: u8) -> &'static str {
        let is_contradiction = self.step.kind == StepKind::Contradiction;
        match (givers, takers, self.step.mines) {
            (0, ..) if is_contradiction => "proof-overfull",
            (_, 0, _) if is_contradiction => "proof-unfillable",
            (1, 1, _) if is_contradiction => "proof-pair-clash",
            _ if is_contradiction => "proof-clash",
            (0, 1, _) if self.step.reason == Reason::Number(0) => "proof-zero",
            (0, ..) => "proof-full",
            (1, 0, _) => "proof-no-choice",
            (_, 0, _) => "proof-no-choices",
            (1, 1, true) if allowed == 0 => "proof-pair-full",
            (1, 1, true) => "proof-pair-mines",
            (1, 1, false) => "proof-pair-safe",
            (1, _, true) => "proof-two-takers-mines",
            (1, _, false) => "proof-two-takers-safe",
            (.., true) => "proof-two-givers-mines",
            (.., false) => "proof-two-givers-safe",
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
        let step = self.step;
        let message = match (step.mines, step.supposed && step.kind != StepKind::Suppose) {
            (true, false) => "proof-mines",
            (false, false) => "proof-safe",
            (true, true) => "proof-would-be-mines",
            (false, true) => "proof-would-be-safe",
        };
        say!(message, group = self.named(step.letter), cells = step.cells.len())
    }

    fn named(&self, letter: char) -> Phrase {
        let group = self.step.groups.iter().find(|group| group.letter == letter);
        format!("[{}]", (self.name)(group.expect("a step names only its own groups"))).into()
    }

    fn all_named(&self, letters: &[char]) -> Phrase {
        let mut names: Vec<Phrase> = letters.iter().map(|&letter| self.named(letter)).collect();
        match names.pop() {
            Some(last) if !names.is_empty() => {
                say!("proof-and", first = Phrase::join(", ", names), last = last)
            }
            only => Phrase::join("", only),
        }
    }
}

/// As the object of a verb.
fn mines(count: u8) -> Phrase {
    say!("proof-so-many-mines", count = count)
}
