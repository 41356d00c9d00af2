//! The game as a desktop program.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::time::Duration;

use bevy::prelude::*;

pub use super::window::describe as describe_window;
use crate::app::Launch;

pub fn install(app: &mut App, launch: &Launch) {
    app.insert_resource(super::reload::ConfigFiles(launch.config_files.clone()))
        .add_plugins((super::reload::plugin, super::window::plugin));
}

pub fn has_coarse_pointer() -> bool {
    false
}

/// Winit does not pass on the system's preference.
pub fn prefers_reduced_motion() -> bool {
    false
}

pub fn vibrate() {}

/// Only a page has a live region.
pub fn announce(_text: &str) {}

pub fn set_page_language(_code: &str) {}

/// Only a page has to tell a wheel from a touchpad; a desktop's events say which they are.
pub fn wheel_zooms() -> bool {
    false
}

/// A desktop goes on giving frames to a hidden window, so no time passes unseen.
pub fn time_unseen() -> Duration {
    Duration::ZERO
}

/// What a machine lacks to show the game.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Missing {
    #[error("no display")]
    Display,
    #[error(
        "no usable graphics driver. Install or update the driver for Vulkan, Metal or DirectX 12 \
         (on Debian and Ubuntu: mesa-vulkan-drivers and libvulkan1), or run `minesweeper text`"
    )]
    Driver,
    #[error(
        "the keyboard library is missing. Install libxkbcommon-x11 (on Debian and Ubuntu: \
         libxkbcommon-x11-0), or run `minesweeper text`"
    )]
    KeyboardLibrary,
}

impl Missing {
    fn behind(panic_message: &str) -> Option<Self> {
        [
            ("Failed to build event loop", Self::Display),
            ("Unable to find a GPU", Self::Driver),
            ("Failed to create wgpu surface", Self::Driver),
            ("RequestDeviceError", Self::Driver),
            ("libxkbcommon", Self::KeyboardLibrary),
        ]
        .into_iter()
        .find_map(|(words, missing)| panic_message.contains(words).then_some(missing))
    }
}

/// Bevy reports a missing display or driver only by panicking, and probing for them first would
/// start the driver twice. So those panics, and no others, become errors.
pub fn run(build: impl FnOnce() -> App) -> Result<AppExit, Missing> {
    static MISSING: OnceLock<Missing> = OnceLock::new();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        match panic.payload_as_str().and_then(Missing::behind) {
            Some(missing) => _ = MISSING.set(missing),
            None if MISSING.get().is_none() => report(panic),
            None => {}
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(|| build().run())).or_else(|payload| match MISSING.get() {
        Some(&missing) => Err(missing),
        None => panic::resume_unwind(payload),
    })
}
