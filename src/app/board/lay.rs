//! Laying the mines: at the first reveal, which for a no-guess board may take some frames, and
//! again when a fair or strict game has a promise to keep.

use bevy::prelude::*;

use super::tiles::TileEditor;
use super::{ActiveSession, AdjacentCount, Board, GridCell, Mine, TileView};
use crate::app::services::{Notice, SolverTime};
use crate::rules::{Cell, Cover, Layout, Move, Tally, Tile, Tiles, step};
use crate::solver::Job;

/// Says whether `made` can be played now, having laid the mines if it needs them.
pub fn prepare_for(made: Move, world: &mut World) -> Result<bool> {
    if world.resource::<ActiveSession>().is_started()
        || !world.run_system_cached_with(opens_a_cell, made)?
    {
        return Ok(true);
    }
    let Some(layout) = world.run_system_cached_with(find_layout, made.cell())? else {
        return Ok(false);
    };
    world.resource_mut::<ActiveSession>().begin(layout.clone());
    world.run_system_cached_with(lay_mines, layout)?;
    world.run_system_cached(start_tally)?;
    Ok(true)
}

/// Moves the hidden mines, if the game's rule for guesses needs that before `made` is played.
pub fn consult_referee(made: Move, world: &mut World) -> Result {
    let is_judged = world.resource::<ActiveSession>().rules().guesses.are_judged();
    if is_judged && let Some(layout) = world.run_system_cached_with(find_redraw, made)? {
        world.run_system_cached_with(lay_mines, layout)?;
        world.run_system_cached(recount_flagged_mines)?;
    }
    Ok(())
}

fn find_redraw(In(made): In<Move>, mut tiles: TileEditor) -> Option<Layout> {
    if tiles.board.ending.is_some() || !tiles.size().contains(made.cell()) {
        return None;
    }
    let (cells, position) = (step::targets(&tiles, made), tiles.session.viewpoint(&tiles).position);
    tiles.session.referee(&position, &cells)
}

fn opens_a_cell(In(made): In<Move>, tiles: TileView) -> bool {
    tiles.size().contains(made.cell()) && !step::targets(&tiles, made).is_empty()
}

fn find_layout(
    In(start): In<Cell>,
    session: Res<ActiveSession>,
    mut board: ResMut<Board>,
    mut solver_time: ResMut<SolverTime>,
    mut notice: ResMut<Notice>,
) -> Option<Layout> {
    if let Some(layout) = session.quick_layout(start) {
        return Some(layout);
    }
    board.laying.get_or_insert_with(|| Job::new(session.find_layout(start)));
    let laid = solver_time.advance(&mut board.laying)?;
    laid.map_err(|refusal| {
        *notice = Notice::undealable(&refusal);
        board.pending.clear();
    })
    .ok()
}

fn lay_mines(
    In(layout): In<Layout>,
    mut commands: Commands,
    mut tiles: Query<(Entity, &GridCell, &mut AdjacentCount, Has<Mine>)>,
) {
    let mut mines = Vec::new();
    for (entity, &GridCell { row, col }, mut count, had_mine) in &mut tiles {
        let cell = Cell { row, col };
        count.0 = layout.adjacent(cell);
        if layout.is_mine(cell) {
            mines.push((entity, Mine));
        } else if had_mine {
            commands.entity(entity).remove::<Mine>();
        }
    }
    commands.insert_batch(mines);
}

/// The rules may have changed since the deal, and early flags turn out right or wrong only now.
fn start_tally(mut tiles: TileEditor) {
    let mut tally = Tally::new(tiles.session.spec(), tiles.session.rules().win);
    tiles.flags().iter().for_each(|_| tally.record(Tile::default(), Cover::Flag));
    tally.start(&tiles);
    tiles.board.tally = tally;
}

fn recount_flagged_mines(mut tiles: TileEditor) {
    let mut tally = tiles.board.tally;
    tally.start(&tiles);
    tiles.board.tally = tally;
}
