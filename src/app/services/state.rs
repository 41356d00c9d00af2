//! App states.

use bevy::prelude::*;

use super::{Phase, Step};

pub fn plugin(app: &mut App) {
    app.init_state::<AppState>()
        .add_computed_state::<InGame>()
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

pub fn log_state(state: Res<State<AppState>>) {
    debug!("state={:?}", state.get());
}

pub fn is_loaded(state: Res<State<AppState>>) -> bool {
    *state.get() != AppState::Loading
}

/// `NextState` would otherwise wait for the next frame, behind events that need to see it.
pub fn apply_transition(world: &mut World) {
    if !matches!(world.resource::<NextState<AppState>>(), NextState::Unchanged) {
        world.run_schedule(StateTransition);
    }
}
