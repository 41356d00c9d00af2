//! Window events in, one at a time and in order; moves and actions out.

mod board_keys;
mod echo;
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

use crate::app::base::{Frame, Pages, Phase, Step};
use crate::app::board::{ActiveSession, TileView};
use crate::app::game::Asking;
use crate::app::layout::Placement;
use crate::rules::{STEPS_PER_CELL, Target, Tiles};
use crate::session::Role;

pub fn plugin(app: &mut App) {
    app.init_resource::<echo::Echoes>()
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

/// Whether a cell can be chosen now, for a move or for a question.
pub fn takes_cells(tiles: &TileView, asking: &Asking) -> bool {
    asking.0 || (tiles.board.ending().is_none() && tiles.session.role() != Role::Watched)
}

/// Finds the cell at a point, while the board takes moves.
#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    pub tiles: Option<TileView<'w, 's>>,
    pages: Res<'w, Pages>,
    asking: Res<'w, Asking>,
}

impl Picker<'_, '_> {
    pub fn target(&self, placement: Option<&Placement>, point: Option<Vec2>) -> Option<Target> {
        let tiles = self
            .tiles
            .as_ref()
            .filter(|tiles| takes_cells(tiles, &self.asking) && !self.pages.is_open())?;
        let cell = placement?.cell_at(point?)?;
        Some(Target { cell, open: tiles.tile(cell).is_open() })
    }
}

/// From the logical pixels of an event. The nudge keeps rounding from moving a pointer that is on
/// a cell's first pixel into the cell before.
fn to_physical(position: Vec2, window: &Window) -> Vec2 {
    position * window.scale_factor() + 0.01
}
