//! A position with what has been proved about it, and the deductions that need no counting.

use super::Impossible;
use super::plan::Clue;
use crate::rules::Cell;
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::{MARGIN, PaddedGrid, Spot};

/// Sets of nearby cells are bits, in rows of this many.
const ROW_BITS: usize = 8;
/// Where a 3x3 block starts when it is in the middle of a 7x7 one.
const MIDDLE: usize = MARGIN * ROW_BITS + MARGIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    Safe,
    Mine,
    Open,
    Outside,
}

#[derive(Clone, Copy, Debug)]
struct Square {
    state: State,
    /// The number, or 0 until it shows, less the proved mines around.
    need: i8,
    /// Waits in `SolverBoard::for_singles`, and in `SolverBoard::for_pairs`.
    queued: [bool; 2],
    /// The unknown neighbours.
    unknown: u32,
}

#[derive(Clone, Debug)]
pub struct SolverBoard {
    grid: PaddedGrid,
    squares: Vec<Square>,
    /// Whether the mine count is known. If not, `mines_left` means nothing.
    has_count: bool,
    mines_left: isize,
    unknown_count: usize,
    for_singles: Vec<Spot>,
    for_pairs: Vec<Spot>,
    newly_safe: Vec<Spot>,
}

impl SolverBoard {
    pub async fn new(position: &Position, meter: &mut Meter) -> Self {
        let size = position.size();
        let grid = PaddedGrid::new(size);
        let outside = Square { state: State::Outside, need: 0, queued: [false; 2], unknown: 0 };
        let mut board = Self {
            grid,
            squares: vec![outside; grid.spot_count()],
            has_count: position.mines().is_some(),
            mines_left: position.mines().unwrap_or(0).min(1 << 16) as isize,
            unknown_count: 0,
            for_singles: Vec::new(),
            for_pairs: Vec::new(),
            newly_safe: Vec::new(),
        };
        for row in 0..size.height {
            for col in 0..size.width {
                board.enter(Cell::new(row, col), position);
            }
            meter.spend(6 * grid.stride()).await;
        }
        for spot in 0..board.squares.len() {
            if board.squares[spot].unknown != 0 || board.squares[spot].need != 0 {
                board.enqueue(spot);
            }
        }
        board
    }

    fn enter(&mut self, cell: Cell, position: &Position) {
        let spot = self.spot(cell);
        if let Some(number) = position.number(cell) {
            self.squares[spot].state = State::Open;
            self.squares[spot].need = number.min(9) as i8;
            return;
        }
        self.squares[spot].state = State::Unknown;
        self.unknown_count += 1;
        for (neighbour, bit) in self.around(spot) {
            self.squares[neighbour].unknown |= bit;
        }
    }

    /// One more than the largest spot.
    pub fn spot_count(&self) -> usize {
        self.squares.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.grid.spot(cell)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.grid.cell(spot)
    }

    pub fn state(&self, spot: Spot) -> State {
        self.squares[spot].state
    }

    pub fn has_count(&self) -> bool {
        self.has_count
    }

    /// The mines among the unknown cells of a settled board.
    pub fn mines_left(&self) -> usize {
        self.mines_left as usize
    }

    pub fn unknown_count(&self) -> usize {
        self.unknown_count
    }

    pub fn unknown(&self) -> impl Iterator<Item = Spot> {
        (0..self.squares.len()).filter(|&spot| self.state(spot) == State::Unknown)
    }

    pub fn has_safe_cell(&self) -> bool {
        self.squares.iter().any(|square| square.state == State::Safe)
    }

