//! Classic Minesweeper on Bevy. `docs/development.md` gives the tour.

// The full desktop build is the one that finds dead code: every other leaves out some callers.
#![cfg_attr(
    any(not(feature = "gui"), target_arch = "wasm32"),
    allow(dead_code, unused_imports, unused_macros)
)]

#[cfg(feature = "gui")]
mod app;
mod art;
#[cfg(not(target_arch = "wasm32"))]
mod atomic_file;
mod calendar;
#[cfg_attr(target_arch = "wasm32", path = "cli/web.rs")]
mod cli;
mod config;
mod data_file;
mod formats;
mod lessons;
mod messages;
mod path;
mod rules;
mod screenshot;
mod session;
mod solver;
mod statistics;
mod storage;
mod text_file;
mod training;

#[cfg(feature = "gui")]
pub use app::{AdjacentCount, AppState, Bookmark, Flagged, GridCell, Mine, Revealed};
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
pub use cli::headless_app;

pub use calendar::set_clock;
pub use cli::run;
#[cfg(not(target_arch = "wasm32"))]
pub use storage::wait_for_disk;
