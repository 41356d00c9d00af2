//! Puzzles: a position with one move to find. A wrong move is explained and not played.

mod bars;
mod posed;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::seq::IndexedRandom;

use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::game::{
    AddMode, AskAbout, EndVisit, OpenPuzzles, PlayerMove, PoseFindings, Shortcut, ask_for_hint,
};
use crate::app::layout::Viewfinder;
use crate::app::services::{Actions, Alarm, Frame, Settings, SolverTime, Storage};
use crate::calendar::{now_ms, today};
use crate::lessons::Judgement;
use crate::rules::Move;
use crate::session::Topic;
use crate::solver::{Job, Taught};
use crate::training::{self, Missed, Pattern};
use posed::{Posed, Task};

pub fn plugin(app: &mut App) {
    let in_puzzle = resource_exists::<Posed>;
    app.add_mode::<Posed>()
        .init_pending::<Searching>()
        .add_observer(pose)
        .add_observer(pose_findings)
        .add_observer(vet_move.run_if(in_puzzle))
        .add_observer(obey.run_if(in_puzzle))
        .add_observer((|_: On<AskAbout>, mut tries: Tries| tries.fail()).run_if(in_puzzle))
        .add_systems(Update, search.after(Frame::Input).before(Frame::Digest))
        .add_systems(
            Update,
            (bars::describe.in_set(Frame::Describe), look_at_place.in_set(Frame::Draw))
                .run_if(in_puzzle),
        );
}

/// The search for a drill's next position. Going anywhere else ends it.
#[derive(Resource, Default)]
struct Searching(Option<Job<Option<Posed>>>);

fn pose(
    pose: On<OpenPuzzles>,
    mut commands: Commands,
    mut storage: ResMut<Storage>,
    mut searching: ResMut<Searching>,
) {
    let source = Some(*pose);
    if let OpenPuzzles::Drill(chapter) = *pose {
        let Some(&pattern) = Pattern::drilled_in(chapter).choose(&mut rand::rng()) else { return };
        let drill = training::drill(pattern, rand::random());
        let posed = async move { Some(Posed::new(drill.await?.into(), source, true)) };
        return searching.0 = Some(Job::new(posed));
    }
    let missed = Missed::of(&mut storage, today());
    if let Some(puzzle) = missed.next() {
        commands.queue(Posed::new(puzzle.into(), source, missed.due() > 1));
    }
}

fn pose_findings(findings: On<PoseFindings>, mut commands: Commands) {
    let task: Vec<_> = findings.0.iter().filter_map(Task::of).collect();
    Posed::first_of(&task).into_iter().for_each(|posed| commands.queue(posed));
}

fn search(
    mut commands: Commands,
    mut searching: ResMut<Searching>,
    mut solver_time: ResMut<SolverTime>,
) {
    if let Some(posed) = solver_time.advance(&mut searching.0).flatten() {
        commands.queue(posed);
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
    settings: Res<Settings>,
    mut tries: Tries,
    mut game: ParamSet<(TileView, (ResMut<ActiveSession>, ResMut<Board>))>,
) {
    if tries.posed.is_solved {
        return;
    }
    let (puzzle, tiles) = (&tries.posed.puzzle, game.p0());
    let made = match made.0 {
        // A player who has swapped the buttons is used to opening with the other one.
        Move::Mark(cell) if settings.swap_buttons && puzzle.judge.may_open(cell) => {
            Move::Open(cell)
        }
        made => made,
    };
    let (judgement, is_harmless) =
        (puzzle.judge.judge(&tiles, made), puzzle.is_harmless(&tiles, made));
    let (mut session, mut board) = game.p1();
    match judgement {
        Judgement::Refused(why) => {
            session.explainer.think_about(Topic::Correction, why);
            return tries.fail();
        }
        Judgement::Right => {
            session.explainer = default();
            tries.solve();
        }
        Judgement::Allowed => {}
    }
    if is_harmless {
        board.queue([session.stamp(made, default())]);
    }
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    session: Res<ActiveSession>,
    mut tries: Tries,
    mut actions: ResMut<Actions>,
) {
    let is_hinting = session.explainer.topic() == Some(Topic::Hint);
    match *shortcut {
        Shortcut::Odds => tries.fail(),
        Shortcut::Hint if is_hinting && session.explainer.place().1 > 0 => {
            commands.run_system_cached_with(ask_for_hint, Taught::Everything)
        }
        Shortcut::Hint => {
            tries.fail();
            let nudges = !is_hinting && !tries.posed.is_solved;
            commands.queue(move |world: &mut World| help(world, nudges));
        }
        Shortcut::NewGame | Shortcut::Confirm => {
            // Passing over one of the player's own puts it off until another day.
            tries.fail();
            match (Posed::first_of(&tries.posed.later), tries.posed.source) {
                (Some(next), _) => commands.queue(next),
                (_, Some(source)) if tries.posed.has_next => actions.push(source),
                _ => actions.push(EndVisit),
            }
        }
        _ => {}
    }
}

/// The proof is about the board as the puzzle began.
fn help(world: &mut World, nudges: bool) {
    let mut posed = world.resource::<Posed>().clone();
    let help = if nudges { posed.puzzle.nudge() } else { posed.puzzle.solution() };
    posed.look_at = help.opening.marks.last().map(|&(cell, _)| cell);
    posed.apply(world);
    world.resource_mut::<ActiveSession>().explainer.say(Topic::Hint, help);
}
