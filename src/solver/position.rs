//! What the player knows. It holds no hidden mine, and no flag, since flags can be wrong.

use crate::rules::{Cell, Size, Tiles};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    size: Size,
    /// A position that someone has drawn may not say.
    mines: Option<u32>,
    /// Row by row; `None` for a cell that is not open.
    numbers: Vec<Option<u8>>,
}

impl Position {
    pub fn hidden(size: Size, mines: u32) -> Self {
        Self { size, mines: Some(mines), numbers: vec![None; size.area()] }
    }

    /// A mine that was hit counts as hidden.
    pub fn of(tiles: &impl Tiles, mines: u32) -> Self {
        let size = tiles.size();
        let number = |cell| Some(tiles.tile(cell)).filter(|tile| tile.is_open() && !tile.mine);
        Self {
            size,
            mines: Some(mines),
            numbers: size.cells().map(|cell| Some(number(cell)?.adjacent)).collect(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mines(&self) -> Option<u32> {
        self.mines
    }

    /// With `None`, only what holds for any count of mines is proved.
    pub fn set_mines(&mut self, mines: Option<u32>) {
        self.mines = mines;
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[self.size.index(cell)]
    }

    pub fn row(&self, row: u8) -> &[Option<u8>] {
        &self.numbers[self.size.index(Cell::new(row, 0))..][..self.size.width.into()]
    }

    pub fn set(&mut self, cell: Cell, number: Option<u8>) {
        self.numbers[self.size.index(cell)] = number;
    }
}
