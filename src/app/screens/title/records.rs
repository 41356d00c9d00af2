//! What the title screen shows of the history.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::app::services::Storage;
use crate::calendar::today;
use crate::rules::{Rules, Spec};
use crate::storage::{Category, Streaks};
use crate::training::daily::{self, DayState};

#[derive(Resource, Default)]
pub struct BestTimes(HashMap<Category, u32>);

impl BestTimes {
    pub fn of(&self, spec: Spec, rules: Rules) -> Option<u32> {
        self.0.get(&Category::new(spec, rules)).copied()
    }
}

#[derive(Resource, Default)]
pub struct DailyState {
    pub state: Option<DayState>,
    pub streak: u32,
}

pub fn read_history(
    mut storage: ResMut<Storage>,
    mut best: ResMut<BestTimes>,
    mut daily: ResMut<DailyState>,
) {
    let Some(history) = storage.loaded_history() else { return };
    let today = today();
    best.0.clear();
    for entry in history.iter().filter(|entry| entry.sets_records()) {
        let time = best.0.entry(entry.category()).or_insert(u32::MAX);
        *time = entry.metrics.time_ms.min(*time);
    }
    *daily = DailyState {
        state: daily::state_on(history, today),
        streak: Streaks::of(history).current(),
    };
}
