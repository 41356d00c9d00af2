//! Puzzles: a position with one move to find. A wrong move is explained and not played.

mod bars;
mod page;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub use page::PUZZLES;

use super::review::Reviewed;
use super::way_back::{self, GoBack};
use crate::app::base::{Actions, Alarm, Frame, Mode, Navigate, Storage, Thinking};
use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::game::{AskAbout, Begin, PlayerMove, Shortcut};
use crate::app::layout::Viewfinder;
use crate::calendar::{now_ms, today};
use crate::rules::Cell;
use crate::session::Topic;
use crate::solver::Job;
use crate::training::{self, FindingKind, Judgement, Missed, Pattern, Puzzle};

pub fn plugin(app: &mut App) {
    let in_puzzle = in_state(Mode::Puzzle);
    app.init_resource::<Searching>()
        .add_plugins(page::plugin)
        .add_observer(pose)
        .add_observer(|_: On<Navigate>, mut searching: ResMut<Searching>| searching.0 = None)
        .add_observer(vet_move.run_if(in_puzzle.clone()))
        .add_observer(obey.run_if(in_puzzle.clone()))
        .add_observer((|_: On<AskAbout>, mut tries: Tries| tries.fail()).run_if(in_puzzle.clone()))
        .add_systems(OnExit(Mode::Puzzle), |mut searching: ResMut<Searching>| searching.0 = None)
        .add_systems(Update, search.after(Frame::Input).before(Frame::Digest))
        .add_systems(
            Update,
            (bars::describe.in_set(Frame::Describe), look_at_place.in_set(Frame::Draw))
                .run_if(in_puzzle),
        );
}

/// Puts a puzzle on the board.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum Pose {
    /// By its place in the review.
    Finding(usize),
    /// The next of the player's own that is due.
    Missed,
    Drill(Pattern),
}

#[derive(Resource)]
struct Posed {
    puzzle: Puzzle,
    source: Pose,
    /// What follows it. With none, the way leads back.
    next: Option<Pose>,
    /// The cell that was played in the game.
    played: Option<Cell>,
    /// Where a board that overflows is still to be panned to.
    look_at: Option<Cell>,
    is_solved: bool,
    has_failed: bool,
    /// How many were solved at the first try, one after another.
    run: u32,
}

impl Posed {
    fn new(puzzle: Puzzle, source: Pose, next: Option<Pose>) -> Self {
        let look_at = puzzle.answers().first().copied();
        let (is_solved, has_failed) = (false, false);
        Self { puzzle, source, next, played: None, look_at, is_solved, has_failed, run: 0 }
    }

    fn begin(mut self, world: &mut World) {
        let goes_on = world.get_resource::<State<Mode>>().is_some_and(|it| **it == Mode::Puzzle);
        let last = world.get_resource::<Self>().filter(|last| goes_on && last.is_solved);
        self.run = last.map_or(0, |last| last.run);
        way_back::remember(world, Mode::Puzzle);
        let begin = Begin::new(self.puzzle.session(), Mode::Puzzle);
        world.insert_resource(self);
        begin.apply(world);
    }
}

/// The search for a drill's next position.
#[derive(Resource, Default)]
struct Searching(Option<Job<Option<Posed>>>);

fn pose(
    pose: On<Pose>,
    mut commands: Commands,
    reviewed: Option<Res<Reviewed>>,
    mut storage: ResMut<Storage>,
    mut searching: ResMut<Searching>,
) {
    let source = *pose;
    let posed = match source {
        Pose::Finding(place) => reviewed.and_then(|reviewed| at_finding(&reviewed, place)),
        Pose::Missed => {
            let missed = Missed::of(&mut storage, today());
            missed.next().map(|it| Posed::new(it, source, (missed.due() > 1).then_some(source)))
        }
        Pose::Drill(pattern) => {
            let drill = training::drill(pattern, rand::random());
            let posed = async move { Some(Posed::new(drill.await?, source, Some(source))) };
            return searching.0 = Some(Job::new(posed));
        }
    };
    if let Some(posed) = posed {
        commands.queue(|world: &mut World| posed.begin(world));
    }
}

