//! The replay's scrub bar, with a mark at each guess and mistake.

use bevy::prelude::*;

use crate::app::action::{Action, Playback};
use crate::app::input::{Fingers, Pointer};
use crate::app::ui::{Controls, Skin, TOUCH_TARGET, Tone, row};
use crate::app::viewer::Viewer;
use crate::messages::say;
use crate::solver::MomentKind;

const SCRUB: Action = Action::Playback(Playback::Scrub);

#[derive(Component)]
pub struct Track;

#[derive(Component)]
pub struct Progress;

pub fn spawn_bar(parent: &mut ChildSpawnerCommands, skin: &Skin, viewer: &Viewer) {
    let theme = &skin.theme;
    let node = Node {
        width: percent(100),
        height: px(TOUCH_TARGET),
        padding: UiRect::horizontal(px(10)),
        ..row(0.0)
    };
    let track =
        Node { width: percent(100), height: px(6), border_radius: skin.corners(3.0), ..row(0.0) };
    let at = |left: Val, width: f32, height: f32, round: bool| Node {
        position_type: PositionType::Absolute,
        left,
        margin: UiRect::left(px(-width / 2.0)),
        width: px(width),
        height: px(height),
        border_radius: BorderRadius::all(px(if round { width } else { 0.0 })),
        ..default()
    };
    parent.spawn(skin.control(&say!("scrub"), SCRUB, Tone::Quiet, node)).with_children(|bar| {
        bar.spawn((Track, track, BackgroundColor(theme.tile.into()))).with_children(|track| {
            for moment in &viewer.moments {
                // Shape as well as colour tells them apart.
                let (width, height, round, colour) = match moment.kind {
                    MomentKind::ForcedGuess => (10.0, 10.0, true, theme.text),
                    MomentKind::NeedlessGuess => (3.0, 16.0, false, theme.text),
                    MomentKind::Mistake => (5.0, 26.0, false, theme.danger),
                };
                let node = at(percent(100.0 * viewer.share_of(moment)), width, height, round);
                track.spawn((
                    Name::new(format!("{:?}", moment.kind)),
                    node,
                    BackgroundColor(colour.into()),
                ));
            }
            track.spawn((
                Progress,
                at(px(0), 16.0, 16.0, true),
                BackgroundColor(theme.accent.into()),
            ));
        });
    });
}

pub fn show_progress(viewer: Res<Viewer>, mut knob: Single<&mut Node, With<Progress>>) {
    knob.reborrow()
        .map_unchanged(|node| &mut node.left)
        .set_if_neq(percent(100.0 * viewer.progress()));
}

pub fn drag(
    pointer: Res<Pointer>,
    fingers: Res<Fingers>,
    controls: Controls,
    track: Single<Entity, With<Track>>,
    mut viewer: ResMut<Viewer>,
) {
    let by_mouse = pointer.position.filter(|_| pointer.pressed_action() == Some(SCRUB));
    if let (Some(point), Some(track)) =
        (by_mouse.or(fingers.dragging(SCRUB)), controls.rect(*track))
    {
        viewer.scrub_to((point.x - track.min.x) / track.width());
    }
}
