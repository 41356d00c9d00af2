//! The numbers that touch hidden cells, indexed both ways.

use tinyvec::ArrayVec;

use crate::rules::{Cell, Size};
use crate::solver::Position;
use crate::solver::cell_set::CellSet;
use crate::solver::meter::Meter;

/// A place in [`Frontier::clues`].
pub type ClueId = usize;

/// A cell, and whether it is a mine.
pub type Fact = (Cell, bool);

pub struct FrontierClue {
    pub cell: Cell,
    pub number: u8,
    /// The number, less the mines around it that are taken as known.
    pub need: u8,
    pub hidden: ArrayVec<[Cell; 8]>,
}

impl FrontierClue {
    pub fn touches(&self, cell: Cell) -> bool {
        self.cell.row.abs_diff(cell.row) <= 1 && self.cell.col.abs_diff(cell.col) <= 1
    }
}

/// The mines that are taken as known are left out of all of it.
pub struct Frontier {
    pub size: Size,
    pub mines: Option<u32>,
    /// The hidden cells, row by row.
    pub unknown: Vec<Cell>,
    /// Row by row.
    pub clues: Vec<FrontierClue>,
    /// By cell. Freeing a `Vec` for each cell of the largest board would stall a frame.
    touching: Vec<ArrayVec<[u16; 8]>>,
}

impl Frontier {
    pub async fn of(position: &Position, known_mines: &[Cell], meter: &mut Meter) -> Self {
        let size = position.size();
        let mines = position.mines().map(|all| all.saturating_sub(known_mines.len() as u32));
        let known_mines = CellSet::from_iter(known_mines.iter().copied());
        let mut touching = vec![ArrayVec::new(); size.area()];
        let (mut clues, mut unknown) = (Vec::new(), Vec::new());
        for cell in size.cells() {
            meter.spend(1).await;
            let Some(number) = position.number(cell) else {
                unknown.extend(Some(cell).filter(|&cell| !known_mines.contains(cell)));
                continue;
            };
            let (mut hidden, mut need) = (ArrayVec::new(), number);
            for other in size.neighbours(cell).filter(|&other| position.number(other).is_none()) {
                if known_mines.contains(other) {
                    need = need.saturating_sub(1);
                } else {
                    hidden.push(other);
                    touching[size.index(other)].push(clues.len() as u16);
                }
            }
            if !hidden.is_empty() {
                clues.push(FrontierClue { cell, number, need, hidden });
            }
        }
        Self { size, mines, unknown, clues, touching }
    }

    /// A position with the same hidden cells, and the mine count only if `count`. Its numbers are 0.
    pub fn blank_position(&self, count: bool) -> Position {
        let mut position = Position::hidden(self.size, 0);
        position.set_mines(self.mines.filter(|_| count));
        self.size.cells().for_each(|cell| position.set(cell, Some(0)));
        self.unknown.iter().for_each(|&cell| position.set(cell, None));
        position
    }

    /// The clues that touch any of these cells, each once.
    pub fn clues_around(&self, cells: impl Iterator<Item = Cell>) -> Vec<ClueId> {
        let mut clues: Vec<_> = cells.flat_map(|cell| self.touching(cell)).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    pub fn is_touched(&self, hidden: Cell) -> bool {
        self.touching(hidden).next().is_some()
    }

    pub fn touching(&self, hidden: Cell) -> impl Iterator<Item = ClueId> {
        self.touching[self.size.index(hidden)].iter().map(|&id| id.into())
    }

    pub fn clue_at(&self, cell: Cell) -> Option<ClueId> {
        self.clues.binary_search_by_key(&cell, |clue| clue.cell).ok()
    }

    pub fn cells_of(&self, clues: &[ClueId]) -> Vec<Cell> {
        clues.iter().map(|&id| self.clues[id].cell).collect()
    }
}
