//! A layout part of the way through being solved, kept so that every step is cheap to take.

use crate::rules::{Cell, Layout, Size, Spec};
use crate::solver::Position;

/// An index into the squares, which have a margin so that no step needs to test for an edge.
pub type Place = usize;

/// Two numbers can share a neighbour from this far apart.
const MARGIN: usize = 2;

/// Rows and columns to each neighbour. Opposite directions add up to 7.
pub const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Outside,
    Hidden,
    Open,
    Flagged,
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub struct Square {
    pub state: State,
    pub mined: bool,
    /// A bit for each direction in which the neighbour is hidden.
    pub hidden: u8,
    /// How many of the hidden neighbours are mines, and how many are not.
    pub mines: u8,
    pub safes: u8,
    /// A bit for each [`List`] that holds this square.
    listed: u8,
}

impl Square {
    /// Whether it is a number that still says something.
    pub fn is_clue(self) -> bool {
        self.state == State::Open && self.hidden != 0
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
    stride: usize,
    steps: [isize; 8],
    empty: Vec<Square>,
    squares: Vec<Square>,
    lists: [Vec<Place>; 4],
    hidden_mines: u32,
    hidden_safes: u32,
}

impl Field {
    pub fn new(spec: Spec) -> Self {
        let size = spec.size();
        let stride = usize::from(size.width) + MARGIN;
        let length = (usize::from(size.height) + 2 * MARGIN) * stride + MARGIN;
        let mut field = Self {
            spec,
            stride,
            steps: DIRECTIONS.map(|(rows, cols)| rows * stride as isize + cols),
            empty: vec![Square::default(); length],
            squares: vec![Square::default(); length],
            lists: Default::default(),
            hidden_mines: 0,
            hidden_safes: 0,
        };
        for cell in size.cells() {
            let place = field.place(cell);
            field.empty[place].state = State::Hidden;
            for (direction, other) in field.around(place).into_iter().enumerate() {
                field.empty[other].hidden |= 0x80 >> direction;
                field.empty[other].safes += 1;
            }
        }
        field
    }

    /// Starts again with every cell hidden.
    pub fn reset(&mut self, mines: &[Place]) {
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

    /// One more than the highest place.
    pub fn extent(&self) -> usize {
        self.squares.len()
    }

    pub fn place(&self, cell: Cell) -> Place {
        (usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.col) + MARGIN
    }

    pub fn places(&self) -> impl Iterator<Item = Place> {
        self.spec.size().cells().map(|cell| self.place(cell))
    }

    pub fn at(&self, place: Place) -> Square {
        self.squares[place]
    }

    pub fn shifted(&self, place: Place, rows: isize, cols: isize) -> Place {
        place.wrapping_add_signed(rows * self.stride as isize + cols)
    }

    pub fn around(&self, place: Place) -> [Place; 8] {
        self.steps.map(|step| place.wrapping_add_signed(step))
    }

    /// The neighbours that are hidden now.
    pub fn hidden_around(&self, place: Place) -> impl Iterator<Item = Place> + use<> {
        let (steps, mut directions) = (self.steps, self.squares[place].hidden);
        std::iter::from_fn(move || {
            let step = steps.get(directions.trailing_zeros() as usize)?;
            directions &= directions - 1;
            Some(place.wrapping_add_signed(*step))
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

    /// Whether no number could ever show here.
    pub fn is_blind(&self, place: Place) -> bool {
        self.squares[place].mined || self.squares[place].state == State::Outside
    }

    pub fn is_enclosed(&self, mine: Place) -> bool {
        self.around(mine).into_iter().all(|other| self.is_blind(other))
    }

    /// Opens or flags a hidden cell whose contents have been proved.
    pub fn settle(&mut self, place: Place) {
        let mined = self.squares[place].mined;
        let (mine, safe) = (u8::from(mined), u8::from(!mined));
        self.squares[place].state = if mined { State::Flagged } else { State::Open };
        self.hidden_mines -= u32::from(mine);
        self.hidden_safes -= u32::from(safe);
        for (direction, other) in self.around(place).into_iter().enumerate() {
            let square = &mut self.squares[other];
            square.hidden &= !(0x80 >> direction);
            square.mines -= mine;
            square.safes -= safe;
            self.note_change(other);
        }
        self.note_change(place);
    }

    /// Adds or removes a mine. A cell that was known stays known.
    pub fn toggle(&mut self, place: Place) {
        let square = &mut self.squares[place];
        square.mined = !square.mined;
        if square.state != State::Hidden {
            square.state = if square.mined { State::Flagged } else { State::Open };
            return self.note_change(place);
        }
        let gain: i8 = if square.mined { 1 } else { -1 };
        self.hidden_mines = self.hidden_mines.wrapping_add_signed(gain.into());
        self.hidden_safes = self.hidden_safes.wrapping_add_signed((-gain).into());
        for other in self.around(place) {
            let square = &mut self.squares[other];
            square.mines = square.mines.wrapping_add_signed(gain);
            square.safes = square.safes.wrapping_add_signed(-gain);
            self.note_change(other);
        }
    }

    /// Has a clue looked at again.
    #[inline(always)]
    pub fn note_change(&mut self, place: Place) {
        let square = self.squares[place];
        if !square.is_clue() {
            return;
        }
        if square.is_decided() {
            self.add_to(List::Decided, place);
        } else {
            UNDECIDED_LISTS.into_iter().for_each(|list| self.add_to(list, place));
        }
    }

    #[inline(always)]
    fn add_to(&mut self, list: List, place: Place) {
        let listed = &mut self.squares[place].listed;
        if *listed & (1 << list as u8) == 0 {
            *listed |= 1 << list as u8;
            self.lists[list as usize].push(place);
        }
    }

    pub fn list(&self, list: List) -> &[Place] {
        &self.lists[list as usize]
    }

    pub fn remove_from(&mut self, list: List, index: usize) -> Place {
        let place = self.lists[list as usize].swap_remove(index);
        self.squares[place].listed &= !(1 << list as u8);
        place
    }

    /// Takes the latest clue off a list.
    pub fn next_clue(&mut self, list: List) -> Option<Place> {
        loop {
            let place = self.remove_from(list, self.list(list).len().checked_sub(1)?);
            if self.squares[place].is_clue() {
                return Some(place);
            }
        }
    }

    pub fn position(&self) -> Position {
        let mut position = Position::hidden(self.spec.size(), self.spec.mines());
        for cell in self.spec.size().cells() {
            let place = self.place(cell);
            if self.squares[place].state == State::Open {
                let mines = self.around(place).into_iter().filter(|&at| self.squares[at].mined);
                position.set(cell, Some(mines.count() as u8));
            }
        }
        position
    }

    pub fn layout(&self) -> Layout {
        let Size { width, height } = self.spec.size();
        let mined = self.places().map(|place| self.squares[place].mined).collect();
        Layout::new(width.into(), height.into(), mined).expect("mines are only ever moved")
    }
}
