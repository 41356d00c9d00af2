//! The window: its size for each screen, and whether anyone can see it.

use std::num::NonZero;
use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryWindow, WindowCreated, WindowEvent, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;

use super::Launch;
use crate::app::board::{ActiveSession, Hidden};
use crate::app::layout::{Chrome, Fitted, Surroundings, place_board};
use crate::app::platform;
use crate::app::services::{
    Actions, Alarm, AskedScale, Frame, Incoming, Navigate, Now, Page, Pages, Phase, Settings, Step,
};
use crate::messages::say;
use crate::rules::Size;

const TITLE_SIZE: Vec2 = Vec2::new(780.0, 740.0);
/// The part of the screen left to title bars, docks and panels.
const DESKTOP_FURNITURE: Vec2 = Vec2::new(24.0, 96.0);
/// How long a window manager gets to grant a new size.
const RESIZE_PATIENCE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.init_resource::<ResizeCheck>()
        .add_systems(
            Update,
            (fit_window, accept_refused_size).before(place_board).in_set(Frame::Layout),
        )
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>))
        .add_systems(
            Step,
            (track_visibility, pause_when_left.run_if(platform::is_wayland))
                .chain()
                .in_set(Phase::Window),
        );
}

pub fn describe(launch: &Launch) -> Window {
    let cell = launch.overrides.resolve(&launch.config).cell_size;
    // The screen is not known yet, so start within a small one.
    let size = wanted_size(launch.board_size(), cell, Chrome::PLAIN, Vec2::new(1280.0, 800.0));
    Window {
        title: say!("app-name").to_string(),
        name: Some("minesweeper".into()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 144.0,
            min_height: 200.0,
            ..default()
        },
        // Each queued frame is a frame between the click and its picture.
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    }
}

/// In physical pixels, as is `room`.
fn wanted_size(board: Option<Size>, cell: u32, chrome: Chrome, room: Vec2) -> UVec2 {
    let size = board.map_or(TITLE_SIZE * chrome.scale * chrome.ui_scale, |size| {
        chrome.window_for(size, cell, room)
    });
    size.min(room).ceil().as_uvec2().max(UVec2::ONE)
}

#[derive(Resource, Default)]
struct ResizeCheck(Option<Duration>);

fn with_native<T>(window: Entity, read: impl FnOnce(&winit::window::Window) -> T) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|windows| windows.get_window(window).map(|native| read(native)))
}

/// Wayland and macOS ignore this, and take the icon from the desktop entry or the bundle.
fn set_icon(window: Single<Entity, With<PrimaryWindow>>, _main_thread: NonSendMarker) -> Result {
    const SIDE: u32 = 64;
    let icon = winit::window::Icon::from_rgba(crate::art::app_icon(SIDE)?.into_raw(), SIDE, SIDE)?;
    with_native(*window, |native| native.set_window_icon(Some(icon)));
    Ok(())
}

/// Resizes only when the board's shape or the cell size changes, so that a new game keeps a size
/// that the player chose.
fn fit_window(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    monitors: Query<&Monitor>,
    session: Option<Res<ActiveSession>>,
    settings: Res<Settings>,
    around: Surroundings,
    asked: Res<AskedScale>,
    pages: Res<Pages>,
    now: Res<Now>,
    mut fitted: ResMut<Fitted>,
    mut check: ResMut<ResizeCheck>,
    mut fitted_for: Local<Option<(Option<Size>, u32, Chrome)>>,
    _main_thread: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let scale = window.scale_factor();
    let mut chrome = around.chrome(scale, asked.percent as f32 / 100.0);
    let board = session.map(|session| session.spec().size());
    // A page needs more room than a compact board has.
    chrome.compact.take_if(|_| pages.is_open());
    let wish = match board {
        Some(size) => (Some(size), settings.cell_size, chrome),
        None => (None, 0, Chrome { scale, ui_scale: chrome.ui_scale, ..Chrome::PLAIN }),
    };
    // A window that the player has sized keeps that size, whatever the footer or the theme needs.
    let essentials = |(board, cell, chrome): (Option<Size>, u32, Chrome)| {
        (board, cell, chrome.scale, chrome.ui_scale, chrome.is_wordy, chrome.compact)
    };
    if fitted.0 != window.physical_size() && fitted_for.map(essentials) == Some(essentials(wish)) {
        return;
    }
    if fitted_for.replace(wish) == Some(wish)
        || with_native(entity, |native| native.is_maximized() || native.fullscreen().is_some())
            == Some(true)
    {
        return;
    }
    let corner = match window.position {
        WindowPosition::At(corner) => Some(corner),
        _ => None,
    };
    let screens = || {
        monitors.iter().map(|monitor| {
            IRect::from_corners(
                monitor.physical_position,
                monitor.physical_position + monitor.physical_size().as_ivec2(),
            )
        })
    };
    let centre = corner.map(|corner| corner + window.physical_size().as_ivec2() / 2);
    let screen = screens()
        .find(|screen| centre.is_some_and(|centre| screen.contains(centre)))
        .or_else(|| screens().next());
    let room = screen
        .map_or(Vec2::splat(4096.0), |screen| screen.size().as_vec2() - DESKTOP_FURNITURE * scale);
    let size = wanted_size(board, settings.cell_size, chrome, room);
    fitted.0 = size;
    if size == window.physical_size() {
        return;
    }
    window.resolution.set_physical_resolution(size.x, size.y);
    check.0 = Some(**now + RESIZE_PATIENCE);
    if let (Some(corner), Some(screen)) = (corner, screen) {
        let furthest = screen.min + room.as_ivec2() - size.as_ivec2();
        window.position = WindowPosition::At(corner.min(furthest.max(screen.min)));
    }
}

/// A tiling window manager refuses a resize without a word, and Bevy would go on drawing for the
/// size that it asked for.
fn accept_refused_size(
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    now: Res<Now>,
    mut check: ResMut<ResizeCheck>,
    mut alarm: ResMut<Alarm>,
    _main_thread: NonSendMarker,
) {
    let Some(due) = check.0 else { return };
    if due > **now {
        return alarm.wake_at(due);
    }
    check.0 = None;
    let (entity, mut window) = window.into_inner();
    if let Some(real) = with_native(entity, |native| native.inner_size())
        && real.width > 0
        && UVec2::new(real.width, real.height) != window.physical_size()
    {
        window.resolution.set_physical_resolution(real.width, real.height);
    }
}

/// Only some platforms report a minimised window as occluded, so ask as well.
fn track_visibility(
    incoming: Res<Incoming>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut occluded: Local<bool>,
    mut hidden: ResMut<Hidden>,
    _main_thread: NonSendMarker,
) {
    if let Some(WindowEvent::WindowOccluded(event)) = &incoming.0 {
        *occluded = event.occluded;
    }
    let (entity, window) = *window;
    let minimised =
        !window.focused && with_native(entity, |native| native.is_minimized()) == Some(Some(true));
    hidden.0 = *occluded || minimised;
}

/// Wayland never says that a window is out of sight, as on another workspace: only that it has
/// lost the focus. It may still show, so the board is hidden as the clock stops.
fn pause_when_left(
    incoming: Res<Incoming>,
    session: If<Res<ActiveSession>>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut actions: ResMut<Actions>,
    _main_thread: NonSendMarker,
) {
    let was_left = matches!(&incoming.0, Some(WindowEvent::WindowFocused(event)) if !event.focused);
    if was_left && session.clock.is_running() && with_native(*window, |_| ()).is_some() {
        actions.push(Navigate::To(Page::Pause));
    }
}
