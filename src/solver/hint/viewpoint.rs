//! The questions that can be asked about a position, and their answers.

use super::goal::Goal;
use super::search::search;
use super::{Conflict, Deduction, Taught};
use crate::rules::{Cell, Tiles};
use crate::solver::cell_set::CellSet;
use crate::solver::engine::examples;
use crate::solver::meter::Meter;
use crate::solver::{Analysis, Examples, Guess, Impossible, Position, analyse, best_guess};

/// A position, and what else decides which proof suits the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Viewpoint {
    pub position: Position,
    /// Those that can be proved are taken as known. The others count as hidden cells.
    pub flags: Vec<Cell>,
    /// Of proofs that are about as simple, the one nearest to it is chosen.
    pub last_move: Option<Cell>,
    pub taught: Taught,
    /// Whether a proof has a step for each mine that one number gives, or takes those as known.
    pub proves_obvious_mines: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Deduction(Deduction),
    /// Its cells are flagged, and safe.
    WrongFlag(Deduction),
    /// Unless `exact`, the odds are estimates and a proof may have been missed.
    Guess {
        guess: Guess,
        exact: bool,
    },
    /// Every hidden cell is a mine and has its flag.
    Done,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    ProvableMine(Deduction),
    SafeMoveExisted(Deduction),
    ForcedGuess {
        risk: f64,
        best: Guess,
    },
    /// No safe move was found, but the position was too big to be sure that there was none.
    Unsettled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub verdict: Verdict,
    /// The wrong flags that made a number beside the mine look full. Row by row.
    pub misled_by: Vec<Cell>,
    /// The provably safe cell that was nearest to the mine.
    pub safe_cell: Option<Cell>,
}

/// What can be said about one cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// It is open, or off the board.
    NotHidden,
    Proved(Deduction),
    Unknown {
        risk: f64,
        /// Otherwise `risk` is an estimate, for want of work or of a mine count.
        exact: bool,
        /// `None` when the position is too big to count, so that a proof may have been missed.
        examples: Option<Examples>,
    },
}

/// All that the analysis board shows at once.
#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    pub analysis: Analysis,
    /// A safe cell, or else the best guess. `None` when only mines are left.
    pub best: Option<Guess>,
    /// A wrong flag, or else the simplest step. `None` when all that can be proved has its flag.
    pub hint: Option<Deduction>,
}

impl Viewpoint {
    pub fn new(position: Position, flags: Vec<Cell>) -> Self {
        Self {
            position,
            flags,
            last_move: None,
            taught: Taught::Everything,
            proves_obvious_mines: false,
        }
    }

    pub fn of(tiles: &impl Tiles, mines: u32) -> Self {
        Self::new(Position::of(tiles, mines), tiles.flags())
    }

    /// The hint. It leads to a cell to open, since a mine would leave a player who sets no flags
    /// with nothing to do.
    pub async fn advise(&self) -> Result<Advice, Impossible> {
        let (analysis, flags) = (analyse(&self.position).await?, self.flag_set());
        if let Some(deduction) = self.seek(&analysis, Goal::WrongFlag(&flags)).await {
            return Ok(Advice::WrongFlag(deduction));
        }
        if let Some(deduction) = self.seek(&analysis, Goal::SafeCell).await {
            return Ok(Advice::Deduction(deduction));
        }
        if let Some(guess) = best_guess(&self.position, &analysis).await {
            return Ok(Advice::Guess { guess, exact: analysis.exact });
        }
        Ok(self.seek(&analysis, Goal::News(&flags)).await.map_or(Advice::Done, Advice::Deduction))
    }

    /// The simplest proof about one cell. `None` if there is none within what has been taught.
    pub async fn prove(&self, cell: Cell) -> Option<Deduction> {
        search(self, &analyse(&self.position).await.ok()?, Goal::About(cell), self.taught).await
    }

    /// The simplest proof of a mine that has no flag, within what has been taught.
    pub async fn unflagged_mine(&self) -> Option<Deduction> {
        let (analysis, flags) = (analyse(&self.position).await.ok()?, self.flag_set());
        search(self, &analysis, Goal::UnflaggedMine(&flags), self.taught).await
    }

    /// The proof of a safe cell that takes the fewest numbers at a time, however many steps it has.
    pub async fn simplest_safe(&self, analysis: &Analysis) -> Option<Deduction> {
        for taught in [Taught::Numbers, Taught::Reducing, Taught::Everything] {
            if let Some(deduction) = search(self, analysis, Goal::SafeCell, taught).await {
                return Some(deduction);
            }
        }
        None
    }

