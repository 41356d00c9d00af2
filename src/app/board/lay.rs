//! Laying the mines at the first reveal, which for a no-guess board may take some frames.

use bevy::prelude::*;

use super::tiles::TileEditor;
use super::{AdjacentCount, Board, GridCell, Mine, TileView};
use crate::app::thinking::Thinking;
use crate::app::ui::Notice;
use crate::rules::{Cell, Deal, Layout, Move, Tiles, step};
use crate::solver::{self, Job};

/// Says whether `made` can be played now, having laid the mines if it needs them.
pub fn prepare_for(made: Move, world: &mut World) -> Result<bool> {
    if world.resource::<Board>().started || !world.run_system_cached_with(opens_a_cell, made)? {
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
    mut board: ResMut<Board>,
    mut thinking: ResMut<Thinking>,
    mut notice: ResMut<Notice>,
) -> Option<Layout> {
    let (deal, rules) = (board.deal.clone(), board.rules);
    if !rules.no_guess || matches!(deal, Deal::Fixed(_)) {
        return Some(deal.lay(&rules, start));
    }
    board
        .laying
        .get_or_insert_with(|| Job::new(async move { solver::lay(&deal, &rules, start).await }));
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
    mut board: ResMut<Board>,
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
    board.started = true;
}

/// Flags set before the mines were laid turn out right or wrong only now.
fn start_tally(mut tiles: TileEditor) {
    let mut tally = tiles.board.tally;
    tally.start(&tiles);
    tiles.board.tally = tally;
}
