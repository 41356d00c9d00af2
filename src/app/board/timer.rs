//! Runs the game's clock while the player can play.

use std::time::Duration;

use bevy::prelude::*;

use super::{ActiveSession, Board};
use crate::app::services::{Alarm, InGame, Mode, Now, Pages, Phase, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hidden>()
        .add_systems(Step, run_clock.run_if(in_state(InGame)).in_set(Phase::Clock));
}

/// Whether the window is minimised or wholly covered.
#[derive(Resource, Default)]
pub struct Hidden(pub bool);

fn run_clock(
    board: Res<Board>,
    mode: Res<Mode>,
    pages: Res<Pages>,
    hidden: Res<Hidden>,
    now: Res<Now>,
    mut session: ResMut<ActiveSession>,
    mut alarm: ResMut<Alarm>,
) {
    let running = session.is_started()
        && mode.is_scored
        && board.ending.is_none()
        && !pages.is_open()
        && !hidden.0;
    let clock = &mut session.clock;
    clock.set_running(running, **now);
    if clock.is_running() {
        let into_second = Duration::from_nanos(clock.elapsed(**now).subsec_nanos().into());
        alarm.wake_at(**now + Duration::from_secs(1) - into_second);
    }
}
