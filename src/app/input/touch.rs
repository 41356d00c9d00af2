//! Fingers: tap, long press, drag and pinch.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::wheel::Scroller;
use super::{Picker, Route, to_physical};
use crate::app::base::{Action, Actions, Alarm, Incoming, Now, Pages, Screen, Settings, Step};
use crate::app::board::BoardDealt;
use crate::app::game::PlayerMove;
use crate::app::layout::{Lens, Placement};
use crate::app::platform;
use crate::app::ui::{Controls, Focus};
use crate::rules::{Held, Move, Target};

/// How far, in logical pixels, a finger may roll in what is still a tap.
const SLOP: f32 = 12.0;
/// A finger lifted after this share of a long press was on its way to a flag, so it opens nothing.
const TAP_SHARE: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .add_systems(
            Step,
            (begin_touch, move_touch, end_touch, finish_long_press).chain().in_set(Route::Touch),
        )
        .add_observer(|_: On<SwapTools>, mut fingers: ResMut<Fingers>| fingers.flag_mode ^= true)
        .add_observer(forget_cell);
}

/// Swaps what a tap and a long press do.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct SwapTools;

#[derive(Resource, Default)]
pub struct Fingers {
    /// A tap flags and a long press opens.
    pub flag_mode: bool,
    /// In physical pixels, by the finger's id.
    down: Vec<(u64, Vec2)>,
    /// The one finger that has not strayed. Without it, fingers only drag and pinch.
    press: Option<Press>,
}

struct Press {
    point: Vec2,
    since: Duration,
    /// How long a long press is.
    length: Duration,
    on: Touched,
}

enum Touched {
    Control(Action),
    Cell(Target),
}

impl Fingers {
    /// Where a long press is under way, and how much of it has passed.
    pub fn long_press(&self, now: Duration) -> Option<(Vec2, f32)> {
        let Press { point, since, length, on: Touched::Cell(Target { open: false, .. }) } =
            *self.press.as_ref()?
        else {
            return None;
        };
        Some((point, now.saturating_sub(since).div_duration_f32(length)))
    }

    pub fn held(&self) -> Option<Held> {
        match self.press.as_ref()?.on {
            Touched::Cell(Target { cell, open: true }) => Some(Held::Block(cell)),
            Touched::Cell(Target { cell, open: false }) => Some(Held::Cell(cell)),
            Touched::Control(_) => None,
        }
    }

    pub fn pressed_point(&self) -> Option<Vec2> {
        self.press.as_ref().map(|press| press.point)
    }

    /// The move of a finger lifted from a cell after this share of a long press.
    fn play(&self, Target { cell, open }: Target, share: f32) -> Option<Move> {
        match (share >= 1.0, self.flag_mode) {
            _ if open => Some(Move::Chord(cell)),
            (true, false) | (false, true) => Some(Move::Mark(cell)),
            (true, true) => Some(Move::Open(cell)),
            (false, false) => (share < TAP_SHARE).then_some(Move::Open(cell)),
        }
    }

    /// The middle of the fingers, and how far apart the first two are.
    fn span(&self) -> (Vec2, f32) {
        match self.down[..] {
            [(_, first), (_, second), ..] => {
                (first.midpoint(second), first.distance(second).max(1.0))
            }
            [(_, only)] => (only, 1.0),
            [] => (Vec2::ZERO, 1.0),
        }
    }
}

fn touch_event(incoming: &Incoming, phase: TouchPhase) -> Option<&TouchInput> {
    match &incoming.0 {
        Some(WindowEvent::TouchInput(touch)) if touch.phase == phase => Some(touch),
        _ => None,
    }
}

