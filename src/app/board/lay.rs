//! Laying the mines at the first reveal, which for a no-guess board may take some frames.

use bevy::prelude::*;

use super::tiles::TileEditor;
use super::{ActiveSession, AdjacentCount, Board, GridCell, Mine, TileView};
use crate::app::base::{Notice, Thinking};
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
    world.run_system_cached_with(lay_mines, layout)?;
    world.run_system_cached(start_tally)?;
    Ok(true)
}

fn opens_a_cell(In(made): In<Move>, tiles: TileView) -> bool {
    tiles.size().contains(made.cell()) && !step::targets(&tiles, made).is_empty()
}

fn find_layout(
    In(start): In<Cell>,
    session: Res<ActiveSession>,
    mut board: ResMut<Board>,
    mut thinking: ResMut<Thinking>,
    mut notice: ResMut<Notice>,
) -> Option<Layout> {
    if let Some(layout) = session.quick_layout(start) {
        return Some(layout);
    }
    board.laying.get_or_insert_with(|| Job::new(session.find_layout(start)));
    let laid = thinking.advance(&mut board.laying)?;
    laid.map_err(|refusal| {
        *notice = Notice::undealable(&refusal);
        board.pending.clear();
    })
    .ok()
}

fn lay_mines(
    In(layout): In<Layout>,
    mut commands: Commands,
    mut session: ResMut<ActiveSession>,
    mut tiles: Query<(Entity, &GridCell, &mut AdjacentCount)>,
) {
    let mut mines = Vec::new();
    for (entity, &GridCell { row, col }, mut count) in &mut tiles {
        let cell = Cell { row, col };
        count.0 = layout.adjacent(cell);
        if layout.is_mine(cell) {
            mines.push((entity, Mine));
        }
    }
    commands.insert_batch(mines);
    session.begin(layout);
}

/// The rules may have changed since the deal, and early flags turn out right or wrong only now.
fn start_tally(mut tiles: TileEditor) {
    let mut tally = Tally::new(tiles.session.spec(), tiles.session.rules().win);
    tiles.flags().iter().for_each(|_| tally.record(Tile::default(), Cover::Flag));
    tally.start(&tiles);
    tiles.board.tally = tally;
}
