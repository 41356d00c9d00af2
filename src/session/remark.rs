//! Words about the board, with what is drawn on it while they show.

use crate::art::{Mark, Sketch};
use crate::messages::{self, Phrase};
use crate::rules::{Cell, Look, Patch, Size};
use crate::solver::{Deduction, Examples, Position};

/// A theme has this many colours for groups. A further group has only its letter.
pub const GROUP_COLOURS: u8 = 4;
/// An example layout shows differences this far to each side of the cell asked about, and a margin.
const EXAMPLE_REACH: Size = Size { width: 3, height: 1 };

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    /// It names a group by its letter in brackets, as in `[A]`.
    pub words: Phrase,
    /// The same for someone who cannot see the letters on the board.
    pub spoken: Phrase,
    pub marks: Vec<(Cell, Mark)>,
    /// The mines that it takes as known, all over the board. They are drawn under the marks, and
    /// need not be in view.
    pub known_mines: Vec<Cell>,
    pub letters: Vec<Letter>,
    /// The name of the lesson that teaches what it uses.
    pub lesson: Option<&'static str>,
    /// Two layouts that fit all that is known, or none.
    pub examples: Vec<Sketch>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Letter {
    pub cell: Cell,
    pub letter: char,
    /// Among the theme's colours for groups.
    pub colour: Option<u8>,
}

impl Remark {
    pub fn plain(words: Phrase) -> Self {
        Self::marking(words, [], Mark::Clue)
    }

    pub fn marking(words: Phrase, cells: impl IntoIterator<Item = Cell>, mark: Mark) -> Self {
        let marks = cells.into_iter().map(|cell| (cell, mark)).collect();
        Self {
            spoken: words.clone(),
            words,
            marks,
            known_mines: Vec::new(),
            letters: Vec::new(),
            lesson: None,
            examples: Vec::new(),
        }
    }

    pub fn with_clues(words: Phrase, proof: &Deduction) -> Self {
        let known_mines = proof.known_mines.clone();
        Self { known_mines, ..Self::marking(words, proof.clues.iter().copied(), Mark::Clue) }
    }

    pub fn with_conclusion(words: Phrase, proof: &Deduction) -> Self {
        let mut remark = Self::with_clues(words, proof);
        remark.marks.extend(proof.cells.iter().map(|&cell| (cell, finding(proof.mines, false))));
        remark
    }

    /// One step of a proof, over what the steps before it found.
    pub fn of_step(proof: &Deduction, index: usize) -> Self {
        let step = &proof.steps[index];
        let [words, spoken] = messages::step_alone(step);
        let mut remark = Self { known_mines: proof.known_mines.clone(), ..Self::plain(words) };
        let earlier =
            proof.found_before(index).into_iter().filter(|found| !step.cells.contains(&found.cell));
        remark.marks.extend(earlier.map(|found| (found.cell, finding(found.mine, found.supposed))));
        for group in &step.groups {
            let colour = Some(group.colour).filter(|&colour| colour < GROUP_COLOURS);
            for &cell in group.numbers.iter().chain(&group.cells) {
                remark.letters.push(Letter { cell, letter: group.letter, colour });
                remark.marks.extend(colour.map(|colour| (cell, Mark::Group(colour))));
            }
        }
        let conclusion = finding(step.mines, step.supposed);
        let mark =
            |cell| if step.wrong_flags.contains(&cell) { Mark::WrongFlag } else { conclusion };
        remark.marks.extend(step.cells.iter().map(|&cell| (cell, mark(cell))));
        Self { spoken, lesson: step.reason.lesson(), ..remark }
    }

    /// Adds the two layouts around `asked`, as far as they differ.
    pub(super) fn with_examples(
        self,
        examples: &Examples,
        position: &Position,
        asked: Cell,
    ) -> Self {
        let near = |cell: &Cell| {
            let within = |place: u8, middle: u8, reach: u8| {
                place.clamp(middle.saturating_sub(reach), middle.saturating_add(reach))
            };
            let Size { width, height } = EXAMPLE_REACH;
            Cell::new(within(cell.row, asked.row, height), within(cell.col, asked.col, width))
        };
        let shown: Vec<Cell> = examples.differing.iter().map(near).collect();
        let Some(patch) = Patch::holding(&shown) else { return self };
        let patch = patch.grown([1; 4], position.size());
        let sketch = |mines: &Vec<Cell>| {
            let look = |cell: Cell| match position.number(cell) {
                Some(number) => Look::Number(number),
                None if mines.binary_search(&cell).is_ok() => Look::Mine,
                None => Look::Hidden,
            };
            let marks = Vec::from_iter(patch.place_of(asked).map(|cell| (cell, Mark::Named)));
            Sketch { size: patch.size, looks: patch.cells().map(look).collect(), marks }
        };
        Self { examples: [&examples.with_mine, &examples.without].map(sketch).into(), ..self }
    }
}

fn finding(mine: bool, supposed: bool) -> Mark {
    match (mine, supposed) {
        (true, false) => Mark::Mine,
        (false, false) => Mark::Safe,
        (true, true) => Mark::IfMine,
        (false, true) => Mark::IfSafe,
    }
}
