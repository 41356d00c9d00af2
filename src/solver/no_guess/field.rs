//! A layout part of the way through being solved, kept so that every step is cheap to take.

use crate::rules::{Layout, Size, Spec};
use crate::solver::Position;
use crate::solver::padded::{Directions, PaddedGrid, Spot, SpotState};
use crate::solver::pairs::{pair_up, pictured};

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct FieldSquare {
    pub state: SpotState,
    pub mined: bool,
    hidden: Directions,
    /// How many of the hidden neighbours are mines, and how many are not.
    pub mines: u8,
    pub safes: u8,
    /// A bit for each [`List`] that holds this square.
    listed: u8,
}

impl FieldSquare {
    /// Whether it is a number with a hidden neighbour.
    pub fn is_clue(self) -> bool {
        self.state == SpotState::Open && self.hidden != 0
    }

    /// Whether its hidden neighbours are all mines or all safe.
    fn is_decided(self) -> bool {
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
    pub spec: Spec,
    pub grid: PaddedGrid,
    empty: Vec<FieldSquare>,
    squares: Vec<FieldSquare>,
    lists: [Vec<Spot>; 4],
    pub hidden_mines: u32,
    pub hidden_safes: u32,
}

impl Field {
    pub fn new(spec: Spec) -> Self {
        let grid = PaddedGrid::new(spec.size());
        let mut empty = vec![FieldSquare::default(); grid.spot_count];
        for spot in spec.size().cells().map(|cell| grid.spot(cell)) {
            empty[spot].state = SpotState::Unknown;
            for (other, direction) in grid.facing(spot) {
                empty[other].hidden |= direction;
                empty[other].safes += 1;
            }
        }
        let (squares, lists) = (empty.clone(), Default::default());
        Self { spec, grid, empty, squares, lists, hidden_mines: 0, hidden_safes: 0 }
    }

    /// Starts again with every cell hidden.
    pub fn reset(&mut self, mines: &[Spot]) {
        self.squares.copy_from_slice(&self.empty);
        self.lists.iter_mut().for_each(Vec::clear);
        (self.hidden_mines, self.hidden_safes) = (self.spec.mines(), self.spec.safe_cells());
        for &mine in mines {
            self.squares[mine].mined = true;
            for other in self.grid.around(mine) {
                let square = &mut self.squares[other];
                (square.mines, square.safes) = (square.mines + 1, square.safes - 1);
            }
        }
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.spec.size().cells().map(|cell| self.grid.spot(cell))
    }

    pub fn at(&self, spot: Spot) -> FieldSquare {
        self.squares[spot]
    }

    /// The neighbours that are hidden now.
    pub fn hidden_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.grid.towards(spot, self.squares[spot].hidden)
    }

    pub fn is_solved(&self) -> bool {
        self.hidden_safes == 0
    }

    /// Whether it is a mine or off the board, so that it can never show a number.
    pub fn is_blind(&self, spot: Spot) -> bool {
        self.squares[spot].mined || self.squares[spot].state == SpotState::Outside
    }

    pub fn is_enclosed(&self, mine: Spot) -> bool {
        self.grid.around(mine).into_iter().all(|other| self.is_blind(other))
    }

    /// Opens or flags a hidden cell whose contents have been proved.
    pub fn settle(&mut self, spot: Spot) {
        let mined = self.squares[spot].mined;
        let (mine, safe) = (u8::from(mined), u8::from(!mined));
        self.squares[spot].state = if mined { SpotState::Mine } else { SpotState::Open };
        self.hidden_mines -= u32::from(mine);
        self.hidden_safes -= u32::from(safe);
        for (other, direction) in self.grid.facing(spot) {
            let square = &mut self.squares[other];
            square.hidden &= !direction;
            square.mines -= mine;
            square.safes -= safe;
            self.note_change(other);
        }
        self.note_change(spot);
    }

    /// Settles the neighbours of a decided clue. A repair may have undecided it since it was listed.
    pub fn use_single(&mut self, clue: Spot) {
        if self.squares[clue].is_decided() {
            self.hidden_around(clue).for_each(|spot| self.settle(spot));
        }
    }

    /// Settles what `clue` and some other number prove together.
    pub fn use_pair(&mut self, clue: Spot) {
        let number_at = |spot: Spot| {
            let square = self.squares[spot];
            square.is_clue().then_some((square.mines as i8, square.hidden))
        };
        if let Some((mines, safe)) = pair_up(self.grid, clue, number_at) {
            pictured(self.grid, clue, mines | safe).for_each(|spot| self.settle(spot));
            // It may not have changed, and may yet pair with another number.
            self.note_change(clue);
        }
    }

    /// Adds or removes a mine. A cell that was known stays known.
    pub fn toggle(&mut self, spot: Spot) {
        let square = &mut self.squares[spot];
        square.mined = !square.mined;
        if square.state != SpotState::Unknown {
            square.state = if square.mined { SpotState::Mine } else { SpotState::Open };
            return self.note_change(spot);
        }
        let gain: i8 = if square.mined { 1 } else { -1 };
        self.hidden_mines = self.hidden_mines.wrapping_add_signed(gain.into());
        self.hidden_safes = self.hidden_safes.wrapping_add_signed((-gain).into());
        for other in self.grid.around(spot) {
            let square = &mut self.squares[other];
            square.mines = square.mines.wrapping_add_signed(gain);
            square.safes = square.safes.wrapping_add_signed(-gain);
            self.note_change(other);
        }
    }

    /// Queues a clue to be looked at again.
    #[inline(always)]
    fn note_change(&mut self, spot: Spot) {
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
            let spot = self.grid.spot(cell);
            if self.squares[spot].state == SpotState::Open {
                let mines = self.grid.around(spot).into_iter().filter(|&at| self.squares[at].mined);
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
