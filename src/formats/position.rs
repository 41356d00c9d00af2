//! A position as a person gives it, and as text in the `.mine` form.

mod code;

use std::fmt;

pub(super) use code::read_link;

use crate::rules::{Cell, Look, MAX_SIDE, Size, SpecError, Tiles};
use crate::solver::Position;

/// Open numbers, flags and perhaps the mine count. No layout need fit it.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    size: Size,
    /// All of them, flagged or not.
    pub mines: Option<u32>,
    /// Row by row.
    cells: Vec<Look>,
}

impl Diagram {
    pub fn hidden(size: Size, mines: Option<u32>) -> Self {
        Self { size, mines, cells: vec![Look::Hidden; size.area()] }
    }

    /// What the analysis board starts with.
    pub fn blank() -> Self {
        Self::hidden(Size { width: 9, height: 9 }, None)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `Hidden`, `Flag` or a `Number`.
    pub fn look(&self, cell: Cell) -> Look {
        self.cells[self.size.index(cell)]
    }

    /// What only a loss shows is left out: a mine is hidden, and a wrong flag is a flag.
    pub fn set(&mut self, cell: Cell, look: Look) {
        self.cells[self.size.index(cell)] = match look {
            Look::Number(_) => look,
            Look::Flag | Look::WrongFlag => Look::Flag,
            Look::Hidden | Look::Question | Look::Mine | Look::HitMine => Look::Hidden,
        };
    }

    pub fn flags(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.look(cell) == Look::Flag).collect()
    }

    /// What the player sees of a game.
    pub fn of(tiles: &impl Tiles, mines: u32) -> Self {
        let mut diagram = Self::hidden(tiles.size(), Some(mines));
        tiles.size().cells().for_each(|cell| diagram.set(cell, tiles.tile(cell).look(None)));
        diagram
    }

    /// Keeps the top-left corner.
    pub fn resized(&self, size: Size) -> Self {
        let look = |cell| if self.size.contains(cell) { self.look(cell) } else { Look::Hidden };
        Self { size, mines: self.mines, cells: size.cells().map(look).collect() }
    }

    /// For the solver, to which a flag is a hidden cell, since it can be wrong.
    pub fn position(&self) -> Position {
        let mut position = Position::hidden(self.size, 0);
        position.set_mines(self.mines);
        for cell in self.size.cells() {
            if let Look::Number(number) = self.look(cell) {
                position.set(cell, Some(number));
            }
        }
        position
    }
}

/// A line `WIDTHxHEIGHTxMINES`, with `?` for an unknown count, then a row per line.
impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mines = self.mines.map_or("?".into(), |mines| mines.to_string());
        writeln!(f, "{}x{}x{mines}", self.size.width, self.size.height)?;
        let symbol = |look: &Look| match look {
            Look::Number(number) => char::from(b'0' + number),
            Look::Flag => 'F',
            _ => 'H',
        };
        let mut rows = self.cells.chunks(self.size.width.into());
        rows.try_for_each(|row| writeln!(f, "{}", String::from_iter(row.iter().map(symbol))))
    }
}

/// Unlike a board, a position may be a single cell.
pub(super) fn size_of_sides(width: u32, height: u32) -> Result<Size, SpecError> {
    let side = |length: u32| (1..=MAX_SIDE).contains(&length).then_some(length as u8);
    Ok(Size {
        width: side(width).ok_or(SpecError::Width(width))?,
        height: side(height).ok_or(SpecError::Height(height))?,
    })
}
