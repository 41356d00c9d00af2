//! What a desktop answers, where a page has more to say.

use std::collections::VecDeque;
use std::env;
use std::io::{IsTerminal, stderr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::Device;
use crate::data_file::DataFile;
use crate::messages::say;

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

/// A desktop's screen reader explores the interface itself.
pub fn describe_page(_lines: Vec<String>) {}

/// Every data file is built in.
pub fn fetch_data(file: &'static DataFile) -> Arc<OnceLock<String>> {
    Arc::new(format!("{} is not built in", file.name).into())
}

pub fn set_page_language(_code: &str) {}

/// Only a page has to tell a wheel from a touchpad; a desktop's events say which they are.
pub fn wheel_zooms() -> bool {
    false
}

/// A desktop goes on giving frames to a hidden window, so no time passes unseen.
pub fn time_unseen() -> Duration {
    Duration::ZERO
}

/// Winit gives no event a time, so each takes that of its frame.
pub fn take_event_ages(_: Device) -> VecDeque<Duration> {
    VecDeque::new()
}

/// As winit decides it.
pub fn is_wayland() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(target_os = "linux") && (is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
}

/// Winit passes on no dropped file under Wayland.
pub fn takes_drops() -> bool {
    !is_wayland()
}

/// Shows a failure in a dialog where nobody would see it printed, as after a double click.
pub fn report_without_terminal(failure: &str) {
    if !stderr_is_read() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title(say!("app-name").to_string()).set_description(failure).show();
    }
}

/// A desktop's launcher gives a program nothing, a null device or a socket to its log.
fn stderr_is_read() -> bool {
    #[cfg(unix)]
    let is_redirected = std::fs::metadata("/dev/stderr").is_ok_and(|stream| {
        stream.is_file() || std::os::unix::fs::FileTypeExt::is_fifo(&stream.file_type())
    });
    #[cfg(windows)]
    let is_redirected = !std::os::windows::io::AsRawHandle::as_raw_handle(&stderr()).is_null();
    is_redirected || stderr().is_terminal()
}
