//! A race against a replay, on its board and from its first cell.

use bevy::prelude::*;

use super::scored::{self, Status};
use crate::app::art::Icon;
use crate::app::base::{Alarm, Frame, Mode, Now, Settings};
use crate::app::board::{ActiveSession, Board};
use crate::app::game::{Begin, GameResult, Shortcut};
use crate::app::hud::{Bars, Line, Live, Tool, Voice};
use crate::messages::{Phrase, say};
use crate::session::Race;

pub fn plugin(app: &mut App) {
    scored::set_up(app, Mode::Race);
    app.add_observer(start_race.run_if(in_state(Mode::Replay)))
        .add_observer(try_again.run_if(in_state(Mode::Race)))
        .add_systems(Update, describe.run_if(in_state(Mode::Race)).in_set(Frame::Describe));
}

/// Against the replay that is showing.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartRace;

#[derive(Resource, Deref)]
struct Rival(Race);

fn start_race(
    _: On<StartRace>,
    mut commands: Commands,
    replay: Res<GameResult>,
    settings: Res<Settings>,
) {
    let race = Race::against(&replay.record);
    commands.queue(Begin::new(race.session(settings.rules()), Mode::Race));
    commands.insert_resource(Rival(race));
}

fn try_again(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    rival: Res<Rival>,
    settings: Res<Settings>,
) {
    if matches!(*shortcut, Shortcut::NewGame | Shortcut::SameBoard) {
        commands.queue(Begin::restart(rival.session(settings.rules()), Mode::Race));
    }
}

fn describe(
    status: Status,
    rival: Res<Rival>,
    board: Res<Board>,
    session: Res<ActiveSession>,
    result: Option<Res<GameResult>>,
    now: Res<Now>,
    mut gap: Local<Option<Phrase>>,
    mut live: ResMut<Live>,
    mut bars: ResMut<Bars>,
    mut alarm: ResMut<Alarm>,
) {
    let mut described = status.bars(say!("race"), None, say!("try-again"));
    described.menu.insert(0, Tool::new(Icon::Again, say!("try-again"), Shortcut::SameBoard));
    if let Some(result) = result {
        // Working it out replays the game, so it is not done in each frame.
        let gap = gap.get_or_insert_with(|| rival.gap(&result)).clone();
        described.lines.push(Line(Voice::Good, gap));
    } else {
        let elapsed = session.clock.elapsed(**now);
        let theirs = if session.is_started() { rival.rival_progress(elapsed) } else { 0.0 };
        (*gap, live.lanes) = (None, vec![board.progress() as f32, theirs as f32]);
        described.lanes = vec![say!("race-you"), say!("watch-replay-short")];
        if let Some(next) = rival.next_stride(elapsed).filter(|_| session.clock.is_running()) {
            alarm.wake_at(**now + next.saturating_sub(elapsed));
        }
    }
    bars.set_if_neq(described);
}
