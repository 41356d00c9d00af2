//! The Bevy game. No other module knows Bevy.

mod action;
mod art;
mod board;
mod hud;
mod input;
mod layout;
mod pacing;
mod reload;
mod screens;
mod settings;
mod state;
mod ui;
mod view;
mod window;

use std::path::PathBuf;

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::winit::WinitPlugin;

pub use board::{AdjacentCount, Flagged, GridCell, Mine, Revealed};
pub use state::AppState;

use crate::config::{Config, Overrides};
use crate::rules::Deal;

/// What the command line decided.
pub struct Launch {
    pub config: Config,
    /// The config's file and the files that it names; empty for the built-in config.
    pub config_files: Vec<PathBuf>,
    /// Why the config's file was not used.
    pub config_problem: Option<String>,
    pub overrides: Overrides,
    /// The game to start without a title screen.
    pub deal: Option<Deal>,
    /// The seed of the first game. Each later one takes the next number.
    pub seed: u64,
}

/// The game in a window.
pub fn windowed(launch: Launch) -> App {
    let engine = engine(&launch)
        .set(LogPlugin {
            level: Level::WARN,
            filter: "wgpu=error,bevy_render=error,winit=error".into(),
            ..default()
        })
        // The game draws only when something changes, so a frame cannot wait for its shaders.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    assemble(engine, launch)
}

/// The same game with no window and no GPU, ready to be stepped.
pub fn headless(launch: Launch) -> App {
    let no_gpu = WgpuSettings { backends: None, ..default() };
    let engine = engine(&launch)
        .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = assemble(engine, launch);
    app.finish();
    app.cleanup();
    app
}

fn engine(launch: &Launch) -> PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window::describe(launch)), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
}

fn assemble(engine: PluginGroupBuilder, launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins(engine)
        .insert_resource(settings::Settings { config: launch.config, overrides: launch.overrides })
        .insert_resource(reload::ConfigFiles(launch.config_files))
        .insert_resource(ui::Notice::about_config(launch.config_problem))
        .insert_resource(board::Dealer { first: launch.deal, next_seed: launch.seed })
        .add_plugins((
            state::plugin,
            action::plugin,
            pacing::plugin,
            reload::plugin,
            art::plugin,
            board::plugin,
            window::plugin,
            layout::plugin,
            ui::plugin,
            input::plugin,
            view::plugin,
            hud::plugin,
            screens::plugin,
        ));
    app
}
