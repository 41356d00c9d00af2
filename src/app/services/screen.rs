//! The room that the interface has, and whether fingers work it.

use bevy::prelude::*;

use super::{Frame, Settings};
use crate::app::platform;

/// The menus need this many units each way, which limits their scale in a small window.
const SMALLEST_SCREEN: f32 = 288.0;
/// The limit goes in the steps of the setting, in percent.
const SCALE_STEP: u32 = 25;
/// A window this short and wide is laid out as a phone on its side.
const SQUAT: Vec2 = Vec2::new(480.0, 460.0);
/// From this width, a page has two columns.
const WIDE: f32 = 740.0;

pub fn plugin(app: &mut App) {
    app.insert_resource(Screen { size: Vec2::ZERO, is_touched: platform::has_coarse_pointer() })
        .init_resource::<AskedScale>()
        .add_systems(Update, measure_screen.in_set(Frame::Sense))
        // Again, since the input may have changed the scale.
        .add_systems(Update, measure_screen.in_set(Frame::Digest));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Screen {
    /// The window, in the units of UI nodes.
    pub size: Vec2,
    /// Fingers need larger cells and controls of their own.
    pub is_touched: bool,
}

/// The interface size that the player asked for, whether or not the window has room for it.
#[derive(Resource, Default)]
pub struct AskedScale {
    pub percent: u32,
    /// A new size waits while this is set, so that its control stays under the pointer.
    pub held: bool,
}

impl Screen {
    pub fn is_wide(self) -> bool {
        self.size.x >= WIDE
    }

    pub fn is_squat(self) -> bool {
        self.size.y < SQUAT.y && self.size.x >= SQUAT.x
    }
}

fn measure_screen(
    window: Single<&Window>,
    mut settings: ResMut<Settings>,
    mut asked: ResMut<AskedScale>,
    mut ui_scale: ResMut<UiScale>,
    mut screen: ResMut<Screen>,
) {
    let fitting = (100.0 * window.size().min_element() / SMALLEST_SCREEN) as u32;
    let most = (fitting - fitting % SCALE_STEP).max(100);
    settings.bypass_change_detection().largest_ui_scale = most;
    if !asked.held {
        asked.percent = settings.ui_scale;
    }
    let scale = asked.percent.min(most) as f32 / 100.0;
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);
    screen.reborrow().map_unchanged(|screen| &mut screen.size).set_if_neq(window.size() / scale);
}
