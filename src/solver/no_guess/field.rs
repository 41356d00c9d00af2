//! A layout part of the way through being solved, kept so that every step is cheap to take.

use crate::rules::{Cell, Layout, Size, Spec};
use crate::solver::Position;
use crate::solver::padded::{PaddedGrid, Spot};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Outside,
    Hidden,
    Open,
    Flagged,
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct FieldSquare {
    pub state: Status,
    pub mined: bool,
    /// A bit for each direction in which the neighbour is hidden.
    pub hidden: u8,
    /// How many of the hidden neighbours are mines, and how many are not.
    pub mines: u8,
    pub safes: u8,
    /// A bit for each [`List`] that holds this square.
    listed: u8,
}

impl FieldSquare {
    /// Whether it is a number with a hidden neighbour.
    pub fn is_clue(self) -> bool {
        self.state == Status::Open && self.hidden != 0
    }

    /// Whether its hidden neighbours are all mines or all safe.
    pub fn is_decided(self) -> bool {
        self.mines == 0 || self.safes == 0
    }
}

/// The lists that a clue joins whenever it changes.
#[derive(Clone, Copy)]
pub enum List {
    Decided,
    ToPair,
    ToSearch,
    /// Every undecided clue, among others that have since been used up.
    Frontier,
}

const UNDECIDED_LISTS: [List; 3] = [List::ToPair, List::ToSearch, List::Frontier];

pub struct Field {
    spec: Spec,
    grid: PaddedGrid,
    steps: [isize; 8],
    empty: Vec<FieldSquare>,
    squares: Vec<FieldSquare>,
    lists: [Vec<Spot>; 4],
    hidden_mines: u32,
    hidden_safes: u32,
}

impl Field {
    pub fn new(spec: Spec) -> Self {
        let size = spec.size();
        let grid = PaddedGrid::new(size);
        let length = grid.spot_count();
        let mut field = Self {
            spec,
            grid,
            steps: grid.steps(),
            empty: vec![FieldSquare::default(); length],
            squares: vec![FieldSquare::default(); length],
            lists: Default::default(),
            hidden_mines: 0,
            hidden_safes: 0,
        };
        for cell in size.cells() {
            let spot = field.spot(cell);
            field.empty[spot].state = Status::Hidden;
            for (direction, other) in field.around(spot).into_iter().enumerate() {
                field.empty[other].hidden |= 0x80 >> direction;
                field.empty[other].safes += 1;
            }
        }
        field
    }

