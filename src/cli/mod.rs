//! The command line: a file per subcommand. In a web page, `web.rs` stands in for this file.

mod analyze;
mod args;
mod autoplay;
mod backup;
mod check_config;
mod completions;
mod convert;
mod dispatch;
mod export_theme;
mod generate;
mod import;
mod init_config;
mod install_desktop;
mod output;
mod parallel;
mod path;
mod puzzle;
#[cfg(test)]
mod query;
mod review;
mod scan;
mod solve;
mod stats;
mod text;
#[cfg(feature = "gui")]
mod window;

use args::Failure;
pub use dispatch::run;
#[cfg(feature = "gui")]
pub use window::headless_app;

/// Writes a line to standard error, whose being closed must not end a command.
fn note(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{message}");
}

fn warn_of_problems(store: &mut crate::storage::Store) {
    store.flush();
    store.take_problems().iter().for_each(|problem| note(format_args!("warning: {problem}")));
}
