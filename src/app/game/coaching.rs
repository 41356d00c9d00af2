//! Gives the coach its share of each frame, and brings what it marks into view.

use bevy::prelude::*;

use crate::app::base::{AppState, InGame, Phase, Step, Thinking, is_last_step};
use crate::app::board::{ActiveSession, Board};
use crate::app::layout::Viewfinder;
use crate::rules::Outcome;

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
    let Some(remarks) = thinking.advance(&mut session.coach.job) else { return };
    let marked = remarks.iter().flat_map(|remark| &remark.marks).map(|&(cell, _)| cell);
    // The last one wins where not all fit, and the mine that was hit must stay in view.
    marked.chain(board.ending().map(|ending| ending.at)).for_each(|cell| view.show(cell));
    session.coach.conclude(remarks);
}
