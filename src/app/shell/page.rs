//! The game in a web page.

use bevy::prelude::*;

use super::Launch;
use crate::app::art::Skin;
use crate::app::base::{Alarm, Frame, Settings};
use crate::app::platform;
use crate::messages::say;

/// Bevy has drawn a new screen, text and all, by this frame.
const FRAMES_TO_FIRST_SCREEN: u32 = 3;

/// A browser acts on these unless the page cancels them.
const BROWSER_KEYS: [&str; 15] = [
    "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Home", "End", "PageUp", "PageDown",
    "/", "'",
];

pub fn run(launch: Launch) {
    super::windowed(launch).run();
}

pub fn describe_window(_: &Launch) -> Window {
    Window {
        title: say!("app-name").to_string(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // It would swallow reload and the browser's other keys. The page cancels what it must.
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        ..default()
    }
}

pub fn install(app: &mut App, _: &Launch) {
    app.add_systems(Update, (update_page, claim_bound_keys).in_set(Frame::Draw));
}

fn claim_bound_keys(settings: Res<Settings>) {
    if !settings.is_changed() {
        return;
    }
    let bound = BROWSER_KEYS.into_iter().filter(|key| settings.config.keys.command(key).is_some());
    platform::claim_keys(bound.map(String::from).collect());
}

fn update_page(skin: Res<Skin>, mut alarm: ResMut<Alarm>, mut frames: Local<u32>) {
    if skin.is_changed() {
        platform::set_background(&skin.theme.background.to_string());
    }
    if *frames < FRAMES_TO_FIRST_SCREEN {
        *frames += 1;
        alarm.keep_awake();
        if *frames == FRAMES_TO_FIRST_SCREEN {
            platform::ready();
        }
    }
}
