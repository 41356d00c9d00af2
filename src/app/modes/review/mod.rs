//! The review of a game: its moves, played again on the real board, and its findings beside them.

mod bars;
mod coach;
mod playback;

use bevy::prelude::*;

use crate::app::board::{self, ActiveSession, Board};
use crate::app::game::{
    AddMode, AskAbout, Begin, GameResult, OpenReview, PoseFindings, ReviewRecent, Shortcut,
};
use crate::app::layout::Viewfinder;
use crate::app::services::{
    Actions, Alarm, Frame, Notice, Now, Pages, Phase, SolverTime, Step, Storage, is_last_step,
};
use crate::messages::say;
use crate::rules::{Clock, Record};
use crate::session::{Session, Summary};
use crate::solver::Job;
use crate::training::{Findings, fewest_clicks};
use playback::{Pane, Playback, Steer};

pub fn plugin(app: &mut App) {
    let in_review = resource_exists::<Playback>;
    app.add_mode::<Playback>()
        .init_resource::<Loading>()
        .add_observer(open)
        .add_observer(obey_keys.run_if(in_review))
        .add_observer(steer.run_if(in_review))
        .add_observer(|_: On<AskAbout>, mut playback: If<ResMut<Playback>>| playback.paused = true)
        .add_systems(
            Step,
            follow_playback.run_if(in_review.and_then(is_last_step)).in_set(Phase::Drive),
        )
        .add_systems(Update, open_loaded.after(Frame::Input).before(Frame::Digest))
        .add_systems(
            Update,
            (find.in_set(Frame::Digest), bars::describe.in_set(Frame::Describe)).run_if(in_review),
        );
}

/// The reading of a stored replay, which in a browser takes a moment.
#[derive(Resource, Default)]
struct Loading(Option<Job<Option<Record>>>);

fn open(
    wanted: On<OpenReview>,
    mut commands: Commands,
    result: Option<Res<GameResult>>,
    mut storage: ResMut<Storage>,
    mut loading: ResMut<Loading>,
) {
    let record = match (&*wanted, result) {
        (OpenReview::Of(record), _) => record.clone(),
        // The last game is at hand even where nothing can be saved.
        (&OpenReview::Stored(id), Some(result)) if result.record.id == id => result.record.clone(),
        (&OpenReview::Stored(id), _) => return loading.0 = Some(Job::new(storage.replay(id))),
    };
    let begin = Begin::in_mode(Session::watched(&record, 0), Playback::default());
    commands.queue(begin.with_result(GameResult(Summary::of(record))));
}

fn open_loaded(
    mut commands: Commands,
    mut loading: ResMut<Loading>,
    mut solver_time: ResMut<SolverTime>,
    mut notice: ResMut<Notice>,
) {
    match solver_time.advance(&mut loading.0) {
        Some(Some(record)) => commands.trigger(OpenReview::Of(record)),
        Some(None) => *notice = Notice::brief(say!("replay-gone")),
        None => {}
    }
}

fn find(
    result: Res<GameResult>,
    mut playback: ResMut<Playback>,
    mut solver_time: ResMut<SolverTime>,
) {
    if playback.pane == Pane::Coach && playback.way.is_none() {
        playback.finding_way.get_or_insert_with(|| {
            let layout = result.record.layout.clone();
            Job::new(async move { fewest_clicks(&layout).await })
        });
        playback.way = solver_time.advance(&mut playback.finding_way);
    }
    if playback.pane != Pane::Way && playback.findings.is_none() {
        playback.finding.get_or_insert_with(|| {
            let record = result.record.clone();
            Job::new(async move { Findings::of(&record).await })
        });
        playback.findings = solver_time.advance(&mut playback.finding);
    }
}

fn obey_keys(
    shortcut: On<Shortcut>,
    session: Res<ActiveSession>,
    mut actions: ResMut<Actions>,
    mut playback: ResMut<Playback>,
) {
    let (shown, count) = (playback.finding_shown(), playback.list().len() as isize);
    match *shortcut {
        Shortcut::Why => playback.paused = true,
        Shortcut::Confirm => actions.push(Steer::Toggle),
        Shortcut::Arrow(IVec2 { x, y: 0 }) => actions.push(Steer::Step(x)),
        Shortcut::Arrow(way) => actions.push(Steer::Speed(-way.y.signum())),
        Shortcut::Hint => actions.push(Steer::Try(shown.unwrap_or(0))),
        Shortcut::ProofStep(by)
            if session.explainer.topic().is_none() && playback.pane == Pane::Coach =>
        {
            actions.extend(playback.detour_after(by).map(Steer::ShowDetour))
        }
        Shortcut::ProofStep(by) if session.explainer.topic().is_none() && count > 0 => {
            let next = shown.map_or(0, |shown| (shown as isize + by).rem_euclid(count));
            actions.push(Steer::Show(next as usize))
        }
        _ => {}
    }
}

fn steer(
    steer: On<Steer>,
    mut commands: Commands,
    result: Res<GameResult>,
    mut playback: ResMut<Playback>,
    mut pages: ResMut<Pages>,
) {
    let record = &result.record;
    match *steer {
        Steer::Toggle => playback.toggle(record),
        Steer::Step(by) => playback.step(record, by),
        Steer::Speed(by) => playback.change_speed(by),
        Steer::Scrub(share) => playback.scrub_to(record, share),
        Steer::Show(place) => playback.show_finding(record, place),
        Steer::Try(place) => {
            playback.show_finding(record, place);
            commands.trigger(PoseFindings(playback.list().iter().skip(place).cloned().collect()));
        }
        Steer::Turn(pane) => {
            playback.pane = pane;
            pages.0.clear();
            if pane == Pane::Coach {
                commands.trigger(ReviewRecent);
            }
        }
        Steer::ShowDetour(place) => playback.show_detour(record, place),
        Steer::ShowWay => {
            let Some(way) = playback.way.as_ref().map(|way| coach::as_record(way, record)) else {
                return;
            };
            playback.paused = true;
            let begin = Begin::in_mode(Session::watched(&way, 0), Playback::of_way());
            commands.queue(begin.with_result(GameResult(Summary::of(way))).keeping_place(true));
        }
        Steer::TakeOver => {
            // From the very end, there is only the last move to make again.
            let is_open = |&made: &usize| record.game_after(made).outcome().is_none();
            let made = (0..=playback.made).rev().find(is_open).unwrap_or(0);
            let record = Record { elapsed_ms: playback.at.as_millis() as u32, ..record.clone() };
            commands.queue(Begin::game(Session::practice(record, made)));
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
    // The move that was just made, and then the next one if the words are about that.
    let is_spoken_of = playback.finding_shown().is_some() || playback.detour_shown().is_some();
    let next = record
        .moves
        .get(wanted)
        .filter(|_| wanted == 0 || is_spoken_of || playback.pane == Pane::Way);
    record.moves[..wanted].last().into_iter().chain(next).for_each(|it| view.show(it.made.cell()));
}
