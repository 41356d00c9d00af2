//! Gives the explainer its share of each frame, and brings what it marks into view.

use bevy::prelude::*;

use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::layout::Viewfinder;
use crate::app::services::{InGame, Mode, Phase, SolverTime, Step, is_last_step};
use crate::rules::Outcome;
use crate::session::Topic;
use crate::solver::Taught;

pub fn plugin(app: &mut App) {
    // Once a frame, on the position that the frame ends with.
    app.configure_sets(
        Step,
        (Phase::Autoplay, Phase::Think).run_if(in_state(InGame).and_then(is_last_step)),
    )
    .add_systems(Step, think.in_set(Phase::Think));
}

/// Begins a hint, or goes on with the one that is showing.
pub fn ask_for_hint(
    In(taught): In<Taught>,
    mut game: ParamSet<(TileView, ResMut<ActiveSession>)>,
    mut view: Viewfinder,
) {
    let mut viewpoint = game.p0().viewpoint();
    viewpoint.taught = taught;
    let mut session = game.p1();
    session.ask_for_hint(viewpoint);
    view.show_remark(session.explainer.remark());
}

pub fn think(
    board: Res<Board>,
    mode: Res<Mode>,
    mut session: ResMut<ActiveSession>,
    mut solver_time: ResMut<SolverTime>,
    mut view: Viewfinder,
) {
    let loss = board.ending().filter(|ending| ending.outcome == Outcome::Lost && mode.is_scored);
    let hit = loss.map(|ending| ending.at);
    if let (Some(hit), None) = (hit, session.explainer.topic()) {
        session.seek_verdict(hit);
    }
    let Some(explanation) = solver_time.advance(&mut session.explainer.job) else { return };
    session.explainer.conclude(explanation);
    // A study follows each edit, which must leave the view where the player is drawing.
    if session.explainer.topic() != Some(Topic::Study) {
        view.show_remark(session.explainer.remark());
    }
    if let (Some(hit), Some(Topic::Verdict)) = (hit, session.explainer.topic()) {
        view.show(hit);
    }
}
