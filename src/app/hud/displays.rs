//! The mine counter and the timer.

use bevy::prelude::*;

use crate::app::art::{Painter, Picture, Skin};
use crate::app::board::{ActiveSession, Board};
use crate::app::layout::Placement;
use crate::app::services::{Mode, Now, Settings};
use crate::messages::say;

#[derive(Component, Clone, Copy, Debug)]
pub enum Readout {
    MinesLeft,
    Seconds,
}

impl Readout {
    pub fn bundle(self, height: f32) -> impl Bundle {
        (
            Name::new(format!("{self:?}")),
            self,
            Node { height: px(height), flex_shrink: 0.0, ..default() },
        )
    }
}

pub fn hides_clock(settings: &Settings, mode: &Mode, board: &Board) -> bool {
    settings.hide_clock && mode.is_scored && board.ending().is_none()
}

pub fn show_numbers(
    mut commands: Commands,
    board: Res<Board>,
    session: Res<ActiveSession>,
    settings: Res<Settings>,
    mode: Res<Mode>,
    skin: Res<Skin>,
    painter: Res<Painter>,
    placement: Res<Placement>,
    now: Res<Now>,
    mut displays: Query<(Entity, &Readout, &mut Node, Option<&Picture>)>,
) {
    for (entity, readout, mut node, shown) in &mut displays {
        let (value, label) = match readout {
            Readout::MinesLeft if session.stated_mines.is_none() => (None, "hud-no-count"),
            Readout::MinesLeft => (Some(board.mines_left().into()), "hud-mines-left"),
            Readout::Seconds if hides_clock(&settings, &mode, &board) => (None, "hud-no-clock"),
            Readout::Seconds => {
                (Some(session.clock.elapsed(**now).as_secs() as i64), "hud-seconds")
            }
        };
        let Val::Px(height) = node.height else { continue };
        let width = painter.art.counter_width(value, (height * placement.ui_unit).round() as u32);
        node.reborrow()
            .map_unchanged(|node| &mut node.width)
            .set_if_neq(px(width as f32 / placement.ui_unit));
        if shown != Some(&Picture::Counter(value)) {
            let label =
                AccessibleLabel(skin.words(&say!(label, count = value.unwrap_or_default())));
            commands.entity(entity).insert((Picture::Counter(value), label));
        }
    }
}
