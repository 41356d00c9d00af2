//! Saves the game in play as it goes, so that it survives a crash.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{ExitSystems, WindowEvent, WindowFocused};

use crate::app::base::{Alarm, AppState, Frame, Now, Storage, StorageChanged};
use crate::app::board::{ActiveSession, Board};
use crate::rules::Record;
use crate::session::Session;

/// The most play that a crash can lose.
const SAVE_EVERY: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedGames>()
        .add_systems(OnEnter(AppState::Menu), find_saved_games)
        .add_observer(|_: On<StorageChanged>, mut commands: Commands| {
            commands.run_system_cached(find_saved_games)
        })
        .add_systems(Last, save_when_due.run_if(in_state(AppState::Playing)).after(ExitSystems))
        .add_systems(Update, wake_for_save.in_set(Frame::Draw))
        .init_resource::<LastSave>();
}

/// The unfinished games, as of the last visit to the title screen. The last saved is last.
#[derive(Resource, Default)]
pub struct SavedGames(pub Vec<Record>);

impl SavedGames {
    /// The one that Continue offers. No other kind of game hides an ordinary one.
    pub fn offered(&self) -> Option<&Record> {
        self.ordinary().or(self.0.last())
    }

    /// The one that a new game from the title screen gives up.
    pub fn ordinary(&self) -> Option<&Record> {
        self.0.iter().rfind(|saved| saved.is_ordinary())
    }
}

#[derive(Resource, Default)]
struct LastSave {
    state: SaveState,
    at: Duration,
}

/// All that makes a save differ from the last.
#[derive(Default, PartialEq)]
struct SaveState {
    id: u64,
    moves: usize,
    seconds: u64,
    running: bool,
    aided: bool,
}

impl SaveState {
    fn of(session: &Session) -> Self {
        Self {
            id: session.id(),
            moves: session.moves().len(),
            seconds: session.clock.time().as_secs(),
            running: session.clock.is_running(),
            aided: session.is_aided(),
        }
    }
}

pub fn find_saved_games(mut storage: ResMut<Storage>, mut saved: ResMut<SavedGames>) {
    saved.0 = storage.saved_games();
}

fn wake_for_save(
    session: If<Res<ActiveSession>>,
    board: If<Res<Board>>,
    last: Res<LastSave>,
    now: Res<Now>,
    mut alarm: ResMut<Alarm>,
) {
    let due = last.at + SAVE_EVERY;
    if due > **now
        && session.is_started()
        && board.ending().is_none()
        && SaveState::of(&session) != last.state
    {
        alarm.wake_at(due);
    }
}

fn save_when_due(
    mut session: ResMut<ActiveSession>,
    mut events: MessageReader<WindowEvent>,
    exits: MessageReader<AppExit>,
    now: Res<Now>,
    mut last: ResMut<LastSave>,
    mut storage: ResMut<Storage>,
) {
    // Another window may have offered this game meanwhile, and given it up for a new one.
    let is_focus = |event: &&WindowEvent| {
        matches!(event, WindowEvent::WindowFocused(WindowFocused { focused: true, .. }))
    };
    let urgent = events.read().filter(is_focus).count() > 0 || !exits.is_empty();
    let state = SaveState::of(&session);
    let due = state.id != last.state.id || (state != last.state && last.at + SAVE_EVERY <= **now);
    if session.is_started() && (urgent || due) {
        session.save(&mut storage, **now);
        *last = LastSave { state, at: **now };
    }
}
