//! The keyboard in menus.

use bevy::prelude::*;

use super::Route;
use super::keys::{Keyboard, Stroke};
use super::wheel::Scroller;
use crate::app::services::{Actions, Pages, Step};
use crate::app::ui::{Controls, Focus, Keyed};

/// How far an arrow scrolls a page that has no control that way, in physical pixels.
const SCROLL_STEP: f32 = 80.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        steer_menu.run_if(|pages: Res<Pages>| pages.is_open()).in_set(Route::Menu),
    );
}

fn steer_menu(
    keyboard: Res<Keyboard>,
    controls: Controls,
    mut focus: ResMut<Focus>,
    mut scroller: Scroller,
    mut actions: ResMut<Actions>,
) {
    let Some(stroke) = keyboard.stroke else { return };
    let Some(focused) = controls.focused(&focus) else { return };
    let order = controls.focus_order();
    let along = |by: i32| {
        let at = order.iter().position(|&control| control == focused)? as i32;
        Some(order[(at + by).rem_euclid(order.len() as i32) as usize])
    };
    let (mut next, mut action) = (None, None);
    match (stroke, controls.adjustable(focused)) {
        (Stroke::Confirm, _) => {
            action =
                controls.type_into(focused, Keyed::Confirm).or_else(|| controls.action(focused))
        }
        (Stroke::Typed(typed), _) => action = controls.type_into(focused, Keyed::Character(typed)),
        (Stroke::Erase, _) => action = controls.type_into(focused, Keyed::Erase),
        (Stroke::Arrow(way), Some(adjustable)) if way.y == 0 => {
            action = Some(adjustable.step(way.x))
        }
        (Stroke::Arrow(way), _) => match controls.rect(focused) {
            Some(from) => {
                next = nearest(from, way.as_vec2(), &order, &controls);
                if next.is_none() {
                    scroller.scroll(way.y as f32 * SCROLL_STEP);
                }
            }
            None => next = along(way.element_sum()),
        },
        (Stroke::Tab, _) => next = along(if keyboard.shift() { -1 } else { 1 }),
        _ => return,
    }
    focus.visible = true;
    if let Some(next) = next {
        focus.set(controls.focus_index(next).unwrap_or(0));
        scroller.bring_into_view(controls.rect(next));
        action = controls.type_into(next, Keyed::Arrive);
    }
    actions.extend(action);
}

/// The closest control that lies wholly that way, straight ahead before aslant.
fn nearest(from: Rect, way: Vec2, order: &[Entity], controls: &Controls) -> Option<Entity> {
    let distance = |control| {
        let to = controls.rect(control)?;
        let offset = to.center() - from.center();
        let ahead = offset.dot(way) - (from.half_size() + to.half_size()).dot(way.abs());
        (ahead >= -1.0).then(|| (ahead + offset.perp_dot(way).abs() / 8.0) as i32)
    };
    let candidates = order.iter().filter_map(|&control| Some((distance(control)?, control)));
    candidates.min_by_key(|&(distance, _)| distance).map(|(_, control)| control)
}
