//! The mouse: each press goes to a control, to the board's buttons, or to a pan.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::double_press::DoublePress;
use super::keys::Keyboard;
use super::{Brushstroke, Fingers, Picker, Route, to_physical};
use crate::app::game::CellInput;
use crate::app::layout::{Lens, Placement};
use crate::app::services::{Action, Actions, Incoming, Pages, Phase, Settings, Step};
use crate::app::ui::{Controls, Focus, Hover};
use crate::rules::{Button, Buttons, Held, Move};

/// How far, in logical pixels, the pointer may wander in what is still a click.
const SLOP: f32 = 8.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .add_systems(
            Step,
            (follow_pointer, press_button, drag_control, drag_brush, release_button)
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
}

#[derive(Clone, PartialEq)]
enum Grab {
    /// Known by its action, as its page may be rebuilt between press and release.
    Control(Action),
    /// The middle button went down here on a board that overflows: a chord, unless it is dragged.
    MaybePan(Vec2),
    /// The left button went down here with Ctrl: a flag, unless it is dragged.
    MaybeFlag(Vec2),
    Pan,
    /// The left button went down on a drawn position: a click, unless it is dragged.
    Paint(Brushstroke),
}

impl Pointer {
    fn pressed_action(&self) -> Option<&Action> {
        match &self.grab {
            Some(Grab::Control(action)) => Some(action),
            _ => None,
        }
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
            if let Some(Grab::MaybePan(start) | Grab::MaybeFlag(start)) = pointer.grab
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
    window: Single<&Window, With<PrimaryWindow>>,
    keyboard: Res<Keyboard>,
    pages: Res<Pages>,
    controls: Controls,
    double_press: DoublePress,
    picker: Picker,
    placement: Option<Res<Placement>>,
    mut pointer: ResMut<Pointer>,
    mut focus: ResMut<Focus>,
    mut actions: ResMut<Actions>,
) {
    let Some(button) = button_event(&incoming, true) else { return };
    focus.visible = false;
    if pointer
        .position
        .is_some_and(|point| double_press.is_second_half(point, SLOP * window.scale_factor()))
    {
        return;
    }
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
    let alone = pointer.buttons.is_idle();
    match button {
        Button::Left if alone && keyboard.control() => {
            return pointer.grab = pointer.position.map(Grab::MaybeFlag);
        }
        Button::Middle if alone && placement.overflows() => {
            pointer.grab = pointer.position.map(Grab::MaybePan)
        }
        _ if pointer.grab == Some(Grab::Pan) => return,
        _ => pointer.grab = None,
    }
    if alone {
        pointer.swapped = settings.swap_buttons && picker.mode.has_flag_switch;
    }
    let button = on_board(button, pointer.swapped);
    let button =
        if button == Button::Left && keyboard.shift() { Button::ShiftLeft } else { button };
    let target = picker.target(Some(&placement), pointer.position);
    if let Some(target) = target.filter(|_| alone && button == Button::Left && picker.paints()) {
        pointer.grab = Some(Grab::Paint(Brushstroke::on(target.cell)));
    }
    actions.extend(pointer.buttons.press(button, target).map(CellInput));
}

fn drag_control(pointer: Res<Pointer>, controls: Controls, mut actions: ResMut<Actions>) {
    if let (Some(held), Some(point)) = (pointer.pressed_action(), pointer.position) {
        actions.extend(controls.drag(held, point));
    }
}

fn drag_brush(
    picker: Picker,
    placement: Option<Res<Placement>>,
    mut pointer: ResMut<Pointer>,
    mut actions: ResMut<Actions>,
) {
    let cell = picker.target(placement.as_deref(), pointer.position).map(|target| target.cell);
    if let Some(Grab::Paint(stroke)) = &mut pointer.grab
        && let Some(dragged) = stroke.reach(cell)
    {
        pointer.buttons = Buttons::default();
        actions.push(dragged);
    }
}

fn release_button(
    incoming: Res<Incoming>,
    pages: Res<Pages>,
    fingers: Res<Fingers>,
    controls: Controls,
    picker: Picker,
    placement: Option<Res<Placement>>,
    mut double_press: DoublePress,
    mut pointer: ResMut<Pointer>,
    mut actions: ResMut<Actions>,
) {
    let Some(button) = button_event(&incoming, false) else { return };
    // An echo took hold of nothing, and must not count as a click of its own.
    if let Some(point) =
        pointer.position.filter(|_| pointer.grab.is_some() || !pointer.buttons.is_idle())
    {
        double_press.note_click(point);
    }
    let control = pointer.position.and_then(|point| controls.action_at(point));
    match pointer.grab.take_if(|_| button != Button::Right) {
        Some(Grab::Control(action)) if control.as_ref() == Some(&action) => actions.push(action),
        Some(Grab::MaybeFlag(point)) => {
            let target = picker.target(placement.as_deref(), Some(point));
            actions.extend(target.map(|target| CellInput(Move::Mark(target.cell))));
        }
        _ => {}
    }
    if let Some(tiles) = picker.tiles.as_ref().filter(|_| !pages.is_open()) {
        let target =
            picker.target(placement.as_deref(), pointer.position).filter(|_| control.is_none());
        let button = on_board(button, pointer.swapped);
        let made = pointer.buttons.release(button, target, tiles.session.rules());
        actions.extend(made.map(|made| match made {
            // Some platforms report a pen as a mouse.
            Move::Open(cell) if fingers.flag_mode && target.is_some_and(|target| !target.open) => {
                CellInput(Move::Mark(cell))
            }
            _ => CellInput(made),
        }));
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
