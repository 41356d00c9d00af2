//! What the modes have in common whose games go into the history.

mod counters;
mod result;
mod status;

use bevy::prelude::*;

pub use status::{Status, odds_note};

use super::coaching::ask_for_hint;
use crate::app::art::Icon;
use crate::app::base::{Actions, Frame, Mode, Now};
use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::game::{Begin, GameResult, PlayerMove, Shortcut};
use crate::app::hud::Tool;
use crate::messages::say;
use crate::rules::Outcome;
use crate::session::Session;
use crate::solver::Taught;

/// Makes a mode take every move, and answer Hint, Undo and Confirm.
pub fn set_up(app: &mut App, mode: Mode) {
    app.add_observer(take_move.run_if(in_state(mode)))
        .add_observer(obey.run_if(in_state(mode)))
        .init_resource::<counters::ShownCounters>()
        .add_systems(Update, counters::count.run_if(in_state(mode)).in_set(Frame::Digest));
}

pub fn restart_entries() -> [Tool; 2] {
    [
        Tool::new(Icon::Again, say!("new-game"), Shortcut::NewGame),
        Tool::new(Icon::Undo, say!("same-board"), Shortcut::SameBoard),
    ]
}

fn take_move(
    made: On<PlayerMove>,
    session: Res<ActiveSession>,
    now: Res<Now>,
    mut board: ResMut<Board>,
) {
    board.queue([session.stamp(made.0, **now)]);
}

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    board: Res<Board>,
    result: Option<Res<GameResult>>,
    mut actions: ResMut<Actions>,
) {
    match (*shortcut, board.outcome(), result) {
        (Shortcut::Hint, None, _) => {
            commands.run_system_cached_with(ask_for_hint, Taught::Everything)
        }
        (Shortcut::MayGuess, None, _) => commands.run_system_cached(ask_leave_to_guess),
        (Shortcut::Hint, Some(_), _) => actions.push(Shortcut::ProofStep(1)),
        (Shortcut::Confirm, Some(_), _) => actions.push(Shortcut::NewGame),
        (Shortcut::Undo, Some(Outcome::Lost), Some(result)) => {
            let before_last = result.record.moves.len() - 1;
            commands.queue(Begin::new(
                Session::practice(result.record.clone(), before_last),
                Mode::Play,
            ));
        }
        _ => {}
    }
}

fn ask_leave_to_guess(mut game: ParamSet<(TileView, ResMut<ActiveSession>)>) {
    let position = game.p0().viewpoint().position;
    if game.p1().rules().guesses.are_judged() {
        game.p1().ask_leave_to_guess(position);
    }
}
