//! The order in which systems run.

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel};
use bevy::prelude::*;
use bevy::sprite_render::update_tilemap_chunk_indices;
use bevy::window::WindowEvent;

use super::is_loaded;

pub fn plugin(app: &mut App) {
    use {Frame::*, Phase::*};
    app.init_resource::<Incoming>()
        .configure_sets(
            Update,
            (Sense, Input, Digest, Describe, Layout, Draw, Pace)
                .chain()
                .before(update_tilemap_chunk_indices),
        )
        .configure_sets(Update, (Input, Describe, Layout, Draw).run_if(is_loaded))
        .configure_sets(
            Step,
            (
                Window, Route, Act, Autoplay, Drive, Play, Store, Transition, Rules, Clock, Think,
                Page, Pointer,
            )
                .chain(),
        );
    // Two systems of a step whose order is left to chance stop a debug build, and so every test.
    let ambiguity_detection =
        if cfg!(debug_assertions) { LogLevel::Error } else { LogLevel::Ignore };
    app.edit_schedule(Step, |step| {
        step.set_build_settings(ScheduleBuildSettings { ambiguity_detection, ..default() });
    });
}

/// The parts of `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Read the time, the config and what has arrived.
    Sense,
    /// Run [`Step`] for each window event.
    Input,
    /// Follow what the input changed: the theme, the scale, the review.
    Digest,
    /// The mode says what the bars and the board show.
    Describe,
    Layout,
    Draw,
    /// Decide when the next frame is due.
    Pace,
}

/// Runs once for each window event, so that each sees all that the one before it did, and once
/// more in every frame for what time alone brings about.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of [`Step`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Note whether the window can be seen.
    Window,
    /// Turn the event into actions.
    Route,
    /// Run the actions' observers.
    Act,
    /// The solver queues its moves.
    Autoplay,
    /// A mode that moves the game by itself does so.
    Drive,
    /// Play the queued moves.
    Play,
    /// Store a game that has ended, before anything tells of it.
    Store,
    Transition,
    /// Bring the game in line with the settings.
    Rules,
    Clock,
    /// The solver works on hints and odds.
    Think,
    /// Build the page that has just opened, so that the next key finds its controls.
    Page,
    /// Find what the pointer holds.
    Pointer,
}

/// The event of this [`Step`]; `None` in the last step of a frame.
#[derive(Resource, Default)]
pub struct Incoming(pub Option<WindowEvent>);

pub fn is_last_step(incoming: Res<Incoming>) -> bool {
    incoming.0.is_none()
}
