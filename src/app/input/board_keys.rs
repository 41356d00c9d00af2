//! The keyboard on the board.

use bevy::prelude::*;

use super::keys::{Keyboard, ReadKeys, Stroke};
use super::wheel::ZOOM_STEP;
use crate::app::action::{Action, Playback};
use crate::app::board::{Board, BoardDealt, MoveMade, TileView};
use crate::app::layout::{Lens, Placement};
use crate::app::learning::{Progress, after_lesson};
use crate::app::state::{InGame, Pages, Phase, Step};
use crate::app::ui::Focus;
use crate::rules::{Cell, Move, Size, Tiles};

/// How many cells Shift and an arrow move the cursor.
const JUMP: i32 = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_systems(OnExit(InGame), |mut cursor: ResMut<Cursor>| *cursor = Cursor::default())
        .add_systems(Step, keep_on_board.run_if(on_message::<BoardDealt>).in_set(Phase::Transition))
        .add_systems(
            Step,
            play_by_key
                .run_if(in_state(InGame).and_then(|pages: Res<Pages>| !pages.is_open()))
                .after(ReadKeys)
                .in_set(Phase::Route),
        );
}

/// The cell that keys act on.
#[derive(Resource, Default)]
pub struct Cursor(pub Cell);

/// The next lesson or a dropped file may be smaller than the board that it replaces.
fn keep_on_board(board: If<Res<Board>>, mut cursor: ResMut<Cursor>) {
    cursor.0 = moved(cursor.0, IVec2::ZERO, board.size());
}

fn play_by_key(
    keyboard: Res<Keyboard>,
    progress: Res<Progress>,
    tiles: TileView,
    mut cursor: ResMut<Cursor>,
    mut focus: ResMut<Focus>,
    mut placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
    mut moves: MessageWriter<MoveMade>,
    mut actions: MessageWriter<Action>,
) {
    let Some(stroke) = keyboard.stroke else { return };
    let cell = cursor.0;
    match (stroke, &mut placement) {
        (Stroke::Zoom(way), Some(placement)) => {
            let middle = placement.viewport.center();
            return placement.steer(&mut lens, Vec2::ZERO, ZOOM_STEP.powi(way), middle);
        }
        (Stroke::Fit, Some(placement)) => return placement.toggle_fit(&mut lens),
        (Stroke::Confirm, _)
            if progress.finished
                && let Some(index) = tiles.board.identity().lesson =>
        {
            actions.write(after_lesson(index));
            return;
        }
        (stroke, _) if tiles.board.identity().watched => {
            actions.write_batch(
                match stroke {
                    Stroke::Confirm => Some(Playback::Toggle),
                    Stroke::Arrow(IVec2 { x, y: 0 }) => {
                        Some(Playback::Step(x * if keyboard.shift() { JUMP } else { 1 }))
                    }
                    Stroke::Arrow(way) => Some(Playback::Speed(-way.y)),
                    _ => None,
                }
                .map(Action::Playback),
            );
            return;
        }
        (Stroke::Confirm, _) if tiles.board.ending().is_some() => {
            actions.write(Action::NewGame);
            return;
        }
        // No key acts on a cell that the player cannot see to be chosen.
        (Stroke::Arrow(_) | Stroke::Confirm | Stroke::Flag | Stroke::Chord, placement)
            if !focus.visible
                || placement.as_ref().is_some_and(|placement| !placement.shows(cell)) =>
        {
            focus.visible = true;
            if let Some(placement) = placement.as_ref().filter(|placement| !placement.shows(cell)) {
                cursor.0 = placement.cell_at(placement.viewport.center()).unwrap_or(cell);
            }
        }
        (Stroke::Arrow(way), _) => {
            cursor.0 = moved(cell, way * if keyboard.shift() { JUMP } else { 1 }, tiles.size())
        }
        (Stroke::Confirm | Stroke::Flag | Stroke::Chord, _) => {
            moves.write(MoveMade(match stroke {
                Stroke::Flag => Move::Mark(cell),
                Stroke::Confirm if !tiles.tile(cell).is_open() => Move::Open(cell),
                _ => Move::Chord(cell),
            }));
        }
        _ => return,
    }
    if let Some(placement) = &mut placement {
        placement.bring_into_view(&mut lens, cursor.0);
    }
}

fn moved(cell: Cell, by: IVec2, size: Size) -> Cell {
    let shift =
        |at: u8, by: i32, side: u8| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u8;
    Cell::new(shift(cell.row, by.y, size.height), shift(cell.col, by.x, size.width))
}
