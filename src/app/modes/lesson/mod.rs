//! Lessons: real boards on which a wrong move is explained and not played.

mod list;

use std::collections::BTreeSet;

use bevy::prelude::*;

pub use list::LESSONS;

use super::coaching::{Coaching, ask_for_hint};
use crate::app::art::{Icon, Mark};
use crate::app::base::{
    Action, Actions, AppState, Frame, IntoAction, Mode, Navigate, Settings, Storage,
};
use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::game::{Begin, PlayerMove, Shortcut, ToTitle};
use crate::app::hud::{Bars, Line, Tool, Voice};
use crate::app::view::Overlay;
use crate::lessons::{self, Lesson};
use crate::messages::{Phrase, say};
use crate::session::{Explanation, Remark, Session, Topic};

/// Stored once the title screen has offered the lessons.
const OFFERED: &str = "lessons-offered";

pub fn plugin(app: &mut App) {
    let in_lesson = in_state(Mode::Lesson);
    app.init_resource::<CurrentLesson>()
        .init_resource::<LessonsOffered>()
        .add_plugins(list::plugin)
        .add_systems(OnEnter(AppState::Menu), offer_once)
        .add_observer(start_lesson)
        .add_observer(vet_move.run_if(in_lesson.clone()))
        .add_observer(obey.run_if(in_lesson.clone()))
        .add_systems(OnEnter(AppState::GameOver), note_success.run_if(in_lesson.clone()))
        .add_systems(Update, describe.run_if(in_lesson).in_set(Frame::Describe));
}

/// By its number, from 0.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct StartLesson(pub usize);

/// This is the first time that the title screen shows, so it offers the lessons.
#[derive(Resource, Default)]
pub struct LessonsOffered(pub bool);

#[derive(Resource, Default)]
struct CurrentLesson(usize);

impl CurrentLesson {
    fn get(&self) -> &'static Lesson {
        &lessons::all()[self.0]
    }

    fn next(&self) -> Option<StartLesson> {
        (self.0 + 1 < lessons::all().len()).then_some(StartLesson(self.0 + 1))
    }

    fn what_follows(&self) -> Action {
        self.next().map_or(ToTitle.into_action(), StartLesson::into_action)
    }
}

fn mark_of(lesson: &Lesson) -> String {
    format!("lesson-{}", lesson.name)
}

fn is_passed(lesson: &Lesson, marks: &BTreeSet<String>) -> bool {
    marks.contains(&mark_of(lesson))
}

fn numbered_title(index: usize) -> Phrase {
    say!("lesson-place", number = index + 1, title = lessons::all()[index].title())
}

fn offer_once(mut storage: ResMut<Storage>, mut offered: ResMut<LessonsOffered>) {
    // A game to continue takes the offer's place.
    offered.0 = !storage.marks().contains(OFFERED) && storage.saved_games().is_empty();
    if offered.0 {
        storage.add_mark(OFFERED);
    }
}

fn start_lesson(
    start: On<StartLesson>,
    mut commands: Commands,
    mut current: ResMut<CurrentLesson>,
) {
    current.0 = start.0;
    let lesson = current.get();
    commands
        .queue(Begin::new(Session::exercise(lesson.layout.clone(), &lesson.opening), Mode::Lesson));
}

fn vet_move(
    made: On<PlayerMove>,
    current: Res<CurrentLesson>,
    mut game: ParamSet<(TileView, (ResMut<ActiveSession>, ResMut<Board>))>,
) {
    let judgement = current.get().judge(&game.p0(), made.0);
    let (mut session, mut board) = game.p1();
    match judgement {
        Ok(()) => board.queue([session.stamp(made.0, default())]),
        Err(correction) => {
            let explanation = match correction.proof {
                Some(proof) => Explanation::headed(correction.words, proof),
                None => Remark::plain(correction.words).into(),
            };
            session.coach.say(Topic::Correction, explanation);
        }
    }
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    current: Res<CurrentLesson>,
    tiles: TileView,
    mut actions: ResMut<Actions>,
) {
    match (*shortcut, tiles.board.ending()) {
        (Shortcut::NewGame | Shortcut::SameBoard, _) => actions.push(StartLesson(current.0)),
        (Shortcut::Confirm, Some(_)) => actions.push(current.what_follows()),
        (Shortcut::Hint, None) if tiles.session.coach.topic() == Some(Topic::Hint) => {
            actions.push(Shortcut::ProofStep(1))
        }
        (Shortcut::Hint, None) => match current.get().drill_hint(&tiles) {
            Some(explanation) => commands.queue(|world: &mut World| {
                world.resource_mut::<ActiveSession>().coach.say(Topic::Hint, explanation);
            }),
            None => commands.run_system_cached_with(ask_for_hint, current.get().taught()),
        },
        _ => {}
    }
}

/// No move that a lesson lets through can lose it.
fn note_success(current: Res<CurrentLesson>, mut storage: ResMut<Storage>) {
    storage.add_mark(&mark_of(current.get()));
}

fn describe(
    current: Res<CurrentLesson>,
    board: Res<Board>,
    session: Res<ActiveSession>,
    settings: Res<Settings>,
    coaching: Coaching,
    mut bars: ResMut<Bars>,
    mut overlay: ResMut<Overlay>,
) {
    let lesson = current.get();
    let untouched = session.moves().len() == lesson.opening.len();
    overlay.marks =
        lesson.named.iter().filter(|_| untouched).map(|&cell| (cell, Mark::Named)).collect();
    let list = Tool::new(Icon::Menu, say!("lesson-list"), Navigate::To(LESSONS));
    let mut lines = vec![Line(Voice::Good, numbered_title(current.0))];
    let mut said = Bars::default();
    let tools = if board.ending().is_some() {
        lines.push(Line(Voice::Plain, lesson.praise()));
        let label = if current.next().is_some() { say!("lesson-next") } else { say!("play") };
        vec![Tool::new(Icon::Right, label, current.what_follows()).primary()]
    } else {
        said = coaching.bars().unwrap_or_default();
        let voice = if said.lines.is_empty() { Voice::Plain } else { Voice::Quiet };
        lines.push(Line(voice, lesson.intro(settings.swap_buttons)));
        lines.append(&mut said.lines);
        vec![list.clone(), Tool::new(Icon::Bulb, say!("hint"), Shortcut::Hint)]
    };
    let menu = vec![Tool::new(Icon::Again, say!("lesson-restart"), Shortcut::SameBoard), list];
    bars.set_if_neq(Bars { lines, tools, menu, ..said });
}
