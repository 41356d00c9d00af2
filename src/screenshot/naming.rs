//! Names each group of marks: the likeliest names that some layout fits. A group is in doubt if
//! another name is likely enough and fits too.

use std::collections::HashSet;

use super::groups::{Lookalikes, RULED_OUT};
use super::network::Symbol;
use super::reading::Side;
use super::sight::Sight;
use super::surface::surfaces;
use crate::formats::Diagram;
use crate::rules::{Cell, Look, Size};
use crate::solver::{Position, analyse};

/// After this many calls of the solver, whatever is left to check is in doubt.
const MOST_CHECKS: u32 = 150;
/// How many of the likeliest other names are tried, alone and in pairs, when no layout fits.
const MOST_MENDS: usize = 12;
const MOST_STRAYS: usize = 3;
/// More than a misread mine or two would explain.
const LEAST_ENCLOSED: usize = 4;

pub struct Named {
    pub diagram: Diagram,
    pub doubts: Vec<Vec<Cell>>,
    /// Whether some layout fits. If none does, every cell is in doubt.
    pub fits: bool,
}

struct Naming<'a> {
    size: Size,
    groups: &'a [Lookalikes],
    open_sides: &'a [Side],
    blank: Vec<Cell>,
    checks: u32,
}

/// The board may go on beyond `open_sides`.
pub async fn name(
    size: Size,
    sights: &[Sight],
    groups: &[Lookalikes],
    open_sides: &[Side],
) -> Named {
    let mut naming = Naming { size, groups, open_sides, blank: Vec::new(), checks: 0 };
    let mut names = Vec::from_iter(groups.iter().map(|group| group.mark));
    let patterned = Vec::from_iter((0..groups.len()).filter(|&it| naming.is_a_pattern(it)));
    patterned.iter().for_each(|&index| names[index] = Symbol::None);
    let mut doubts = naming.find_blanks(sights, &names);
    if !naming.fits(&names).await
        && let Some(mended) = naming.mend(&names).await
    {
        names = mended;
        doubts = naming.find_blanks(sights, &names);
    }
    let (diagram, fits) = (naming.diagram(&names), naming.fits(&names).await);
    // Many stray marks mean that something lies over the board, and may look like cells elsewhere.
    let is_trusted =
        fits && names.iter().filter(|&&name| name == Symbol::Stray).count() <= MOST_STRAYS;
    for (index, group) in groups.iter().enumerate() {
        if !is_trusted || patterned.contains(&index) || naming.has_rival(&names, index).await {
            doubts.push(group.cells.clone());
        }
    }
    if !is_trusted {
        let mut rest = vec![true; size.area()];
        doubts.iter().flatten().for_each(|&cell| rest[size.index(cell)] = false);
        let rest = size.cells().filter(|&cell| rest[size.index(cell)]);
        let (hidden, blank) = rest.partition(|&cell| diagram.look(cell) == Look::Hidden);
        doubts.extend([hidden, blank].into_iter().filter(|cells: &Vec<_>| !cells.is_empty()));
    }
    Named { diagram, doubts, fits }
}

