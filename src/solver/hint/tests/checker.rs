//! Verifies each step of a proof from only the numbers that it shows and the steps before it. It
//! shares no code with the search.

use std::collections::{BTreeMap, BTreeSet};

use crate::messages::{ENGLISH, proof_lines, proof_step};
use crate::rules::Cell;
use crate::solver::{Argument, Deduction, Position, ProofStep, StepKind};

/// Whether each settled cell is a mine.
type Settled = BTreeMap<Cell, bool>;

/// `given` holds the flags that can be proved.
#[track_caller]
pub fn check(position: &Position, given: &[Cell], proof: &Deduction) {
    for &mine in &proof.known_mines {
        let gives_it =
            |clue| position.number(clue) == Some(hidden_around(position, clue).count() as u8);
        assert!(position.size().neighbours(mine).any(gives_it), "{mine} is not obvious");
    }
    let given = given.iter().filter(|cell| !proof.cells.contains(cell)).chain(&proof.known_mines);
    let given: Settled = given.map(|&cell| (cell, true)).collect();
    let (mut settled, mut open) = (given.clone(), Vec::new());
    for (index, step) in proof.steps.iter().enumerate() {
        let case =
            || format!("step {} of\n{}\n{}", index + 1, proof_lines(proof), text(position, &given));
        let clues: Vec<Cell> = step.clues().collect();
        let fits = |settled: &Settled| fits(position, &clues, step.uses_count(), settled);
        let mut drawn = given.clone();
        drawn.extend(proof.found_before(index).iter().map(|found| (found.cell, found.mine)));
        assert!(figures_are_right(position, step, &settled), "wrong figures in {}", case());
        assert!(is_drawable(step), "a bad picture in {}", case());
        if step.kind == StepKind::Contradiction {
            drawn.insert(step.cells[0], !step.mines);
        }
        assert_eq!(drawn, settled, "{}", case());
        match step.kind {
            StepKind::Suppose => {
                assert!(step.cells.len() == 1 && clues.is_empty(), "{}", case());
                open.push((settled.clone(), step.cells[0], step.mines));
            }
            StepKind::Contradiction => {
                assert!(!fits(&settled), "no contradiction in {}", case());
                let (before, cell, mine) = open.pop().expect("an open supposition");
                assert_eq!((&step.cells[..], step.mines), (&[cell][..], !mine), "{}", case());
                settled = before;
            }
            StepKind::Deduce | StepKind::Count => {
                assert_eq!(step.uses_count(), step.kind == StepKind::Count, "{}", case());
                let is_touched = |cell: &Cell| clues.iter().any(|&clue| clue.distance(*cell) < 2.0);
                let untouched = step.cells.iter().filter(|cell| !is_touched(cell)).take(1);
                for &cell in step.cells.iter().filter(|cell| is_touched(cell)).chain(untouched) {
                    let mut opposite = settled.clone();
                    opposite.insert(cell, !step.mines);
                    assert!(!fits(&opposite), "{cell} does not follow in {}", case());
                }
            }
        }
        for &cell in &step.cells {
            let is_new = settled.insert(cell, step.mines).is_none();
            assert!(is_new && position.number(cell).is_none(), "{cell} is no news in {}", case());
        }
        assert_eq!(step.supposed, !open.is_empty(), "{}", case());
    }
    let last = proof.steps.last().expect("a step");
    assert!(open.is_empty() && !last.cells.is_empty(), "{proof:#?}");
    assert_eq!((&last.cells, last.mines), (&proof.cells, proof.mines));
}

/// At most three numbers, or eight in a sum.
pub fn is_small(step: &ProofStep) -> bool {
    step.clues().count() <= if step.kind == StepKind::Count { 8 } else { 3 }
}

pub fn closes_inner_supposition(step: &ProofStep) -> bool {
    step.kind == StepKind::Contradiction && step.supposed
}

/// As `solve` reads it.
fn text(position: &Position, flags: &Settled) -> String {
    let size = position.size();
    let mut text = format!("{}x{}x{}", size.width, size.height, position.mines().unwrap_or(0));
    for cell in size.cells() {
        text.extend((cell.col == 0).then_some('\n'));
        let hidden = if flags.contains_key(&cell) { 'F' } else { 'H' };
        text.push(position.number(cell).map_or(hidden, |number| (b'0' + number).into()));
    }
    text
}

fn hidden_around(position: &Position, clue: Cell) -> impl Iterator<Item = Cell> {
    position.size().neighbours(clue).filter(|&cell| position.number(cell).is_none())
}

