//! The lines of `solve --json`. Their words are always English.

use serde::Serialize;

use super::Solution;
use crate::messages::{self, ENGLISH, Phrase};
use crate::rules::Cell;
use crate::solver::{self, Answer, Conflict, Deduction, Position, ProofStep, StepKind, finish};

/// A row and a column, from 1.
type Pair = [u16; 2];

#[derive(Serialize)]
struct SolutionRecord {
    safe: Vec<Pair>,
    mines: Vec<Pair>,
    best: Option<Pair>,
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    hint: Option<ProofRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<WhyRecord>,
}

#[derive(Serialize)]
struct ProofRecord {
    cells: Vec<Pair>,
    clues: Vec<Pair>,
    uses_count: bool,
    text: String,
    steps: Vec<StepRecord>,
    pattern: Option<&'static str>,
}

#[derive(Serialize)]
struct StepRecord {
    kind: &'static str,
    clues: Vec<Pair>,
    safe: Vec<Pair>,
    mines: Vec<Pair>,
    text: String,
    uses_count: bool,
    groups: Vec<GroupRecord>,
}

#[derive(Serialize)]
struct GroupRecord {
    letter: char,
    clues: Vec<Pair>,
    cells: Vec<Pair>,
}

#[derive(Serialize)]
struct WhyRecord {
    cell: Pair,
    answer: &'static str,
    probability: Option<f64>,
    text: String,
    proof: Option<ProofRecord>,
    layouts: Option<[Vec<Pair>; 2]>,
}

pub fn solution(solution: &Solution, seconds: Option<f64>) -> serde_json::Result<String> {
    let (position, study) = (&solution.view.position, &solution.study);
    serde_json::to_string(&SolutionRecord {
        safe: pairs(&study.analysis.safe),
        mines: pairs(&study.analysis.mines),
        best: study.best.map(|guess| pair(guess.cell)),
        exact: study.analysis.exact,
        probabilities: solution.rows(|cell| study.analysis.probability(cell)),
        hint: study.hint.as_ref().map(|hint| proof(position, hint)),
        seconds,
        why: solution.why.as_ref().map(|(cell, answer)| why(solution, *cell, answer)),
    })
}

pub fn conflict(conflict: &Conflict) -> String {
    serde_json::json!({ "error": conflict.cause.to_string() }).to_string()
}

fn why(solution: &Solution, cell: Cell, answer: &Answer) -> WhyRecord {
    let (name, deduction, examples) = match answer {
        Answer::NotHidden => ("open", None, None),
        Answer::Proved(found) => (if found.mines { "mine" } else { "safe" }, Some(found), None),
        Answer::Unknown { examples, .. } => ("unknown", None, examples.as_ref()),
    };
    WhyRecord {
        cell: pair(cell),
        answer: name,
        probability: solution.study.analysis.probability(cell),
        text: deduction.map_or_else(|| messages::answer(answer), spelt_out).worded(ENGLISH),
        proof: deduction.map(|deduction| proof(&solution.view.position, deduction)),
        layouts: examples.map(|both| [pairs(&both.with_mine), pairs(&both.without)]),
    }
}

fn proof(position: &Position, deduction: &Deduction) -> ProofRecord {
    let (clues, uses_count) = finish(solver::grounds(position, deduction));
    ProofRecord {
        cells: pairs(&deduction.cells),
        clues: pairs(&clues),
        uses_count,
        text: spelt_out(deduction).worded(ENGLISH),
        steps: deduction.steps.iter().map(step).collect(),
        pattern: deduction.reason.pattern(),
    }
}

fn spelt_out(deduction: &Deduction) -> Phrase {
    Phrase::join(" ", deduction.steps.iter().map(messages::spelt_step))
}

fn step(step: &ProofStep) -> StepRecord {
    let cells_if = |mines| if step.mines == mines { pairs(&step.cells) } else { Vec::new() };
    let groups = step.groups.iter().map(|group| GroupRecord {
        letter: group.letter,
        clues: pairs(&group.numbers),
        cells: pairs(&group.cells),
    });
    StepRecord {
        kind: match step.kind {
            StepKind::Deduce => "deduce",
            StepKind::Count => "count",
            StepKind::Suppose => "suppose",
            StepKind::Contradiction => "contradiction",
        },
        clues: step.clues().map(pair).collect(),
        safe: cells_if(false),
        mines: cells_if(true),
        text: messages::proof_step(step).worded(ENGLISH),
        uses_count: step.uses_count(),
        groups: groups.collect(),
    }
}

fn pair(cell: Cell) -> Pair {
    [cell.row, cell.col].map(|at| u16::from(at) + 1)
}

fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().copied().map(pair).collect()
}
