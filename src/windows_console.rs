//! The console on Windows.
//!
//! The game is a console program, since a shell neither waits for any other kind nor shares its
//! keyboard with it. `packaging/windows/manifest.xml` asks that a double click open no console.

use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};
use std::{env, io};

use winapi_util::console::{Console, screen_buffer_info};

const DETACHED_PROCESS: u32 = 8;

/// Before Windows 11 24H2 a double click opens a console whatever the manifest says. It is known
/// by being blank: a shell would have left its prompt there.
pub fn is_unwanted() -> bool {
    cfg!(feature = "gui")
        && env::args_os().len() == 1
        && screen_buffer_info(io::stdout()).is_ok_and(|screen| screen.cursor_position() == (0, 0))
}

/// `FreeConsole` would instead leave standard handles that are closed, and later reused for files.
pub fn restart_without() -> io::Result<()> {
    Command::new(env::current_exe()?)
        .creation_flags(DETACHED_PROCESS)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .map(drop)
}

/// The classic console prints escape codes as text until it is told otherwise.
pub fn enable_colour() {
    // A stream that is redirected has no console, and gets no colour.
    for mut console in [Console::stdout(), Console::stderr()].into_iter().flatten() {
        let _ = console.set_virtual_terminal_processing(true);
    }
}