fn at_finding(reviewed: &Reviewed, place: usize) -> Option<Posed> {
    let (list, source) = (reviewed.list(), Pose::Finding(place));
    let next = (place + 1..list.len()).find(|&later| list[later].puzzle.is_some());
    let finding = list.get(place)?;
    // The move that ended a stall is often the answer.
    let played = (finding.kind != FindingKind::Stall).then_some(finding.cell);
    let posed = Posed::new(finding.puzzle.clone()?, source, next.map(Pose::Finding));
    Some(Posed { played, look_at: Some(finding.cell), ..posed })
}

fn search(
    mut commands: Commands,
    mut searching: ResMut<Searching>,
    mut thinking: ResMut<Thinking>,
) {
    if let Some(posed) = thinking.advance(&mut searching.0).flatten() {
        commands.queue(|world: &mut World| posed.begin(world));
    }
}

/// A board that has just been dealt has no placement until the frame is laid out.
fn look_at_place(mut posed: ResMut<Posed>, mut view: Viewfinder, mut alarm: ResMut<Alarm>) {
    if let Some(cell) = posed.look_at.take() {
        view.show(cell);
        alarm.keep_awake();
    }
}

#[derive(SystemParam)]
struct Tries<'w> {
    posed: ResMut<'w, Posed>,
    storage: ResMut<'w, Storage>,
}

impl Tries<'_> {
    /// Help that is asked for counts as a wrong answer does.
    fn fail(&mut self) {
        if !self.posed.is_solved {
            (self.posed.has_failed, self.posed.run) = (true, 0);
            training::note_try(&mut self.storage, &self.posed.puzzle, false, now_ms());
        }
    }

    fn solve(&mut self) {
        self.posed.is_solved = true;
        self.posed.run += u32::from(!self.posed.has_failed);
        training::note_try(&mut self.storage, &self.posed.puzzle, true, now_ms());
    }
}

fn vet_move(
    made: On<PlayerMove>,
    mut tries: Tries,
    mut game: ParamSet<(TileView, (ResMut<ActiveSession>, ResMut<Board>))>,
) {
    if tries.posed.is_solved {
        return;
    }
    let (puzzle, tiles) = (&tries.posed.puzzle, game.p0());
    let (judgement, is_harmless) =
        (puzzle.judge(&tiles, made.0), puzzle.is_harmless(&tiles, made.0));
    let (mut session, mut board) = game.p1();
    match judgement {
        Judgement::Refused(part) => {
            puzzle.correct(part, &mut session.coach);
            return tries.fail();
        }
        Judgement::Solved => {
            session.coach = default();
            tries.solve();
        }
        Judgement::Allowed => {}
    }
    if is_harmless {
        board.queue([session.stamp(made.0, default())]);
    }
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    session: Res<ActiveSession>,
    mut tries: Tries,
    mut actions: ResMut<Actions>,
) {
    match *shortcut {
        Shortcut::Odds => tries.fail(),
        Shortcut::Hint if session.coach.topic() == Some(Topic::Hint) => {
            actions.push(Shortcut::ProofStep(1))
        }
        Shortcut::Hint => {
            tries.fail();
            commands.queue(show_solution);
        }
        Shortcut::NewGame | Shortcut::Confirm => {
            // Passing over one of the player's own puts it off until another day.
            tries.fail();
            match tries.posed.next {
                Some(next) => actions.push(next),
                None => actions.push(GoBack),
            }
        }
        _ => {}
    }
}

/// The proof is about the board as the puzzle began.
fn show_solution(world: &mut World) {
    let puzzle = world.resource::<Posed>().puzzle.clone();
    Begin::new(puzzle.session(), Mode::Puzzle).apply(world);
    world.resource_mut::<ActiveSession>().coach.say(Topic::Hint, puzzle.solution());
    let marked = world.resource::<ActiveSession>().coach.remark().and_then(|it| it.marks.last());
    let conclusion = marked.map(|&(cell, _)| cell);
    world.resource_mut::<Posed>().look_at = conclusion;
}
