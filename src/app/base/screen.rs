//! The room that the interface has, and whether fingers work it.

use bevy::prelude::*;

use super::{Frame, Settings};
use crate::app::platform;

/// The menus need this many logical pixels each way, which limits their scale in a small window.
const SMALLEST_SCREEN: f32 = 320.0;
/// A window this short and wide is laid out as a phone on its side.
pub const SQUAT: Vec2 = Vec2::new(560.0, 460.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(Screen { size: Vec2::ZERO, is_touched: platform::has_coarse_pointer() })
        .add_systems(Update, measure_screen.in_set(Frame::Sense))
        // Again, since the input may have changed the scale.
        .add_systems(Update, measure_screen.after(Frame::Input).before(Frame::Describe));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Screen {
    /// The window, in the units of UI nodes.
    pub size: Vec2,
    /// Fingers need larger cells and controls of their own.
    pub is_touched: bool,
}

impl Screen {
    pub fn is_squat(self) -> bool {
        self.size.y < SQUAT.y && self.size.x >= SQUAT.x
    }
}

fn measure_screen(
    settings: Res<Settings>,
    window: Single<&Window>,
    mut ui_scale: ResMut<UiScale>,
    mut screen: ResMut<Screen>,
) {
    let scale = settings.ui_scale().min((window.size().min_element() / SMALLEST_SCREEN).max(1.0));
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);
    screen.reborrow().map_unchanged(|screen| &mut screen.size).set_if_neq(window.size() / scale);
}