    /// Some may be `State::Outside`.
    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.around(spot).into_iter().map(|(neighbour, _)| neighbour)
    }

    pub fn unknown_neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        members(
            self.squares[spot].unknown.into(),
            spot - self.grid.stride() - 1,
            self.grid.stride(),
        )
    }

    /// The numbers that still have an unknown neighbour.
    pub async fn clues(&self, meter: &mut Meter) -> Vec<Clue> {
        let mut clues = Vec::new();
        for (spot, square) in self.squares.iter().enumerate() {
            if square.state == State::Open && square.unknown != 0 {
                clues.push(Clue::new(spot, square.need as u8, self.unknown_neighbours(spot)));
                meter.spend(10).await;
            }
        }
        meter.spend(self.squares.len() / 2).await;
        clues
    }

    /// The cells that were proved safe since the last call, and are still to be opened.
    pub fn take_safe(&mut self) -> Vec<Cell> {
        let spots = std::mem::take(&mut self.newly_safe).into_iter();
        spots.filter(|&spot| self.state(spot) == State::Safe).map(|spot| self.cell(spot)).collect()
    }

    /// Records the number of a cell that was not open.
    pub fn open(&mut self, spot: Spot, number: u8) {
        if self.state(spot) == State::Unknown {
            self.prove(spot, false);
        }
        self.squares[spot].state = State::Open;
        self.squares[spot].need += number as i8;
        self.enqueue(spot);
    }

    /// Records whether an unknown cell is a mine.
    pub fn prove(&mut self, spot: Spot, mine: bool) {
        self.squares[spot].state = if mine { State::Mine } else { State::Safe };
        self.unknown_count -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.newly_safe.push(spot);
        }
        for (neighbour, bit) in self.around(spot) {
            self.squares[neighbour].unknown &= !bit;
            self.squares[neighbour].need -= i8::from(mine);
            self.enqueue(neighbour);
        }
    }

    /// Makes every deduction from one number, from two, and from a count of none or all.
    pub async fn settle(&mut self, meter: &mut Meter) -> Result<(), Impossible> {
        loop {
            if let Some(spot) = self.for_singles.pop() {
                self.squares[spot].queued[0] = false;
                self.deduce_from_single(spot)?;
                meter.spend(12).await;
            } else if let Some(spot) = self.for_pairs.pop() {
                self.squares[spot].queued[1] = false;
                if self.squares[spot].unknown != 0 {
                    self.deduce_from_pairs(spot);
                    meter.spend(40).await;
                }
            } else if !self.has_count {
                return Ok(());
            } else if self.mines_left < 0 {
                return Err(Impossible::TooFewMines);
            } else if self.mines_left() > self.unknown_count {
                return Err(Impossible::TooManyMines);
            } else if self.unknown_count > 0 && [0, self.unknown_count].contains(&self.mines_left())
            {
                let mine = self.mines_left > 0;
                for spot in self.unknown().collect::<Vec<_>>() {
                    self.prove(spot, mine);
                    meter.spend(12).await;
                }
            } else {
                return Ok(());
            }
        }
    }

    fn deduce_from_single(&mut self, spot: Spot) -> Result<(), Impossible> {
        let Square { need, unknown, .. } = self.squares[spot];
        let room = unknown.count_ones() as i8;
        if need < 0 || need > room {
            return Err(Impossible::Numbers(self.cell(spot)));
        }
        if need == 0 || need == room {
            self.unknown_neighbours(spot).for_each(|cell| self.prove(cell, need > 0));
        }
        Ok(())
    }

    /// When one number needs as many more mines than another as it has cells to itself, those are
    /// all mines, and the other's own cells are safe.
    fn deduce_from_pairs(&mut self, spot: Spot) {
        let this = self.squares[spot];
        let these = u64::from(this.unknown) << MIDDLE;
        let corner = spot - MARGIN * self.grid.stride() - MARGIN;
        for row in 0..=2 * MARGIN {
            for col in 0..=2 * MARGIN {
                let other = self.squares[corner + row * self.grid.stride() + col];
                let those = u64::from(other.unknown) << (row * ROW_BITS + col);
                if other.state != State::Open || these & those == 0 || these == those {
                    continue;
                }
                let (only_these, only_those) = (these & !those, those & !these);
                let (mines, safe) = match this.need - other.need {
                    more if more == only_these.count_ones() as i8 => (only_these, only_those),
                    more if -more == only_those.count_ones() as i8 => (only_those, only_these),
                    _ => continue,
                };
                let origin = corner.wrapping_sub(self.grid.stride() + 1);
                members(mines, origin, self.grid.stride()).for_each(|cell| self.prove(cell, true));
                members(safe, origin, self.grid.stride()).for_each(|cell| self.prove(cell, false));
                return self.enqueue(spot);
            }
        }
    }

    fn enqueue(&mut self, spot: Spot) {
        let square = &mut self.squares[spot];
        if square.state == State::Open {
            let [for_singles, for_pairs] = std::mem::replace(&mut square.queued, [true; 2]);
            if !for_singles {
                self.for_singles.push(spot);
            }
            if !for_pairs {
                self.for_pairs.push(spot);
            }
        }
    }

    /// Each neighbour, with the bit that stands for `spot` in that neighbour's set.
    #[inline]
    fn around(&self, spot: Spot) -> [(Spot, u32); 8] {
        let corner = spot - self.grid.stride() - 1;
        [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)].map(|(row, col)| {
            (corner + row * self.grid.stride() + col, 1 << (MIDDLE - row * ROW_BITS - col))
        })
    }
}

/// The spots in a set of bits whose lowest stands for `origin`, which may lie before the list.
fn members(mut set: u64, origin: Spot, stride: usize) -> impl Iterator<Item = Spot> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(origin.wrapping_add(bit / ROW_BITS * stride + bit % ROW_BITS))
    })
}
