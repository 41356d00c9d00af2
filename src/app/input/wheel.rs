//! The wheel and the touchpad: they scroll a menu, or zoom and pan the board.

use bevy::ecs::system::SystemParam;
use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keys::Keyboard;
use super::{Pointer, Route};
use crate::app::layout::{Lens, Placement};
use crate::app::platform;
use crate::app::services::{Incoming, Pages, Step};
use crate::app::ui::{GAP, Overscroll, PageBody, SidePanel};

/// The zoom of one notch or one key.
pub const ZOOM_STEP: f32 = 1.2;
const PIXELS_PER_NOTCH: f32 = 60.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Step, turn_wheel.in_set(Route::Wheel));
}

/// Scrolls the open page, or else the panel beside the board, in physical pixels.
#[derive(SystemParam)]
pub struct Scroller<'w, 's> {
    pages: Res<'w, Pages>,
    overscroll: ResMut<'w, Overscroll>,
    menus: Query<
        'w,
        's,
        (&'static mut ScrollPosition, &'static ComputedNode, &'static UiGlobalTransform),
        With<PageBody>,
    >,
    panels: Query<
        'w,
        's,
        (&'static mut ScrollPosition, &'static ComputedNode, &'static UiGlobalTransform),
        (With<SidePanel>, Without<PageBody>),
    >,
}

impl Scroller<'_, '_> {
    /// Whether a drag or the wheel at this point scrolls, and leaves the board alone.
    pub fn takes(&self, point: Option<Vec2>) -> bool {
        let mut panels =
            self.panels.iter().filter(|(_, node, _)| node.content_size.y > node.size.y + 1.0);
        self.pages.is_open()
            || point.is_some_and(|point| {
                panels.any(|(_, node, place)| node.contains_point(*place, point))
            })
    }

    pub fn scroll(&mut self, by: f32) {
        for (mut position, node, _) in self.menus.iter_mut().chain(&mut self.panels).take(1) {
            let furthest = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
            let wanted = position.y.min(furthest) + by * node.inverse_scale_factor;
            position.y = wanted.clamp(0.0, furthest);
            self.overscroll.0 += wanted - position.y;
        }
    }

    pub fn bring_into_view(&mut self, rect: Option<Rect>) {
        let (Some(rect), Ok((mut position, node, place))) = (rect, self.menus.single_mut()) else {
            return;
        };
        // The rectangle is as last laid out, so count from the scroll position of that time.
        position.y = node.scroll_position.y * node.inverse_scale_factor;
        let wanted = rect.inflate(3.0 * GAP / node.inverse_scale_factor);
        let view = Rect::from_center_size(place.translation, node.size);
        let by = (wanted.min.y - view.min.y).min(0.0) + (wanted.max.y - view.max.y).max(0.0);
        let overscroll = self.overscroll.0;
        self.scroll(by);
        // A margin that the page cannot give is no wish to turn a list.
        self.overscroll.0 = overscroll;
    }
}

fn turn_wheel(
    incoming: Res<Incoming>,
    keyboard: Res<Keyboard>,
    pointer: Res<Pointer>,
    placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
    mut scroller: Scroller,
) {
    let (pixels, notched, pinched) = match &incoming.0 {
        Some(WindowEvent::MouseWheel(wheel)) => {
            let notched = wheel.unit == MouseScrollUnit::Line;
            (
                Vec2::new(wheel.x, wheel.y) * if notched { PIXELS_PER_NOTCH } else { 1.0 },
                notched || platform::wheel_zooms(),
                false,
            )
        }
        Some(WindowEvent::PinchGesture(pinch)) => {
            (Vec2::Y * pinch.0 / ZOOM_STEP.ln() * PIXELS_PER_NOTCH, false, true)
        }
        _ => return,
    };
    if scroller.takes(pointer.position) {
        return scroller.scroll(-pixels.y);
    }
    let Some(mut placement) = placement else { return };
    // A brush of the wheel must not move a board that fits from under a fast player's pointer.
    let zooms =
        pinched || keyboard.control() || (notched && (placement.overflows() || lens.is_zoomed()));
    let pivot = pointer.position.unwrap_or(placement.viewport.center());
    if zooms && pixels.y != 0.0 {
        placement.pinch(&mut lens, Vec2::ZERO, ZOOM_STEP.powf(pixels.y / PIXELS_PER_NOTCH), pivot);
    } else {
        placement.pan(&mut lens, pixels);
    }
}
