//! What one number shows with no reasoning, which is most of what a fast player goes by.

use crate::rules::{Cell, Tiles};

/// Whether a covered cell is beside a number that has no other way to get its mines.
pub fn is_evident_mine(tiles: &impl Tiles, cell: Cell) -> bool {
    let covered = |number| tiles.size().neighbours(number).filter(|&it| !tiles.tile(it).is_open());
    numbers_beside(tiles, cell).any(|(number, mines)| covered(number).count() == mines)
}

/// Whether a covered cell is beside a number whose mines are all among its other neighbours.
pub fn is_evidently_safe(
    tiles: &impl Tiles,
    cell: Cell,
    is_known_mine: impl Fn(Cell) -> bool,
) -> bool {
    let is_mine = |&other: &Cell| {
        other != cell
            && !tiles.tile(other).is_open()
            && (is_known_mine(other) || is_evident_mine(tiles, other))
    };
    let known = |number| tiles.size().neighbours(number).filter(is_mine).count();
    numbers_beside(tiles, cell).any(|(number, mines)| known(number) == mines)
}

fn numbers_beside(tiles: &impl Tiles, cell: Cell) -> impl Iterator<Item = (Cell, usize)> {
    let around = tiles.size().neighbours(cell).map(|other| (other, tiles.tile(other)));
    let open = around.filter(|(_, tile)| tile.is_open() && !tile.mine);
    open.map(|(other, tile)| (other, tile.adjacent.into()))
}
