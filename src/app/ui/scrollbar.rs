//! A bar that shows that a page is longer than the window.

use bevy::prelude::*;

use super::PageRoot;
use crate::app::art::Skin;
use crate::app::base::Alarm;
use crate::app::base::Frame;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Name::new("Scrollbar"), Thumb, Node::default(), GlobalZIndex(2)));
    })
    .add_systems(Update, place_thumb.in_set(Frame::Draw));
}

#[derive(Component)]
struct Thumb;

fn place_thumb(
    skin: Res<Skin>,
    scrolled: Query<(), (With<PageRoot>, Changed<ScrollPosition>)>,
    mut alarm: ResMut<Alarm>,
    menus: Query<&ComputedNode, With<PageRoot>>,
    thumb: Single<(&mut Node, &mut BackgroundColor), With<Thumb>>,
) {
    if !scrolled.is_empty() {
        // The page is laid out later in this frame.
        alarm.keep_awake();
    }
    let (mut node, mut colour) = thumb.into_inner();
    colour.set_if_neq(BackgroundColor(skin.theme.text_dim.into()));
    node.set_if_neq(match menus.iter().find(|page| page.content_size.y > page.size.y + 1.0) {
        Some(page) => Node {
            position_type: PositionType::Absolute,
            right: px(3),
            width: px(4),
            top: percent(100.0 * page.scroll_position.y / page.content_size.y),
            height: percent(100.0 * page.size.y / page.content_size.y),
            border_radius: skin.corners(2.0),
            ..default()
        },
        None => Node { display: Display::None, ..default() },
    });
}
