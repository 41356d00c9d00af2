//! The `minesweeper` binary.

#[cfg(windows)]
mod windows_console;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(windows)]
    {
        if windows_console::is_unwanted() && windows_console::restart_without().is_ok() {
            return ExitCode::SUCCESS;
        }
        windows_console::enable_colour();
    }
    minesweeper::run()
}
