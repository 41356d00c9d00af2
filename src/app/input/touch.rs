//! Fingers: tap, long press, drag and pinch.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent};

use super::wheel::Scroller;
use super::{Incoming, Picker, to_physical};
use crate::app::action::{Action, Playback};
use crate::app::board::{BoardDealt, MoveMade};
use crate::app::host;
use crate::app::layout::{Lens, Placement, TouchScreen};
use crate::app::pacing::{Alarm, Now};
use crate::app::settings::Settings;
use crate::app::state::{Pages, Phase, Step};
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
            (begin_touch, move_touch, end_touch, finish_long_press).chain().in_set(Phase::Route),
        )
        .add_systems(Step, swap_tools.in_set(Phase::Act))
        .add_systems(Step, forget_cell.run_if(on_message::<BoardDealt>).in_set(Phase::Transition));
}

#[derive(Resource, Default)]
pub struct Fingers {
    /// A tap flags and a long press opens.
    pub flag_mode: bool,
    /// In physical pixels, by the finger's id.
    down: Vec<(u64, Vec2)>,
    /// The one finger that has not strayed. Without it, fingers only drag and pinch.
    press: Option<Press>,
}

#[derive(Clone, Copy)]
struct Press {
    point: Vec2,
    since: Duration,
    /// How long a long press is.
    length: Duration,
    on: Touched,
}

#[derive(Clone, Copy)]
enum Touched {
    Control(Action),
    Cell(Target),
}

impl Fingers {
    /// Where a long press is under way, and how much of it has passed.
    pub fn long_press(&self, now: Duration) -> Option<(Vec2, f32)> {
        let Press { point, since, length, on: Touched::Cell(Target { open: false, .. }) } =
            self.press?
        else {
            return None;
        };
        Some((point, now.saturating_sub(since).div_duration_f32(length)))
    }

    pub fn held(&self) -> Option<Held> {
        match self.press?.on {
            Touched::Cell(Target { cell, open: true }) => Some(Held::Block(cell)),
            Touched::Cell(Target { cell, open: false }) => Some(Held::Cell(cell)),
            Touched::Control(_) => None,
        }
    }

    /// Where the finger is that came down on this control.
    pub fn dragging(&self, control: Action) -> Option<Vec2> {
        self.press
            .filter(|press| matches!(press.on, Touched::Control(action) if action == control))
            .map(|press| press.point)
    }

    pub fn pressed_point(&self) -> Option<Vec2> {
        self.press.map(|press| press.point)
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
    mut touch_screen: ResMut<TouchScreen>,
) {
    let Some(touch) = touch_event(&incoming, TouchPhase::Started) else { return };
    let point = to_physical(touch.position, &window);
    touch_screen.set_if_neq(TouchScreen(true));
    focus.visible = false;
    fingers.down.retain(|&(id, _)| id != touch.id);
    fingers.down.push((touch.id, point));
    let on = match controls.at(point) {
        Some(control) => {
            if let Some(index) = controls.focus_index(control) {
                focus.set(index);
            }
            controls.action(control).map(Touched::Control)
        }
        None => picker.target(placement.as_deref(), Some(point)).map(Touched::Cell),
    };
    let length = Duration::from_millis(settings.overrides.long_press_ms(&settings.config).into());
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
    mut fingers: ResMut<Fingers>,
) {
    let Some(touch) = touch_event(&incoming, TouchPhase::Moved) else { return };
    let to = to_physical(touch.position, &window);
    if fingers.press.is_some_and(|press| press.point.distance(to) <= SLOP * window.scale_factor()) {
        return;
    }
    if let Some(Press { point, on: Touched::Control(Action::Playback(Playback::Scrub)), .. }) =
        &mut fingers.press
    {
        *point = to;
        return;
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
    mut moves: MessageWriter<MoveMade>,
    mut actions: MessageWriter<Action>,
) {
    if matches!(&incoming.0, Some(WindowEvent::WindowFocused(event)) if !event.focused) {
        (fingers.down, fingers.press) = (Vec::new(), None);
    }
    let lifted = touch_event(&incoming, TouchPhase::Ended);
    let Some(touch) = lifted.or(touch_event(&incoming, TouchPhase::Canceled)) else { return };
    fingers.down.retain(|&(id, _)| id != touch.id);
    let share = fingers.long_press(**now).map_or(0.0, |(_, share)| share);
    match fingers.press.take().filter(|_| lifted.is_some()).map(|press| press.on) {
        Some(Touched::Control(action)) => _ = actions.write(action),
        Some(Touched::Cell(target)) => {
            _ = moves.write_batch(fingers.play(target, share).map(MoveMade))
        }
        None => {}
    }
}

/// It waits for the frame's last step, since the finger may yet turn out to have moved.
fn finish_long_press(
    incoming: Res<Incoming>,
    now: Res<Now>,
    mut fingers: ResMut<Fingers>,
    mut alarm: ResMut<Alarm>,
    mut moves: MessageWriter<MoveMade>,
) {
    let (None, Some((_, share))) = (&incoming.0, fingers.long_press(**now)) else { return };
    alarm.keep_awake();
    if let Some(Press { on: Touched::Cell(target), .. }) = fingers.press.take_if(|_| share >= 1.0) {
        host::vibrate();
        moves.write_batch(fingers.play(target, share).map(MoveMade));
    }
}

fn swap_tools(mut actions: MessageReader<Action>, mut fingers: ResMut<Fingers>) {
    for action in actions.read() {
        // Whatever the action, the finger is no longer on what it touched.
        fingers.press = None;
        fingers.flag_mode ^= *action == Action::SwapTools;
    }
}

/// A board can come with no action, as a dropped file does, and the touched cell goes with the old.
fn forget_cell(mut fingers: ResMut<Fingers>) {
    fingers.press.take_if(|press| matches!(press.on, Touched::Cell(_)));
}