    /// The proof about a cell, or its odds and why there is no proof.
    pub async fn why(&self, cell: Cell) -> Result<Answer, Impossible> {
        let analysis = analyse(&self.position).await?;
        let on_board = Some(cell).filter(|&cell| self.position.size().contains(cell));
        let Some(risk) = on_board.and_then(|cell| analysis.probability(cell)) else {
            return Ok(Answer::NotHidden);
        };
        if let Some(deduction) = self.seek(&analysis, Goal::About(cell)).await {
            return Ok(Answer::Proved(deduction));
        }
        let exact = analysis.exact && self.position.mines().is_some();
        Ok(Answer::Unknown { risk, exact, examples: examples(&self.position, cell).await })
    }

    /// Whether a loss could have been avoided, from the viewpoint before `hit` was opened. The end
    /// of the game has shown which flags are `wrong`.
    pub async fn judge(&self, hit: Cell, wrong: &[Cell]) -> Result<Loss, Impossible> {
        let analysis = analyse(&self.position).await?;
        let verdict = if analysis.mines.contains(&hit)
            && let Some(deduction) = self.seek(&analysis, Goal::About(hit)).await
        {
            Verdict::ProvableMine(deduction)
        } else if let Some(deduction) = self.seek(&analysis, Goal::SafeCell).await {
            Verdict::SafeMoveExisted(deduction)
        } else if analysis.exact
            && let Some(risk) = analysis.probability(hit)
            && let Some(best) = best_guess(&self.position, &analysis).await
        {
            Verdict::ForcedGuess { risk, best }
        } else {
            Verdict::Unsettled
        };
        let safe_cell = analysis.safe.into_iter().min_by_key(|cell| cell.distance(hit).to_bits());
        Ok(Loss { verdict, misled_by: self.misleading(hit, wrong), safe_cell })
    }

    pub async fn study(&self) -> Result<Study, Conflict> {
        let analysis = match analyse(&self.position).await {
            Ok(analysis) => analysis,
            Err(cause) => return Err(Conflict::find(&self.position, cause).await),
        };
        let flags = self.flag_set();
        let hint = match self.seek(&analysis, Goal::WrongFlag(&flags)).await {
            None => self.seek(&analysis, Goal::News(&flags)).await,
            wrong_flag => wrong_flag,
        };
        Ok(Study { best: best_guess(&self.position, &analysis).await, analysis, hint })
    }

    /// Goes beyond what has been taught only if it must, since "no proof" would be untrue.
    async fn seek(&self, analysis: &Analysis, goal: Goal<'_>) -> Option<Deduction> {
        match search(self, analysis, goal, self.taught).await {
            None if self.taught < Taught::Everything => {
                search(self, analysis, goal, Taught::Everything).await
            }
            found => found,
        }
    }

    fn misleading(&self, hit: Cell, wrong: &[Cell]) -> Vec<Cell> {
        let (size, flags) = (self.position.size(), self.flag_set());
        let flags_around = |cell| size.neighbours(cell).filter(|&other| flags.contains(other));
        let looks_full = |&cell: &Cell| {
            self.position.number(cell).is_some_and(|n| flags_around(cell).count() >= n.into())
        };
        let around_full = size.neighbours(hit).filter(looks_full).flat_map(flags_around);
        let mut cells: Vec<Cell> = around_full.filter(|flag| wrong.contains(flag)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The mines that a proof takes as known without a flag: those around each number that has just
    /// that many hidden cells. Row by row. The first lessons are about them, and take none.
    pub(super) async fn obvious_mines(&self, analysis: &Analysis, meter: &mut Meter) -> Vec<Cell> {
        if self.proves_obvious_mines || self.taught == Taught::Numbers {
            return Vec::new();
        }
        let (position, size, flags) = (&self.position, self.position.size(), self.flag_set());
        let hidden =
            |cell| size.neighbours(cell).filter(|&it| position.number(it).is_none()).count();
        let has_no_choice =
            |cell| position.number(cell).is_some_and(|n| hidden(cell) == usize::from(n));
        let mut obvious = Vec::new();
        for &mine in analysis.mines.iter().filter(|&&mine| !flags.contains(mine)) {
            obvious.extend(size.neighbours(mine).any(has_no_choice).then_some(mine));
            meter.spend(2).await;
        }
        obvious
    }

    fn flag_set(&self) -> CellSet {
        self.flags.iter().copied().collect()
    }
}
