//! The board of the day. The first try at it counts, and every restart is a later try.

mod calendar;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::art::Icon;
use crate::app::board::{ActiveSession, TileView};
use crate::app::game::{AddMode, AskAbout, Begin, ModeState, OpenAnalysis, Shortcut, StartDaily};
use crate::app::hud::{Bars, Tool};
use crate::app::scored::Status;
use crate::app::services::{
    Action, AskFirst, Frame, Mode, Notice, Question, Restart, Settings, Storage,
};
use crate::calendar::{date, today};
use crate::messages::say;
use crate::rules::Origin;
use crate::session::Session;
use calendar::CopyResult;

pub fn plugin(app: &mut App) {
    let ask_first = app.register_system(ask_before_forfeit);
    app.world_mut().resource_mut::<AskFirst>().0.push(ask_first);
    app.add_mode::<Daily>()
        .add_plugins(calendar::plugin)
        .add_observer(start_daily)
        .add_systems(Update, describe.run_if(resource_exists::<Daily>).in_set(Frame::Describe));
}

#[derive(Resource, Serialize, Deserialize)]
struct Daily;

impl ModeState for Daily {
    const MODE: Mode =
        Mode { name: "daily", title: Some("daily"), restart: Restart::SameBoard, ..Mode::GAME };

    fn for_game(origin: Origin) -> Option<Self> {
        origin.day().map(|_| Self)
    }
}

fn start_daily(
    start: On<StartDaily>,
    mut commands: Commands,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
) {
    match Session::daily(start.0.unwrap_or_else(today), settings.rules(), &mut storage) {
        Ok(session) => commands.queue(Begin::in_mode(session, Daily)),
        Err(cause) => *notice = Notice::undealable(&cause),
    }
}

/// Help or a restart costs the one try that counts.
fn ask_before_forfeit(
    In(action): In<Action>,
    _: If<Res<Daily>>,
    tiles: If<TileView>,
) -> Option<Question> {
    use Shortcut::*;
    let session = &tiles.session;
    let is_first = matches!(session.origin(), Origin::Daily(_)) && tiles.board.ending().is_none();
    if !is_first || session.is_aided() || session.is_late() {
        return None;
    }
    let is_help = action.as_event::<AskAbout>().is_some()
        || action.as_event() == Some(&OpenAnalysis::ThisGame);
    let help = || (say!("daily-help-cost"), say!("daily-help-yes"));
    let (cost, yes) = match action.as_event() {
        Some(Odds | Autoplay) => help(),
        // Before the first reveal, these tell nothing and give nothing up.
        _ if !session.is_started() => return None,
        Some(NewGame | SameBoard) => (say!("daily-restart-cost"), say!("daily-give-up")),
        Some(Hint | Why) => help(),
        _ => is_help.then(help)?,
    };
    Some(Question { heading: say!("daily"), cost, yes, action })
}

fn describe(status: Status, session: Res<ActiveSession>, mut bars: ResMut<Bars>) {
    let day = session.origin().day().unwrap_or_default();
    let mut described = status.bars(Some(match session.origin() {
        _ if session.is_late() => say!("daily-past", date = date(day).to_string()),
        Origin::Daily(_) => say!("daily-first-try"),
        _ => say!("daily-done"),
    }));
    if status.has_ended() {
        let copy = Tool::new(Icon::Copy, say!("daily-copy"), CopyResult(day));
        let before_last = described.tools.len() - 1;
        described.tools.insert(before_last, copy.captioned(Some(say!("daily-copy-short"))));
    }
    bars.set_if_neq(described);
}
