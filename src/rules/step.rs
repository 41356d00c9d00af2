//! Moves, and the one-step decisions that follow from them.

use std::cmp::Ordering;

use super::{Cell, Cover, Rules, Tile, Tiles};

/// What every front end turns its input into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Open(Cell),
    /// Steps through flag, question mark (where enabled) and blank.
    Mark(Cell),
    /// Opens the cells around a number that has all its flags.
    Chord(Cell),
}

impl Move {
    pub fn cell(self) -> Cell {
        let (Self::Open(cell) | Self::Mark(cell) | Self::Chord(cell)) = self;
        cell
    }
}

/// The cells that a move opens directly: the first wave of its cascade.
pub fn targets(tiles: &impl Tiles, played: Move) -> Vec<Cell> {
    match played {
        Move::Open(cell) if tiles.tile(cell).may_open() => vec![cell],
        Move::Chord(cell) if is_satisfied(tiles, cell) => closed_around(tiles, cell).collect(),
        _ => Vec::new(),
    }
}

/// Whether a cascade goes on from a tile that opened `depth` waves after the move's own targets.
pub fn spreads(tile: Tile, depth: u32, rules: &Rules) -> bool {
    tile.is_zero() || (rules.open_neighbours && depth == 0 && !tile.mine)
}

/// Whether a cascade that reaches a tile opens it.
pub fn gives_way(tile: Tile) -> bool {
    tile.may_open() && !tile.mine
}

/// The cover that marking gives a tile, or `None` where it cannot be marked.
pub fn next_mark(tile: Tile, rules: &Rules) -> Option<Cover> {
    match tile.cover {
        Cover::Hidden => Some(Cover::Flag),
        Cover::Flag if rules.question_marks => Some(Cover::Question),
        Cover::Flag | Cover::Question => Some(Cover::Hidden),
        Cover::Open => None,
    }
}

/// The cells that a click on a number flags, by the rule that does so when all must be mines.
pub fn routine_flags(tiles: &impl Tiles, played: Move, rules: &Rules) -> Vec<Cell> {
    let (Move::Open(cell) | Move::Chord(cell)) = played else { return Vec::new() };
    let tile = tiles.tile(cell);
    let hidden = tiles.size().neighbours(cell).filter(|&other| !tiles.tile(other).is_open());
    if rules.click_flags && tile.is_open() && hidden.count() == usize::from(tile.adjacent) {
        closed_around(tiles, cell).collect()
    } else {
        Vec::new()
    }
}

/// How the flags around an open number compare with it.
pub fn flag_balance(tiles: &impl Tiles, cell: Cell) -> Option<Ordering> {
    let tile = tiles.tile(cell);
    let flags =
        tiles.size().neighbours(cell).filter(|&other| tiles.tile(other).cover == Cover::Flag);
    tile.is_open().then(|| flags.count().cmp(&tile.adjacent.into()))
}

/// The mines that get a flag when the game is won.
pub fn unflagged_mines(tiles: &impl Tiles) -> Vec<Cell> {
    let unflagged = |tile: Tile| tile.mine && tile.may_open();
    tiles.size().cells().filter(|&cell| unflagged(tiles.tile(cell))).collect()
}

fn is_satisfied(tiles: &impl Tiles, cell: Cell) -> bool {
    flag_balance(tiles, cell) == Some(Ordering::Equal)
}

fn closed_around(tiles: &impl Tiles, cell: Cell) -> impl Iterator<Item = Cell> {
    tiles.size().neighbours(cell).filter(|&other| tiles.tile(other).may_open())
}
