//! Window events in, one at a time and in order; moves and actions out.

mod board_keys;
mod double_press;
mod events;
mod keys;
mod menu_keys;
mod mouse;
mod touch;
mod wheel;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use board_keys::Cursor;
pub use mouse::Pointer;
pub use touch::{Fingers, SwapTools};

use crate::app::board::{ActiveSession, TileView};
use crate::app::game::{Asking, CellsDragged, InHand};
use crate::app::layout::Placement;
use crate::app::services::{CellsTake, Frame, Mode, Pages, Phase, Step};
use crate::rules::{Cell, STEPS_PER_CELL, Target, Tiles};

pub fn plugin(app: &mut App) {
    app.init_resource::<double_press::LastPresses>()
        .add_systems(Update, events::step_through_events.in_set(Frame::Input))
        .add_systems(Update, trace_pointer.in_set(Frame::Draw))
        .configure_sets(
            Step,
            (Route::Keys, Route::Menu, Route::Board, Route::Mouse, Route::Touch, Route::Wheel)
                .chain()
                .in_set(Phase::Route),
        )
        .add_plugins((
            keys::plugin,
            menu_keys::plugin,
            board_keys::plugin,
            mouse::plugin,
            touch::plugin,
            wheel::plugin,
        ));
}

/// The parts of [`Phase::Route`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Route {
    Keys,
    Menu,
    Board,
    Mouse,
    Touch,
    Wheel,
}

/// Keeps the pointer's path for the replay.
fn trace_pointer(
    pointer: Res<Pointer>,
    fingers: Res<Fingers>,
    placement: If<Res<Placement>>,
    mut session: If<ResMut<ActiveSession>>,
) {
    if let Some(point) = fingers.pressed_point().or(pointer.position) {
        let steps = (point - placement.origin) / placement.cell * f32::from(STEPS_PER_CELL);
        session.trace(steps.x as i16, steps.y as i16);
    }
}

/// Finds the cell at a point, while the board takes moves.
#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    pub tiles: Option<TileView<'w, 's>>,
    pages: Res<'w, Pages>,
    pub mode: Res<'w, Mode>,
    pub asking: Res<'w, Asking>,
    hand: Res<'w, InHand>,
}

impl Picker<'_, '_> {
    /// Whether a cell can be chosen now, for a move or for a question.
    pub fn takes_cells(&self) -> bool {
        let is_in_play = self.tiles.as_ref().is_some_and(|tiles| tiles.board.ending().is_none());
        self.asking.0 || (is_in_play && self.mode.cells != CellsTake::Nothing)
    }

    /// Whether a drag over the cells paints them.
    fn paints(&self) -> bool {
        self.mode.cells == CellsTake::Drawing && !self.asking.0 && self.hand.0.is_none()
    }

    pub fn target(&self, placement: Option<&Placement>, point: Option<Vec2>) -> Option<Target> {
        let tiles = self.tiles.as_ref().filter(|_| self.takes_cells() && !self.pages.is_open())?;
        let cell = placement?.cell_at(point?)?;
        Some(Target { cell, open: tiles.tile(cell).is_open() })
    }
}

/// A drag that paints.
#[derive(Clone, Copy, PartialEq)]
struct Brushstroke {
    last: Cell,
    has_moved: bool,
}

impl Brushstroke {
    fn on(last: Cell) -> Self {
        Self { last, has_moved: false }
    }

    /// `None` until it reaches another cell.
    fn reach(&mut self, cell: Option<Cell>) -> Option<CellsDragged> {
        let to = cell.filter(|&cell| cell != self.last)?;
        let Self { last: from, has_moved } =
            std::mem::replace(self, Self { last: to, has_moved: true });
        Some(CellsDragged { from, to, is_first: !has_moved })
    }
}

/// From the logical pixels of an event. The nudge keeps rounding from moving a pointer that is on
/// a cell's first pixel into the cell before.
fn to_physical(position: Vec2, window: &Window) -> Vec2 {
    position * window.scale_factor() + 0.01
}
