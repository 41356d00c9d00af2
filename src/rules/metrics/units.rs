//! The units of 3BV: the openings, and the safe numbers that touch none.

use tinyvec::TinyVec;

use crate::rules::{Cell, Size, Tiles};

pub struct Unit {
    pub is_opening: bool,
    /// Whether its number is open, or all the zeros of its opening.
    pub is_solved: bool,
    /// The cells that have the unit in their 3x3. An opening uncovers all of them.
    pub reach: TinyVec<[Cell; 9]>,
}

pub struct Units {
    size: Size,
    units: Vec<Unit>,
    /// For each cell, the unit that opening it solves.
    owners: Vec<Option<usize>>,
}

impl Units {
    pub fn of(tiles: &impl Tiles) -> Self {
        let size = tiles.size();
        let mut found = Self { size, units: Vec::new(), owners: vec![None; size.area()] };
        // A number can lie on the rims of several openings, so each leaves its own mark.
        let mut last_opening = vec![None; size.area()];
        for cell in size.cells() {
            if tiles.tile(cell).is_zero() && found.solved_by(cell).is_none() {
                found.add_opening(tiles, cell, &mut last_opening);
            }
        }
        for cell in size.cells() {
            if !tiles.tile(cell).mine && last_opening[size.index(cell)].is_none() {
                found.owners[size.index(cell)] = Some(found.units.len());
                let (is_solved, reach) = (tiles.tile(cell).is_open(), size.block(cell).collect());
                found.units.push(Unit { is_opening: false, is_solved, reach });
            }
        }
        found
    }

    fn add_opening(&mut self, tiles: &impl Tiles, start: Cell, marks: &mut [Option<usize>]) {
        let id = Some(self.units.len());
        let (mut zeros, mut reach, mut is_solved) = (vec![start], vec![start], true);
        marks[self.size.index(start)] = id;
        while let Some(zero) = zeros.pop() {
            self.owners[self.size.index(zero)] = id;
            is_solved &= tiles.tile(zero).is_open();
            for cell in self.size.neighbours(zero) {
                if std::mem::replace(&mut marks[self.size.index(cell)], id) != id {
                    reach.push(cell);
                    zeros.extend(tiles.tile(cell).is_zero().then_some(cell));
                }
            }
        }
        self.units.push(Unit { is_opening: true, is_solved, reach: TinyVec::Heap(reach) });
    }

    pub fn all(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter()
    }

    pub fn solved_by(&self, cell: Cell) -> Option<&Unit> {
        self.owners[self.size.index(cell)].map(|id| &self.units[id])
    }

    pub fn openings(&self) -> u32 {
        self.all().filter(|unit| unit.is_opening).count() as u32
    }

    /// The 8-connected groups of numbers that touch no opening.
    pub fn islands(&self) -> u32 {
        let is_land = |cell| self.solved_by(cell).is_some_and(|unit| !unit.is_opening);
        let mut unvisited: Vec<bool> = self.size.cells().map(is_land).collect();
        let mut visit = |cell: &Cell| std::mem::take(&mut unvisited[self.size.index(*cell)]);
        let mut islands = 0;
        for start in self.size.cells() {
            let mut shore = Vec::from_iter(Some(start).filter(&mut visit));
            islands += shore.len() as u32;
            while let Some(cell) = shore.pop() {
                shore.extend(self.size.neighbours(cell).filter(&mut visit));
            }
        }
        islands
    }
}
