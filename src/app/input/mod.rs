//! Window events in, one at a time and in order; moves and actions out.

mod board_keys;
mod keys;
mod menu_keys;
mod mouse;
mod touch;
mod wheel;

use bevy::ecs::message::MessageCursor;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;

pub use board_keys::Cursor;
pub use mouse::Pointer;
pub use touch::Fingers;

use super::board::TileView;
use super::layout::Placement;
use super::state::{Frame, Pages, Step};
use crate::rules::{Target, Tiles};

pub fn plugin(app: &mut App) {
    app.init_resource::<Incoming>()
        .add_systems(Update, step_through_events.in_set(Frame::Input))
        .add_plugins((
            keys::plugin,
            menu_keys::plugin,
            board_keys::plugin,
            mouse::plugin,
            touch::plugin,
            wheel::plugin,
        ));
}

/// The event of this [`Step`]; `None` in the last step of a frame.
#[derive(Resource, Default)]
pub struct Incoming(pub Option<WindowEvent>);

/// Only `WindowEvent` keeps moves, buttons and keys in their order of arrival, which is what
/// tells where each of many clicks in one frame fell.
fn step_through_events(world: &mut World, mut cursor: Local<MessageCursor<WindowEvent>>) {
    let events = cursor.read(world.resource::<Messages<WindowEvent>>());
    let events: Vec<_> =
        events.filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).cloned().collect();
    for event in events.into_iter().map(Some).chain([None]) {
        world.resource_mut::<Incoming>().0 = event;
        world.run_schedule(Step);
    }
}

/// Finds the cell at a point, while the board takes moves.
#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    pub tiles: Option<TileView<'w, 's>>,
    pages: Res<'w, Pages>,
}

impl Picker<'_, '_> {
    pub fn target(&self, placement: Option<&Placement>, point: Option<Vec2>) -> Option<Target> {
        let tiles = self.tiles.as_ref().filter(|tiles| {
            tiles.board.ending().is_none()
                && !tiles.board.identity().watched
                && !self.pages.is_open()
        })?;
        let cell = placement?.cell_at(point?)?;
        Some(Target { cell, open: tiles.tile(cell).is_open() })
    }
}

/// From the logical pixels of an event. The nudge keeps rounding from moving a pointer that is on
/// a cell's first pixel into the cell before.
fn to_physical(position: Vec2, window: &Window) -> Vec2 {
    position * window.scale_factor() + 0.01
}
