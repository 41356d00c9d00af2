//! Help that stays on until it is switched off. Using any marks the game as aided.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Asking, Shortcut};
use crate::app::board::{ActiveSession, Board};
use crate::app::services::{InGame, Mode, Pages, Phase, Settings, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Aids>().add_observer(toggle_aid.run_if(in_state(InGame))).add_systems(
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
    mode: Res<'w, Mode>,
    board: Option<Res<'w, Board>>,
}

impl AidsOffered<'_> {
    /// A player who has hidden them still gets them in a lesson, a replay and after the end.
    pub fn now(&self) -> bool {
        let in_play = self.board.as_ref().is_some_and(|board| board.ending().is_none());
        !(self.settings.hide_aids && self.mode.is_scored && in_play)
    }
}

fn toggle_aid(
    shortcut: On<Shortcut>,
    mode: Res<Mode>,
    board: Res<Board>,
    mut session: ResMut<ActiveSession>,
    mut aids: ResMut<Aids>,
    mut pages: ResMut<Pages>,
) {
    let in_play = board.ending().is_none() && mode.is_scored;
    match *shortcut {
        Shortcut::XRay if session.rules().cheat => aids.x_ray ^= true,
        Shortcut::Coordinates if session.rules().cheat => aids.coordinates ^= true,
        Shortcut::Odds => aids.odds ^= true,
        Shortcut::Dismiss if aids.autoplay => aids.autoplay = false,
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

fn withdraw_aids(
    board: Res<Board>,
    offered: AidsOffered,
    mut session: ResMut<ActiveSession>,
    mut asking: ResMut<Asking>,
    mut aids: ResMut<Aids>,
) {
    if !offered.now() {
        (session.explainer, asking.0) = default();
    }
    let cheat = session.rules().cheat;
    aids.set_if_neq(Aids {
        x_ray: aids.x_ray && cheat,
        coordinates: aids.coordinates && cheat,
        autoplay: aids.autoplay && board.ending().is_none() && offered.now(),
        odds: aids.odds && offered.now(),
    });
}
