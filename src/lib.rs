//! Classic Minesweeper on Bevy. `docs/architecture.md` gives the tour.

// Without the window, the parts of the rules and the config that only it uses have no caller.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, unused_macros))]

#[cfg(feature = "gui")]
mod app;
mod cli;
mod config;
mod formats;
mod messages;
mod rules;
mod text_file;

#[cfg(feature = "gui")]
pub use {
    app::{AdjacentCount, AppState, Flagged, GridCell, Mine, Revealed},
    cli::headless_app,
};

pub use cli::run;
