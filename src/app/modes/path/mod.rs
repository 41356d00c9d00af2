//! The boards of the path: whole puzzles, on which an unproved move is refused and counted.

mod attempt;
mod bars;

use bevy::prelude::*;

use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::game::{
    AddMode, AskAbout, Begin, OpenChapter, OpenStation, PlayerMove, Shortcut, ask_for_hint,
};
use crate::app::services::{Actions, Downloads, Frame, Notice, Phase, SolverTime, Step, Storage};
use crate::lessons::{Judge, Judgement, Scene};
use crate::messages::say;
use crate::path::{BOARDS_FILE, Progress, Station, chapters};
use crate::session::Topic;
use crate::solver::{Job, Viewpoint, finish};
use attempt::OnPath;

pub fn plugin(app: &mut App) {
    let on_path = resource_exists::<OnPath>;
    app.add_mode::<OnPath>()
        .init_pending::<Making>()
        .add_observer(open)
        .add_observer(open_chapter)
        .add_observer(vet_move.run_if(on_path))
        .add_observer(obey.run_if(on_path))
        .add_observer(count_question.run_if(on_path))
        .add_systems(
            Step,
            attempt::store.run_if(on_path).in_set(Phase::Store).ambiguous_with(Phase::Store),
        )
        .add_systems(Update, make.after(Frame::Input).before(Frame::Digest))
        .add_systems(Update, bars::describe.run_if(on_path).in_set(Frame::Describe));
}

/// The wait for a board to arrive, or the search for an endless one. Going anywhere else ends it.
#[derive(Resource, Default)]
struct Making(Option<Job<Option<Begin>>>);

fn open_chapter(wanted: On<OpenChapter>, mut commands: Commands, mut storage: ResMut<Storage>) {
    commands.trigger(OpenStation::visit(Progress::of(&mut storage).next_in(wanted.0)));
}

fn open(
    wanted: On<OpenStation>,
    mut commands: Commands,
    current: Option<Res<OnPath>>,
    mut storage: ResMut<Storage>,
    mut making: ResMut<Making>,
) {
    let OpenStation { station, goes_on } = *wanted;
    // From an endless board to the next, the first is passed over and not taken up again.
    let is_here = current.is_some_and(|current| current.station == station);
    let chapter = &chapters()[station.chapter()];
    let anew = move |scene: &Scene| OnPath::anew(station, scene).keeping_place(!goes_on);
    match (station, OnPath::continued(station, &mut storage).filter(|_| !is_here)) {
        (Station::Lesson(_), _) => {}
        (_, Some(half_done)) => commands.queue(half_done.keeping_place(!goes_on)),
        (Station::Board(_, place), _) => {
            making.0 = Some(Job::new(async move { Some(anew(chapter.board(place))) }));
        }
        (Station::Endless(_), _) => {
            let board = chapter.make_board(None, rand::random());
            making.0 = Some(Job::new(async move { Some(anew(&board.await?)) }));
        }
    }
}

fn make(
    mut commands: Commands,
    mut making: ResMut<Making>,
    mut solver_time: ResMut<SolverTime>,
    mut notice: ResMut<Notice>,
    mut downloads: Downloads,
) {
    if !downloads.supply(&mut making.0, &BOARDS_FILE) {
        return;
    }
    match solver_time.advance(&mut making.0) {
        Some(Some(begin)) => commands.queue(begin),
        Some(None) => *notice = Notice::brief(say!("path-none-found")),
        None => {}
    }
}

fn vet_move(
    made: On<PlayerMove>,
    mut state: ResMut<OnPath>,
    mut game: ParamSet<(TileView, (ResMut<ActiveSession>, ResMut<Board>))>,
) {
    let tiles = game.p0();
    let seen = Viewpoint { taught: state.chapter().taught(), ..tiles.viewpoint() };
    let judge = finish(Judge::of(seen)).expect("the board's own layout fits");
    let judgement = judge.judge(&tiles, made.0);
    let (mut session, mut board) = game.p1();
    if let Judgement::Refused(why) = judgement {
        state.refusals += 1;
        session.explainer.think_about(Topic::Correction, why);
    } else {
        board.queue([session.stamp(made.0, default())]);
    }
}

fn count_question(_: On<AskAbout>, board: Res<Board>, mut state: ResMut<OnPath>) {
    state.hints += u32::from(board.ending().is_none());
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    tiles: TileView,
    mut state: ResMut<OnPath>,
    mut actions: ResMut<Actions>,
) {
    match (*shortcut, tiles.board.ending()) {
        (Shortcut::NewGame | Shortcut::SameBoard, _) => {
            commands.queue(OnPath::anew(state.station, &state.scene()))
        }
        (Shortcut::Confirm, Some(_)) => actions.push(OpenStation::go_on(state.station.next())),
        (Shortcut::Hint, None) => {
            state.hints += u32::from(tiles.session.explainer.topic() != Some(Topic::Hint));
            commands.run_system_cached_with(ask_for_hint, state.chapter().taught());
        }
        (Shortcut::Odds, None) => state.hints = state.hints.max(1),
        _ => {}
    }
}
