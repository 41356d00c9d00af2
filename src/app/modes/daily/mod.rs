//! The board of the day. The first try at it counts, and every restart is a later try.

mod calendar;

use bevy::prelude::*;

pub use calendar::CALENDAR;

use super::scored::{self, Status};
use crate::app::art::Icon;
use crate::app::base::{AppState, Frame, Mode, Navigate, Notice, Settings, Storage};
use crate::app::board::ActiveSession;
use crate::app::game::{Begin, Shortcut};
use crate::app::hud::{Bars, Tool};
use crate::app::modes::details::DETAILS;
use crate::app::platform::exchange::Request;
use crate::calendar::{date_of_day, today};
use crate::messages::say;
use crate::rules::Origin;
use crate::session::Session;
use crate::training::daily;

pub fn plugin(app: &mut App) {
    scored::set_up(app, Mode::Daily);
    app.add_plugins(calendar::plugin)
        .add_observer(copy_result)
        .add_observer(start_daily.run_if(in_state(AppState::Menu)))
        .add_observer(try_again.run_if(in_state(Mode::Daily)))
        .add_systems(Update, describe.run_if(in_state(Mode::Daily)).in_set(Frame::Describe));
}

/// Of a past day, or else of today.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartDaily(pub Option<u32>);

/// Copies how this day's board went.
#[derive(Event, Clone, Copy, PartialEq)]
struct CopyResult(u32);

fn start_daily(
    start: On<StartDaily>,
    mut commands: Commands,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
) {
    match Session::daily(start.0.unwrap_or_else(today), settings.rules(), &mut storage) {
        Ok(session) => commands.queue(Begin::new(session, Mode::Daily)),
        Err(cause) => *notice = Notice::undealable(&cause),
    }
}

fn copy_result(
    wanted: On<CopyResult>,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut requests: MessageWriter<Request>,
) {
    let result = daily::result_to_share(storage.history(), wanted.0);
    requests.write_batch(result.map(|words| Request::Copy(words.worded(settings.language_code()))));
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
    let day = session.origin().day().unwrap_or_default();
    let rule = match is_first {
        _ if session.is_late() => say!("daily-past", date = date_of_day(day)),
        true => say!("daily-first-try"),
        false => say!("daily-done"),
    };
    let mut described = status.bars(say!("daily"), Some(rule), say!("try-again"));
    if status.has_ended() {
        let copy = Tool::new(Icon::Copy, say!("daily-copy"), CopyResult(day));
        // It takes the place of the details, which the menu has too.
        let is_details = |tool: &&mut Tool| tool.action.as_event() == Some(&Navigate::To(DETAILS));
        if let Some(details) = described.tools.iter_mut().find(is_details) {
            *details = copy.captioned(Some(say!("daily-copy-short")));
        }
    }
    let spends_it = is_first && session.is_started() && !status.has_ended();
    let restart = if spends_it { say!("daily-give-up") } else { say!("try-again") };
    described.menu.insert(0, Tool::new(Icon::Again, restart, Shortcut::SameBoard));
    bars.set_if_neq(described);
}
