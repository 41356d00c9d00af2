//! The game as a desktop program.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;

use bevy::prelude::*;

pub use super::window::describe as describe_window;
use super::{Launch, reload, window};

pub fn install(app: &mut App, launch: &Launch) {
    app.insert_resource(reload::ConfigFiles(launch.config_files.clone()))
        .add_plugins((reload::plugin, window::plugin));
}

/// Why the window did not open, or closed by itself.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Stopped {
    #[error("no display")]
    NoDisplay,
    #[error(
        "no usable graphics driver. Install or update the driver for Vulkan, Metal or DirectX 12 \
         (on Debian and Ubuntu: mesa-vulkan-drivers and libvulkan1), or run `minesweeper text`"
    )]
    NoDriver,
    #[error(
        "the keyboard library is missing. Install libxkbcommon-x11 (on Debian and Ubuntu: \
         libxkbcommon-x11-0), or run `minesweeper text`"
    )]
    NoKeyboardLibrary,
    #[error("the game stopped after an error")]
    Failed,
}

impl Stopped {
    fn behind(panic_message: &str) -> Option<Self> {
        [
            ("Failed to build event loop", Self::NoDisplay),
            ("Unable to find a GPU", Self::NoDriver),
            ("Failed to create wgpu surface", Self::NoDriver),
            ("RequestDeviceError", Self::NoDriver),
            ("libxkbcommon", Self::NoKeyboardLibrary),
        ]
        .into_iter()
        .find_map(|(words, cause)| panic_message.contains(words).then_some(cause))
    }
}

/// Bevy reports a missing display or driver only by panicking, and probing for them first would
/// start the driver twice. So those panics, and no others, become errors.
pub fn run(launch: Launch) -> Result<(), Stopped> {
    static CAUSE: OnceLock<Stopped> = OnceLock::new();
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        match panic.payload_as_str().and_then(Stopped::behind) {
            Some(cause) => _ = CAUSE.set(cause),
            None if CAUSE.get().is_none() => report(panic),
            None => {}
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| super::windowed(launch).run())) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(Stopped::Failed),
        Err(payload) => Err(*CAUSE.get().unwrap_or_else(|| panic::resume_unwind(payload))),
    }
}
