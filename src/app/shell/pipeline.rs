//! The 2D half of Bevy's `CorePipelinePlugin`, which it replaces.
//!
//! The other half parses and compiles shaders for 3D and for mipmaps before the first frame. That
//! is a third of the time to start, and the game uses none of them.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where `FullscreenShader` looks. If a new Bevy moves it, nothing is drawn and `scripts/e2e` fails.
const FULLSCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub fn plugin(app: &mut App) {
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
        PathBuf::new(),
        Path::new(FULLSCREEN_SHADER),
        include_bytes!("fullscreen.wgsl"),
    );
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit_commands.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

fn submit_commands(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    if !pending.is_empty() {
        queue.submit(pending.take());
    }
}
