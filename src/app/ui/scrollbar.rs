//! A bar that shows that a page or a panel is longer than its place, and that the mouse can drag.

use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::window::RequestRedraw;

use super::{Draggable, PageBody, Pressable, Tone};
use crate::app::art::Skin;
use crate::app::services::{Frame, IntoAction, Pages, Screen};

/// It fits in the margin of what it scrolls.
const WIDTH: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_bar)
        .add_observer(scroll)
        .add_systems(Update, place_bar.in_set(Frame::Draw))
        .add_systems(PostUpdate, follow_layout.after(UiSystems::Layout));
}

/// What scrolls while no page is open, if it is too long for its place.
#[derive(Component)]
pub struct SidePanel;

#[derive(Component)]
struct Track;

#[derive(Component)]
struct Thumb;

/// From 0 to 1. A press only begins a drag, and has none.
#[derive(Event, Clone, Copy, PartialEq)]
struct ScrollTo(Option<f32>);

type Areas = Or<(With<PageBody>, With<SidePanel>)>;

fn spawn_bar(mut commands: Commands) {
    commands.spawn((
        Name::new("Scrollbar"),
        Track,
        Node::default(),
        GlobalZIndex(2),
        Pressable { action: ScrollTo(None).into_action(), tone: Tone::Quiet },
        Draggable(|share| ScrollTo(Some(share)).into_action()),
        children![(Thumb, Node::default())],
    ));
}

fn scroll(
    to: On<ScrollTo>,
    pages: Res<Pages>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition, Has<PageBody>), Areas>,
) {
    let area = areas.iter_mut().find(|(.., is_page)| *is_page == pages.is_open());
    if let Some((share, (area, mut position, _))) = to.0.zip(area) {
        // The pointer holds the thumb by its middle.
        position.y = (share * area.content_size.y - area.size.y / 2.0)
            .min(area.content_size.y - area.size.y)
            .max(0.0)
            * area.inverse_scale_factor;
    }
}

/// The bar is placed by the last layout, so a new one needs a frame more.
fn follow_layout(
    areas: Query<(&ComputedNode, &UiGlobalTransform), Areas>,
    mut last: Local<Vec<[Vec2; 4]>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let scrolling = areas.iter().filter(|(area, _)| area.content_size.y > area.size.y + 1.0);
    let shape = |(area, place): (&ComputedNode, &UiGlobalTransform)| {
        [area.size, area.content_size, area.scroll_position, place.translation]
    };
    let now: Vec<_> = scrolling.map(shape).collect();
    if *last != now {
        *last = now;
        redraw.write(RequestRedraw);
    }
}

fn place_bar(
    skin: Res<Skin>,
    pages: Res<Pages>,
    screen: Res<Screen>,
    areas: Query<(&ComputedNode, &UiGlobalTransform, Has<PageBody>), Areas>,
    mut track: Single<&mut Node, (With<Track>, Without<Thumb>)>,
    thumb: Single<(&mut Node, &mut BackgroundColor), With<Thumb>>,
) {
    let area = areas.iter().find(|(.., is_page)| *is_page == pages.is_open());
    let Some((area, place, ..)) = area.filter(|(area, ..)| area.content_size.y > area.size.y + 1.0)
    else {
        track.set_if_neq(Node { display: Display::None, ..default() });
        return;
    };
    let (unit, shown) = (area.inverse_scale_factor, area.size.y / area.content_size.y);
    let corner = (place.translation + area.size * Vec2::new(0.5, -0.5)) * unit;
    // A finger drags the page itself, and must not catch the bar.
    let width = if screen.is_touched { WIDTH / 2.0 } else { WIDTH };
    let at = |left: f32, top: f32, height: f32| Node {
        position_type: PositionType::Absolute,
        left: px(left),
        top: px(top),
        width: px(width),
        height: px(height * unit),
        border_radius: skin.corners(width),
        ..default()
    };
    track.set_if_neq(at(corner.x - width, corner.y, area.size.y));
    let (mut node, mut colour) = thumb.into_inner();
    colour.set_if_neq(BackgroundColor(skin.theme.text_dim.into()));
    node.set_if_neq(at(0.0, area.scroll_position.y * shown * unit, area.size.y * shown));
}
