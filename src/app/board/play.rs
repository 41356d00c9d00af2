//! Plays each move to its end: marking, the cascade, the outcome.

use bevy::prelude::*;

use super::cascade::{self, RevealRequest};
use super::tiles::TileEditor;
use super::{ActiveSession, Board, GameEnd, lay};
use crate::app::services::{AppState, Phase, Step, log_state};
use crate::rules::{Cover, Move, Outcome, Played, Rules, Tiles, step};
use crate::session::Explainer;

pub fn plugin(app: &mut App) {
    app.add_systems(Step, play_pending.in_set(Phase::Play))
        .add_systems(OnEnter(AppState::GameOver), log_outcome.before(log_state));
}

/// Each move finds the one before it finished. They wait only for the mines to be laid.
pub fn play_pending(world: &mut World) {
    let mut play_next = || -> Result<bool> {
        let next = world.get_resource::<Board>().and_then(|board| board.pending.front());
        let Some(&played) = next else { return Ok(false) };
        let played = Played { made: world.resource::<ActiveSession>().aim(played.made), ..played };
        if !lay::prepare_for(played.made, world)? {
            return Ok(false);
        }
        lay::consult_referee(played.made, world)?;
        world.run_system_cached_with(begin_move, played)?;
        cascade::run_to_end(world);
        world.run_system_cached_with(judge_move, played.made)?;
        Ok(true)
    };
    while play_next().expect("the board's systems have all they need while there is a board") {}
}

fn begin_move(
    In(played): In<Played>,
    mut tiles: TileEditor,
    mut requests: MessageWriter<RevealRequest>,
) {
    tiles.board.pending.pop_front();
    if tiles.board.ending.is_some() {
        return;
    }
    tiles.session.log(played);
    if !tiles.size().contains(played.made.cell()) {
        return;
    }
    let rules = Rules { question_marks: played.question_marks, ..*tiles.session.rules() };
    if let Move::Mark(cell) = played.made
        && let Some(cover) = step::next_mark(tiles.tile(cell), &rules)
    {
        tiles.mark(cell, cover);
        tiles.session.explainer = Explainer::default();
    }
    for cell in step::routine_flags(&tiles, played.made, &rules) {
        tiles.mark(cell, Cover::Flag);
        tiles.session.explainer = Explainer::default();
    }
    let targets = step::targets(&tiles, played.made);
    if !targets.is_empty() {
        tiles.session.explainer = Explainer::default();
    }
    let request = |cell| RevealRequest { cell, tile: tiles.tile(cell), depth: 0 };
    requests.write_batch(targets.into_iter().map(request));
}

fn judge_move(In(made): In<Move>, mut tiles: TileEditor, mut next: ResMut<NextState<AppState>>) {
    let (None, Some(outcome)) = (tiles.board.ending, tiles.board.tally.outcome()) else {
        return;
    };
    let hit = tiles.size().block(made.cell()).find(|&cell| {
        let tile = tiles.tile(cell);
        tile.mine && tile.is_open()
    });
    let at = hit.unwrap_or(made.cell());
    tiles.board.ending = Some(GameEnd { outcome, at });
    if outcome == Outcome::Won {
        for cell in step::unflagged_mines(&tiles) {
            tiles.mark(cell, Cover::Flag);
        }
    }
    next.set(AppState::GameOver);
}

/// No sooner, so that a game whose end is in the log has been stored.
fn log_outcome(board: Res<Board>) {
    debug!("outcome={}", if board.outcome() == Some(Outcome::Won) { "won" } else { "lost" });
}