fn need(position: &Position, clue: Cell, settled: &Settled) -> i32 {
    let mines = hidden_around(position, clue).filter(|cell| settled.get(cell) == Some(&true));
    i32::from(position.number(clue).expect("a clue is open")) - mines.count() as i32
}

fn mines_left(position: &Position, settled: &Settled) -> i32 {
    position.mines().expect("a count") as i32
        - settled.values().filter(|&&mine| mine).count() as i32
}

/// The unsettled cells of the clues, and how many mines those that are `counted` can hold.
fn totals(
    position: &Position,
    clues: &[Cell],
    settled: &Settled,
    counted: impl Fn(Cell) -> bool,
) -> (usize, BTreeSet<i32>) {
    let unsettled = |clue| hidden_around(position, clue).filter(|cell| !settled.contains_key(cell));
    let mut room: Vec<i32> = clues.iter().map(|&clue| unsettled(clue).count() as i32).collect();
    let needs: Vec<i32> = clues.iter().map(|&clue| need(position, clue, settled)).collect();
    let (mut states, mut done) = (BTreeSet::from([(needs, 0)]), BTreeSet::new());
    for cell in clues.iter().flat_map(|&clue| unsettled(clue)).filter(|&cell| done.insert(cell)) {
        let touched: Vec<_> =
            (0..clues.len()).filter(|&at| clues[at].distance(cell) < 2.0).collect();
        for (mut needs, total) in states.clone() {
            touched.iter().for_each(|&at| needs[at] -= 1);
            states.insert((needs, total + i32::from(counted(cell))));
        }
        touched.iter().for_each(|&at| room[at] -= 1);
        states.retain(|(needs, _)| touched.iter().all(|&at| (0..=room[at]).contains(&needs[at])));
    }
    states.retain(|(needs, _)| needs.iter().all(|&need| need == 0));
    (done.len(), states.into_iter().map(|(_, total)| total).collect())
}

fn fits(position: &Position, clues: &[Cell], count: bool, settled: &Settled) -> bool {
    let (cells, totals) = totals(position, clues, settled, |_| true);
    let hidden = position.size().cells().filter(|&cell| position.number(cell).is_none()).count();
    let others = (hidden - settled.len() - cells) as i32;
    totals
        .iter()
        .any(|total| !count || (0..=others).contains(&(mines_left(position, settled) - total)))
}

/// Whether the figures in the sentence are true.
fn figures_are_right(position: &Position, step: &ProofStep, settled: &Settled) -> bool {
    let group = |letter| step.groups.iter().find(|group| group.letter == letter).unwrap();
    let lack = |letters: &[char]| -> i32 {
        letters.iter().map(|&letter| need(position, group(letter).numbers[0], settled).max(0)).sum()
    };
    match &step.argument {
        Argument::Compare { givers, takers, need, allowed, .. } => {
            (lack(givers), lack(takers)) == ((*need).into(), (*allowed).into())
        }
        Argument::Sum { left, terms, at_most } => {
            let clues: Vec<Cell> = step.clues().collect();
            let is_true = terms.iter().all(|term| {
                let cells = &group(term.letter).cells;
                let (_, totals) = totals(position, &clues, settled, |cell| cells.contains(&cell));
                totals.iter().all(|&total| match total - term.mines as i32 {
                    0 => true,
                    over => !term.exact && (over < 0) == *at_most,
                })
            });
            let adds_up = *at_most
                || step.kind == StepKind::Contradiction
                || terms.iter().map(|term| term.mines).sum::<u32>() == *left;
            is_true && adds_up && mines_left(position, settled).max(0) == *left as i32
        }
        Argument::None | Argument::AllAtOnce { .. } => true,
    }
}

/// Whether each cell has one letter, and the sentence names each group but a supposed cell.
fn is_drawable(step: &ProofStep) -> bool {
    let words = proof_step(step).worded(ENGLISH);
    let mut cells = step.groups.iter().flat_map(|group| group.numbers.iter().chain(&group.cells));
    let mut seen = BTreeSet::new();
    let mut named = step.groups.iter().skip(step.supposed.into());
    let colours: BTreeSet<u8> = step.groups.iter().map(|group| group.colour).collect();
    cells.all(|cell| seen.insert(cell))
        && named.all(|group| words.contains(&format!("[{}]", group.letter)))
        && step.groups.iter().any(|group| group.letter == step.letter && group.cells == step.cells)
        && colours.last().is_some_and(|&colour| colour < 5)
        && (colours.len() == step.groups.len() || step.uses_count())
        && (words.contains("would") || !step.supposed || step.kind == StepKind::Suppose)
        && words.ends_with('.')
        && !words.contains('{')
        && (words.len() <= 130 || step.uses_count())
}
