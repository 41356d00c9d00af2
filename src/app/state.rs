//! App states, the menus over them, and the order in which systems run.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use bevy::sprite_render::update_tilemap_chunk_indices;

pub fn plugin(app: &mut App) {
    app.init_state::<AppState>()
        .add_computed_state::<InGame>()
        .init_resource::<Pages>()
        .configure_sets(
            Update,
            (Frame::Sense, Frame::Input, Frame::Layout, Frame::Draw, Frame::Pace)
                .chain()
                .before(update_tilemap_chunk_indices),
        )
        .configure_sets(Update, (Frame::Input, Frame::Layout, Frame::Draw).run_if(is_loaded))
        .configure_sets(
            Step,
            (Phase::Route, Phase::Act, Phase::Play, Phase::Transition, Phase::Settle).chain(),
        )
        .add_systems(Step, apply_transition.in_set(Phase::Transition));
    for state in [AppState::Menu, AppState::Playing, AppState::GameOver] {
        app.add_systems(OnEnter(state), log_state);
    }
}

/// Where the app is.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AppState {
    /// The art and the fonts are loading.
    #[default]
    Loading,
    /// The title screen and the pages behind it.
    Menu,
    /// A game is ready, running or paused.
    Playing,
    /// A game was won or lost, and its board is still shown.
    GameOver,
}

/// There is a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InGame;

impl ComputedStates for InGame {
    type SourceStates = AppState;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(state: AppState) -> Option<Self> {
        matches!(state, AppState::Playing | AppState::GameOver).then_some(Self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Custom,
    Pause,
    Settings,
    Help,
    Learn,
    Open,
    Result,
    Statistics,
}

/// The open menu pages, the visible one last. A stack, so that Back needs no table of parents.
#[derive(Resource, Default)]
pub struct Pages(pub Vec<Page>);

impl Pages {
    pub fn top(&self) -> Option<Page> {
        self.0.last().copied()
    }

    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }
}

/// The parts of `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Read the time and the config.
    Sense,
    /// Run [`Step`] for each window event.
    Input,
    Layout,
    Draw,
    /// Decide when the next frame is due.
    Pace,
}

/// Runs once for each window event, so that each sees all that the one before it did, and once
/// more in every frame for what time alone brings about.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of [`Step`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Turn the event into an action or a move.
    Route,
    Act,
    Play,
    Transition,
    /// Bring the clock and the menus in line with the new state.
    Settle,
}

pub fn log_state(state: Res<State<AppState>>) {
    debug!("state={:?}", state.get());
}

pub fn is_loaded(state: Res<State<AppState>>) -> bool {
    *state.get() != AppState::Loading
}

/// `NextState` would otherwise wait for the next frame, behind events that need to see it.
fn apply_transition(world: &mut World) {
    if !matches!(world.resource::<NextState<AppState>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
