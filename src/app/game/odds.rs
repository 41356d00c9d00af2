//! Keeps the odds up to date while they show.

use bevy::prelude::*;

use super::{Aids, coaching};
use crate::app::base::{Phase, Step, Thinking};
use crate::app::board::{BoardDealt, TileRevealed, TileView};
use crate::rules::Cell;
use crate::session::Role;
use crate::solver::{self, Analysis, Job, Position};

pub fn plugin(app: &mut App) {
    app.init_resource::<Odds>()
        // At once, since a board can be dealt between a frame's last step and its drawing.
        .add_observer(|_: On<BoardDealt>, mut odds: ResMut<Odds>| odds.0 = None)
        .add_systems(Step, work_out_odds.after(coaching::think).in_set(Phase::Think));
}

/// The latest odds. They stay a few frames after a move, until the next are ready.
#[derive(Resource, Default)]
pub struct Odds(pub Option<Chances>);

pub struct Chances {
    pub analysis: Analysis,
    /// `None` while some cell is proved safe.
    pub best_guess: Option<Cell>,
    /// The chance that the hidden cells share which touch no number, unless that is proved.
    pub beyond: Option<f64>,
    position: Position,
}

impl Chances {
    pub async fn of(position: Position) -> Option<Self> {
        let analysis = solver::analyse(&position).await.ok()?;
        let guess = if analysis.safe.is_empty() {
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
    tiles: TileView,
    mut revealed: MessageReader<TileRevealed>,
    mut dealt: MessageReader<BoardDealt>,
    mut thinking: ResMut<Thinking>,
    mut odds: ResMut<Odds>,
    mut job: Local<Option<Job<Option<Chances>>>>,
) {
    let (moved, dealt) = (revealed.read().count() > 0, dealt.read().count() > 0);
    if !aids.odds && odds.0.is_some() {
        odds.0 = None;
    }
    // Before the first click there is only the rule's promise, which the footer gives.
    if !aids.odds || !(tiles.session.is_started() || tiles.session.role() == Role::Drawn) {
        *job = None;
    } else if moved || dealt || aids.is_changed() {
        *job = Some(Job::new(Chances::of(tiles.viewpoint().position)));
    }
    if let Some(analysis) = thinking.advance(&mut job) {
        odds.0 = analysis;
    }
}
