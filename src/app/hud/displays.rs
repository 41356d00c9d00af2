//! The mine counter and the timer, in segment digits.

use bevy::prelude::*;

use crate::app::art::{Picture, Skin};
use crate::app::base::Now;
use crate::app::board::{ActiveSession, Board};
use crate::app::ui::{TOUCH_TARGET, row};
use crate::messages::say;

const MINUS: u32 = 10;

#[derive(Component, Clone, Copy, Debug)]
#[require(Shown)]
pub enum Readout {
    MinesLeft,
    Seconds,
}

#[derive(Component, Default, PartialEq)]
pub struct Shown(Option<i64>);

pub fn display(skin: &Skin, readout: Readout) -> impl Bundle + use<> {
    (
        Name::new(format!("{readout:?}")),
        readout,
        Node {
            height: px(TOUCH_TARGET),
            padding: UiRect::horizontal(px(7)),
            flex_shrink: 0.0,
            border: UiRect::all(px(if skin.is_bevelled() { 2 } else { 0 })),
            border_radius: skin.corners(10.0),
            ..row(3.0)
        },
        BackgroundColor(skin.theme.display.into()),
        skin.edges(false),
    )
}

pub fn show_numbers(
    mut commands: Commands,
    board: Res<Board>,
    session: Res<ActiveSession>,
    skin: Res<Skin>,
    now: Res<Now>,
    mut displays: Query<(Entity, &Readout, &mut Shown)>,
) {
    for (entity, readout, mut shown) in &mut displays {
        let (value, label) = match readout {
            Readout::MinesLeft => (board.mines_left().into(), "hud-mines-left"),
            Readout::Seconds => (session.clock.elapsed(**now).as_secs() as i64, "hud-seconds"),
        };
        if !shown.set_if_neq(Shown(Some(value))) {
            continue;
        }
        let mut display = commands.entity(entity);
        display.despawn_children().insert(AccessibleLabel(skin.words(&say!(label, count = value))));
        for frame in frames(value) {
            display.with_child((
                Node { width: px(17), height: px(30), ..default() },
                Picture::Segments(frame),
            ));
        }
    }
}

/// Three places, or as many as the number needs.
fn frames(value: i64) -> Vec<u32> {
    format!("{value:03}").chars().map(|digit| digit.to_digit(10).unwrap_or(MINUS)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_display_pads_to_three_places_and_grows() {
        assert_eq!(frames(7), [0, 0, 7]);
        assert_eq!(frames(-3), [MINUS, 0, 3]);
        assert_eq!(frames(-120), [MINUS, 1, 2, 0]);
        assert_eq!(frames(1000), [1, 0, 0, 0]);
    }
}
