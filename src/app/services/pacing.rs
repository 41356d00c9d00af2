//! The time of day for the game, and frames only when something needs one.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::{AppState, Frame};
use crate::app::platform;

/// The sleep between frames when nothing is due. Bevy sets no timer for an endless one, and spins.
const AT_REST: Duration = Duration::from_secs(24 * 60 * 60);
/// A wait shorter than this is not worth a timer.
const IMMINENT: Duration = Duration::from_millis(15);
/// Bevy's timer runs from a little before [`Now`] is read. A frame that came early would need another.
const LEEWAY: Duration = Duration::from_millis(5);

pub fn plugin(app: &mut App) {
    app.init_resource::<Now>()
        .init_resource::<Alarm>()
        .insert_resource(sleep_for(AT_REST))
        .add_systems(Update, read_time.in_set(Frame::Sense))
        .add_systems(Update, schedule_next_frame.in_set(Frame::Pace));
}

/// The time since start-up, read at the top of this frame, or in a step that of its event where the
/// platform tells it. Bevy's own clocks will not do for a
/// stopwatch: `Time` drops all but 250 ms of a long gap, and `Time<Real>` is read in the frame
/// before, which here may be hours ago.
#[derive(Resource, Clone, Copy, Default, Deref)]
pub struct Now(pub Duration);

/// The earliest time for which a system has asked for a frame. Ask again in every frame.
#[derive(Resource, Default)]
pub struct Alarm(Option<Duration>);

impl Alarm {
    pub fn wake_at(&mut self, time: Duration) {
        self.0 = Some(self.0.map_or(time, |earlier| earlier.min(time)));
    }

    pub fn keep_awake(&mut self) {
        self.wake_at(Duration::ZERO);
    }
}

fn read_time(
    mut now: ResMut<Now>,
    mut origin: Local<Option<Instant>>,
    strategy: Res<TimeUpdateStrategy>,
    stepped: Res<Time<Real>>,
) {
    now.0 = match *strategy {
        TimeUpdateStrategy::Automatic => origin
            .get_or_insert_with(Instant::now)
            .elapsed()
            .saturating_sub(platform::time_unseen())
            .max(now.0),
        _ => stepped.elapsed(),
    };
}

fn schedule_next_frame(
    now: Res<Now>,
    state: Res<State<AppState>>,
    mut alarm: ResMut<Alarm>,
    mut armed: Local<Option<Duration>>,
    mut winit: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let due = alarm.0.take();
    let wait = due.map_or(AT_REST, |due| due.saturating_sub(now.0));
    if wait < IMMINENT || *state.get() == AppState::Loading {
        redraw.write(RequestRedraw);
    } else if !is_same_alarm(due, *armed) {
        // Bevy draws a frame at each change of these settings, so change them once per alarm.
        *armed = due;
        *winit = sleep_for(wait + LEEWAY);
    }
}

/// A time worked out from another clock comes out a little different in each frame. Arming it anew
/// would bring another frame, and so on without rest.
fn is_same_alarm(one: Option<Duration>, other: Option<Duration>) -> bool {
    one.zip(other).map_or(one == other, |(one, other)| one.abs_diff(other) < IMMINENT)
}

fn sleep_for(wait: Duration) -> WinitSettings {
    let mode = UpdateMode::reactive_low_power(wait);
    WinitSettings { focused_mode: mode, unfocused_mode: mode }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_timer_is_set_again_only_for_an_alarm_that_really_moved() {
        let mut app = App::new();
        app.add_message::<RequestRedraw>()
            .insert_resource(State::new(AppState::Menu))
            .insert_resource(sleep_for(AT_REST))
            .add_systems(Update, schedule_next_frame);
        let ms = Duration::from_millis;
        for (now, due, wait) in [
            (0, Some(60_000), ms(60_000)),
            (20, Some(60_001), ms(60_000)),
            (40, Some(59_998), ms(60_000)),
            (60, Some(1_000), ms(940)),
            (80, None, AT_REST),
        ] {
            app.insert_resource(Now(ms(now))).insert_resource(Alarm(due.map(ms))).update();
            let mode = app.world().resource::<WinitSettings>().focused_mode;
            assert_eq!(mode, sleep_for(wait + LEEWAY).focused_mode, "at {now} ms");
        }
    }
}
