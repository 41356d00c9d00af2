//! The board of the day. The first try at it counts, and every restart is a later try.

use bevy::prelude::*;

use super::scored::{self, Status};
use crate::app::art::Icon;
use crate::app::base::{AppState, Frame, Mode, Notice, Settings, Storage};
use crate::app::board::ActiveSession;
use crate::app::game::{Begin, Shortcut};
use crate::app::hud::{Bars, Tool};
use crate::calendar::today;
use crate::messages::say;
use crate::rules::Origin;
use crate::session::Session;

pub fn plugin(app: &mut App) {
    scored::set_up(app, Mode::Daily);
    app.add_observer(start_daily.run_if(in_state(AppState::Menu)))
        .add_observer(try_again.run_if(in_state(Mode::Daily)))
        .add_systems(Update, describe.run_if(in_state(Mode::Daily)).in_set(Frame::Describe));
}

#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartDaily;

fn start_daily(
    _: On<StartDaily>,
    mut commands: Commands,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
) {
    match Session::daily(today(), settings.rules(), &mut storage) {
        Ok(session) => commands.queue(Begin::new(session, Mode::Daily)),
        Err(cause) => *notice = Notice::undealable(&cause),
    }
}

fn try_again(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    session: Res<ActiveSession>,
    settings: Res<Settings>,
) {
    if matches!(*shortcut, Shortcut::NewGame | Shortcut::SameBoard) {
        commands.queue(Begin::restart(session.again(settings.rules()), Mode::Daily));
    }
}

fn describe(status: Status, session: Res<ActiveSession>, mut bars: ResMut<Bars>) {
    let is_first = matches!(session.origin(), Origin::Daily(_));
    let rule = if is_first { say!("daily-first-try") } else { say!("daily-done") };
    let mut described = status.bars(say!("daily"), Some(rule), say!("try-again"));
    let spends_it = is_first && session.is_started() && !status.has_ended();
    let restart = if spends_it { say!("daily-give-up") } else { say!("try-again") };
    described.menu.insert(0, Tool::new(Icon::Again, restart, Shortcut::SameBoard));
    bars.set_if_neq(described);
}
