//! The ring that fills during a long press, wide enough to show around the finger.

use bevy::prelude::*;

use super::Paint;
use crate::app::art::{Picture, RING_STEPS};
use crate::app::input::Fingers;
use crate::app::layout::Placement;
use crate::app::services::InGame;
use crate::app::services::Now;

const DIAMETER: f32 = 104.0;
/// A tap is over before this share of a long press, and should not flash a ring.
const SHOWN_FROM: f32 = 0.2;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(InGame), |mut commands: Commands| {
        commands.spawn((
            Name::new("Ring"),
            Ring,
            Picture::Ring(0),
            GlobalZIndex(1),
            DespawnOnExit(InGame),
        ));
    })
    .add_systems(Update, show_ring.in_set(Paint::Tiles));
}

#[derive(Component)]
struct Ring;

fn show_ring(
    fingers: Res<Fingers>,
    now: Res<Now>,
    placement: Res<Placement>,
    ring: Single<(&mut Node, &mut Picture), With<Ring>>,
) {
    let (mut node, mut picture) = ring.into_inner();
    let Some((point, share)) = fingers.long_press(**now).filter(|&(_, share)| share >= SHOWN_FROM)
    else {
        node.set_if_neq(Node { display: Display::None, ..default() });
        return;
    };
    node.set_if_neq(
        placement.node_over(Rect::from_center_size(point, Vec2::splat(DIAMETER * placement.scale))),
    );
    picture.set_if_neq(Picture::Ring((share * RING_STEPS as f32) as u32));
}
