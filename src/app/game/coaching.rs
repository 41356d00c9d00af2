//! Gives the coach its share of each frame, and brings what it marks into view.

use bevy::prelude::*;

use crate::app::base::{AppState, InGame, Phase, Step, Thinking, is_last_step};
use crate::app::board::{ActiveSession, Board};
use crate::app::layout::Viewfinder;
use crate::rules::Outcome;
use crate::session::Topic;

pub fn plugin(app: &mut App) {
    // Once a frame, on the position that the frame ends with.
    app.configure_sets(
        Step,
        (Phase::Autoplay, Phase::Think).run_if(in_state(InGame).and_then(is_last_step)),
    )
    .add_systems(OnEnter(AppState::GameOver), seek_verdict)
    .add_systems(Step, think.in_set(Phase::Think));
}

fn seek_verdict(board: Res<Board>, mut session: ResMut<ActiveSession>) {
    if let Some(ending) = board.ending().filter(|ending| ending.outcome == Outcome::Lost) {
        session.seek_verdict(ending.at);
    }
}

pub fn think(
    board: Res<Board>,
    mut session: ResMut<ActiveSession>,
    mut thinking: ResMut<Thinking>,
    mut view: Viewfinder,
) {
    let Some(explanation) = thinking.advance(&mut session.coach.job) else { return };
    session.coach.conclude(explanation);
    view.show_remark(session.coach.remark());
    if let (Some(ending), Some(Topic::Verdict)) = (board.ending(), session.coach.topic()) {
        view.show(ending.at);
    }
}
