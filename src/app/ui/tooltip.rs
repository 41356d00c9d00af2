//! Names a button that shows only an icon, once the pointer has rested on it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::{Controls, GAP, Hover, Type, Ui};
use crate::app::art::Skin;
use crate::app::services::{Alarm, Now};
use crate::app::services::{Frame, Pages};

const DELAY: Duration = Duration::from_millis(450);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_tooltip.in_set(Frame::Draw));
}

/// A control with no words on it.
#[derive(Component)]
pub struct Wordless;

#[derive(Component)]
struct Tooltip;

fn show_tooltip(
    mut commands: Commands,
    hover: Res<Hover>,
    pages: Res<Pages>,
    now: Res<Now>,
    skin: Res<Skin>,
    controls: Controls,
    labels: Query<&AccessibleLabel, With<Wordless>>,
    window: Single<&Window, With<PrimaryWindow>>,
    ui_scale: Res<UiScale>,
    tooltips: Query<Entity, With<Tooltip>>,
    mut alarm: ResMut<Alarm>,
    mut resting_on: Local<Option<Entity>>,
    mut due: Local<Duration>,
) {
    // On a page, the words beside an icon explain it.
    let hovered = hover
        .mouse
        .filter(|_| !pages.is_open())
        .and_then(|point| controls.at(point))
        .filter(|&control| labels.contains(control));
    if std::mem::replace(&mut *resting_on, hovered) != hovered {
        *due = **now + DELAY;
        tooltips.iter().for_each(|tooltip| commands.entity(tooltip).despawn());
    }
    let Some(control) = hovered else { return };
    if *due > **now {
        return alarm.wake_at(*due);
    }
    if !tooltips.is_empty() {
        return;
    }
    let (Ok(label), Some(button)) = (labels.get(control), controls.rect(control)) else { return };
    let unit = window.scale_factor() * ui_scale.0;
    let button = Rect::from_corners(button.min / unit, button.max / unit);
    let tooltip = commands.spawn((
        Name::new("Tooltip"),
        Tooltip,
        Node {
            padding: UiRect::axes(px(GAP), px(GAP / 2.0)),
            border_radius: skin.corners(6.0),
            ..beside(button, window.size() / ui_scale.0)
        },
        BackgroundColor(skin.theme.text.into()),
        GlobalZIndex(1),
    ));
    Ui::refill(tooltip, &skin, window.width()).text(
        label.0.clone(),
        Type::Small,
        skin.theme.background,
    );
}

/// Grows from the button towards the middle of the window, where there is room.
fn beside(button: Rect, window: Vec2) -> Node {
    let mut node = Node { position_type: PositionType::Absolute, ..default() };
    if button.center().x < window.x / 2.0 {
        node.left = px(button.min.x);
    } else {
        node.right = px(window.x - button.max.x);
    }
    if button.center().y < window.y / 2.0 {
        node.top = px(button.max.y + GAP / 2.0);
    } else {
        node.bottom = px(window.y - button.min.y + GAP / 2.0);
    }
    node
}
