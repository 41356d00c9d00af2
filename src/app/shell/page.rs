//! The game in a web page.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::{PowerPreference, WgpuSettings};

use super::Launch;
use crate::app::art::Skin;
use crate::app::game::Bookmark;
use crate::app::platform;
use crate::app::platform::exchange::Received;
use crate::app::services::{Actions, Alarm, Frame, Navigate, Page, Pages, Settings, is_loaded};
use crate::config::{Preferences, SETTINGS};
use crate::messages::say;

/// Bevy has drawn a new screen, text and all, by this frame.
const FRAMES_TO_FIRST_SCREEN: u32 = 3;

/// A browser acts on these unless the page cancels them.
const BROWSER_KEYS: [&str; 15] = [
    "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Home", "End", "PageUp", "PageDown",
    "/", "'",
];

pub fn with_renderer(engine: PluginGroupBuilder) -> PluginGroupBuilder {
    let gpu = WgpuSettings { power_preference: PowerPreference::LowPower, ..default() };
    // The game draws only when something changes, so a frame cannot wait for its shaders.
    engine.set(RenderPlugin {
        synchronous_pipeline_compilation: true,
        render_creation: gpu.into(),
        ..default()
    })
}

pub fn run(launch: Launch) {
    super::windowed(launch).run();
}

pub fn describe_window(_: &Launch) -> Window {
    // Bevy's default size, at a phone's pixel ratio, can pass the limit of its textures.
    let size = UVec2::from_slice(&platform::page_size()).max(UVec2::ONE);
    Window {
        resolution: size.into(),
        title: say!("app-name").to_string(),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // It would swallow reload and the browser's other keys. The page cancels what it must.
        prevent_default_event_handling: false,
        resize_constraints: WindowResizeConstraints {
            min_width: 1.0,
            min_height: 1.0,
            ..default()
        },
        ..default()
    }
}

pub fn install(app: &mut App, _: &Launch) {
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        platform::fail(&format!("{:?}: {}", error.ty, error.description));
        RenderErrorPolicy::StopRendering
    }))
    .insert_resource(Bookmark(platform::kept_bookmark()))
    .add_systems(Last, keep_bookmark.run_if(resource_changed::<Bookmark>.and_then(is_loaded)))
    .add_systems(Last, forget_overruled.run_if(resource_changed::<Settings>))
    .init_resource::<PausedByBack>()
    .add_systems(Update, go_back.run_if(is_loaded).in_set(Frame::Sense))
    .add_systems(Update, claim_back.run_if(resource_changed::<Pages>).in_set(Frame::Draw))
    .add_systems(Update, (update_page, claim_bound_keys).in_set(Frame::Draw));
}

/// From now on the bookmark says where the player is, and a link's board or position is used up.
fn keep_bookmark(bookmark: Res<Bookmark>) {
    platform::keep_bookmark(&bookmark.0);
    platform::forget_query(vec!["code".into(), "position".into()]);
}

/// A reload must not undo a choice that the player has made since.
fn forget_overruled(settings: Res<Settings>, mut at_start: Local<Option<Preferences>>) {
    let at_start = at_start.get_or_insert_with(|| Preferences::clone(&settings));
    for setting in SETTINGS.iter().filter(|it| at_start.value(it) != settings.value(it)) {
        let name = if setting.name == "language" { "lang" } else { setting.name };
        platform::forget_query(vec![name.into(), name.replace('_', "-")]);
    }
}

fn claim_bound_keys(settings: Res<Settings>) {
    if !settings.is_changed() {
        return;
    }
    let bound = BROWSER_KEYS.into_iter().filter(|key| settings.config.keys.command(key).is_some());
    platform::claim_keys(bound.map(String::from).collect());
}

fn update_page(skin: Res<Skin>, mut alarm: ResMut<Alarm>, mut frames: Local<u32>) {
    if skin.is_changed() {
        platform::set_background(&skin.theme.background.to_string());
    }
    if *frames < FRAMES_TO_FIRST_SCREEN {
        *frames += 1;
        alarm.keep_awake();
        if *frames == FRAMES_TO_FIRST_SCREEN {
            platform::ready();
        }
    }
}

/// The browser's Back opened the pause menu, so the next Back leaves the site.
#[derive(Resource, Default)]
struct PausedByBack(bool);

fn go_back(
    mut received: MessageReader<Received>,
    pages: Res<Pages>,
    mut paused: ResMut<PausedByBack>,
    mut actions: ResMut<Actions>,
) {
    if received.read().filter(|&arrival| *arrival == Received::Back).count() > 0 {
        paused.0 |= !pages.is_open();
        actions.push(if pages.is_open() { Navigate::Back } else { Navigate::To(Page::Pause) });
    }
}

fn claim_back(pages: Res<Pages>, mut paused: ResMut<PausedByBack>) {
    paused.0 &= pages.0.first() == Some(&Page::Pause);
    platform::claim_back(!(pages.0 == [Page::Title] || (pages.0 == [Page::Pause] && paused.0)));
}
