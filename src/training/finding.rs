//! One thing that a review has to say, with its sentence, its picture and its puzzle.

use super::suspects::Suspect;
use super::{Pattern, Puzzle};
use crate::art::{Mark, Sketch};
use crate::lessons::Scene;
use crate::messages::{Phrase, fixed, percent, say};
use crate::rules::{Cell, Guesses, Look, Move, Patch, Record, Size, Tiles};
use crate::solver::Deduction;

const PICTURE: Size = Size { width: 7, height: 5 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    /// A move that was sure to hit a mine.
    Blunder,
    WrongFlag,
    NeedlessGuess,
    /// One that lost, or that was clearly worse than another.
    ForcedGuess,
    /// A click that fished for a start and lost, where a safer cell was on offer.
    OpeningClick,
    Stall,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub kind: FindingKind,
    /// Into the record's moves. A stall is at the move that ended it.
    pub index: usize,
    pub at_ms: u32,
    /// The one that was played. Of a chord, the riskiest that it opened.
    pub cell: Cell,
    /// That of the simplest step, if anything could be proved.
    pub pattern: Option<Pattern>,
    pub words: Phrase,
    /// The cells around `cell`. It does not give the puzzle's answer away.
    pub sketch: Sketch,
    /// The whole board before the move. `None` if it had nothing to find.
    pub puzzle: Option<Puzzle>,
    /// Bad luck, from which there is nothing to learn.
    pub(super) is_blameless: bool,
}

impl FindingKind {
    /// As `review --json` prints it, where a field of its own tells an opening click apart.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blunder => "blunder",
            Self::WrongFlag => "wrong_flag",
            Self::NeedlessGuess => "needless_guess",
            Self::ForcedGuess | Self::OpeningClick => "forced_guess",
            Self::Stall => "stall",
        }
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Blunder => say!("finding-title-blunder"),
            Self::WrongFlag => say!("finding-title-wrong-flag"),
            Self::NeedlessGuess => say!("finding-title-needless"),
            Self::ForcedGuess => say!("finding-title-forced"),
            Self::OpeningClick => say!("finding-title-opening-click"),
            Self::Stall => say!("finding-title-stall"),
        }
    }
}

impl Finding {
    pub(super) async fn of(suspect: Suspect, record: &Record) -> Self {
        let Suspect { kind, index, cell, is_blameless, .. } = suspect;
        let scene = Scene::new(record.layout.clone(), |cell| suspect.game.tile(cell).cover);
        let view = scene.viewpoint();
        let puzzle =
            Puzzle::new(scene, Some(cell)).await.filter(|_| kind != FindingKind::OpeningClick);
        let step = match puzzle.as_ref().and_then(|puzzle| puzzle.judge.step.clone()) {
            // With no safe cell, the step that was missed is the proof of the mine.
            None if kind == FindingKind::Blunder => view.prove(cell).await,
            proof => proof,
        };
        let pattern = step.as_ref().map(Pattern::of);
        let what = what_happened(&suspect, record);
        let is_reduced = step.as_ref().is_some_and(|step| step.reason.is_reduced_pattern());
        let words = match pattern.and_then(Pattern::as_step) {
            Some(step) if is_reduced => {
                say!("finding-with-step", what = what, step = say!("simplest-reduced", step = step))
            }
            Some(step) => say!("finding-with-step", what = what, step = step),
            None => say!("finding-alone", what = what),
        };
        let (at_ms, sketch) = (record.moves[index].at_ms, picture(&suspect, step.as_ref()));
        Self { kind, index, at_ms, cell, pattern, words, sketch, puzzle, is_blameless }
    }
}

fn what_happened(suspect: &Suspect, record: &Record) -> Phrase {
    let made = record.moves[suspect.index].made;
    let (risk, best) = (percent(suspect.risk), percent(suspect.least_risk));
    match (suspect.kind, suspect.is_fatal) {
        (FindingKind::Blunder, _) if matches!(made, Move::Chord(_)) => say!("finding-bad-chord"),
        (FindingKind::Blunder, _) => say!("finding-blunder"),
        (FindingKind::WrongFlag, _) => say!("finding-wrong-flag"),
        (FindingKind::NeedlessGuess, true) if record.rules.guesses == Guesses::Strict => {
            say!("finding-needless-strict")
        }
        (FindingKind::NeedlessGuess, true) => say!("finding-needless-lost", risk = risk),
        (FindingKind::NeedlessGuess, false) => say!("finding-needless", risk = risk),
        (FindingKind::OpeningClick, _) => say!("finding-opening-click", risk = risk),
        (FindingKind::ForcedGuess, _) if suspect.is_blameless => {
            say!("finding-bad-luck", risk = risk)
        }
        (FindingKind::ForcedGuess, true) => say!("finding-forced-lost", risk = risk, best = best),
        (FindingKind::ForcedGuess, false) => say!("finding-forced", risk = risk, best = best),
        (FindingKind::Stall, _) => {
            let seconds = fixed(f64::from(suspect.wait_ms) / 1000.0, 1);
            say!("finding-stall", time = say!("seconds", value = seconds))
        }
    }
}

/// The numbers of the step that the sentence names. A chain or a count is all of its steps.
fn named_clues(proof: &Deduction) -> Vec<Cell> {
    if matches!(Pattern::of(proof), Pattern::Chain | Pattern::Count) {
        return proof.clues.clone();
    }
    let named = proof.steps.iter().filter(|step| step.reason == proof.reason);
    named.flat_map(|step| step.clues()).collect()
}

fn picture(suspect: &Suspect, step: Option<&Deduction>) -> Sketch {
    let clues = step.map(named_clues).unwrap_or_default();
    let known = step.into_iter().flat_map(Deduction::leant_on).filter(|&mine| mine != suspect.cell);
    // The move that ended a stall is often the answer, so its picture is of the numbers alone.
    let (middle, played) = match suspect.kind {
        FindingKind::Stall => (*clues.last().unwrap_or(&suspect.cell), None),
        _ => (suspect.cell, Some(suspect.cell)),
    };
    let patch = Patch::around(middle, PICTURE, suspect.game.size());
    let look = |cell| match suspect.kind {
        FindingKind::WrongFlag if played == Some(cell) => Look::WrongFlag,
        _ if played == Some(cell) && suspect.is_fatal => Look::HitMine,
        _ => suspect.game.tile(cell).look(None),
    };
    let marks = (clues.iter().map(|&clue| (clue, Mark::Clue)))
        .chain(known.map(|mine| (mine, Mark::Mine)))
        .chain(played.map(|cell| (cell, Mark::Named)))
        .filter_map(|(cell, mark)| Some((patch.place_of(cell)?, mark)));
    Sketch { size: patch.size, looks: patch.cells().map(look).collect(), marks: marks.collect() }
}
