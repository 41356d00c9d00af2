//! The command line: a file per subcommand.

#[cfg(not(target_arch = "wasm32"))]
mod analyze;
mod args;
#[cfg(not(target_arch = "wasm32"))]
mod autoplay;
#[cfg(not(target_arch = "wasm32"))]
mod backup;
#[cfg(not(target_arch = "wasm32"))]
mod check_config;
#[cfg(not(target_arch = "wasm32"))]
mod completions;
#[cfg(not(target_arch = "wasm32"))]
mod convert;
#[cfg(not(target_arch = "wasm32"))]
mod dispatch;
#[cfg(not(target_arch = "wasm32"))]
mod export_theme;
#[cfg(not(target_arch = "wasm32"))]
mod generate;
#[cfg(not(target_arch = "wasm32"))]
mod import;
#[cfg(not(target_arch = "wasm32"))]
mod init_config;
#[cfg(not(target_arch = "wasm32"))]
mod install_desktop;
#[cfg(not(target_arch = "wasm32"))]
mod output;
#[cfg(not(target_arch = "wasm32"))]
mod parallel;
#[cfg(not(target_arch = "wasm32"))]
mod puzzle;
#[cfg(any(target_arch = "wasm32", test))]
mod query;
#[cfg(not(target_arch = "wasm32"))]
mod review;
#[cfg(not(target_arch = "wasm32"))]
mod solve;
#[cfg(not(target_arch = "wasm32"))]
mod stats;
#[cfg(not(target_arch = "wasm32"))]
mod text;
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
mod web;
#[cfg(all(not(target_arch = "wasm32"), feature = "gui"))]
mod window;

#[cfg(not(target_arch = "wasm32"))]
pub use dispatch::run;
#[cfg(all(not(target_arch = "wasm32"), feature = "gui"))]
pub use window::headless_app;

/// Why a command failed, in words for the person who typed it.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Writes a line to standard error, whose being closed must not end a command.
#[cfg(not(target_arch = "wasm32"))]
fn note(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{message}");
}

#[cfg(not(target_arch = "wasm32"))]
fn warn_of_problems(store: &mut crate::storage::Store) {
    store.take_problems().iter().for_each(|problem| note(format_args!("warning: {problem}")));
}

/// Runs the program with the page's query string.
#[cfg(target_arch = "wasm32")]
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    web::run();
    std::process::ExitCode::SUCCESS
}
