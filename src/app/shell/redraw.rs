//! Skips the drawing of a frame that would look like the last one.
//!
//! Bevy runs a frame for every movement of the pointer, and a second after each timer. Those must
//! still run, to follow the pointer, but the GPU can sit them out.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::camera::{SortedCameras, sort_cameras};
use bevy::render::extract_resource::{ExtractResource, ExtractResourcePlugin};
use bevy::render::view::prepare_windows;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::text::TextLayoutInfo;
use bevy::window::{RequestRedraw, WindowEvent};

use crate::app::art::Picture;
use crate::app::services::{Now, is_loaded};

/// Bevy runs an extra frame this soon after another. Any later one that no event explains may be
/// the desktop asking for a window that it has uncovered.
const FOLLOW_UP: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.init_resource::<Draws>().add_systems(Last, decide.run_if(is_loaded));
    if app.get_sub_app(RenderApp).is_some() {
        app.add_plugins(ExtractResourcePlugin::<Draws>::default());
        app.sub_app_mut(RenderApp).add_systems(
            Render,
            dismiss_cameras
                .after(sort_cameras)
                .before(prepare_windows)
                .in_set(RenderSystems::PrepareViews),
        );
    }
}

/// How many frames, from this one, are drawn. None is while the art loads.
#[derive(Resource, Clone, Default, ExtractResource)]
struct Draws(u8);

type Repainted = Or<(
    Changed<GlobalTransform>,
    Changed<InheritedVisibility>,
    Changed<Sprite>,
    Changed<Node>,
    Changed<UiGlobalTransform>,
    Changed<BackgroundColor>,
    Changed<BorderColor>,
    Changed<Outline>,
    Changed<ImageNode>,
    Changed<TextLayoutInfo>,
)>;

fn decide(
    repainted: Query<(), Repainted>,
    pictures: Query<(&Picture, &ImageNode)>,
    mut removed: RemovedComponents<Visibility>,
    mut images: MessageReader<AssetEvent<Image>>,
    mut events: MessageReader<WindowEvent>,
    mut requests: ParamSet<(MessageReader<RequestRedraw>, MessageWriter<RequestRedraw>)>,
    now: Res<Now>,
    mut last_frame: Local<Duration>,
    mut draws: ResMut<Draws>,
) {
    let (pointer, others): (Vec<_>, Vec<_>) = events.read().partition(|event| {
        matches!(event, WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_))
    });
    let unexplained =
        **now > std::mem::replace(&mut *last_frame, **now) + FOLLOW_UP && pointer.is_empty();
    // An animation is paced by the screen, so its frames are never skipped.
    let animating = requests.p0().read().count() > 0;
    let changed = removed.read().count() > 0 || !repainted.is_empty();
    draws.0 = draws
        .0
        .saturating_sub(1)
        .max((changed || animating || unexplained || !others.is_empty()).into());
    // What is made from a new image may be ready only in the frame after. Nothing is made from a
    // display, and the clock's is new every second.
    let is_display = |id| {
        pictures
            .iter()
            .any(|(picture, node)| matches!(picture, Picture::Counter(_)) && node.image.id() == id)
    };
    let needs_time = |event: &&AssetEvent<Image>| match **event {
        AssetEvent::Added { id } | AssetEvent::Modified { id } => !is_display(id),
        _ => false,
    };
    if images.read().filter(needs_time).count() > 0 {
        draws.0 = 2;
        requests.p1().write(RequestRedraw);
    }
}

fn dismiss_cameras(draws: Res<Draws>, mut cameras: ResMut<SortedCameras>) {
    match draws.0 {
        0 => cameras.0.clear(),
        _ => trace!("frame drawn"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::art::Face;

    fn frames_drawn_for_new(picture: Picture) -> usize {
        let mut app = App::new();
        app.add_message::<AssetEvent<Image>>()
            .add_message::<WindowEvent>()
            .add_message::<RequestRedraw>()
            .init_resource::<Now>()
            .init_resource::<Draws>()
            .add_systems(Last, decide);
        let image = Assets::<Image>::default().add(Image::default());
        app.world_mut().write_message(AssetEvent::Added { id: image.id() });
        app.world_mut().spawn((picture, ImageNode::new(image)));
        let is_drawn = |_: &u8| {
            app.update();
            app.world().resource::<Draws>().0 > 0
        };
        (0..5).filter(is_drawn).count()
    }

    #[test]
    fn a_tick_of_the_clock_takes_one_frame_and_any_other_new_image_two() {
        assert_eq!(frames_drawn_for_new(Picture::Counter(Some(7))), 1);
        assert_eq!(frames_drawn_for_new(Picture::Face(Face::Cool)), 2);
    }
}
