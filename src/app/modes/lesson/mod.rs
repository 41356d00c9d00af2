//! Lessons: real boards on which a wrong move is explained and not played.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::art::{Icon, Mark};
use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::game::{
    AddMode, Begin, EndVisit, ModeState, OpenLesson, OpenStation, PlayerMove, Shortcut,
    ask_for_hint,
};
use crate::app::hud::{Bars, Explained, Line, Tool, Voice};
use crate::app::services::{Actions, AppState, Frame, Mode, Settings, Storage};
use crate::app::view::Overlay;
use crate::lessons::{self, Judgement, Lesson};
use crate::messages::say;
use crate::path::{Grade, Station, note_grade};
use crate::session::Topic;

pub fn plugin(app: &mut App) {
    let in_lesson = resource_exists::<CurrentLesson>;
    app.add_mode::<CurrentLesson>()
        .add_observer(open_aside)
        .add_observer(open_on_path)
        .add_observer(vet_move.run_if(in_lesson))
        .add_observer(obey.run_if(in_lesson))
        .add_systems(OnEnter(AppState::GameOver), note_success.run_if(in_lesson))
        .add_systems(Update, describe.run_if(in_lesson).in_set(Frame::Describe));
}

#[derive(Resource, Clone, Copy, Serialize, Deserialize)]
struct CurrentLesson {
    index: usize,
    /// It was opened from a hint or a board, and leads back there.
    is_aside: bool,
}

impl ModeState for CurrentLesson {
    const MODE: Mode =
        Mode { name: "lesson", leave: Some("lesson-leave"), has_flag_switch: true, ..Mode::STUDY };
}

impl CurrentLesson {
    fn get(self) -> &'static Lesson {
        &lessons::all()[self.index]
    }

    fn station(self) -> Station {
        Station::Lesson(self.index)
    }

    fn begin(self) -> Begin {
        Begin::in_mode(self.get().scene.session(), self)
    }

    fn what_follows(self) -> Tool {
        match self.is_aside {
            true => Tool::new(Icon::Tick, say!("puzzle-done"), EndVisit),
            false => Tool::new(
                Icon::Right,
                say!("puzzle-next"),
                OpenStation::go_on(self.station().next()),
            ),
        }
    }
}

fn open_aside(wanted: On<OpenLesson>, mut commands: Commands) {
    commands.queue(CurrentLesson { index: wanted.0, is_aside: true }.begin());
}

fn open_on_path(wanted: On<OpenStation>, mut commands: Commands) {
    if let Station::Lesson(index) = wanted.station {
        let begin = CurrentLesson { index, is_aside: false }.begin();
        commands.queue(begin.keeping_place(!wanted.goes_on));
    }
}

fn vet_move(
    made: On<PlayerMove>,
    current: Res<CurrentLesson>,
    mut game: ParamSet<(TileView, (ResMut<ActiveSession>, ResMut<Board>))>,
) {
    let judgement = current.get().judge(&game.p0(), made.0);
    let (mut session, mut board) = game.p1();
    match judgement {
        Judgement::Refused(why) => session.explainer.think_about(Topic::Correction, why),
        _ => board.queue([session.stamp(made.0, default())]),
    }
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    current: Res<CurrentLesson>,
    tiles: TileView,
    mut actions: ResMut<Actions>,
) {
    let is_first = tiles.session.explainer.topic() != Some(Topic::Hint);
    match (*shortcut, tiles.board.ending()) {
        (Shortcut::NewGame | Shortcut::SameBoard, _) => commands.queue(current.begin()),
        (Shortcut::Confirm, Some(_)) => actions.push(current.what_follows().action),
        (Shortcut::Hint, None) => match current.get().drill_hint(&tiles).filter(|_| is_first) {
            Some(explanation) => commands.queue(|world: &mut World| {
                world.resource_mut::<ActiveSession>().explainer.say(Topic::Hint, explanation);
            }),
            None => commands.run_system_cached_with(ask_for_hint, current.get().taught()),
        },
        _ => {}
    }
}

/// No move that a lesson lets through can lose it.
fn note_success(current: Res<CurrentLesson>, mut storage: ResMut<Storage>) {
    note_grade(&mut storage, current.station(), Grade::Done);
}

fn describe(
    current: Res<CurrentLesson>,
    tiles: TileView,
    settings: Res<Settings>,
    explained: Explained,
    mut bars: ResMut<Bars>,
    mut overlay: ResMut<Overlay>,
) {
    let (lesson, title) = (current.get(), current.station().title());
    let has_ended = tiles.board.ending().is_some();
    let untouched = tiles.session.moves().len() == lesson.scene.opening().len();
    overlay.marks =
        lesson.named().into_iter().filter(|_| untouched).map(|cell| (cell, Mark::Named)).collect();
    let mut said = explained.bars().unwrap_or_default();
    if has_ended {
        said = Bars::saying(Voice::Plain, lesson.praise());
    } else {
        let voice = if said.lines.is_empty() { Voice::Plain } else { Voice::Quiet };
        said.lines.push(Line(voice, lesson.instructions(&tiles, settings.swap_buttons)));
    }
    said.pager.iter_mut().for_each(|pager| pager.lesson = None);
    said.lines.insert(0, Line(Voice::Good, title.clone()));
    let again = Tool::new(Icon::Again, say!("lesson-restart"), Shortcut::SameBoard);
    let first =
        if has_ended { again.clone() } else { Tool::new(Icon::Bulb, say!("hint"), Shortcut::Hint) };
    let tools = vec![first, current.what_follows().lit(has_ended)];
    bars.set_if_neq(Bars {
        caption: Some(title),
        tools,
        menu: vec![again, current.what_follows()],
        ..said
    });
}
