//! Where the mines are.

use std::fmt;

use super::{Cell, Size, Spec, SpecError};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    spec: Spec,
    mined: Vec<bool>,
}

impl Layout {
    /// `mined` runs row by row and holds whole rows.
    pub fn new(width: u32, height: u32, mined: Vec<bool>) -> Result<Self, SpecError> {
        let layout = Self::of_replay(width, height, mined)?;
        Spec::new(width, height, layout.spec.mines()).map(|_| layout)
    }

    /// As [`Self::new`], but a replay may have no mines.
    pub fn of_replay(width: u32, height: u32, mined: Vec<bool>) -> Result<Self, SpecError> {
        let mines = mined.iter().filter(|&&mine| mine).count() as u32;
        let spec = Spec::of_replay(width, height, mines)?;
        assert_eq!(mined.len(), spec.size().area());
        Ok(Self { spec, mined })
    }

    /// `mines` are distinct and as many as `spec` says.
    pub fn with_mines(spec: Spec, mines: &[Cell]) -> Self {
        debug_assert_eq!(mines.len(), spec.mines() as usize);
        let mut mined = vec![false; spec.size().area()];
        for &cell in mines {
            mined[spec.size().index(cell)] = true;
        }
        Self { spec, mined }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.mined[self.size().index(cell)]
    }

    pub fn adjacent(&self, cell: Cell) -> u8 {
        self.size().neighbours(cell).filter(|&other| self.is_mine(other)).count() as u8
    }
}

/// A row per line, `*` for a mine and `.` for a safe cell.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.mined.chunks(self.size().width.into()) {
            let line: String = row.iter().map(|&mine| if mine { '*' } else { '.' }).collect();
            writeln!(f, "{line}")?;
        }
        Ok(())
    }
}
