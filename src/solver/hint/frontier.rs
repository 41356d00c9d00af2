//! The numbers that touch hidden cells, indexed both ways.

use crate::rules::{Cell, Size};
use crate::solver::Position;
use crate::solver::meter::Meter;

/// A place in [`Frontier::clues`].
pub type ClueId = usize;

pub struct Clue {
    pub cell: Cell,
    pub number: u8,
    hidden: Few<Cell>,
}

impl Clue {
    pub fn hidden(&self) -> &[Cell] {
        self.hidden.as_slice()
    }
}

pub struct Frontier {
    pub size: Size,
    pub mines: u32,
    pub hidden_cells: u32,
    /// Row by row.
    pub clues: Vec<Clue>,
    touching: Vec<Few<u16>>,
}

impl Frontier {
    pub async fn of(position: &Position, meter: &mut Meter) -> Self {
        let size = position.size();
        let mut touching = vec![Few::default(); size.area()];
        let (mut clues, mut hidden_cells) = (Vec::new(), 0);
        for cell in size.cells() {
            meter.spend(1).await;
            let Some(number) = position.number(cell) else {
                hidden_cells += 1;
                continue;
            };
            let mut hidden = Few::default();
            for other in size.neighbours(cell).filter(|&other| position.number(other).is_none()) {
                hidden.push(other);
                touching[size.index(other)].push(clues.len() as u16);
            }
            if hidden.len > 0 {
                clues.push(Clue { cell, number, hidden });
            }
        }
        Self { size, mines: position.mines(), hidden_cells, clues, touching }
    }

    pub fn touching(&self, hidden: Cell) -> impl Iterator<Item = ClueId> {
        self.touching[self.size.index(hidden)].as_slice().iter().map(|&id| id.into())
    }

    pub fn clue_at(&self, cell: Cell) -> Option<ClueId> {
        self.clues.binary_search_by_key(&cell, |clue| clue.cell).ok()
    }

    pub fn cells_of(&self, clues: &[ClueId]) -> Vec<Cell> {
        clues.iter().map(|&id| self.clues[id].cell).collect()
    }
}

/// A list of neighbours. Freeing a `Vec` for each cell of the largest board would stall a frame.
#[derive(Clone, Copy, Default)]
struct Few<T> {
    items: [T; 8],
    len: u8,
}

impl<T> Few<T> {
    fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }

    fn as_slice(&self) -> &[T] {
        &self.items[..self.len.into()]
    }
}
