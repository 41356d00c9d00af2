//! The player's day, for all that must follow midnight.

use std::time::Duration;

use bevy::prelude::*;

use super::{Alarm, Frame, Now};
use crate::calendar;

/// Every zone's midnight falls on a quarter of an hour. One long timer would come late after the
/// computer has slept, or travelled.
const LOOK_EVERY_MS: u64 = 15 * 60_000;

pub fn plugin(app: &mut App) {
    app.insert_resource(CurrentDay(calendar::today()))
        .add_systems(Update, follow_midnight.after(Frame::Sense).before(Frame::Input));
}

/// In days since 1970. Pages are built again when it changes.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub struct CurrentDay(u32);

fn follow_midnight(now: Res<Now>, mut today: ResMut<CurrentDay>, mut alarm: ResMut<Alarm>) {
    let time = calendar::now_ms();
    today.set_if_neq(CurrentDay(calendar::day_of(time)));
    alarm.wake_at(**now + Duration::from_millis(LOOK_EVERY_MS - time % LOOK_EVERY_MS));
}