    /// Starts again with every cell hidden.
    pub fn reset(&mut self, mines: &[Spot]) {
        self.squares.copy_from_slice(&self.empty);
        self.lists.iter_mut().for_each(Vec::clear);
        (self.hidden_mines, self.hidden_safes) = (self.spec.mines(), self.spec.safe_cells());
        for &mine in mines {
            self.squares[mine].mined = true;
            for other in self.around(mine) {
                let square = &mut self.squares[other];
                (square.mines, square.safes) = (square.mines + 1, square.safes - 1);
            }
        }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// One more than the highest spot.
    pub fn spot_count(&self) -> usize {
        self.squares.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.grid.spot(cell)
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.spec.size().cells().map(|cell| self.spot(cell))
    }

    pub fn at(&self, spot: Spot) -> FieldSquare {
        self.squares[spot]
    }

    pub fn shifted(&self, spot: Spot, rows: isize, cols: isize) -> Spot {
        self.grid.shifted(spot, rows, cols)
    }

    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot.wrapping_add_signed(step))
    }

    /// The neighbours that are hidden now.
    pub fn hidden_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let (steps, mut directions) = (self.steps, self.squares[spot].hidden);
        std::iter::from_fn(move || {
            let step = steps.get(directions.trailing_zeros() as usize)?;
            directions &= directions - 1;
            Some(spot.wrapping_add_signed(*step))
        })
    }

    pub fn hidden_mines(&self) -> u32 {
        self.hidden_mines
    }

    pub fn hidden_safes(&self) -> u32 {
        self.hidden_safes
    }

    pub fn is_solved(&self) -> bool {
        self.hidden_safes == 0
    }

    /// Whether it is a mine or off the board, so that it can never show a number.
    pub fn is_blind(&self, spot: Spot) -> bool {
        self.squares[spot].mined || self.squares[spot].state == Status::Outside
    }

    pub fn is_enclosed(&self, mine: Spot) -> bool {
        self.around(mine).into_iter().all(|other| self.is_blind(other))
    }

    /// Opens or flags a hidden cell whose contents have been proved.
    pub fn settle(&mut self, spot: Spot) {
        let mined = self.squares[spot].mined;
        let (mine, safe) = (u8::from(mined), u8::from(!mined));
        self.squares[spot].state = if mined { Status::Flagged } else { Status::Open };
        self.hidden_mines -= u32::from(mine);
        self.hidden_safes -= u32::from(safe);
        for (direction, other) in self.around(spot).into_iter().enumerate() {
            let square = &mut self.squares[other];
            square.hidden &= !(0x80 >> direction);
            square.mines -= mine;
            square.safes -= safe;
            self.note_change(other);
        }
        self.note_change(spot);
    }

    /// Adds or removes a mine. A cell that was known stays known.
    pub fn toggle(&mut self, spot: Spot) {
        let square = &mut self.squares[spot];
        square.mined = !square.mined;
        if square.state != Status::Hidden {
            square.state = if square.mined { Status::Flagged } else { Status::Open };
            return self.note_change(spot);
        }
        let gain: i8 = if square.mined { 1 } else { -1 };
        self.hidden_mines = self.hidden_mines.wrapping_add_signed(gain.into());
        self.hidden_safes = self.hidden_safes.wrapping_add_signed((-gain).into());
        for other in self.around(spot) {
            let square = &mut self.squares[other];
            square.mines = square.mines.wrapping_add_signed(gain);
            square.safes = square.safes.wrapping_add_signed(-gain);
            self.note_change(other);
        }
    }

    /// Queues a clue to be looked at again.
    #[inline(always)]
    pub fn note_change(&mut self, spot: Spot) {
        let square = self.squares[spot];
        if !square.is_clue() {
            return;
        }
        if square.is_decided() {
            self.add_to(List::Decided, spot);
        } else {
            UNDECIDED_LISTS.into_iter().for_each(|list| self.add_to(list, spot));
        }
    }

    #[inline(always)]
    fn add_to(&mut self, list: List, spot: Spot) {
        let listed = &mut self.squares[spot].listed;
        if *listed & (1 << list as u8) == 0 {
            *listed |= 1 << list as u8;
            self.lists[list as usize].push(spot);
        }
    }

    pub fn list(&self, list: List) -> &[Spot] {
        &self.lists[list as usize]
    }

    pub fn remove_from(&mut self, list: List, index: usize) -> Spot {
        let spot = self.lists[list as usize].swap_remove(index);
        self.squares[spot].listed &= !(1 << list as u8);
        spot
    }

    /// Takes the latest clue off a list.
    pub fn next_clue(&mut self, list: List) -> Option<Spot> {
        loop {
            let spot = self.remove_from(list, self.list(list).len().checked_sub(1)?);
            if self.squares[spot].is_clue() {
                return Some(spot);
            }
        }
    }

    pub fn position(&self) -> Position {
        let mut position = Position::hidden(self.spec.size(), self.spec.mines());
        for cell in self.spec.size().cells() {
            let spot = self.spot(cell);
            if self.squares[spot].state == Status::Open {
                let mines = self.around(spot).into_iter().filter(|&at| self.squares[at].mined);
                position.set(cell, Some(mines.count() as u8));
            }
        }
        position
    }

    pub fn layout(&self) -> Layout {
        let Size { width, height } = self.spec.size();
        let mined = self.spots().map(|spot| self.squares[spot].mined).collect();
        Layout::new(width.into(), height.into(), mined).expect("mines are only ever moved")
    }
}
