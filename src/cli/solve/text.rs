//! What `solve` prints for a person.

use super::Solution;
use crate::messages::{self, Phrase, percent, say, short_percent};
use crate::rules::Cell;
use crate::solver::{Answer, Conflict, Guess};

pub fn solution(solution: &Solution) -> Phrase {
    let study = &solution.study;
    let picture = solution.rows(|cell| format!("{:>5}", label(solution, cell)));
    let mut lines: Vec<Phrase> = picture.iter().map(|row| row.concat().into()).collect();
    lines.push(say!("solve-safe", list = list(&study.analysis.safe)));
    lines.push(say!("solve-mines", list = list(&study.analysis.mines)));
    lines.extend(study.best.map(|Guess { cell, risk }| match risk {
        0.0 => say!("solve-best-safe", cell = cell.to_string()),
        _ => say!("solve-best-guess", cell = cell.to_string(), risk = percent(risk)),
    }));
    if let Some((cell, answer)) = &solution.why {
        lines.extend(why(solution, *cell, answer));
    } else if let Some(hint) = &study.hint {
        lines.extend([say!("solve-hint", list = list(&hint.cells)), messages::proof_lines(hint)]);
    }
    if !study.analysis.exact {
        lines.push(say!("solve-estimated"));
    }
    if solution.view.position.mines().is_none() {
        lines.push(messages::any_count());
    }
    Phrase::join("\n", lines)
}

pub fn conflict(conflict: &Conflict) -> Phrase {
    let mut lines = vec![say!("solve-impossible", reason = conflict.cause.to_string())];
    if !conflict.numbers.is_empty() {
        lines.push(say!("solve-conflict", list = list(&conflict.numbers)));
    }
    Phrase::join("\n", lines)
}

fn why(solution: &Solution, cell: Cell, answer: &Answer) -> Vec<Phrase> {
    let mut lines = vec![say!("solve-why", cell = cell.to_string())];
    lines.push(match answer {
        Answer::Proved(deduction) => messages::proof_lines(deduction),
        _ => messages::answer(answer),
    });
    if let Answer::Unknown { examples: Some(examples), .. } = answer {
        lines.push(say!("solve-if-mine", cell = cell.to_string()));
        lines.extend(layout(solution, &examples.with_mine, &examples.differing));
        lines.push(say!("solve-if-safe", cell = cell.to_string()));
        lines.extend(layout(solution, &examples.without, &examples.differing));
    }
    lines
}

/// With `!` before each cell in which the other layout differs.
fn layout(solution: &Solution, mines: &[Cell], differing: &[Cell]) -> Vec<Phrase> {
    let rows = solution.rows(|cell| {
        let mark = if differing.binary_search(&cell).is_ok() { '!' } else { ' ' };
        match solution.view.position.number(cell) {
            Some(number) => format!("{mark}{number}"),
            None if mines.binary_search(&cell).is_ok() => format!("{mark}*"),
            None => format!("{mark}_"),
        }
    });
    rows.iter().map(|row| row.concat().into()).collect()
}

fn label(solution: &Solution, cell: Cell) -> String {
    match solution.study.analysis.probability(cell) {
        None => solution.view.position.number(cell).unwrap_or_default().to_string(),
        Some(0.0) => say!("solve-safe-cell").to_string(),
        Some(1.0) => "*".into(),
        Some(risk) => short_percent(risk) + "%",
    }
}

fn list(cells: &[Cell]) -> Phrase {
    match cells {
        [] => say!("solve-none"),
        _ => cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ").into(),
    }
}
