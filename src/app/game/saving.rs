//! Saves the game in play as it goes, so that it survives a crash.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{ExitSystems, WindowEvent, WindowFocused};

use super::Begin;
use super::registry::Modes;
use crate::app::board::{ActiveSession, Board};
use crate::app::services::{
    Alarm, AppState, FlushAtExit, Frame, Mode, Now, Storage, StorageChanged, is_scored,
};
use crate::rules::Record;
use crate::session::Session;
use crate::storage::Pencil;

/// The most play that a crash can lose.
const SAVE_EVERY: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedGames>()
        .add_systems(OnEnter(AppState::Menu), find_saved_games)
        .add_observer(|_: On<StorageChanged>, mut commands: Commands| {
            commands.run_system_cached(find_saved_games)
        })
        .add_systems(
            Last,
            save_when_due
                .pipe(save_mode)
                .run_if(is_scored.and_then(in_state(AppState::Playing)))
                .after(ExitSystems)
                .before(FlushAtExit),
        )
        .add_systems(Update, wake_for_save.run_if(is_scored).in_set(Frame::Draw))
        .add_observer(continue_game.run_if(in_state(AppState::Menu)))
        .init_resource::<LastSave>();
}

/// The unfinished games, as of the last visit to the title screen. The last saved is last.
#[derive(Resource, Default)]
pub struct SavedGames {
    pub all: Vec<Record>,
    /// That of the one which is offered.
    pub mode: Mode,
}

/// Takes up the saved game that the title screen offers.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct ContinueGame;

impl SavedGames {
    /// The one that Continue offers. No other kind of game hides an ordinary one.
    pub fn offered(&self) -> Option<&Record> {
        self.ordinary().or(self.all.last())
    }

    /// The one that a new game from the title screen gives up.
    pub fn ordinary(&self) -> Option<&Record> {
        self.all.iter().rfind(|saved| saved.is_ordinary())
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
    pencil: Pencil,
}

impl SaveState {
    fn of(session: &Session) -> Self {
        Self {
            id: session.id(),
            moves: session.moves().len(),
            seconds: session.clock.time().as_secs(),
            running: session.clock.is_running(),
            aided: session.is_aided(),
            pencil: session.pencil.clone(),
        }
    }
}

pub fn find_saved_games(
    modes: Res<Modes>,
    mut storage: ResMut<Storage>,
    mut saved: ResMut<SavedGames>,
) {
    saved.all = storage.saved_games();
    saved.mode =
        saved.offered().map(|it| modes.for_saved(it, &mut storage).mode()).unwrap_or_default();
}

fn continue_game(
    _: On<ContinueGame>,
    mut commands: Commands,
    modes: Res<Modes>,
    saved: Res<SavedGames>,
    mut storage: ResMut<Storage>,
) {
    if let Some(record) = saved.offered() {
        let state = modes.for_saved(record, &mut storage);
        commands.queue(Begin::with_state(Session::continued(record.clone(), &mut storage), state));
    }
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
) -> Option<u64> {
    // Another window may have offered this game meanwhile, and given it up for a new one.
    let is_focus = |event: &&WindowEvent| {
        matches!(event, WindowEvent::WindowFocused(WindowFocused { focused: true, .. }))
    };
    let urgent = events.read().filter(is_focus).count() > 0 || !exits.is_empty();
    let state = SaveState::of(&session);
    let due = state.id != last.state.id || (state != last.state && last.at + SAVE_EVERY <= **now);
    let is_first = session.is_started() && state.id != last.state.id;
    if session.is_started() && (urgent || due) {
        session.save(&mut storage, **now);
        *last = LastSave { state, at: **now };
    }
    is_first.then(|| session.id())
}

/// With a game's first save, unless its origin tells its mode.
fn save_mode(In(game): In<Option<u64>>, world: &mut World) {
    let Some((id, state)) = game.zip(Modes::current(world)) else { return };
    let usual = world.resource::<Modes>().for_game(world.resource::<ActiveSession>().origin());
    let (mode, json) = (state.mode(), state.json());
    if mode != usual.mode() {
        world.resource_mut::<Storage>().save_mode(id, mode.name, json);
    }
}
