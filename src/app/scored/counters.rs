//! The optional counters that run beside the board, in play and in a replay.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::board::TileView;
use crate::app::hud::Live;
use crate::app::services::{Alarm, Mode, Now, Settings};
use crate::messages::Phrase;
use crate::session::Counters;

/// Hundredths cannot be read any faster.
const REFRESH: Duration = Duration::from_millis(50);

/// The names of those that show.
#[derive(Resource, Default)]
pub struct ShownCounters(pub Vec<Phrase>);

pub fn count(
    settings: Res<Settings>,
    tiles: TileView,
    mode: Res<Mode>,
    now: Res<Now>,
    mut counters: Local<Counters>,
    mut shown: ResMut<ShownCounters>,
    mut live: ResMut<Live>,
    mut alarm: ResMut<Alarm>,
) {
    if !settings.live_counters {
        return shown.0.clear();
    }
    counters.follow(&tiles.session, &tiles);
    let figures = counters.figures(tiles.session.clock.elapsed(**now));
    // The time is the first.
    (shown.0, live.counters) =
        figures.into_iter().skip((settings.hide_clock && mode.is_scored).into()).unzip();
    if tiles.session.clock.is_running() {
        alarm.wake_at(**now + REFRESH);
    }
}
