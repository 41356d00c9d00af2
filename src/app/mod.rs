//! The Bevy game. No other module knows Bevy.

mod action;
mod aids;
mod art;
mod board;
pub mod host;
mod hud;
mod input;
mod layout;
mod pacing;
mod screens;
mod settings;
mod state;
mod thinking;
mod ui;
mod view;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub use board::{AdjacentCount, Flagged, GridCell, Mine, Revealed};
pub use state::AppState;
pub use ui::Notice;

use crate::config::{Config, Overrides};
use crate::rules::Deal;

/// What the command line decided.
pub struct Launch {
    pub config: Config,
    /// The config's file and the files that it names; empty for the built-in config.
    #[cfg(not(target_arch = "wasm32"))]
    pub config_files: Vec<std::path::PathBuf>,
    /// What went wrong on the way here.
    pub notice: Notice,
    pub overrides: Overrides,
    /// The game to start without a title screen.
    pub deal: Option<Deal>,
    /// The seed of the first game. Each later one takes the next number.
    pub seed: u64,
    /// Logs as `RUST_LOG=minesweeper=debug` would, where there is no environment.
    pub debug_log: bool,
}

impl Launch {
    /// The title screen, with nothing chosen.
    pub fn new(config: Config) -> Self {
        Self {
            config,
            #[cfg(not(target_arch = "wasm32"))]
            config_files: Vec::new(),
            notice: Notice::default(),
            overrides: Overrides::default(),
            deal: None,
            seed: rand::random(),
            debug_log: false,
        }
    }
}

/// The game in a window.
pub fn windowed(launch: Launch) -> App {
    let own_level = if launch.debug_log { "debug" } else { "warn" };
    let engine = engine(&launch)
        .set(LogPlugin {
            level: Level::WARN,
            filter: format!(
                "wgpu=error,wgpu_hal=off,bevy_render=error,bevy_core_pipeline=error,winit=error,minesweeper={own_level}"
            ),
            ..default()
        })
        // The game draws only when something changes, so a frame cannot wait for its shaders.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() });
    assemble(engine, launch)
}

/// The same game with no window and no GPU, ready to be stepped.
#[cfg(not(target_arch = "wasm32"))]
pub fn headless(launch: Launch) -> App {
    use bevy::app::TerminalCtrlCHandlerPlugin;
    use bevy::render::settings::WgpuSettings;
    use bevy::winit::WinitPlugin;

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
        .set(WindowPlugin { primary_window: Some(host::describe_window(launch)), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
}

fn assemble(engine: PluginGroupBuilder, launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins(engine);
    host::install(&mut app, &launch);
    app.insert_resource(settings::Settings { config: launch.config, overrides: launch.overrides })
        .insert_resource(launch.notice)
        .insert_resource(board::Dealer { first: launch.deal, next_seed: launch.seed })
        .add_plugins((
            state::plugin,
            action::plugin,
            pacing::plugin,
            art::plugin,
            board::plugin,
            thinking::plugin,
            aids::plugin,
            layout::plugin,
            ui::plugin,
            input::plugin,
            view::plugin,
            hud::plugin,
            screens::plugin,
        ));
    app
}