impl Naming<'_> {
    fn marks(&self, names: &[Symbol]) -> Vec<Symbol> {
        let mut marks = vec![Symbol::None; self.size.area()];
        for (group, &name) in self.groups.iter().zip(names) {
            group.cells.iter().for_each(|&cell| marks[self.size.index(cell)] = name);
        }
        marks
    }

    /// A drawing on every hidden cell can pass for a digit. But a number needs a mine beside it,
    /// and so never has only its own kind all round.
    fn is_a_pattern(&self, index: usize) -> bool {
        let Lookalikes { mark, cells, .. } = &self.groups[index];
        let own = HashSet::<&Cell>::from_iter(cells);
        let is_enclosed = |cell: &&Cell| self.size.neighbours(**cell).all(|it| own.contains(&it));
        mark.is_digit() && cells.iter().filter(is_enclosed).count() >= LEAST_ENCLOSED
    }

    /// Returns the cells that may be blank or hidden.
    fn find_blanks(&mut self, sights: &[Sight], names: &[Symbol]) -> Vec<Vec<Cell>> {
        let mut marks = self.marks(names);
        // A number's mines may lie beyond an open side, so it needs none of the cells here.
        for cell in self.size.cells().filter(|&cell| self.is_on_open_side(cell)) {
            if let Symbol::Digit(digit) = &mut marks[self.size.index(cell)] {
                *digit = 0;
            }
        }
        let found = surfaces(self.size, sights, &marks);
        self.blank = found.blank;
        found.doubts
    }

    fn is_on_open_side(&self, cell: Cell) -> bool {
        self.open_sides.iter().any(|side| side.holds(self.size, cell))
    }

    fn diagram(&self, names: &[Symbol]) -> Diagram {
        let mut diagram = Diagram::hidden(self.size, None);
        self.blank.iter().for_each(|&cell| diagram.set(cell, Look::Number(0)));
        for (cell, mark) in self.size.cells().zip(self.marks(names)) {
            match mark {
                Symbol::None => {}
                Symbol::Digit(digit) => diagram.set(cell, Look::Number(digit)),
                Symbol::Flag => diagram.set(cell, Look::Flag),
                Symbol::Mine | Symbol::Stray => diagram.set(cell, Look::Hidden),
            }
        }
        diagram
    }

    async fn fits(&mut self, names: &[Symbol]) -> bool {
        let mut position = self.diagram(names).position();
        for cell in self.size.cells().filter(|&cell| self.is_on_open_side(cell)) {
            position.set(cell, position.number(cell).filter(|&number| number == 0));
        }
        if !has_room_for_its_numbers(&position) {
            return false;
        }
        self.checks += 1;
        analyse(&position).await.is_ok()
    }

    /// The other names that a group may have, each with how much more it costs.
    fn rivals(&self, index: usize, name: Symbol) -> impl Iterator<Item = (Symbol, f32)> + use<> {
        let Lookalikes { costs, cells, .. } = &self.groups[index];
        // Each number that fits might not have, which speaks for its being a number.
        let credit = (0.7 * cells.len() as f32).min(RULED_OUT);
        let is_digit = Symbol::is_digit;
        let cost = |mark: Symbol| costs[mark.index()] - if is_digit(mark) { credit } else { 0.0 };
        let extra = Symbol::all().map(|mark| (mark, cost(mark) - cost(name)));
        extra.into_iter().filter(move |&(mark, extra)| {
            // No proof hangs on which of two covered cells it is.
            let limit = if is_digit(mark) || is_digit(name) { RULED_OUT } else { 1.5 };
            let reads_the_same = matches!(
                (mark, name),
                (Symbol::None, Symbol::Mine) | (Symbol::Mine | Symbol::Stray, Symbol::None)
            );
            mark != name
                && !reads_the_same
                && extra < if mark == Symbol::Stray { 1.5 } else { limit }
        })
    }

    async fn has_rival(&mut self, names: &[Symbol], index: usize) -> bool {
        let mut beside = self.groups[index].cells.iter().flat_map(|&it| self.size.neighbours(it));
        let diagram = self.diagram(names);
        let touches_blank = beside.any(|cell| diagram.look(cell) == Look::Number(0));
        let mut changed = names.to_vec();
        for (rival, _) in self.rivals(index, names[index]) {
            changed[index] = rival;
            let is_barred = touches_blank && matches!(rival, Symbol::Flag | Symbol::Mine);
            if !is_barred && (self.checks > MOST_CHECKS || self.fits(&changed).await) {
                return true;
            }
        }
        names[index] == Symbol::Stray
    }

    /// The cheapest change of one or two names after which a layout fits.
    async fn mend(&mut self, names: &[Symbol]) -> Option<Vec<Symbol>> {
        let of_group =
            |index| self.rivals(index, names[index]).map(move |(to, cost)| (index, to, cost));
        let mut changes = Vec::from_iter((0..names.len()).flat_map(of_group));
        changes.retain(|&(index, to, _)| self.groups[index].costs[to.index()] < RULED_OUT);
        changes.sort_by(|a, b| a.2.total_cmp(&b.2));
        changes.truncate(MOST_MENDS);
        let singles = (0..changes.len()).map(|one| [one, one]);
        let pairs = (0..changes.len()).flat_map(|one| (0..one).map(move |other| [one, other]));
        for pair in singles.chain(pairs) {
            let mut mended = names.to_vec();
            pair.iter().for_each(|&at| mended[changes[at].0] = changes[at].1);
            if self.fits(&mended).await {
                return Some(mended);
            }
        }
        None
    }
}

/// Most wrong names fail this, which spares the solver.
fn has_room_for_its_numbers(position: &Position) -> bool {
    let size = position.size();
    let room = |cell| size.neighbours(cell).filter(|&it| position.number(it).is_none()).count();
    size.cells().all(|cell| position.number(cell).is_none_or(|it| usize::from(it) <= room(cell)))
}
