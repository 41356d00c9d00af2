//! Fingers: tap, long press, drag and pinch.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::double_press::DoublePress;
use super::wheel::Scroller;
use super::{Brushstroke, Picker, Route, to_physical};
use crate::app::board::BoardDealt;
use crate::app::game::CellInput;
use crate::app::layout::{Lens, Placement};
use crate::app::platform;
use crate::app::services::{
    Action, Actions, Alarm, Incoming, Mode, Navigate, Now, Screen, Settings, Step,
};
use crate::app::ui::{Controls, Focus};
use crate::rules::{Cell, Held, Move, Target};

/// How far, in logical pixels, a finger may roll in what is still a tap.
const SLOP: f32 = 12.0;
/// How far apart the halves of a double tap may land.
const DOUBLE_TAP_REACH: f32 = 32.0;
/// A finger lifted after this share of a long press was on its way to a flag, so it opens nothing.
const TAP_SHARE: f32 = 0.6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fingers>()
        .add_systems(
            Step,
            (begin_touch, move_touch, end_touch, finish_long_press).chain().in_set(Route::Touch),
        )
        .add_observer(|_: On<SwapTools>, mut fingers: ResMut<Fingers>| {
            fingers.flag_mode ^= true;
            fingers.switch_is_on = fingers.flag_mode;
            fingers.forget_presses();
        })
        .add_observer(|_: On<Navigate>, mut fingers: ResMut<Fingers>| fingers.forget_presses())
        .add_observer(forget_cells);
}

/// Swaps what a tap and a long press do.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct SwapTools;

#[derive(Resource, Default)]
pub struct Fingers {
    /// A tap flags and a long press opens.
    pub flag_mode: bool,
    /// As the player left it. It is in force only in a mode that shows it.
    switch_is_on: bool,
    down: Vec<Finger>,
}

struct Finger {
    id: u64,
    /// In physical pixels.
    point: Vec2,
    /// Without it, the finger only drags and pinches.
    press: Option<Press>,
    stroke: Option<Brushstroke>,
}

struct Press {
    since: Duration,
    /// How long a long press is.
    length: Duration,
    on: Touched,
    /// Another finger has been down with it. It may still tap, but if it rests a pinch is coming.
    crowded: bool,
    /// It has become a long press. Its move waits for the lift, since the finger may yet pan.
    matured: bool,
}

enum Touched {
    Control(Action),
    Cell(Target),
}

impl Press {
    fn share(&self, now: Duration) -> f32 {
        now.saturating_sub(self.since).div_duration_f32(self.length)
    }

    fn may_mature(&self) -> bool {
        matches!(self.on, Touched::Cell(Target { open: false, .. })) && !self.crowded
    }

    /// How far it may move and still be a press.
    fn slop(&self, flag_mode: bool) -> f32 {
        match (self.crowded, self.matured && !flag_mode) {
            // In a pinch each finger goes half the way.
            (true, _) => SLOP / 2.0,
            // A finger rolls further as it lifts from a long press, and a flag does no harm.
            (_, true) => 2.0 * SLOP,
            _ => SLOP,
        }
    }
}

impl Fingers {
    /// The presses that have not done their work yet.
    fn presses(&self) -> impl Iterator<Item = (Vec2, &Press)> {
        let all =
            self.down.iter().filter_map(|finger| Some((finger.point, finger.press.as_ref()?)));
        all.filter(|(_, press)| !press.matured || self.flag_mode)
    }

    /// Where a long press is under way, and how much of it has passed.
    pub fn long_press(&self, now: Duration) -> Option<(Vec2, f32)> {
        let (point, press) = self.presses().find(|(_, press)| press.may_mature())?;
        Some((point, press.share(now).min(1.0)))
    }

    pub fn held(&self) -> Option<Held> {
        match self.presses().last()?.1.on {
            Touched::Cell(Target { cell, open: true }) => Some(Held::Block(cell)),
            Touched::Cell(Target { cell, open: false }) => Some(Held::Cell(cell)),
            Touched::Control(_) => None,
        }
    }

    /// The cell that a long press will mark as the finger lifts. It is drawn as if it had.
    pub fn coming_mark(&self) -> Option<Cell> {
        let mut presses = self.down.iter().flat_map(|finger| &finger.press);
        presses.find_map(|press| match press.on {
            Touched::Cell(target) if press.matured && !self.flag_mode => Some(target.cell),
            _ => None,
        })
    }

    pub fn pressed_point(&self) -> Option<Vec2> {
        self.presses().last().map(|(point, _)| point)
    }

    fn forget_presses(&mut self) {
        self.down.iter_mut().for_each(|finger| finger.press = None);
    }

    /// The move of a finger lifted from a cell after this share of a long press.
    fn play(&self, Target { cell, open }: Target, press: &Press, share: f32) -> Option<Move> {
        let is_tap = share < TAP_SHARE;
        match (share >= 1.0, self.flag_mode) {
            _ if press.crowded && !is_tap && !press.matured => None,
            _ if open => Some(Move::Chord(cell)),
            (true, true) => Some(Move::Open(cell)),
            (false, true) => Some(Move::Mark(cell)),
            (true, false) => Some(Move::Mark(cell)),
            (false, false) => is_tap.then_some(Move::Open(cell)),
        }
    }

