//! A layout with some cells open and some mines flagged: the board of a lesson or a puzzle.

use std::fmt;

use serde::Deserialize;

use crate::rules::{Cell, Cover, Deal, Game, Layout, Move, Patch, Rules, Size, Tile, Tiles};
use crate::session::Session;
use crate::solver::Viewpoint;

/// The ways to turn and mirror a board. Way 0 leaves it as it is.
pub const ORIENTATIONS: u32 = 8;

/// No mine is open, and no flag is wrong.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Scene {
    layout: Layout,
    tiles: Vec<Tile>,
}

impl Tiles for Scene {
    fn size(&self) -> Size {
        self.layout.size()
    }

    fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.size().index(cell)]
    }
}

impl TryFrom<Vec<String>> for Scene {
    type Error = &'static str;

    /// As [`Self::read`], of rows in which an open cell may show its number.
    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        Self::read(&rows.join("/").replace(|sign: char| sign.is_ascii_digit(), "."))
            .ok_or("no board")
    }
}

impl Scene {
    /// Wrong flags and question marks are left out.
    pub fn new(layout: Layout, cover_of: impl Fn(Cell) -> Cover) -> Self {
        let tile = |cell| {
            let mine = layout.is_mine(cell);
            let cover = match (cover_of(cell), mine) {
                (Cover::Open, false) => Cover::Open,
                (Cover::Flag, true) => Cover::Flag,
                _ => Cover::Hidden,
            };
            Tile { mine, adjacent: layout.adjacent(cell), cover }
        };
        Self { tiles: layout.size().cells().map(tile).collect(), layout }
    }

    /// Reads what `Display` wrote.
    pub fn read(drawing: &str) -> Option<Self> {
        let rows: Vec<&str> = drawing.split('/').collect();
        let signs = rows.concat().into_bytes();
        let is_sound = rows.iter().all(|row| row.len() == rows[0].len())
            && signs.iter().all(|sign| b"._*F".contains(sign));
        let mined = is_sound.then(|| signs.iter().map(|sign| b"*F".contains(sign)).collect())?;
        let layout = Layout::new(rows[0].len() as u32, rows.len() as u32, mined).ok()?;
        let size = layout.size();
        Some(Self::new(layout, |cell| match signs[size.index(cell)] {
            b'.' => Cover::Open,
            b'F' => Cover::Flag,
            _ => Cover::Hidden,
        }))
    }

    pub fn mines(&self) -> u32 {
        self.layout.spec().mines()
    }

    /// The same board, as far as it has been played on these tiles.
    pub fn as_on(&self, tiles: &impl Tiles) -> Self {
        Self::new(self.layout.clone(), |cell| tiles.tile(cell).cover)
    }

    pub fn session(&self) -> Session {
        Session::exercise(self.layout.clone(), &self.opening())
    }

    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint::of(self, self.mines())
    }

    /// Opens a safe cell with no cascade, or flags a mine.
    pub fn solve(&mut self, cell: Cell) {
        let index = self.size().index(cell);
        let tile = &mut self.tiles[index];
        tile.cover = if tile.mine { Cover::Flag } else { Cover::Open };
    }

    pub fn keep_flags(&mut self, is_kept: impl Fn(Cell) -> bool) {
        for (cell, tile) in self.size().cells().zip(&mut self.tiles) {
            if tile.cover == Cover::Flag && !is_kept(cell) {
                tile.cover = Cover::Hidden;
            }
        }
    }

    /// How many of the mines around a cell have no flag.
    pub fn need(&self, cell: Cell) -> usize {
        self.hidden_around(cell).filter(|&other| self.tile(other).mine).count()
    }

    /// The neighbours that are neither open nor flagged.
    pub fn hidden_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.size().neighbours(cell).filter(|&other| self.tile(other).cover == Cover::Hidden)
    }

    /// Takes every step that needs only one number. It trusts the flags.
    pub fn settle(&mut self) {
        let size = self.size();
        let mut waiting: Vec<Cell> = size.cells().collect();
        while let Some(cell) = waiting.pop() {
            if !self.tile(cell).is_open() {
                continue;
            }
            let hidden: Vec<Cell> = self.hidden_around(cell).collect();
            let mines = hidden.iter().filter(|&&other| self.tile(other).mine).count();
            if mines == 0 || mines == hidden.len() {
                for other in hidden {
                    self.solve(other);
                    waiting.extend(size.block(other));
                }
            }
        }
    }

    /// A board of its own, with no flags. Its numbers count only the mines inside the patch.
    /// `None` if it would have no mine, or nothing else.
    pub fn cut(&self, patch: Patch) -> Option<Self> {
        let mut cut = self.rearranged(patch.size, &Vec::from_iter(patch.cells()))?;
        cut.keep_flags(|_| false);
        Some(cut)
    }

    /// The same board in one of the [`ORIENTATIONS`].
    pub fn turned(&self, way: u32) -> Self {
        let Size { width, height } = self.size();
        let [swaps, flips_rows, flips_cols] = [1, 2, 4].map(|bit| way & bit != 0);
        let size = if swaps { Size { width: height, height: width } } else { self.size() };
        let source = |Cell { row, col }| {
            let (row, col) = if swaps { (col, row) } else { (row, col) };
            let row = if flips_rows { height - 1 - row } else { row };
            Cell::new(row, if flips_cols { width - 1 - col } else { col })
        };
        self.rearranged(size, &Vec::from_iter(size.cells().map(source)))
            .expect("it has the same cells")
    }

    fn rearranged(&self, size: Size, sources: &[Cell]) -> Option<Self> {
        let mined = sources.iter().map(|&cell| self.tile(cell).mine).collect();
        let layout = Layout::new(size.width.into(), size.height.into(), mined).ok()?;
        Some(Self::new(layout, |cell| self.tile(sources[size.index(cell)]).cover))
    }

    /// The moves that set it up under the classic rules.
    pub fn opening(&self) -> Vec<Move> {
        let size = self.size();
        let is_open_zero = |cell| self.tile(cell).is_open() && self.tile(cell).is_zero();
        // A hidden cell beside an open 0 would open with it, so it gets a flag until the 0 is open.
        let guards: Vec<Move> = (size.cells())
            .filter(|&cell| !self.tile(cell).is_open() && size.neighbours(cell).any(is_open_zero))
            .map(Move::Mark)
            .collect();
        let mut game = Game::new(Deal::Fixed(self.layout.clone()), Rules::default());
        let mut moves = guards.clone();
        guards.iter().for_each(|&guard| game.play(guard));
        for cell in size.cells().filter(|&cell| self.tile(cell).is_open()) {
            if !game.tile(cell).is_open() {
                game.play(Move::Open(cell));
                moves.push(Move::Open(cell));
            }
        }
        moves.extend(guards.into_iter().chain(self.flags().into_iter().map(Move::Mark)));
        moves
    }
}

/// Rows between slashes: `.` is open, `_` hidden and safe, `*` a hidden mine and `F` a flagged one.
impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |tile: &Tile| match tile.cover {
            Cover::Open => '.',
            Cover::Flag => 'F',
            _ if tile.mine => '*',
            _ => '_',
        };
        let rows = self.tiles.chunks(self.size().width.into());
        let rows: Vec<String> = rows.map(|row| row.iter().map(sign).collect()).collect();
        f.write_str(&rows.join("/"))
    }
}
