//! The game as a desktop program.

use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

pub use super::window::describe as describe_window;
use super::{Launch, graphics, reload, window};

pub fn with_renderer(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    engine.add_after::<RenderPlugin>(graphics::plugin).disable::<RenderPlugin>()
}

pub fn install(app: &mut App, launch: &Launch) {
    app.insert_resource(reload::ConfigFiles(launch.config_files.clone()))
        .add_plugins((reload::plugin, window::plugin))
        .add_systems(Startup, catch_interrupt)
        .add_systems(Update, close_if_interrupted);
}

/// What a shell expects of a program that Ctrl+C has killed.
const KILLED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Bevy's own handler does not wake a window at rest, and closes it with an error.
fn catch_interrupt(event_loop: If<Res<EventLoopProxyWrapper>>) {
    let event_loop = (***event_loop).clone();
    let handler = move || {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(KILLED_STATUS);
        }
        // This fails only when the game is closing.
        let _ = event_loop.send_event(WinitUserEvent::WakeUp);
    };
    if let Err(error) = ctrlc::set_handler(handler) {
        warn!("Ctrl+C will not save the game first: {error}");
    }
}

fn close_if_interrupted(mut exit: MessageWriter<AppExit>) {
    if INTERRUPTED.load(Ordering::Relaxed) {
        exit.write(AppExit::Success);
    }
}

/// Why the window did not open, or closed by itself.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Stopped {
    #[error("no display")]
    NoDisplay,
    #[error(
        "no usable graphics driver. Install or update the driver for Vulkan, Metal, DirectX 12 or OpenGL \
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
