//! Keeps the odds up to date while they show.

use std::time::Duration;

use bevy::prelude::*;

use super::{Aids, explaining};
use crate::app::board::{BoardDealt, TileRevealed, TileView};
use crate::app::services::{Alarm, CellsTake, Mode, Now, Phase, SolverTime, Step};
use crate::messages::{Phrase, percent, say};
use crate::rules::Cell;
use crate::solver::{self, Analysis, Job, Position};

pub fn plugin(app: &mut App) {
    app.init_resource::<Odds>()
        .init_resource::<OddsWait>()
        // At once, since a board can be dealt between a frame's last step and its drawing.
        .add_observer(|_: On<BoardDealt>, mut odds: ResMut<Odds>| odds.0 = None)
        .add_systems(Step, work_out_odds.after(explaining::think).in_set(Phase::Think));
}

/// The latest odds. They stay a few frames after a move, until the next are ready.
#[derive(Resource, Default)]
pub struct Odds(pub Option<Chances>);

/// No odds show until this time.
#[derive(Resource, Default)]
pub struct OddsWait(pub Duration);

pub struct Chances {
    pub analysis: Analysis,
    /// `None` while some cell is proved safe, or none is open.
    pub best_guess: Option<Cell>,
    /// The chance that the hidden cells share which touch no number, unless that is proved.
    pub beyond: Option<f64>,
    position: Position,
}

impl Chances {
    pub async fn of(position: Position) -> Option<Self> {
        let analysis = solver::analyse(&position).await.ok()?;
        let is_blank = position.size().cells().all(|cell| position.number(cell).is_none());
        let guess = if analysis.safe.is_empty() && !is_blank {
            solver::best_guess(&position, &analysis).await
        } else {
            None
        };
        let mut chances =
            Self { analysis, best_guess: guess.map(|guess| guess.cell), beyond: None, position };
        let mut beyond =
            chances.position.size().cells().filter(|&cell| !chances.is_on_frontier(cell));
        chances.beyond = beyond.find_map(|cell| chances.doubt(cell));
        Some(chances)
    }

    /// The figure that stands on a cell: only on the frontier and on the best guess.
    pub fn figure(&self, cell: Cell) -> Option<f64> {
        self.doubt(cell).filter(|_| self.is_on_frontier(cell) || self.best_guess == Some(cell))
    }

    /// What the figures are, and the one that the other cells share.
    pub fn note(&self) -> Phrase {
        let what =
            if self.analysis.exact { say!("status-odds") } else { say!("status-odds-estimated") };
        let beyond = self.beyond.map(|risk| say!("odds-beyond", risk = percent(risk)));
        Phrase::join(" · ", [what].into_iter().chain(beyond))
    }

    fn doubt(&self, cell: Cell) -> Option<f64> {
        self.analysis.probability(cell).filter(|risk| risk.fract() != 0.0)
    }

    fn is_on_frontier(&self, cell: Cell) -> bool {
        self.position
            .size()
            .neighbours(cell)
            .any(|other| self.analysis.probability(other).is_none())
    }
}

fn work_out_odds(
    aids: Res<Aids>,
    mode: Res<Mode>,
    tiles: TileView,
    mut revealed: MessageReader<TileRevealed>,
    mut dealt: MessageReader<BoardDealt>,
    mut solver_time: ResMut<SolverTime>,
    mut odds: ResMut<Odds>,
    now: Res<Now>,
    wait: Res<OddsWait>,
    mut alarm: ResMut<Alarm>,
    mut has_waited: Local<bool>,
    mut job: Local<Option<Job<Option<Chances>>>>,
) {
    let (moved, dealt) = (revealed.read().count() > 0, dealt.read().count() > 0);
    let waits = **now < wait.0;
    let is_due = std::mem::replace(&mut *has_waited, waits) || moved || dealt || aids.is_changed();
    if waits {
        alarm.wake_at(wait.0);
    }
    if (waits || !aids.odds) && odds.0.is_some() {
        odds.0 = None;
    }
    // Before the first click there is only the rule's promise, which the footer gives.
    if waits || !aids.odds || !(tiles.session.is_started() || mode.cells == CellsTake::Drawing) {
        *job = None;
    } else if is_due {
        *job = Some(Job::new(Chances::of(tiles.viewpoint().position)));
    }
    if let Some(analysis) = solver_time.advance(&mut job) {
        odds.0 = analysis;
    }
}
