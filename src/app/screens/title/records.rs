//! What the title screen shows of the history.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use crate::app::base::Storage;
use crate::calendar::today;
use crate::rules::{Rules, Spec};
use crate::storage::{self, Category};

#[derive(Resource, Default)]
pub struct BestTimes(HashMap<Category, u32>);

impl BestTimes {
    pub fn of(&self, spec: Spec, rules: Rules) -> Option<u32> {
        self.0.get(&Category::new(spec, rules)).copied()
    }
}

#[derive(Resource, Default)]
pub struct DailyState {
    /// Whether today's first try was won unaided, once it is over.
    pub won: Option<bool>,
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
    let todays = history.iter().find(|entry| entry.origin.day() == Some(today));
    *daily = DailyState {
        won: todays.map(|entry| entry.is_won_on_its_day()),
        streak: storage::daily_streak(history, today),
    };
}
