//! One cell's state, the view of all of them, and how a cell looks to the player.

use super::{Cell, Outcome, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cover {
    #[default]
    Hidden,
    Flag,
    Question,
    Open,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub mine: bool,
    pub adjacent: u8,
    pub cover: Cover,
}

/// Read access to a board, however it is stored.
pub trait Tiles {
    fn size(&self) -> Size;
    fn tile(&self, cell: Cell) -> Tile;

    /// The share of the safe cells that are open, on a board with this many mines.
    fn cleared(&self, mines: u32) -> f64 {
        let is_cleared = |&cell: &Cell| self.tile(cell).is_open() && !self.tile(cell).mine;
        self.size().cells().filter(is_cleared).count() as f64
            / (self.size().area() as f64 - f64::from(mines))
    }

    fn flags(&self) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.tile(cell).cover == Cover::Flag).collect()
    }
}

/// What the player sees in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Hidden,
    Number(u8),
    Flag,
    Question,
    Mine,
    HitMine,
    WrongFlag,
}

impl Tile {
    pub fn is_open(self) -> bool {
        self.cover == Cover::Open
    }

    /// Flags guard a cell from every input and from cascades; question marks do not.
    pub fn may_open(self) -> bool {
        matches!(self.cover, Cover::Hidden | Cover::Question)
    }

    pub fn is_zero(self) -> bool {
        !self.mine && self.adjacent == 0
    }

    pub fn look(self, outcome: Option<Outcome>) -> Look {
        let lost = outcome == Some(Outcome::Lost);
        match self.cover {
            Cover::Open if self.mine => Look::HitMine,
            Cover::Open => Look::Number(self.adjacent),
            Cover::Flag if lost && !self.mine => Look::WrongFlag,
            Cover::Flag => Look::Flag,
            _ if lost && self.mine => Look::Mine,
            Cover::Question => Look::Question,
            Cover::Hidden => Look::Hidden,
        }
    }
}
