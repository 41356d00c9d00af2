//! What a desktop answers, where a page has more to say.

use std::time::Duration;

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
