//! What the player should work on. It costs nothing until a screen asks for it.

use bevy::prelude::*;

use crate::app::services::{Frame, SolverTime, Storage};
use crate::solver::Job;
use crate::storage::GameNotes;
use crate::training::{self, Weaknesses};

pub fn plugin(app: &mut App) {
    app.init_resource::<WorkOn>()
        .add_observer(
            |_: On<ReviewRecent>, mut storage: ResMut<Storage>, mut work: ResMut<WorkOn>| {
                *work = WorkOn {
                    weaknesses: None,
                    job: Some(Job::new(training::catch_up(&mut storage))),
                }
            },
        )
        .add_systems(Update, catch_up.in_set(Frame::Digest));
}

/// Reviews those of the recent games that have not been.
#[derive(Event)]
pub struct ReviewRecent;

#[derive(Resource, Default)]
pub struct WorkOn {
    /// `None` until the reviews are in.
    pub weaknesses: Option<Weaknesses>,
    job: Option<Job<Vec<GameNotes>>>,
}

fn catch_up(
    mut work: ResMut<WorkOn>,
    mut solver_time: ResMut<SolverTime>,
    mut storage: ResMut<Storage>,
) {
    if let Some(notes) = solver_time.advance(&mut work.bypass_change_detection().job) {
        training::store_notes(&mut storage, &notes);
        work.weaknesses = Some(Weaknesses::of(&mut storage));
    }
}
