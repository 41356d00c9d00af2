//! An ordinary game, or one from a code, a file or a replay.

use bevy::prelude::*;

use super::scored::{self, Status};
use crate::app::base::{AppState, Frame, Mode, Settings};
use crate::app::board::ActiveSession;
use crate::app::game::{Begin, Dealer, SavedGames, Shortcut};
use crate::app::hud::Bars;
use crate::messages::say;
use crate::rules::{Origin, Spec};
use crate::session::Session;

pub fn plugin(app: &mut App) {
    scored::set_up(app, Mode::Play);
    app.add_observer(start_game)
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
