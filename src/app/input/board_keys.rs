//! The keyboard on the board.

use bevy::prelude::*;

use super::keys::{Keyboard, Stroke};
use super::wheel::ZOOM_STEP;
use super::{Picker, Pointer, Route};
use crate::app::board::{Board, BoardDealt, TileView};
use crate::app::game::{AskAbout, CellInput, Shortcut, TypedCell};
use crate::app::layout::{Lens, Placement};
use crate::app::services::{Actions, CellsTake, InGame, Pages, Settings, Step};
use crate::app::ui::Focus;
use crate::rules::{Cell, Move, Size, Tiles};

/// How many cells Shift and an arrow move the cursor.
const JUMP: i32 = 5;

pub fn plugin(app: &mut App) {
    app.init_resource::<Cursor>()
        .add_systems(OnExit(InGame), |mut cursor: ResMut<Cursor>| *cursor = Cursor::default())
        .add_observer(keep_on_board)
        .add_systems(
            Step,
            play_by_key
                .run_if(in_state(InGame).and_then(|pages: Res<Pages>| !pages.is_open()))
                .in_set(Route::Board),
        );
}

/// The cell that keys act on.
#[derive(Resource, Default)]
pub struct Cursor(pub Cell);

/// The next lesson or a dropped file may be smaller than the board that it replaces.
fn keep_on_board(_: On<BoardDealt>, board: Res<Board>, mut cursor: ResMut<Cursor>) {
    cursor.0 = moved(cursor.0, IVec2::ZERO, board.size());
}

fn play_by_key(
    keyboard: Res<Keyboard>,
    picker: Picker,
    pointer: Res<Pointer>,
    settings: Res<Settings>,
    mut pointer_at_last_arrow: Local<Option<Option<Vec2>>>,
    mut cursor: ResMut<Cursor>,
    mut focus: ResMut<Focus>,
    mut placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
    mut actions: ResMut<Actions>,
) {
    let (Some(stroke), Some(tiles)) = (keyboard.stroke, &picker.tiles) else { return };
    let (cell, stride) = (cursor.0, if keyboard.shift() { JUMP } else { 1 });
    let pointed = placement
        .as_ref()
        .zip(pointer.position)
        .and_then(|(placement, point)| placement.cell_at(point));
    if matches!(stroke, Stroke::Arrow(_)) {
        *pointer_at_last_arrow = Some(pointer.position);
    }
    // The arrows take the keys back to the cursor, until the mouse moves again.
    let follows_pointer =
        settings.keys_at_pointer && *pointer_at_last_arrow != Some(pointer.position);
    let is_move = matches!(stroke, Stroke::Confirm | Stroke::Flag | Stroke::Chord);
    if is_move && follows_pointer && picker.takes_cells() {
        focus.visible = false;
        return actions
            .extend(pointed.and_then(|cell| move_of(stroke, cell, tiles)).map(CellInput));
    }
    match (stroke, &mut placement) {
        (Stroke::Zoom(way), Some(placement)) => {
            let middle = placement.viewport.center();
            return placement.steer(&mut lens, Vec2::ZERO, ZOOM_STEP.powi(way), middle);
        }
        (Stroke::Fit, Some(placement)) => return placement.toggle_fit(&mut lens),
        (Stroke::Why, _) => {
            return match if focus.visible {
                Some(cell).filter(|_| picker.takes_cells())
            } else {
                pointed
            } {
                Some(cell) => actions.push(AskAbout(cell)),
                None => actions.push(Shortcut::Why),
            };
        }
        (Stroke::Confirm, _) if !picker.takes_cells() => {
            return actions.push(Shortcut::Confirm);
        }
        (Stroke::Arrow(way), _) if picker.mode.cells == CellsTake::Nothing && !picker.asking.0 => {
            return actions.push(Shortcut::Arrow(way * stride));
        }
        (Stroke::Flag | Stroke::Chord, _) if !picker.takes_cells() => return,
        // No key acts on a cell that the player cannot see to be chosen.
        (
            Stroke::Arrow(_)
            | Stroke::Confirm
            | Stroke::Flag
            | Stroke::Chord
            | Stroke::Typed(_)
            | Stroke::Erase,
            placement,
        ) if !focus.visible
            || placement.as_ref().is_some_and(|placement| !placement.shows(cell)) =>
        {
            focus.visible = true;
            if let Some(placement) = placement.as_ref().filter(|placement| !placement.shows(cell)) {
                cursor.0 = placement.cell_at(placement.viewport.center()).unwrap_or(cell);
            }
        }
        (Stroke::Erase, _) => actions.push(TypedCell(cell, None)),
        (Stroke::Typed(digit), _) => {
            actions.push(TypedCell(cell, digit.to_digit(10).map(|number| number as u8)));
            cursor.0 = moved(cell, IVec2::X, tiles.size());
        }
        (Stroke::Arrow(way), _) => cursor.0 = moved(cell, way * stride, tiles.size()),
        (Stroke::Confirm | Stroke::Flag | Stroke::Chord, _) => {
            actions.extend(move_of(stroke, cell, tiles).map(CellInput));
        }
        _ => return,
    }
    if let Some(placement) = &mut placement {
        placement.bring_into_view(&mut lens, cursor.0);
    }
}

fn move_of(stroke: Stroke, cell: Cell, tiles: &TileView) -> Option<Move> {
    match stroke {
        Stroke::Flag => Some(Move::Mark(cell)),
        Stroke::Confirm if !tiles.tile(cell).is_open() => Some(Move::Open(cell)),
        Stroke::Confirm | Stroke::Chord => Some(Move::Chord(cell)),
        _ => None,
    }
}

fn moved(cell: Cell, by: IVec2, size: Size) -> Cell {
    let shift =
        |at: u8, by: i32, side: u8| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u8;
    Cell::new(shift(cell.row, by.y, size.height), shift(cell.col, by.x, size.width))
}
