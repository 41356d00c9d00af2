//! A position with what has been proved about it, and the deductions that need no counting.

use super::Impossible;
use super::plan::Clue;
use crate::rules::Cell;
use crate::solver::Position;
use crate::solver::meter::Meter;
use crate::solver::padded::{Directions, PaddedGrid, Spot, SpotState};
use crate::solver::pairs::{pair_up, pictured};

#[derive(Clone, Copy, Debug, Default)]
struct Square {
    state: SpotState,
    /// The number, or 0 until it shows, less the proved mines around.
    need: i8,
    /// Waits in `SolverBoard::for_singles`, and in `SolverBoard::for_pairs`.
    queued: [bool; 2],
    unknown: Directions,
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
        let mut board = Self {
            grid,
            squares: vec![Square::default(); grid.spot_count],
            has_count: position.mines().is_some(),
            mines_left: position.mines().unwrap_or(0).min(1 << 16) as isize,
            unknown_count: 0,
            for_singles: Vec::new(),
            for_pairs: Vec::new(),
            newly_safe: Vec::new(),
        };
        let mut is_hidden = vec![false; grid.spot_count];
        for row in 0..size.height {
            board.enter_row(row, position, &mut is_hidden);
            meter.spend(6 * grid.stride).await;
        }
        for (spot, unknown) in grid.directions_to(&is_hidden).into_iter().enumerate() {
            board.squares[spot].unknown = unknown;
            if unknown != 0 || board.squares[spot].need != 0 {
                board.enqueue(spot);
            }
        }
        board
    }

    fn enter_row(&mut self, row: u8, position: &Position, is_hidden: &mut [bool]) {
        let first = self.spot(Cell::new(row, 0));
        let spots = self.squares[first..].iter_mut().zip(&mut is_hidden[first..]);
        for ((square, is_hidden), number) in spots.zip(position.row(row)) {
            *is_hidden = number.is_none();
            square.state = if *is_hidden { SpotState::Unknown } else { SpotState::Open };
            square.need = number.unwrap_or(0).min(9) as i8;
            self.unknown_count += usize::from(*is_hidden);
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

    pub fn state(&self, spot: Spot) -> SpotState {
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
        (0..self.squares.len()).filter(|&spot| self.state(spot) == SpotState::Unknown)
    }

    /// The proved mines, row by row.
    pub fn mines(&self) -> Vec<Cell> {
        let spots = (0..self.squares.len()).filter(|&spot| self.state(spot) == SpotState::Mine);
        spots.map(|spot| self.cell(spot)).collect()
    }

    pub fn has_safe_cell(&self) -> bool {
        self.squares.iter().any(|square| square.state == SpotState::Safe)
    }

    /// Some may be `SpotState::Outside`.
    pub fn neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.grid.around(spot).into_iter()
    }

    pub fn unknown_neighbours(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.grid.towards(spot, self.squares[spot].unknown)
    }

    /// The numbers that still have an unknown neighbour.
    pub async fn clues(&self, meter: &mut Meter) -> Vec<Clue> {
        let mut clues = Vec::new();
        for (spot, square) in self.squares.iter().enumerate() {
            if square.state == SpotState::Open && square.unknown != 0 {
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
        spots
            .filter(|&spot| self.state(spot) == SpotState::Safe)
            .map(|spot| self.cell(spot))
            .collect()
    }

    /// Leaves the open cells of a new board safe, with numbers that are still to be shown.
    pub fn forget_numbers(&mut self) {
        (self.for_singles, self.for_pairs) = Default::default();
        for square in self.squares.iter_mut().filter(|square| square.state == SpotState::Open) {
            *square = Square { state: SpotState::Safe, need: 0, queued: [false; 2], ..*square };
        }
    }

    /// Records the number of a cell that was not open.
    pub fn open(&mut self, spot: Spot, number: u8) {
        if self.state(spot) == SpotState::Unknown {
            self.prove(spot, false);
        }
        self.squares[spot].state = SpotState::Open;
        self.squares[spot].need += number as i8;
        self.enqueue(spot);
    }

    /// Records whether an unknown cell is a mine.
    pub fn prove(&mut self, spot: Spot, mine: bool) {
        self.squares[spot].state = if mine { SpotState::Mine } else { SpotState::Safe };
        self.unknown_count -= 1;
        self.mines_left -= isize::from(mine);
        if !mine {
            self.newly_safe.push(spot);
        }
        for (neighbour, bit) in self.grid.facing(spot) {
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

    fn deduce_from_pairs(&mut self, spot: Spot) {
        let number_at = |spot: Spot| {
            let Square { state, need, unknown, .. } = self.squares[spot];
            (state == SpotState::Open).then_some((need, unknown))
        };
        if let Some((mines, safe)) = pair_up(self.grid, spot, number_at) {
            pictured(self.grid, spot, mines).for_each(|cell| self.prove(cell, true));
            pictured(self.grid, spot, safe).for_each(|cell| self.prove(cell, false));
            self.enqueue(spot);
        }
    }

    fn enqueue(&mut self, spot: Spot) {
        let square = &mut self.squares[spot];
        if square.state == SpotState::Open {
            let [for_singles, for_pairs] = std::mem::replace(&mut square.queued, [true; 2]);
            if !for_singles {
                self.for_singles.push(spot);
            }
            if !for_pairs {
                self.for_pairs.push(spot);
            }
        }
    }
}
