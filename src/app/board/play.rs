//! Plays each move to its end: marking, the cascade, the outcome.

use bevy::prelude::*;

use super::cascade::{self, RevealRequest};
use super::deal::lay_mines;
use super::tiles::TileEditor;
use super::{Board, Ending, MoveMade};
use crate::app::state::{AppState, Phase, Step};
use crate::rules::{Bbbv, Cover, Move, Outcome, Tiles, step};

pub fn plugin(app: &mut App) {
    app.add_systems(Step, play_moves.in_set(Phase::Play));
}

/// Commands apply in order, so each move finds the one before it finished.
fn play_moves(
    mut commands: Commands,
    mut moves: MessageReader<MoveMade>,
    board: Option<Res<Board>>,
) {
    for &MoveMade(played) in moves.read() {
        if board.as_ref().is_some_and(|board| board.size().contains(played.cell())) {
            commands.run_system_cached_with(begin_move, played);
            commands.queue(cascade::run_to_end);
            commands.run_system_cached_with(judge_move, played);
        }
    }
}

fn begin_move(
    In(played): In<Move>,
    mut commands: Commands,
    mut tiles: TileEditor,
    mut requests: MessageWriter<RevealRequest>,
) {
    if tiles.board.ending.is_some() {
        return;
    }
    if let Move::Mark(cell) = played
        && let Some(cover) = step::next_mark(tiles.tile(cell), &tiles.board.rules)
    {
        tiles.mark(cell, cover);
    }
    let targets = step::targets(&tiles, played);
    if !tiles.board.started && !targets.is_empty() {
        commands.run_system_cached_with(lay_mines, played.cell());
        commands.run_system_cached(start_tally);
    }
    requests.write_batch(targets.into_iter().map(|cell| RevealRequest { cell, depth: 0 }));
}

/// Flags set before the mines were laid turn out right or wrong only now.
fn start_tally(mut tiles: TileEditor) {
    let mut tally = tiles.board.tally;
    tally.start(&tiles);
    tiles.board.tally = tally;
}

fn judge_move(In(played): In<Move>, mut tiles: TileEditor, mut next: ResMut<NextState<AppState>>) {
    let (None, Some(outcome)) = (tiles.board.ending, tiles.board.tally.outcome()) else {
        return;
    };
    let hit = tiles.size().block(played.cell()).find(|&cell| {
        let tile = tiles.tile(cell);
        tile.mine && tile.is_open()
    });
    let at = hit.unwrap_or(played.cell());
    tiles.board.ending = Some(Ending { outcome, at, bbbv: Bbbv::of(&tiles) });
    if outcome == Outcome::Won {
        for cell in step::unflagged_mines(&tiles) {
            tiles.mark(cell, Cover::Flag);
        }
    }
    debug!("outcome={}", if outcome == Outcome::Won { "won" } else { "lost" });
    next.set(AppState::GameOver);
}
