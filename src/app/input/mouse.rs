//! The mouse: each press goes to a control, to the board's buttons, or to a pan.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::keys::Keyboard;
use super::{Fingers, Picker, Route, to_physical};
use crate::app::base::{Action, Actions, Incoming, Now, Pages, Phase, Settings, Step};
use crate::app::game::PlayerMove;
use crate::app::layout::{Lens, Placement};
use crate::app::ui::{Controls, Focus, Hover};
use crate::rules::{Button, Buttons, Held};

/// How far, in logical pixels, the pointer may wander in what is still a click.
const SLOP: f32 = 8.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(300);

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .add_systems(
            Step,
            (follow_pointer, press_button, drag_control, release_button)
                .chain()
                .in_set(Route::Mouse),
        )
        .add_systems(Step, find_held_cells.in_set(Phase::Pointer));
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// In physical pixels.
    pub position: Option<Vec2>,
    /// The cells that look pressed.
    pub held: Option<Held>,
    buttons: Buttons,
    /// As the setting was when the first button went down, so that each release finds its press.
    swapped: bool,
    grab: Option<Grab>,
    /// Where and when a menu was last clicked.
    menu_click: Option<(Vec2, Duration)>,
}

#[derive(Clone, PartialEq)]
enum Grab {
    /// Known by its action, as its page may be rebuilt between press and release.
    Control(Action),
    /// The middle button went down here on a board that overflows: a chord, unless it is dragged.
    MaybePan(Vec2),
    Pan,
}

impl Pointer {
    fn pressed_action(&self) -> Option<&Action> {
        match &self.grab {
            Some(Grab::Control(action)) => Some(action),
            _ => None,
        }
    }

    /// Whether a press is the second half of a double click on a menu that has since closed.
    fn echoes_menu_click(&self, now: Duration, scale: f32) -> bool {
        let (Some(point), Some((place, time))) = (self.position, self.menu_click) else {
            return false;
        };
        now < time + DOUBLE_CLICK && point.distance(place) < SLOP * scale
    }
}

fn follow_pointer(
    incoming: Res<Incoming>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut pointer: ResMut<Pointer>,
    placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
) {
    match &incoming.0 {
        Some(WindowEvent::CursorMoved(event)) => {
            let to = to_physical(event.position, &window);
            let mut from = pointer.position.replace(to).unwrap_or(to);
            if let Some(Grab::MaybePan(start)) = pointer.grab
                && start.distance(to) > SLOP * window.scale_factor()
            {
                (pointer.grab, pointer.buttons, from) =
                    (Some(Grab::Pan), Buttons::default(), start);
            }
            if let (Some(Grab::Pan), Some(mut placement)) = (&pointer.grab, placement) {
                placement.pan(&mut lens, to - from);
            }
        }
        Some(WindowEvent::CursorLeft(_)) => pointer.position = None,
        // The releases will go to another window.
        Some(WindowEvent::WindowFocused(event)) if !event.focused => {
            (pointer.buttons, pointer.grab) = (Buttons::default(), None);
        }
        _ => {}
    }
}

fn button_event(incoming: &Incoming, pressed: bool) -> Option<Button> {
    let Some(WindowEvent::MouseButtonInput(event)) = &incoming.0 else {
        return None;
    };
    let button = match event.button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
        _ => return None,
    };
    (event.state.is_pressed() == pressed).then_some(button)
}

/// Controls keep the left button, so that the setting can always be undone.
fn on_board(button: Button, swapped: bool) -> Button {
    match (button, swapped) {
        (Button::Left, true) => Button::Right,
        (Button::Right, true) => Button::Left,
        _ => button,
    }
}

fn press_button(
    settings: Res<Settings>,
    incoming: Res<Incoming>,
    keyboard: Res<Keyboard>,
    now: Res<Now>,
    pages: Res<Pages>,
    controls: Controls,
    picker: Picker,
    placement: Option<Res<Placement>>,
    mut pointer: ResMut<Pointer>,
    mut focus: ResMut<Focus>,
    mut actions: ResMut<Actions>,
) {
    let Some(button) = button_event(&incoming, true) else { return };
    focus.visible = false;
    if let Some(control) = pointer.position.and_then(|point| controls.at(point)) {
        if button == Button::Left {
            (pointer.grab, pointer.buttons) =
                (controls.action(control).map(Grab::Control), Buttons::default());
            if let Some(index) = controls.focus_index(control) {
                focus.set(index);
            }
        }
        return;
    }
    let Some(placement) = placement.filter(|_| !pages.is_open()) else { return };
    if pointer.echoes_menu_click(**now, placement.scale) {
        return;
    }
    let pans = placement.overflows() && pointer.buttons.is_idle();
    pointer.grab = match button {
        Button::Left if pans && keyboard.control() => Some(Grab::Pan),
        Button::Middle if pans => pointer.position.map(Grab::MaybePan),
        _ if pointer.grab == Some(Grab::Pan) => Some(Grab::Pan),
        _ => None,
    };
    if pointer.grab != Some(Grab::Pan) {
        if pointer.buttons.is_idle() {
            pointer.swapped = settings.swap_buttons;
        }
        let button = on_board(button, pointer.swapped);
        let button =
            if button == Button::Left && keyboard.shift() { Button::ShiftLeft } else { button };
        let target = picker.target(Some(&placement), pointer.position);
        actions.extend(pointer.buttons.press(button, target).map(PlayerMove));
    }
}

fn drag_control(pointer: Res<Pointer>, controls: Controls, mut actions: ResMut<Actions>) {
    if let (Some(held), Some(point)) = (pointer.pressed_action(), pointer.position) {
        actions.extend(controls.drag(held, point));
    }
}

fn release_button(
    incoming: Res<Incoming>,
    now: Res<Now>,
    pages: Res<Pages>,
    controls: Controls,
    picker: Picker,
    placement: Option<Res<Placement>>,
    mut pointer: ResMut<Pointer>,
    mut actions: ResMut<Actions>,
) {
    let Some(button) = button_event(&incoming, false) else { return };
    let control = pointer.position.and_then(|point| controls.at(point));
    if button != Button::Right
        && let Some(Grab::Control(action)) = pointer.grab.take()
        && control.and_then(|control| controls.action(control)).as_ref() == Some(&action)
    {
        actions.push(action);
        pointer.menu_click =
            pointer.position.filter(|_| pages.is_open()).map(|point| (point, **now));
    }
    if let Some(tiles) = picker.tiles.as_ref().filter(|_| !pages.is_open()) {
        let target =
            picker.target(placement.as_deref(), pointer.position).filter(|_| control.is_none());
        let button = on_board(button, pointer.swapped);
        actions
            .extend(pointer.buttons.release(button, target, tiles.session.rules()).map(PlayerMove));
    }
}

fn find_held_cells(
    fingers: Res<Fingers>,
    pages: Res<Pages>,
    picker: Picker,
    placement: Option<Res<Placement>>,
    mut pointer: ResMut<Pointer>,
    mut hover: ResMut<Hover>,
) {
    *hover = Hover {
        mouse: pointer.position,
        pressed: pointer.pressed_action().cloned(),
        finger: fingers.pressed_point(),
    };
    if pages.is_open() {
        pointer.buttons = Buttons::default();
    }
    let target = picker.target(placement.as_deref(), pointer.position);
    pointer.held = picker
        .tiles
        .and_then(|tiles| pointer.buttons.held(target, tiles.session.rules()))
        .or(fingers.held());
}
