//! Stores a game the moment it ends, and reviews it for as long as it is on the board.

use bevy::prelude::*;

use crate::app::board::{ActiveSession, Board};
use crate::app::services::{
    Frame, HistoryLoaded, Notice, Now, Phase, SolverTime, Step, Storage, is_scored,
};
use crate::messages::say;
use crate::session::Summary;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        store_game
            .run_if(is_scored.and_then(not(resource_exists::<GameResult>)))
            .in_set(Phase::Store),
    )
    .add_observer(compare_late)
    .add_systems(Update, review_game.in_set(Frame::Digest));
}

/// The game that has just ended, or the whole of the one that is being watched.
#[derive(Resource, Deref)]
pub struct GameResult(pub Summary);

fn store_game(
    mut commands: Commands,
    board: If<Res<Board>>,
    mut session: If<ResMut<ActiveSession>>,
    now: Res<Now>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
) {
    if board.ending().is_none() {
        return;
    }
    let Some(mut summary) = session.finish(&mut storage, **now) else { return };
    if let Some(history) = storage.loaded_history() {
        summary.compare_with(history);
    }
    if summary.ended_elsewhere {
        *notice = Notice::problem(say!("ended-elsewhere"), say!("ended-elsewhere-detail"));
    }
    commands.insert_resource(GameResult(summary));
}

/// The game ended before a long history had loaded.
fn compare_late(
    _: On<HistoryLoaded>,
    result: Option<ResMut<GameResult>>,
    mut storage: ResMut<Storage>,
) {
    if let Some(mut result) = result {
        result.0.compare_with(storage.history());
    }
}

fn review_game(
    If(mut result): If<ResMut<GameResult>>,
    mut solver_time: ResMut<SolverTime>,
    mut storage: ResMut<Storage>,
) {
    if let Some(review) = solver_time.advance(&mut result.bypass_change_detection().0.reviewing) {
        result.0.conclude(review, &mut storage);
    }
}
