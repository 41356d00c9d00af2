//! Calls to the desktop or the browser. Nothing here knows the game.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub mod exchange;
#[cfg_attr(target_arch = "wasm32", path = "speaker/web.rs")]
#[cfg_attr(any(windows, target_os = "macos"), path = "speaker/desktop.rs")]
#[cfg_attr(target_os = "linux", path = "speaker/linux.rs")]
#[cfg(any(target_arch = "wasm32", windows, target_os = "macos", target_os = "linux"))]
pub mod speaker;
#[cfg(not(any(target_arch = "wasm32", windows, target_os = "macos", target_os = "linux")))]
pub mod speaker {
    pub fn play(_wav: std::sync::Arc<[u8]>, _gain: f32) {}
}
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// A source of events that the platform may be able to time.
#[derive(Clone, Copy)]
pub enum Device {
    /// Its presses and releases.
    Mouse,
    /// Fingers coming down and lifting.
    Touch,
    /// Its presses.
    Keyboard,
}

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");
