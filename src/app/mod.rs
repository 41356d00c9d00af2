//! The Bevy game. No other module knows Bevy.
//!
//! A module imports only those listed below it, which `tests/layers.rs` checks.

// The window or the page around it all: launch, config reload, arriving files, screen readers.
mod shell;

// Pages that belong to no one mode.
mod screens;

// The ways to play, watch and learn: which moves each takes, its keys, its footer and its pages.
mod modes;

// What the bars say in any game that goes into the history.
mod scored;

// The bars around the board.
mod hud;

// The board's picture.
mod view;

// What is heard.
mod sound;

// Window events in, moves and shortcuts out.
mod input;

// Replacing, saving and storing the game, and the solver's help with it.
mod game;

// Where the board is in the window.
mod layout;

// Tile entities, the cascade and the outcome: the only writer of tiles.
mod board;

// Widgets and pages.
mod ui;

// Rasterised art, and fonts.
mod art;

// States, system sets, actions, pacing, settings, notices and storage.
mod services;

// Calls to the desktop or the browser.
pub mod platform;

pub use bevy::app::App;
pub use board::{AdjacentCount, Flagged, GridCell, Mine, Revealed};
pub use game::Bookmark;
pub use services::{AppState, Notice};
pub use shell::{Launch, Opening, run};
#[cfg(not(target_arch = "wasm32"))]
pub use shell::{Stopped, headless};
