//! A bar that shows that a page or a panel is longer than its place.

use bevy::prelude::*;

use super::PageRoot;
use crate::app::art::Skin;
use crate::app::base::Frame;
use crate::app::base::{Alarm, Pages};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Name::new("Scrollbar"), Thumb, Node::default(), GlobalZIndex(2)));
    })
    .add_systems(Update, place_thumb.in_set(Frame::Draw));
}

/// What scrolls while no page is open, if it is too long for its place.
#[derive(Component)]
pub struct SidePanel;

#[derive(Component)]
struct Thumb;

fn place_thumb(
    skin: Res<Skin>,
    pages: Res<Pages>,
    mut alarm: ResMut<Alarm>,
    areas: Query<
        (&ComputedNode, &UiGlobalTransform, Ref<ScrollPosition>, Has<PageRoot>),
        Or<(With<PageRoot>, With<SidePanel>)>,
    >,
    thumb: Single<(&mut Node, &mut BackgroundColor), With<Thumb>>,
) {
    let area = areas.iter().find(|(.., is_page)| *is_page == pages.is_open());
    if area.as_ref().is_some_and(|(_, _, position, _)| position.is_changed()) {
        // It is laid out later in this frame.
        alarm.keep_awake();
    }
    let (mut node, mut colour) = thumb.into_inner();
    colour.set_if_neq(BackgroundColor(skin.theme.text_dim.into()));
    node.set_if_neq(match area.filter(|(area, ..)| area.content_size.y > area.size.y + 1.0) {
        Some((area, place, ..)) => {
            let (unit, shown) = (area.inverse_scale_factor, area.size.y / area.content_size.y);
            Node {
                position_type: PositionType::Absolute,
                left: px((place.translation.x + area.size.x / 2.0) * unit - 7.0),
                width: px(4),
                top: px((place.translation.y - area.size.y / 2.0 + area.scroll_position.y * shown)
                    * unit),
                height: px(area.size.y * shown * unit),
                border_radius: skin.corners(2.0),
                ..default()
            }
        }
        None => Node { display: Display::None, ..default() },
    });
}
