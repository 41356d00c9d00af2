//! Runs a step for each window event, with the time and the modifier keys that came with it.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent as RawEvent;
use winit::keyboard::ModifiersState;

use super::keys::Keyboard;
use crate::app::platform::{self, Device};
use crate::app::services::{Incoming, Now, Step};

/// Only `WindowEvent` keeps moves, buttons and keys in their order of arrival, which is what
/// tells where each of many clicks in one frame fell.
pub fn step_through_events(
    world: &mut World,
    mut cursor: Local<MessageCursor<WindowEvent>>,
    mut modifiers: Local<PlatformModifiers>,
) {
    let events = cursor.read(world.resource::<Messages<WindowEvent>>());
    let events: Vec<_> =
        events.filter(|event| !matches!(event, WindowEvent::MouseMotion(_))).cloned().collect();
    modifiers.read(world);
    let frame_time = **world.resource::<Now>();
    let mut ages = [Device::Mouse, Device::Touch, Device::Keyboard].map(platform::take_event_ages);
    for event in events.into_iter().map(Some).chain([None]) {
        let age = event
            .as_ref()
            .and_then(timed_device)
            .and_then(|device| ages[device as usize].pop_front());
        world.resource_mut::<Now>().0 = frame_time.saturating_sub(age.unwrap_or(Duration::ZERO));
        if let Some(held) = modifiers.at(event.as_ref()) {
            world.resource_mut::<Keyboard>().modifiers = held;
        }
        world.resource_mut::<Incoming>().0 = event;
        world.run_schedule(Step);
    }
}

fn timed_device(event: &WindowEvent) -> Option<Device> {
    match event {
        WindowEvent::MouseButtonInput(_) => Some(Device::Mouse),
        WindowEvent::TouchInput(TouchInput {
            phase: TouchPhase::Started | TouchPhase::Ended,
            ..
        }) => Some(Device::Touch),
        WindowEvent::KeyboardInput(key) if key.state.is_pressed() => Some(Device::Keyboard),
        _ => None,
    }
}

/// The modifiers as the platform knows them, which is right even where it swallowed a key's
/// release. Bevy drops that event, so it is read from winit's own.
#[derive(Default)]
pub struct PlatformModifiers {
    cursor: MessageCursor<RawWinitWindowEvent>,
    /// `None` in an app with no window, which goes by the keys alone.
    latest: Option<ModifiersState>,
    /// At each button, wheel turn and key press of this frame.
    at_each: VecDeque<Option<ModifiersState>>,
}

impl PlatformModifiers {
    fn read(&mut self, world: &World) {
        self.at_each.clear();
        let Some(messages) = world.get_resource() else { return };
        for raw in self.cursor.read(messages) {
            match &raw.event {
                RawEvent::ModifiersChanged(modifiers) => self.latest = Some(modifiers.state()),
                RawEvent::KeyboardInput { event, is_synthetic: false, .. }
                    if event.state.is_pressed() =>
                {
                    self.at_each.push_back(self.latest)
                }
                RawEvent::MouseInput { .. } | RawEvent::MouseWheel { .. } => {
                    self.at_each.push_back(self.latest)
                }
                _ => {}
            }
        }
    }

    /// `None` where they are unknown, or mean nothing to the event.
    fn at(&mut self, event: Option<&WindowEvent>) -> Option<ModifiersState> {
        match event? {
            WindowEvent::KeyboardInput(key) if !key.state.is_pressed() => None,
            WindowEvent::KeyboardInput(_)
            | WindowEvent::MouseButtonInput(_)
            | WindowEvent::MouseWheel(_) => self.at_each.pop_front().unwrap_or(self.latest),
            _ => None,
        }
    }
}
