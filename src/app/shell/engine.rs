//! The plugins of Bevy that the game uses, in the order of its `DefaultPlugins`.
//!
//! A plugin that is disabled there is still linked, and the 3D pipeline alone is a megabyte.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;
use bevy::camera::CameraPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::input_focus::{InputDispatchPlugin, InputFocusPlugin};
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::sprite::SpritePlugin;
use bevy::sprite_render::SpriteRenderPlugin;
use bevy::state::app::StatesPlugin;
use bevy::text::TextPlugin;
use bevy::time::TimePlugin;
use bevy::ui::UiPlugin;
use bevy::ui_render::UiRenderPlugin;
use bevy::winit::WinitPlugin;

use super::pipeline;

/// The desktop and the page each handle panics and Ctrl+C in their own way.
pub fn plugins(window: Window) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(LogPlugin::default())
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(InputFocusPlugin)
        .add(InputDispatchPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(pipeline::plugin)
        .add(SpritePlugin)
        .add(SpriteRenderPlugin)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(StatesPlugin)
}
