//! Drawing a position by hand: with presses, drags and keys.

use std::time::Duration;

use bevy::prelude::*;

use super::drawing::{Analysing, Drawing, put_on_tiles};
use crate::app::game::{CellsDragged, OddsWait, PlayerMove, TypedCell};
use crate::app::services::Now;
use crate::rules::{Cell, Look, Move};

/// The odds would cover the cells that are to be typed next, so they wait this long for a pause.
const TYPING_PAUSE: Duration = Duration::from_millis(1500);

pub fn plugin(app: &mut App) {
    let analysing = resource_exists::<Analysing>;
    app.add_observer(paint.run_if(analysing))
        .add_observer(paint_along.run_if(analysing))
        .add_observer(type_in.run_if(analysing));
}

fn set_cell(commands: &mut Commands, drawing: &mut Drawing, cell: Cell, look: Look) {
    let mut diagram = drawing.diagram.clone();
    diagram.set(cell, look);
    drawing.change(diagram, false);
    commands.queue(put_on_tiles);
}

/// Painting a cell with what it already has covers it again.
fn paint(
    made: On<PlayerMove>,
    mut commands: Commands,
    analysing: Res<Analysing>,
    mut drawing: ResMut<Drawing>,
) {
    let cell = made.0.cell();
    let look = if let Move::Mark(_) = made.0 { Look::Flag } else { analysing.brush() };
    if drawing.diagram.size().contains(cell) {
        let look = if drawing.diagram.look(cell) == look { Look::Hidden } else { look };
        set_cell(&mut commands, &mut drawing, cell, look);
    }
}

/// A whole drag is one edit.
fn paint_along(
    dragged: On<CellsDragged>,
    mut commands: Commands,
    analysing: Res<Analysing>,
    mut drawing: ResMut<Drawing>,
    mut has_edited: Local<bool>,
) {
    let place = |cell: Cell| Vec2::new(cell.col.into(), cell.row.into());
    let (from, to, mut diagram) = (place(dragged.from), place(dragged.to), drawing.diagram.clone());
    let steps = (to - from).abs().max_element().max(1.0);
    let line = (0..=steps as u32).map(|step| from.lerp(to, step as f32 / steps).round());
    let cells = line
        .map(|at| Cell::new(at.y as u8, at.x as u8))
        .filter(|&it| drawing.diagram.size().contains(it));
    cells.for_each(|cell| diagram.set(cell, analysing.brush()));
    *has_edited &= !dragged.is_first;
    if diagram != drawing.diagram {
        match std::mem::replace(&mut *has_edited, true) {
            true => drawing.amend(diagram),
            false => drawing.change(diagram, false),
        }
        commands.queue(put_on_tiles);
    }
}

fn type_in(
    typed: On<TypedCell>,
    mut commands: Commands,
    now: Res<Now>,
    mut drawing: ResMut<Drawing>,
) {
    set_cell(&mut commands, &mut drawing, typed.0, typed.1.map_or(Look::Hidden, Look::Number));
    commands.insert_resource(OddsWait(**now + TYPING_PAUSE));
}