fn begin_touch(
    settings: Res<Settings>,
    incoming: Res<Incoming>,
    window: Single<&Window, With<PrimaryWindow>>,
    now: Res<Now>,
    controls: Controls,
    picker: Picker,
    placement: Option<Res<Placement>>,
    mut fingers: ResMut<Fingers>,
    mut focus: ResMut<Focus>,
    mut screen: ResMut<Screen>,
    mut actions: ResMut<Actions>,
) {
    let Some(touch) = touch_event(&incoming, TouchPhase::Started) else { return };
    let point = to_physical(touch.position, &window);
    screen.reborrow().map_unchanged(|screen| &mut screen.is_touched).set_if_neq(true);
    focus.visible = false;
    fingers.down.retain(|&(id, _)| id != touch.id);
    fingers.down.push((touch.id, point));
    let on = match controls.at(point) {
        Some(control) => {
            if let Some(index) = controls.focus_index(control) {
                focus.set(index);
            }
            actions.extend(controls.action(control).and_then(|held| controls.drag(&held, point)));
            controls.action(control).map(Touched::Control)
        }
        None => picker.target(placement.as_deref(), Some(point)).map(Touched::Cell),
    };
    let length = Duration::from_millis(settings.long_press_ms.into());
    fingers.press =
        on.filter(|_| fingers.down.len() == 1).map(|on| Press { point, since: **now, length, on });
}

fn move_touch(
    incoming: Res<Incoming>,
    window: Single<&Window, With<PrimaryWindow>>,
    pages: Res<Pages>,
    placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
    mut scroller: Scroller,
    controls: Controls,
    mut actions: ResMut<Actions>,
    mut fingers: ResMut<Fingers>,
) {
    let Some(touch) = touch_event(&incoming, TouchPhase::Moved) else { return };
    let to = to_physical(touch.position, &window);
    if fingers
        .press
        .as_ref()
        .is_some_and(|press| press.point.distance(to) <= SLOP * window.scale_factor())
    {
        return;
    }
    if let Some(Press { on: Touched::Control(held), .. }) = &fingers.press
        && let Some(action) = controls.drag(held, to)
    {
        return actions.push(action);
    }
    let (from, apart) = fingers.span();
    let Some((_, point)) = fingers.down.iter_mut().find(|(id, _)| *id == touch.id) else { return };
    *point = to;
    fingers.press = None;
    let (middle, now_apart) = fingers.span();
    if pages.is_open() {
        scroller.scroll(from.y - middle.y);
    } else if let Some(mut placement) = placement {
        placement.steer(&mut lens, middle - from, now_apart / apart, from);
    }
}

fn end_touch(
    incoming: Res<Incoming>,
    now: Res<Now>,
    mut fingers: ResMut<Fingers>,
    mut actions: ResMut<Actions>,
) {
    if matches!(&incoming.0, Some(WindowEvent::WindowFocused(event)) if !event.focused) {
        (fingers.down, fingers.press) = (Vec::new(), None);
    }
    let lifted = touch_event(&incoming, TouchPhase::Ended);
    let Some(touch) = lifted.or(touch_event(&incoming, TouchPhase::Canceled)) else { return };
    fingers.down.retain(|&(id, _)| id != touch.id);
    let share = fingers.long_press(**now).map_or(0.0, |(_, share)| share);
    match fingers.press.take().filter(|_| lifted.is_some()).map(|press| press.on) {
        Some(Touched::Control(action)) => actions.push(action),
        Some(Touched::Cell(target)) => actions.extend(fingers.play(target, share).map(PlayerMove)),
        None => {}
    }
}

/// It waits for the frame's last step, since the finger may yet turn out to have moved.
fn finish_long_press(
    incoming: Res<Incoming>,
    now: Res<Now>,
    mut fingers: ResMut<Fingers>,
    mut alarm: ResMut<Alarm>,
    mut actions: ResMut<Actions>,
) {
    let (None, Some((_, share))) = (&incoming.0, fingers.long_press(**now)) else { return };
    alarm.keep_awake();
    if let Some(Press { on: Touched::Cell(target), .. }) = fingers.press.take_if(|_| share >= 1.0) {
        platform::vibrate();
        actions.extend(fingers.play(target, share).map(PlayerMove));
    }
}

/// A board can come with no action, as a dropped file does, and the touched cell goes with the old.
fn forget_cell(_: On<BoardDealt>, mut fingers: ResMut<Fingers>) {
    fingers.press.take_if(|press| matches!(press.on, Touched::Cell(_)));
}
