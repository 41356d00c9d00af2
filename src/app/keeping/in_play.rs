//! Records and saves the game in play, so that it survives a crash.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{ExitSystems, WindowEvent};

use super::Storage;
use crate::app::action::Action;
use crate::app::board::{GameClock, Recorder, Setup, Trail};
use crate::app::input::{Fingers, Incoming, Pointer};
use crate::app::layout::Placement;
use crate::app::pacing::{Alarm, Now};
use crate::app::state::{AppState, Frame, Phase, Step};
use crate::rules::{PathPoint, Record, STEPS_PER_CELL};

/// The most play that a crash can lose.
const SAVE_EVERY: Duration = Duration::from_millis(200);
/// The pointer's path needs no finer a grain than a screen shows.
const PATH_GRAIN_MS: u32 = 15;

pub fn plugin(app: &mut App) {
    app.init_resource::<Resumable>()
        .init_resource::<Saved>()
        .add_systems(OnEnter(AppState::Menu), find_saved_game)
        .add_systems(
            Step,
            (resume_or_abandon, save_before_leaving.pipe(save), is_back_in_use.pipe(save))
                .after(Phase::Route)
                .before(Phase::Act),
        )
        .add_systems(Update, follow_pointer.run_if(in_state(AppState::Playing)).in_set(Frame::Draw))
        .add_systems(Update, is_save_due.pipe(save).in_set(Frame::Draw))
        .add_systems(Last, is_closing.pipe(save).after(ExitSystems));
}

/// The game that the title screen offers to continue.
#[derive(Resource, Default)]
pub struct Resumable(pub Option<Record>);

/// The saved game that this window answers for.
#[derive(Resource, Default)]
struct Saved {
    id: Option<u64>,
    progress: Progress,
    at: Duration,
}

/// All that makes a save differ from the last: moves, whole seconds, the clock running, aid.
type Progress = (usize, u64, bool, bool);

fn progress(game: &Recorder) -> Progress {
    let board = &game.tiles.board;
    (board.log().len(), game.clock.time().as_secs(), game.clock.is_running(), board.is_aided())
}

fn is_worth_saving(game: &Recorder) -> bool {
    let board = &game.tiles.board;
    board.is_started() && board.ending().is_none() && board.identity().is_own_game()
}

fn find_saved_game(
    mut storage: ResMut<Storage>,
    mut resumable: ResMut<Resumable>,
    mut saved: ResMut<Saved>,
) {
    resumable.0 = storage.saved_game();
    saved.id = resumable.0.as_ref().map(|record| record.id);
}

fn resume_or_abandon(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    game: Option<Recorder>,
    mut resumable: ResMut<Resumable>,
    mut storage: ResMut<Storage>,
) {
    for action in actions.read() {
        match (action, &game) {
            (Action::Continue, _) => resumable
                .0
                .take()
                .into_iter()
                .for_each(|record| commands.queue(Setup::resumed(record))),
            (Action::NewGame | Action::SameBoard, Some(game)) if is_worth_saving(game) => {
                storage.discard_saved(game.tiles.board.identity().id);
            }
            _ => {}
        }
    }
}

fn follow_pointer(
    pointer: Res<Pointer>,
    fingers: Res<Fingers>,
    placement: Res<Placement>,
    clock: Res<GameClock>,
    mut trail: ResMut<Trail>,
) {
    let Some(point) = fingers.pressed_point().or(pointer.position).filter(|_| clock.is_running())
    else {
        return;
    };
    let steps = (point - placement.origin) / placement.cell * f32::from(STEPS_PER_CELL);
    let here =
        PathPoint { at_ms: clock.time().as_millis() as u32, x: steps.x as i16, y: steps.y as i16 };
    if trail.0.last().is_none_or(|last| {
        (last.x, last.y) != (here.x, here.y) && here.at_ms >= last.at_ms + PATH_GRAIN_MS
    }) {
        trail.0.push(here);
    }
}

fn is_save_due(
    game: Option<Recorder>,
    saved: Res<Saved>,
    now: Res<Now>,
    mut alarm: ResMut<Alarm>,
) -> bool {
    let Some(game) = game.filter(is_worth_saving) else { return false };
    let is_another = saved.id != Some(game.tiles.board.identity().id);
    if !is_another && progress(&game) == saved.progress {
        return false;
    }
    let due = saved.at + SAVE_EVERY;
    if due > **now {
        alarm.wake_at(due);
    }
    due <= **now || is_another
}

fn save_before_leaving(mut actions: MessageReader<Action>) -> bool {
    actions.read().filter(|&&action| action == Action::ToTitle).count() > 0
}

/// Another window may have offered this game meanwhile, and dropped it for a new one.
fn is_back_in_use(incoming: Res<Incoming>) -> bool {
    matches!(&incoming.0, Some(WindowEvent::WindowFocused(event)) if event.focused)
}

fn is_closing(exits: MessageReader<AppExit>) -> bool {
    !exits.is_empty()
}

fn save(
    In(wanted): In<bool>,
    game: Option<Recorder>,
    now: Res<Now>,
    mut saved: ResMut<Saved>,
    mut storage: ResMut<Storage>,
) {
    let Some(game) = game.filter(|game| wanted && is_worth_saving(game)) else { return };
    let Some(record) = game.record() else { return };
    storage.save_game(&record);
    // The old game goes only once the new one is safe.
    if let Some(old) = saved.id.filter(|&id| id != record.id) {
        storage.discard_saved(old);
    }
    *saved = Saved { id: Some(record.id), progress: progress(&game), at: **now };
}
