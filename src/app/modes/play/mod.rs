//! An ordinary game, or one from a code, a file or a replay.

use bevy::prelude::*;

use super::scored::{self, Status};
use crate::app::base::{Actions, Alarm, AppState, Frame, Mode, Settings};
use crate::app::board::{ActiveSession, Board};
use crate::app::game::{Begin, Dealer, SavedGames, Shortcut, find_saved_games};
use crate::app::hud::Bars;
use crate::messages::say;
use crate::rules::{Origin, Outcome, Spec};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    scored::set_up(app, Mode::Play);
    app.add_observer(start_game)
        .add_observer(start_level)
        .add_systems(OnEnter(AppState::GameOver), restart_at_once.run_if(in_state(Mode::Play)))
        .add_observer(continue_game.run_if(in_state(AppState::Menu)))
        .add_observer(restart.run_if(in_state(Mode::Play)))
        .add_systems(Update, describe.run_if(in_state(Mode::Play)).in_set(Frame::Describe));
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartGame(pub Spec);

/// Takes up the saved game that the title screen offers.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct ContinueGame;

fn start_game(
    start: On<StartGame>,
    mut commands: Commands,
    settings: Res<Settings>,
    saved: Res<SavedGames>,
    mut dealer: ResMut<Dealer>,
) {
    let mut session = dealer.random(start.0, settings.rules());
    session.displaces = saved.ordinary().map(|saved| saved.id);
    commands.queue(Begin::new(session, Mode::Play));
}

/// Over a game of this mode, a level's key does what a restart does.
fn start_level(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    mode: Option<Res<State<Mode>>>,
    settings: Res<Settings>,
    mut dealer: ResMut<Dealer>,
) {
    let Shortcut::Level(place) = *shortcut else { return };
    let Some(level) = settings.config.levels.get(place) else { return };
    match mode.map(|mode| **mode) {
        Some(Mode::Play) => {
            commands.queue(Begin::restart(dealer.random(level.spec, settings.rules()), Mode::Play))
        }
        _ => {
            commands.run_system_cached(find_saved_games);
            commands.trigger(StartGame(level.spec));
        }
    }
}

/// Not after help, nor on a chosen board: there the player wants to see what went wrong.
fn restart_at_once(
    settings: Res<Settings>,
    board: Res<Board>,
    session: Res<ActiveSession>,
    mut actions: ResMut<Actions>,
    mut alarm: ResMut<Alarm>,
) {
    let is_plain =
        matches!(session.origin(), Origin::Fresh | Origin::Seeded) && !session.is_aided();
    if settings.instant_restart && is_plain && board.outcome() == Some(Outcome::Lost) {
        actions.push(Shortcut::NewGame);
        alarm.keep_awake();
    }
}

fn continue_game(_: On<ContinueGame>, mut commands: Commands, saved: Res<SavedGames>) {
    if let Some(record) = saved.offered() {
        commands.queue(Begin::new(Session::continued(record.clone()), mode_of(record.origin)));
    }
}

/// Follows the game on the board with a new one of its size, or with the same board.
pub fn restart(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    session: Res<ActiveSession>,
    settings: Res<Settings>,
    mut dealer: ResMut<Dealer>,
) {
    let next = match *shortcut {
        Shortcut::NewGame => dealer.random(session.spec(), settings.rules()),
        Shortcut::SameBoard => session.again(settings.rules()),
        _ => return,
    };
    let mode = mode_of(next.origin());
    commands.queue(Begin::restart(next, mode));
}

fn mode_of(origin: Origin) -> Mode {
    if origin.day().is_some() { Mode::Daily } else { Mode::Play }
}

fn describe(
    status: Status,
    settings: Res<Settings>,
    session: Res<ActiveSession>,
    mut bars: ResMut<Bars>,
) {
    let note = (session.origin() == Origin::Repeated).then(|| say!("status-repeated"));
    let mut described = status.bars(settings.level_title(session.spec()), note, say!("new-game"));
    described.menu.splice(..0, scored::restart_entries());
    bars.set_if_neq(described);
}
