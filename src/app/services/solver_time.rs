//! Gives the solver a slice of each frame and no more.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::{Alarm, Frame};
use crate::solver::Job;

/// A job's last step can overrun this by a few milliseconds.
const SLICE: Duration = Duration::from_millis(7);

pub fn plugin(app: &mut App) {
    app.init_resource::<SolverTime>()
        .add_systems(Last, renew_slice)
        .add_systems(Update, ask_for_more.in_set(Frame::Draw));
}

#[derive(Resource, Default)]
pub struct SolverTime {
    spent: Duration,
    unfinished: bool,
}

impl SolverTime {
    /// Works on the job in `slot` for what is left of the slice, and empties the slot when it ends.
    pub fn advance<T>(&mut self, slot: &mut Option<Job<T>>) -> Option<T> {
        let job = slot.as_mut()?;
        while self.spent < SLICE {
            let began = Instant::now();
            let result = job.step();
            self.spent += began.elapsed();
            if result.is_some() {
                *slot = None;
                return result;
            }
        }
        self.unfinished = true;
        None
    }
}

fn ask_for_more(solver_time: Res<SolverTime>, mut alarm: ResMut<Alarm>) {
    if solver_time.unfinished {
        alarm.keep_awake();
    }
}

fn renew_slice(mut solver_time: ResMut<SolverTime>) {
    *solver_time = SolverTime::default();
}
