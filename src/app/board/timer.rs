//! Runs the game's clock while the player can play.

use std::time::Duration;

use bevy::prelude::*;

use super::Board;
use crate::app::pacing::{Alarm, Now};
use crate::app::state::{InGame, Pages, Phase, Step};
use crate::rules::Clock;

pub fn plugin(app: &mut App) {
    app.init_resource::<GameClock>()
        .init_resource::<Hidden>()
        .add_systems(Step, run_clock.run_if(in_state(InGame)).in_set(Phase::Settle));
}

#[derive(Resource, Default, Deref)]
pub struct GameClock(Clock);

impl GameClock {
    pub fn stopped_at(time: Duration) -> Self {
        Self(Clock::stopped_at(time))
    }
}

/// Whether the window is minimised or wholly covered.
#[derive(Resource, Default)]
pub struct Hidden(pub bool);

fn run_clock(
    board: Res<Board>,
    pages: Res<Pages>,
    hidden: Res<Hidden>,
    now: Res<Now>,
    mut clock: ResMut<GameClock>,
    mut alarm: ResMut<Alarm>,
) {
    let running = board.started
        && board.identity.is_own_game()
        && board.ending.is_none()
        && !pages.is_open()
        && !hidden.0;
    clock.0.set_running(running, **now);
    if clock.is_running() {
        let into_second = Duration::from_nanos(clock.elapsed(**now).subsec_nanos().into());
        alarm.wake_at(**now + Duration::from_secs(1) - into_second);
    }
}
