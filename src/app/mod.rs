//! The Bevy game. No other module knows Bevy.

mod access;
mod action;
mod aids;
mod art;
mod board;
pub mod host;
mod hud;
mod input;
mod keeping;
mod launch;
mod layout;
mod learning;
mod pacing;
mod pipeline;
mod redraw;
mod screens;
mod settings;
mod sharing;
mod sound;
mod state;
mod thinking;
mod ui;
mod view;
mod viewer;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::core_pipeline::CorePipelinePlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;

pub use board::{AdjacentCount, Flagged, GridCell, Mine, Revealed};
pub use launch::{Launch, Opening};
pub use state::AppState;
pub use ui::Notice;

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
        .add_after::<CorePipelinePlugin>(pipeline::plugin)
        .disable::<CorePipelinePlugin>()
}

fn assemble(engine: PluginGroupBuilder, launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins(engine);
    host::install(&mut app, &launch);
    launch.install(&mut app);
    app.add_plugins((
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
    ))
    .add_plugins(sound::plugin)
    .add_plugins((
        host::exchange::plugin,
        redraw::plugin,
        keeping::plugin,
        learning::plugin,
        access::plugin,
        settings::plugin,
        sharing::plugin,
        viewer::plugin,
    ));
    app
}
