//! The pencil. While it is in hand, a chosen cell gets a mark of the player's own and is not played.

use bevy::prelude::*;

use super::Shortcut;
use crate::app::board::{ActiveSession, Board, BoardDealt, TileView};
use crate::app::services::{AppState, Mode, Pages};
use crate::rules::{Cell, Tiles};
use crate::session::GROUP_COLOURS;

pub fn plugin(app: &mut App) {
    app.init_resource::<InHand>()
        .add_observer(obey)
        .add_observer(hold)
        .add_observer(mark)
        .add_observer(|_: On<BoardDealt>, mut hand: ResMut<InHand>| hand.0 = None)
        .add_systems(OnEnter(AppState::GameOver), |mut hand: ResMut<InHand>| hand.0 = None);
}

#[derive(Resource, Default)]
pub struct InHand(pub Option<Nib>);

/// What the pencil leaves on a cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Nib {
    Supposing,
    Tint(u8),
}

/// Takes up the pencil, or puts it down.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct HoldPencil(pub Option<Nib>);

#[derive(Event)]
pub struct PencilCell(pub Cell);

fn obey(
    shortcut: On<Shortcut>,
    mut commands: Commands,
    mode: Res<Mode>,
    hand: Res<InHand>,
    mut session: If<ResMut<ActiveSession>>,
) {
    let nib = match (*shortcut, hand.0) {
        (Shortcut::Wipe, _) => return session.pencil = default(),
        (Shortcut::Pencil, Some(_)) => None,
        (Shortcut::Pencil, None) => Some(Nib::Supposing),
        (Shortcut::Tint, Some(Nib::Tint(colour))) => Some(Nib::Tint((colour + 1) % GROUP_COLOURS)),
        (Shortcut::Tint, _) => Some(Nib::Tint(0)),
        _ => return,
    };
    if mode.has_pencil {
        commands.trigger(HoldPencil(nib));
    }
}

fn hold(
    wanted: On<HoldPencil>,
    board: If<Res<Board>>,
    mut hand: ResMut<InHand>,
    mut pages: ResMut<Pages>,
) {
    hand.0 = wanted.0.filter(|_| board.ending().is_none());
    pages.0.clear();
}

fn mark(
    chosen: On<PencilCell>,
    hand: Res<InHand>,
    mut game: ParamSet<(TileView, ResMut<ActiveSession>)>,
) {
    let (cell, tiles) = (chosen.0, game.p0());
    let Some(tile) = tiles.size().contains(cell).then(|| tiles.tile(cell)) else { return };
    match hand.0 {
        Some(Nib::Supposing) if tile.may_open() => game.p1().pencil.suppose(cell),
        Some(Nib::Tint(colour)) => game.p1().pencil.tint(cell, colour),
        _ => {}
    }
}
