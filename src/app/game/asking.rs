//! Asking why about a cell, in any mode, and stepping through the answer.

use bevy::prelude::*;

use super::pencil::{HoldPencil, InHand, PencilCell};
use super::{PlayerMove, Shortcut};
use crate::app::board::{ActiveSession, BoardDealt, TileView};
use crate::app::layout::Viewfinder;
use crate::app::services::InGame;
use crate::rules::{Cell, Move, Outcome};

pub fn plugin(app: &mut App) {
    app.init_resource::<Asking>()
        .add_observer(ask_or_play)
        .add_observer(ask.run_if(in_state(InGame)))
        .add_observer(obey.run_if(in_state(InGame)))
        .add_observer(stop_asking::<HoldPencil>)
        .add_observer(stop_asking::<BoardDealt>);
}

/// What the player did to a cell. It is a [`PlayerMove`] unless the player is [`Asking`] or
/// holds the pencil.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct CellInput(pub Move);

#[derive(Event, Clone, Copy, PartialEq)]
pub struct AskAbout(pub Cell);

/// The next cell that is chosen is asked about.
#[derive(Resource, Default)]
pub struct Asking(pub bool);

fn stop_asking<E: Event>(_: On<E>, mut asking: ResMut<Asking>) {
    asking.0 = false;
}

fn ask_or_play(
    input: On<CellInput>,
    mut commands: Commands,
    asking: Res<Asking>,
    hand: Res<InHand>,
) {
    match input.0.cell() {
        cell if !asking.0 && hand.0.is_some() => commands.trigger(PencilCell(cell)),
        _ if !asking.0 => commands.trigger(PlayerMove(input.0)),
        Cell::OFF_BOARD => {}
        cell => commands.trigger(AskAbout(cell)),
    }
}

fn ask(
    asked: On<AskAbout>,
    mut asking: ResMut<Asking>,
    mut game: ParamSet<(TileView, ResMut<ActiveSession>)>,
) {
    let tiles = game.p0();
    let (view, outcome) = (tiles.viewpoint(), tiles.board.outcome());
    match outcome {
        None => game.p1().ask_about(asked.0, view),
        Some(Outcome::Lost) => game.p1().ask_in_hindsight(asked.0),
        Some(Outcome::Won) => {}
    }
    asking.0 = false;
}

fn obey(
    shortcut: On<Shortcut>,
    mut asking: ResMut<Asking>,
    mut session: ResMut<ActiveSession>,
    mut view: Viewfinder,
) {
    match *shortcut {
        Shortcut::Why => asking.0 ^= true,
        // Their answer needs the place where the player is told to choose a cell.
        Shortcut::Hint | Shortcut::MayGuess => asking.0 = false,
        Shortcut::Dismiss => session.explainer = default(),
        Shortcut::ProofStep(by) => {
            session.explainer.turn(by);
            view.show_remark(session.explainer.remark());
        }
        _ => {}
    }
}
