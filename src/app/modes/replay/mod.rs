//! A replay: a record's moves, played on the real board.

mod bars;
mod playback;

use bevy::prelude::*;

use super::review::Reviewed;
use super::{play, way_back};
use crate::app::base::{Actions, Alarm, Frame, Mode, Now, Pages, Phase, Step, is_last_step};
use crate::app::board::{self, ActiveSession, Board};
use crate::app::game::{AskAbout, Begin, EndedGames, GameResult, Shortcut};
use crate::app::layout::Viewfinder;
use crate::rules::{Clock, Record};
use crate::session::{Session, Summary};
use playback::Playback;

pub fn plugin(app: &mut App) {
    let in_replay = in_state(Mode::Replay);
    app.add_observer(find_replay)
        .add_observer(play::restart.run_if(in_replay.clone()))
        .add_observer(obey_keys.run_if(in_replay.clone()))
        .add_observer(pause_for_question.run_if(in_replay.clone()))
        .add_observer(steer.run_if(in_replay.clone()))
        .add_systems(
            Step,
            follow_playback.run_if(in_replay.clone().and_then(is_last_step)).in_set(Phase::Drive),
        )
        .add_systems(Update, bars::describe.run_if(in_replay).in_set(Frame::Describe));
}

/// Opens the replay of the game with this id.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct Watch(pub u64);

#[derive(Event, Clone, Copy, PartialEq)]
enum Steer {
    Toggle,
    Step(i32),
    Speed(i32),
    /// To a place from 0 to 1.
    Scrub(f32),
    TakeOver,
}

pub fn watch(world: &mut World, record: Record) {
    watch_from(world, record, None);
}

/// With `made`, it is paused after so many moves.
pub fn watch_from(world: &mut World, record: Record, made: Option<usize>) {
    way_back::remember(world, Mode::Replay);
    let mut playback = Playback::default();
    made.into_iter().for_each(|made| playback.step(&record, made as i32));
    world.insert_resource(playback);
    world.insert_resource(Reviewed::of(record.clone()));
    let begin = Begin::new(Session::watched(&record, 0), Mode::Replay);
    begin.with_result(GameResult(Summary::of(record))).apply(world);
}

fn find_replay(wanted: On<Watch>, mut commands: Commands, mut games: EndedGames) {
    if let Some(record) = games.find(wanted.0) {
        commands.queue(|world: &mut World| watch(world, record));
    }
}

fn pause_for_question(_: On<AskAbout>, mut playback: ResMut<Playback>) {
    playback.paused = true;
}

fn obey_keys(shortcut: On<Shortcut>, mut actions: ResMut<Actions>, mut playback: ResMut<Playback>) {
    match *shortcut {
        Shortcut::Why => playback.paused = true,
        Shortcut::Confirm => actions.push(Steer::Toggle),
        Shortcut::Arrow(IVec2 { x, y: 0 }) => actions.push(Steer::Step(x)),
        Shortcut::Arrow(way) => actions.push(Steer::Speed(-way.y.signum())),
        _ => {}
    }
}

fn steer(
    steer: On<Steer>,
    mut commands: Commands,
    result: Res<GameResult>,
    mut playback: ResMut<Playback>,
) {
    let record = &result.record;
    match *steer {
        Steer::Toggle => playback.toggle(record),
        Steer::Step(by) => playback.step(record, by),
        Steer::Speed(by) => playback.change_speed(by),
        Steer::Scrub(share) => playback.scrub_to(record, share),
        Steer::TakeOver => {
            // From the very end, there is only the last move to make again.
            let is_open = |&made: &usize| record.game_after(made).outcome().is_none();
            let made = (0..=playback.made).rev().find(is_open).unwrap_or(0);
            let record = Record { elapsed_ms: playback.at.as_millis() as u32, ..record.clone() };
            commands.queue(Begin::new(Session::practice(record, made), Mode::Play));
        }
    }
}

/// Brings the board to where the playback is: forward by playing moves, backward by dealing anew.
fn follow_playback(
    mut commands: Commands,
    now: Res<Now>,
    pages: Res<Pages>,
    result: Res<GameResult>,
    mut board: ResMut<Board>,
    mut session: ResMut<ActiveSession>,
    mut playback: ResMut<Playback>,
    mut view: Viewfinder,
    mut alarm: ResMut<Alarm>,
) {
    let record = &result.record;
    playback.advance(record, **now, pages.is_open());
    if !playback.paused && !pages.is_open() {
        alarm.keep_awake();
    }
    let (shown, wanted, clock) =
        (session.moves().len(), playback.made, Clock::stopped_at(playback.at));
    session.clock = clock;
    if wanted < shown {
        let mut earlier = Session::watched(record, wanted);
        earlier.clock = clock;
        commands.queue(|world: &mut World| board::deal(world, earlier));
    } else if wanted > shown && board.ending().is_none() {
        board.queue(record.moves[shown..wanted].iter().copied());
    } else {
        return;
    }
    // At the very start, the first move is the one to look at.
    view.show(record.moves[wanted.saturating_sub(1)].made.cell());
}
