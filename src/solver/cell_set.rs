//! Sets of cells that need no board size and no hashing.

use crate::rules::Cell;

/// By row, then column.
pub struct CellSet(Vec<[bool; 256]>);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0.get(usize::from(cell.row)).is_some_and(|row| row[usize::from(cell.col)])
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<T: IntoIterator<Item = Cell>>(cells: T) -> Self {
        let mut rows = Vec::new();
        for cell in cells {
            let row = usize::from(cell.row);
            rows.resize(rows.len().max(row + 1), [false; 256]);
            rows[row][usize::from(cell.col)] = true;
        }
        Self(rows)
    }
}

/// The places of the bits that are set, from the lowest.
pub fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(place)
    })
}
