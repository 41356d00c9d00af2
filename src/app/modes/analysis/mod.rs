//! The analysis board: a position that the player draws, pastes or has a picture of, and all that follows from it.

mod bars;
mod drawing;
mod editing;
mod palette;
mod picture;
mod picture_pages;
mod setup;

use bevy::prelude::*;

use crate::app::board::{ActiveSession, Board, BoardDealt, TileView};
use crate::app::game::{AddMode, OpenAnalysis, Shortcut};
use crate::app::services::{Frame, Phase, Step, StorageChanged, is_last_step};
use crate::formats::Diagram;
use crate::session::Topic;
use drawing::{
    Analysing, Drawing, load_drawing, put_on_tiles, replace_drawing, show_drawing, store_pencil,
};
use picture::Scanned;

pub fn plugin(app: &mut App) {
    let analysing = resource_exists::<Analysing>;
    app.add_mode::<Analysing>()
        .add_plugins((
            bars::plugin,
            editing::plugin,
            picture::plugin,
            picture_pages::plugin,
            setup::plugin,
        ))
        .add_observer(open)
        .add_observer(redraw.run_if(analysing))
        .add_observer(obey.run_if(analysing))
        .add_observer(forget_drawing.run_if(not(analysing)))
        .add_systems(
            Step,
            study
                .run_if(analysing.and_then(is_last_step))
                .in_set(Phase::Drive)
                .ambiguous_with(Phase::Drive),
        )
        .add_systems(
            Step,
            store_pencil.run_if(analysing).in_set(Phase::Store).ambiguous_with(Phase::Store),
        )
        .add_systems(Update, bars::describe.run_if(analysing).in_set(Frame::Describe));
}

fn forget_drawing(_: On<StorageChanged>, mut commands: Commands) {
    commands.remove_resource::<Drawing>();
}

fn open(
    wanted: On<OpenAnalysis>,
    mut commands: Commands,
    mut game: ParamSet<(Option<TileView>, Option<ResMut<ActiveSession>>)>,
) {
    let diagram = match &*wanted {
        OpenAnalysis::AsLeft => None,
        OpenAnalysis::Of(diagram) => Some(diagram.clone()),
        OpenAnalysis::ThisGame => {
            let Some(tiles) = game.p0() else { return };
            let diagram = Diagram::of(&tiles, tiles.session.spec().mines());
            if tiles.board.ending().is_none() && tiles.session.is_started() {
                game.p1().into_iter().for_each(|mut session| session.mark_aided());
            }
            Some(diagram)
        }
    };
    commands.queue(|world: &mut World| {
        load_drawing(world);
        match diagram {
            Some(diagram) => {
                if replace_drawing(world, diagram) {
                    world.remove_resource::<Scanned>();
                }
            }
            None => show_drawing(world),
        }
    });
}

/// Also on the way back from a visit or a reload, when the drawing may have another size.
fn redraw(_: On<BoardDealt>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let size = load_drawing(world).diagram.size();
        if world.resource::<Board>().size() == size {
            put_on_tiles(world)
        } else {
            show_drawing(world)
        }
    });
}

/// Whenever nothing else is being explained.
fn study(mut game: ParamSet<(TileView, ResMut<ActiveSession>)>) {
    if game.p1().explainer.topic().is_none() {
        let view = game.p0().viewpoint();
        game.p1().study(view);
    }
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    session: Res<ActiveSession>,
    mut drawing: ResMut<Drawing>,
) {
    match *shortcut {
        Shortcut::Hint if session.explainer.topic() == Some(Topic::Study) => {
            commands.trigger(Shortcut::ProofStep(1))
        }
        Shortcut::Hint => commands.trigger(Shortcut::Dismiss),
        Shortcut::Copy => commands.trigger(setup::CopyPosition::AsText),
        Shortcut::Undo => {
            drawing.undo();
            commands.queue(show_drawing);
        }
        _ => {}
    }
}
