//! A race against a replay, on its board and from its first cell.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::board::TileView;
use crate::app::game::{AddMode, Begin, GameResult, ModeState, Shortcut, StartRace};
use crate::app::hud::{Bars, Line, Live, Voice};
use crate::app::scored::Status;
use crate::app::services::{Alarm, Frame, Mode, Now, Restart, Settings};
use crate::messages::{Phrase, say};
use crate::session::Race;

pub fn plugin(app: &mut App) {
    app.add_mode::<Rival>()
        .add_observer(start_race)
        .add_observer(try_again)
        .add_systems(Update, describe.run_if(resource_exists::<Rival>).in_set(Frame::Describe));
}

#[derive(Resource, Clone, Deref, Serialize, Deserialize)]
struct Rival(Race);

impl ModeState for Rival {
    const MODE: Mode = Mode {
        name: "race",
        title: Some("race"),
        leave: Some("race-leave"),
        restart: Restart::Own,
        ..Mode::GAME
    };
}

fn start_race(
    _: On<StartRace>,
    mut commands: Commands,
    replay: If<Res<GameResult>>,
    settings: Res<Settings>,
) {
    let race = Race::against(&replay.record);
    commands.queue(Begin::in_mode(race.session(settings.rules()), Rival(race)));
}

fn try_again(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    rival: If<Res<Rival>>,
    settings: Res<Settings>,
) {
    if matches!(*shortcut, Shortcut::NewGame | Shortcut::SameBoard) {
        commands.queue(
            Begin::in_mode(rival.session(settings.rules()), Rival::clone(&rival)).giving_up(),
        );
    }
}

fn describe(
    status: Status,
    rival: Res<Rival>,
    tiles: TileView,
    result: Option<Res<GameResult>>,
    now: Res<Now>,
    mut gap: Local<Option<Phrase>>,
    mut live: ResMut<Live>,
    mut bars: ResMut<Bars>,
    mut alarm: ResMut<Alarm>,
) {
    let (mut described, session) = (status.bars(None), &tiles.session);
    if let Some(result) = result {
        // Working it out replays the game, so it is not done in each frame.
        gap.take_if(|_| result.is_added());
        let gap = gap.get_or_insert_with(|| rival.gap(&result)).clone();
        described.lines.push(Line(Voice::Good, gap));
    } else {
        let elapsed = session.clock.elapsed(**now);
        let theirs = if session.is_started() { rival.rival_progress(elapsed) } else { 0.0 };
        live.lanes = vec![tiles.board.progress() as f32, theirs as f32];
        described.lanes = vec![say!("race-you"), say!("watch-replay-short")];
        if let Some(next) = rival.next_stride(elapsed).filter(|_| session.clock.is_running()) {
            alarm.wake_at(**now + next.saturating_sub(elapsed));
        }
    }
    bars.set_if_neq(described);
}
