//! Lessons: real boards on which a wrong move is explained and not played.

use bevy::prelude::*;

use super::action::Action;
use super::aids::{Coach, Remark};
use super::board::{Board, Identity, MoveMade, Setup, TileView};
use super::keeping::Storage;
use super::state::{AppState, InGame, Phase, Step};
use crate::lessons::{self, Lesson};
use crate::rules::{Deal, Origin, Played, Rules};

/// Stored once the title screen has offered the lessons.
const OFFERED: &str = "lessons-offered";

pub fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_systems(OnEnter(AppState::Menu), load_progress)
        .add_systems(Step, start_lesson.in_set(Phase::Act))
        .add_systems(Step, vet_moves.run_if(in_state(InGame)).after(Phase::Act).before(Phase::Play))
        .add_systems(Step, note_success.run_if(in_state(InGame)).in_set(Phase::Settle));
}

#[derive(Resource, Default)]
pub struct Progress {
    /// By lesson.
    pub passed: Vec<bool>,
    /// This is the first time that the title screen shows.
    pub offer: bool,
    /// The lesson on the board has been finished.
    pub finished: bool,
}

pub fn after_lesson(index: usize) -> Action {
    if index + 1 < lessons::all().len() { Action::Lesson(index + 1) } else { Action::ToTitle }
}

fn mark_of(lesson: &Lesson) -> String {
    format!("lesson-{}", lesson.name)
}

fn load_progress(mut storage: ResMut<Storage>, mut progress: ResMut<Progress>) {
    let marks = storage.marks();
    // What was passed in this run counts even where nothing can be saved.
    let passed = |(index, lesson)| {
        marks.contains(&mark_of(lesson)) || progress.passed.get(index) == Some(&true)
    };
    let offer = progress.passed.is_empty() && !marks.contains(OFFERED);
    *progress = Progress {
        passed: lessons::all().iter().enumerate().map(passed).collect(),
        offer,
        finished: false,
    };
    if offer {
        storage.add_mark(OFFERED);
    }
}

fn start_lesson(
    mut commands: Commands,
    mut actions: MessageReader<Action>,
    board: Option<Res<Board>>,
    mut progress: ResMut<Progress>,
) {
    for action in actions.read() {
        let index = match (*action, board.as_ref().and_then(|board| board.identity().lesson)) {
            (Action::Lesson(index), _) | (Action::NewGame | Action::SameBoard, Some(index)) => {
                index
            }
            _ => continue,
        };
        let lesson = &lessons::all()[index];
        // The lessons' words assume the default controls.
        let rules = Rules::default();
        let moves = lesson
            .opening
            .iter()
            .map(|&made| Played { at_ms: 0, made, question_marks: false })
            .collect();
        let identity = Identity { lesson: Some(index), ..Identity::new(Origin::Practice) };
        commands.queue(Setup {
            moves,
            identity,
            ..Setup::new(Deal::Fixed(lesson.layout.clone()), rules, Origin::Practice)
        });
        progress.finished = false;
    }
}

/// In a lesson the board takes moves only from here.
fn vet_moves(
    mut commands: Commands,
    mut moves: MessageReader<MoveMade>,
    tiles: TileView,
    progress: Res<Progress>,
    mut coach: ResMut<Coach>,
) {
    for &MoveMade(made) in moves.read() {
        let Some(index) = tiles.board.identity().lesson.filter(|_| !progress.finished) else {
            continue;
        };
        match lessons::all()[index].judge(&tiles, made) {
            Ok(()) => commands.queue(move |world: &mut World| {
                world.resource_mut::<Board>().queue(&[Played {
                    at_ms: 0,
                    made,
                    question_marks: false,
                }]);
            }),
            Err(correction) => coach.say(match &correction.proof {
                Some(proof) => Remark::with_proof(correction.words.clone(), proof),
                None => Remark::plain(correction.words),
            }),
        }
    }
}

fn note_success(tiles: TileView, mut progress: ResMut<Progress>, mut storage: ResMut<Storage>) {
    let Some(index) = tiles.board.identity().lesson.filter(|_| !progress.finished) else { return };
    let lesson = &lessons::all()[index];
    if lesson.is_done(&tiles) {
        (progress.finished, progress.passed[index]) = (true, true);
        storage.add_mark(&mark_of(lesson));
    }
}
