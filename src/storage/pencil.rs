//! A player's own marks on cells. They are no moves, so they are kept beside a game and not in it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Store;
use super::files::game_key;
use crate::rules::Cell;

pub const PENCIL: &str = "pencil";
/// Stands for a game's id where the marks are on the analysis board.
pub const DRAWING_ID: u64 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PencilMark {
    IfMine,
    IfSafe,
    /// Among the theme's colours for groups.
    Tint(u8),
}

/// By row and column. A cell has at most one supposition and one tint.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pencil(BTreeSet<(u8, u8, PencilMark)>);

impl Pencil {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, PencilMark)> {
        self.0.iter().map(|&(row, col, mark)| (Cell { row, col }, mark))
    }

    /// From no mark to "if a mine", to "if safe", and back to none.
    pub fn suppose(&mut self, Cell { row, col }: Cell) {
        if self.0.remove(&(row, col, PencilMark::IfMine)) {
            self.0.insert((row, col, PencilMark::IfSafe));
        } else if !self.0.remove(&(row, col, PencilMark::IfSafe)) {
            self.0.insert((row, col, PencilMark::IfMine));
        }
    }

    /// Tinting a cell in the colour that it has takes the tint off.
    pub fn tint(&mut self, Cell { row, col }: Cell, colour: u8) {
        let tinted = |colour| (row, col, PencilMark::Tint(colour));
        let old = self.0.range(tinted(0)..=tinted(u8::MAX)).next().copied();
        old.iter().for_each(|old| _ = self.0.remove(old));
        self.0.extend(Some(tinted(colour)).filter(|&new| Some(new) != old));
    }
}

impl Store {
    /// Those of the saved game with this id.
    pub fn pencil(&mut self, id: u64) -> Pencil {
        self.files.get(&game_key(PENCIL, id)).unwrap_or_default()
    }

    pub fn save_pencil(&mut self, id: u64, pencil: &Pencil) {
        if pencil.is_empty() {
            self.files.remove::<Pencil>(&game_key(PENCIL, id));
        } else if self.pencil(id) != *pencil {
            self.files.put(&game_key(PENCIL, id), pencil);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::PencilMark::*;
    use super::*;

    #[test]
    fn a_cell_has_one_supposition_and_one_tint() {
        let (mut pencil, cell) = (Pencil::default(), Cell::new(1, 2));
        let mut after = |change: fn(&mut Pencil, Cell)| {
            change(&mut pencil, cell);
            Vec::from_iter(pencil.marks().map(|(_, mark)| mark))
        };
        assert_eq!(after(Pencil::suppose), [IfMine]);
        assert_eq!(after(|it, cell| it.tint(cell, 2)), [IfMine, Tint(2)]);
        assert_eq!(after(Pencil::suppose), [IfSafe, Tint(2)]);
        assert_eq!(after(|it, cell| it.tint(cell, 0)), [IfSafe, Tint(0)]);
        assert_eq!(after(Pencil::suppose), [Tint(0)]);
        assert_eq!(after(|it, cell| it.tint(cell, 0)), []);
    }
}
