//! The window or the page around the game, and putting the app together.

mod access;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod engine;
#[cfg(not(target_arch = "wasm32"))]
mod graphics;
mod importing;
mod launch;
mod open_received;
#[cfg(target_arch = "wasm32")]
mod page;
mod pipeline;
mod redraw;
#[cfg(not(target_arch = "wasm32"))]
mod reload;
#[cfg(not(target_arch = "wasm32"))]
mod window;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
use desktop as host;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::Stopped;
pub use host::run;
pub use launch::{Launch, Opening};
#[cfg(target_arch = "wasm32")]
use page as host;

use crate::app::platform::exchange;

/// The game in a window.
fn windowed(launch: Launch) -> App {
    let own_level = if launch.debug_log { "debug" } else { "warn" };
    let engine = engine::plugins(host::describe_window(&launch))
        .set(LogPlugin {
            level: Level::WARN,
            filter: format!(
                "wgpu=error,wgpu_hal=off,bevy_render=error,bevy_core_pipeline=error,winit=error,minesweeper={own_level}"
            ),
            ..default()
        });
    assemble(host::with_renderer(engine), launch)
}

/// The same game with no window and no GPU, ready to be stepped.
#[cfg(not(target_arch = "wasm32"))]
pub fn headless(launch: Launch) -> App {
    use bevy::render::RenderPlugin;
    use bevy::render::settings::WgpuSettings;
    use bevy::winit::WinitPlugin;

    let no_gpu = WgpuSettings { backends: None, ..default() };
    let engine = engine::plugins(host::describe_window(&launch))
        .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>();
    let mut app = assemble(engine, launch);
    app.finish();
    app.cleanup();
    app
}

fn assemble(engine: PluginGroupBuilder, launch: Launch) -> App {
    let mut app = App::new();
    app.add_plugins(engine);
    host::install(&mut app, &launch);
    launch.install(&mut app);
    app.add_plugins((
        exchange::plugin,
        crate::app::services::plugin,
        crate::app::art::plugin,
        crate::app::ui::plugin,
        crate::app::board::plugin,
        crate::app::layout::plugin,
        crate::app::game::plugin,
        crate::app::input::plugin,
        crate::app::sound::plugin,
        crate::app::view::plugin,
        (crate::app::hud::plugin, crate::app::scored::plugin),
        crate::app::modes::plugin,
        crate::app::screens::plugin,
        (access::plugin, open_received::plugin, importing::plugin, redraw::plugin),
    ));
    app
}
