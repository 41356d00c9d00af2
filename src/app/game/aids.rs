//! Help that stays on until it is switched off. Using any marks the game as aided.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Shortcut;
use crate::app::base::{InGame, Pages, Phase, Settings, Step};
use crate::app::board::{ActiveSession, Board, BoardDealt};
use crate::session::Role;

pub fn plugin(app: &mut App) {
    app.init_resource::<Aids>()
        .add_observer(toggle_aid.run_if(in_state(InGame)))
        .add_observer(switch_off_for_new_game)
        .add_systems(
            Step,
            withdraw_aids.run_if(in_state(InGame)).after(Phase::Rules).before(Phase::Clock),
        );
}

/// Each starts off in a new game.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Aids {
    /// The whole board shows, with its mines in red.
    pub x_ray: bool,
    /// Each cell shows its row and column.
    pub coordinates: bool,
    /// Hidden cells show their chance of a mine.
    pub odds: bool,
    pub autoplay: bool,
}

#[derive(SystemParam)]
pub struct AidsOffered<'w> {
    settings: Res<'w, Settings>,
    session: Option<Res<'w, ActiveSession>>,
    board: Option<Res<'w, Board>>,
}

impl AidsOffered<'_> {
    /// A player who has hidden them still gets them in a lesson, a replay and after the end.
    pub fn now(&self) -> bool {
        let is_scored = self.session.as_ref().is_some_and(|session| session.role() == Role::Scored);
        let in_play = self.board.as_ref().is_some_and(|board| board.ending().is_none());
        !(self.settings.hide_aids && is_scored && in_play)
    }
}

fn toggle_aid(
    shortcut: On<Shortcut>,
    board: Res<Board>,
    mut session: ResMut<ActiveSession>,
    mut aids: ResMut<Aids>,
    mut pages: ResMut<Pages>,
) {
    let in_play = board.ending().is_none() && session.role() == Role::Scored;
    match *shortcut {
        Shortcut::XRay if session.rules().cheat => aids.x_ray ^= true,
        Shortcut::Coordinates if session.rules().cheat => aids.coordinates ^= true,
        Shortcut::Odds => aids.odds ^= true,
        Shortcut::Autoplay if in_play => {
            aids.autoplay ^= true;
            pages.0.clear();
        }
        _ => {}
    }
    if in_play && (aids.odds || aids.autoplay) {
        session.mark_aided();
    }
}

/// Going back in a replay deals anew too, and keeps the odds. A drawn position starts with them.
fn switch_off_for_new_game(_: On<BoardDealt>, session: Res<ActiveSession>, mut aids: ResMut<Aids>) {
    *aids = Aids {
        odds: (aids.odds && session.role() == Role::Watched) || session.role() == Role::Drawn,
        ..default()
    };
}

fn withdraw_aids(
    board: Res<Board>,
    offered: AidsOffered,
    session: Res<ActiveSession>,
    mut aids: ResMut<Aids>,
) {
    let cheat = session.rules().cheat;
    aids.set_if_neq(Aids {
        x_ray: aids.x_ray && cheat,
        coordinates: aids.coordinates && cheat,
        autoplay: aids.autoplay && board.ending().is_none() && offered.now(),
        odds: aids.odds && offered.now(),
    });
}