    /// The middle of the fingers, and how far apart the first two are.
    fn span(&self) -> (Vec2, f32) {
        match &self.down[..] {
            [first, second, ..] => {
                (first.point.midpoint(second.point), first.point.distance(second.point).max(1.0))
            }
            [only] => (only.point, 1.0),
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
    double_press: DoublePress,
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
    let on = match controls.at(point) {
        _ if double_press.is_second_half(point, DOUBLE_TAP_REACH * window.scale_factor()) => None,
        Some(control) => {
            if let Some(index) = controls.focus_index(control) {
                focus.set(index);
            }
            actions.extend(controls.action(control).and_then(|held| controls.drag(&held, point)));
            controls.action(control).map(Touched::Control)
        }
        None => picker.target(placement.as_deref(), Some(point)).map(Touched::Cell),
    };
    fingers.down.retain(|finger| finger.id != touch.id);
    let (crowded, length) =
        (!fingers.down.is_empty(), Duration::from_millis(settings.long_press_ms.into()));
    fingers
        .down
        .iter_mut()
        .flat_map(|finger| &mut finger.press)
        .for_each(|press| press.crowded = true);
    let press = on.map(|on| Press { since: **now, length, on, crowded, matured: false });
    fingers.down.push(Finger { id: touch.id, point, press, stroke: None });
}

fn move_touch(
    incoming: Res<Incoming>,
    window: Single<&Window, With<PrimaryWindow>>,
    controls: Controls,
    picker: Picker,
    placement: Option<ResMut<Placement>>,
    mut lens: ResMut<Lens>,
    mut scroller: Scroller,
    mut fingers: ResMut<Fingers>,
    mut actions: ResMut<Actions>,
) {
    let Some(touch) = touch_event(&incoming, TouchPhase::Moved) else { return };
    let (to, (from, apart)) = (to_physical(touch.position, &window), fingers.span());
    let (flag_mode, paints) = (fingers.flag_mode, picker.paints() && fingers.down.len() == 1);
    let Some(finger) = fingers.down.iter_mut().find(|finger| finger.id == touch.id) else { return };
    if let Some(press) = &finger.press {
        if let Touched::Control(held) = &press.on
            && let Some(action) = controls.drag(held, to)
        {
            return actions.push(action);
        }
        if finger.point.distance(to) <= press.slop(flag_mode) * window.scale_factor() {
            return;
        }
        // On a board that overflows, a drag pans unless the finger has rested first.
        let pans = !press.matured && placement.as_ref().is_some_and(|it| it.overflows());
        if let (Touched::Cell(target), false) = (&press.on, pans) {
            finger.stroke = Some(Brushstroke::on(target.cell));
        }
    }
    finger.point = to;
    finger.stroke.take_if(|_| !paints);
    if let Some(stroke) = &mut finger.stroke {
        finger.press = None;
        return actions.extend(stroke.reach(placement.and_then(|it| it.cell_at(to))));
    }
    fingers.forget_presses();
    let (middle, now_apart) = fingers.span();
    if scroller.takes(Some(from)) {
        scroller.scroll(from.y - middle.y);
    } else if let Some(mut placement) = placement {
        placement.pinch(&mut lens, middle - from, now_apart / apart, from);
    }
}

fn end_touch(
    incoming: Res<Incoming>,
    now: Res<Now>,
    mut double_press: DoublePress,
    mut fingers: ResMut<Fingers>,
    mut actions: ResMut<Actions>,
) {
    if matches!(&incoming.0, Some(WindowEvent::WindowFocused(event)) if !event.focused) {
        fingers.down.clear();
    }
    let lifted = touch_event(&incoming, TouchPhase::Ended);
    let Some(touch) = lifted.or(touch_event(&incoming, TouchPhase::Canceled)) else { return };
    let finger = fingers.down.extract_if(.., |finger| finger.id == touch.id).last();
    let Some(Finger { point, press: Some(press), .. }) = finger else { return };
    let share = press.share(**now);
    if lifted.is_some() {
        double_press.note_click(point);
        match &press.on {
            Touched::Control(action) => actions.push(action.clone()),
            &Touched::Cell(target) => {
                actions.extend(fingers.play(target, &press, share).map(CellInput))
            }
        }
    }
}

/// It waits for the frame's last step, since the finger may yet turn out to have moved.
fn finish_long_press(
    incoming: Res<Incoming>,
    now: Res<Now>,
    mut fingers: ResMut<Fingers>,
    mut alarm: ResMut<Alarm>,
) {
    let presses = fingers.down.iter_mut().flat_map(|finger| &mut finger.press);
    for press in presses.filter(|it| incoming.0.is_none() && it.may_mature() && !it.matured) {
        alarm.keep_awake();
        press.matured = press.share(**now) >= 1.0;
        if press.matured {
            platform::vibrate();
        }
    }
}

/// The touched cells go with the old board. A finger on the scrub bar stays on it.
fn forget_cells(_: On<BoardDealt>, mode: Res<Mode>, mut fingers: ResMut<Fingers>) {
    fingers.flag_mode = fingers.switch_is_on && mode.has_flag_switch;
    for finger in &mut fingers.down {
        finger.press.take_if(|press| matches!(press.on, Touched::Cell(_)));
    }
}
