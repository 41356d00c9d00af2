//! What the modes have in common whose games go into the history.

mod result;
mod status;

use bevy::prelude::*;

pub use status::{Status, odds_note};

use crate::app::art::Icon;
use crate::app::base::{Actions, Mode, Now};
use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::game::{Begin, GameResult, PlayerMove, Shortcut};
use crate::app::hud::Tool;
use crate::messages::say;
use crate::rules::{Outcome, Tiles};
use crate::session::Session;

/// Makes a mode take every move, and answer Hint, Undo and Confirm.
pub fn set_up(app: &mut App, mode: Mode) {
    app.add_observer(take_move.run_if(in_state(mode))).add_observer(obey.run_if(in_state(mode)));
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
        (Shortcut::Hint, None, _) => commands.run_system_cached(ask_for_hint),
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

pub fn ask_for_hint(mut game: ParamSet<(TileView, ResMut<ActiveSession>)>) {
    let tiles = game.p0();
    let (position, flags) = (tiles.position(), tiles.flags());
    game.p1().ask_for_hint(position, flags);
}
