//! What the moves, the shortcuts and the settings do to a game, as far as its mode's table says.

use bevy::prelude::*;

use super::{Begin, Dealer, GameResult, PlayerMove, Shortcut, ask_for_hint};
use crate::app::board::{ActiveSession, Board, TileView};
use crate::app::services::{Actions, Mode, Notice, Now, Phase, Restart, Settings, Step, is_scored};
use crate::messages::say;
use crate::rules::{Outcome, Rules};
use crate::session::Session;
use crate::solver::Taught;
use crate::storage::Category;

pub fn plugin(app: &mut App) {
    app.add_observer(take_move.run_if(is_scored))
        .add_observer(obey.run_if(is_scored))
        .add_observer(restart)
        .add_systems(Step, follow_rules.run_if(is_scored).in_set(Phase::Rules));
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
    session: Res<ActiveSession>,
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
            let mut practice = Session::practice(result.record.clone(), before_last);
            practice.pencil = session.pencil.clone();
            commands.queue(Begin::game(practice));
        }
        _ => {}
    }
}

fn ask_leave_to_guess(mut game: ParamSet<(TileView, ResMut<ActiveSession>)>) {
    let position = game.p0().viewpoint().position;
    if game.p1().may_have_to_guess() {
        game.p1().ask_leave_to_guess(position);
    }
}

fn restart(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    mode: Res<Mode>,
    session: If<Res<ActiveSession>>,
    settings: Res<Settings>,
    mut dealer: ResMut<Dealer>,
) {
    let next = match (*shortcut, mode.restart) {
        (Shortcut::NewGame, Restart::NewBoard) => dealer.random(session.spec(), settings.rules()),
        (Shortcut::NewGame | Shortcut::SameBoard, Restart::NewBoard | Restart::SameBoard) => {
            session.again(settings.rules())
        }
        _ => return,
    };
    commands.queue(Begin::game(next).giving_up());
}

fn follow_rules(
    settings: Res<Settings>,
    board: Res<Board>,
    mut session: ResMut<ActiveSession>,
    mut notice: ResMut<Notice>,
    mut last: Local<Option<(u64, Rules)>>,
) {
    let chosen = settings.rules();
    let before = last.replace((session.id(), chosen)).filter(|&(game, _)| game == session.id());
    if !settings.is_changed() || board.ending().is_some() {
        return;
    }
    session.adopt_controls(chosen);
    let kind = |rules| Category::new(session.spec(), Rules { cheat: false, ..rules });
    let is_new_kind = before.is_some_and(|(_, before)| kind(before) != kind(chosen));
    let adopted = if board.is_laying() { Ok(false) } else { session.adopt_rules(chosen) };
    match adopted {
        Err(cause) => *notice = Notice::undealable(&cause),
        Ok(false) if is_new_kind => *notice = Notice::brief(say!("rule-next-game")),
        Ok(true) if is_new_kind => Notice::withdraw(notice.into()),
        Ok(_) => {}
    }
}
