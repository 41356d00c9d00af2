//! The analysis board: a position that the player draws or pastes, and all that follows from it.

mod bars;
mod setup;

use bevy::prelude::*;

use super::way_back;
use crate::app::art::Icon;
use crate::app::base::{Frame, InGame, Mode, Pages, Storage};
use crate::app::board::{self, ActiveSession, Board, BoardDealt, TileView};
use crate::app::game::{Aids, Begin, PlayerMove, Shortcut, TypedCell};
use crate::app::hud::Tool;
use crate::formats::Diagram;
use crate::messages::say;
use crate::rules::{Cell, Look, Move, Size};
use crate::session::{Role, Session, Topic};

const UNDO_STEPS: usize = 500;

pub fn plugin(app: &mut App) {
    let analysing = in_state(Mode::Analysis);
    app.insert_resource(Drawing {
        diagram: blank_position(),
        earlier: Vec::new(),
        brush: Look::Number(1),
    })
    .add_plugins(setup::plugin)
    .add_observer(open_stored)
    .add_observer(analyse_game.run_if(in_state(InGame)))
    .add_observer(redraw_on_deal)
    .add_observer(|brush: On<ChooseBrush>, mut drawing: ResMut<Drawing>| drawing.brush = brush.0)
    .add_observer(paint.run_if(analysing.clone()))
    .add_observer(type_in.run_if(analysing.clone()))
    .add_observer(obey.run_if(analysing.clone()))
    .add_systems(Update, bars::describe.run_if(analysing).in_set(Frame::Describe))
    .add_systems(
        OnExit(Mode::Analysis),
        |drawing: Res<Drawing>, mut storage: ResMut<Storage>| {
            storage.save_drawing(&drawing.diagram, false)
        },
    );
}

/// Opens the analysis board as it was last left.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct OpenAnalysis;

/// Opens it with what the player sees of the game on the board.
#[derive(Event, Clone, Copy, PartialEq)]
struct AnalyseGame;

#[derive(Event, Clone, Copy, PartialEq)]
struct ChooseBrush(Look);

#[derive(Resource)]
struct Drawing {
    diagram: Diagram,
    /// For undo, the latest last.
    earlier: Vec<Diagram>,
    brush: Look,
}

pub fn blank_position() -> Diagram {
    Diagram::hidden(Size { width: 9, height: 9 }, None)
}

pub fn analyse_tool() -> Tool {
    Tool::new(Icon::Lens, say!("analyse-this"), AnalyseGame)
}

/// Opens the analysis board with this position, or puts the position on it as one more edit.
pub fn analyse(world: &mut World, diagram: Diagram) {
    let mut drawing = world.resource_mut::<Drawing>();
    let old = std::mem::replace(&mut drawing.diagram, diagram);
    if old != drawing.diagram {
        let forgotten = drawing.earlier.len().saturating_sub(UNDO_STEPS);
        drawing.earlier.drain(..forgotten);
        drawing.earlier.push(old);
    }
    show_drawing(world);
}

fn show_drawing(world: &mut World) {
    let size = world.resource::<Drawing>().diagram.size();
    let is_open =
        world.get_resource::<State<Mode>>().is_some_and(|mode| *mode.get() == Mode::Analysis);
    if is_open && world.resource::<Board>().size() == size {
        world.resource_mut::<Pages>().0.clear();
        return put_on_tiles(world);
    }
    way_back::remember(world, Mode::Analysis);
    Begin::new(Session::drawn(size), Mode::Analysis).apply(world);
}

/// Also when a visit returns to the analysis board.
fn redraw_on_deal(_: On<BoardDealt>, mut commands: Commands, session: Res<ActiveSession>) {
    if session.role() == Role::Drawn {
        commands.queue(put_on_tiles);
    }
}

fn put_on_tiles(world: &mut World) {
    let diagram = world.resource::<Drawing>().diagram.clone();
    world.resource_mut::<Storage>().save_drawing(&diagram, true);
    world.commands().run_system_cached_with(board::draw, diagram);
    world.commands().run_system_cached(study);
    world.flush();
}

fn study(mut game: ParamSet<(TileView, ResMut<ActiveSession>)>, mut aids: ResMut<Aids>) {
    let view = game.p0().viewpoint();
    game.p1().study(view);
    // This has the odds worked out again.
    aids.set_changed();
}

fn open_stored(
    _: On<OpenAnalysis>,
    mut commands: Commands,
    drawing: Res<Drawing>,
    mut storage: ResMut<Storage>,
) {
    let diagram = storage.drawing().map_or_else(|| drawing.diagram.clone(), |(diagram, _)| diagram);
    commands.queue(|world: &mut World| analyse(world, diagram));
}

fn analyse_game(
    _: On<AnalyseGame>,
    mut commands: Commands,
    mut game: ParamSet<(TileView, ResMut<ActiveSession>)>,
) {
    let tiles = game.p0();
    let (diagram, in_play) =
        (Diagram::of(&tiles, tiles.session.spec().mines()), tiles.board.ending().is_none());
    if in_play && tiles.session.is_started() {
        game.p1().mark_aided();
    }
    commands.queue(|world: &mut World| analyse(world, diagram));
}

fn set_cell(commands: &mut Commands, drawing: &Drawing, cell: Cell, look: Look) {
    let mut diagram = drawing.diagram.clone();
    diagram.set(cell, look);
    commands.queue(|world: &mut World| analyse(world, diagram));
}

/// Painting a cell with what it already has covers it again.
fn paint(made: On<PlayerMove>, mut commands: Commands, drawing: Res<Drawing>) {
    let (cell, look) =
        (made.0.cell(), if let Move::Mark(_) = made.0 { Look::Flag } else { drawing.brush });
    if drawing.diagram.size().contains(cell) {
        set_cell(
            &mut commands,
            &drawing,
            cell,
            if drawing.diagram.look(cell) == look { Look::Hidden } else { look },
        );
    }
}

fn type_in(typed: On<TypedCell>, mut commands: Commands, drawing: Res<Drawing>) {
    set_cell(&mut commands, &drawing, typed.0, typed.1.map_or(Look::Hidden, Look::Number));
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    session: Res<ActiveSession>,
    mut drawing: ResMut<Drawing>,
) {
    match *shortcut {
        Shortcut::Hint if session.coach.topic() == Some(Topic::Hint) => {
            commands.trigger(Shortcut::ProofStep(1))
        }
        Shortcut::Hint => commands.run_system_cached(study),
        Shortcut::Copy => commands.trigger(setup::CopyPosition::AsText),
        Shortcut::NewGame => {
            let blank = Diagram::hidden(drawing.diagram.size(), drawing.diagram.mines);
            commands.queue(|world: &mut World| analyse(world, blank));
        }
        Shortcut::Undo if let Some(earlier) = drawing.earlier.pop() => {
            drawing.diagram = earlier;
            commands.queue(show_drawing);
        }
        _ => {}
    }
}
