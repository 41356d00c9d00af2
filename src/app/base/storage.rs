//! The store, the settings in it, and its problems.

use bevy::prelude::*;

use super::{Frame, Notice, Settings};
use crate::config::Overrides;
use crate::messages::say;
use crate::storage::{ProblemKind, Store};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save_settings, report_problems).chain().in_set(Frame::Describe))
        .add_observer(load_settings);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Store);

/// A backup was imported, so whatever was read from the store must be read again.
#[derive(Event)]
pub struct StorageChanged;

fn load_settings(
    _: On<StorageChanged>,
    mut storage: ResMut<Storage>,
    mut settings: ResMut<Settings>,
) {
    if !settings.config_is_stand_in {
        let stored = storage.load_settings(&settings.config);
        settings.choose(&stored);
    }
}

fn save_settings(
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut saved: Local<Option<Overrides>>,
) {
    // The first call sees what was just loaded.
    if settings.is_changed()
        && !settings.config_is_stand_in
        && saved.replace(settings.chosen().clone()).is_some_and(|saved| saved != *settings.chosen())
    {
        storage.save_settings(settings.chosen(), &settings.config);
    }
}

fn report_problems(mut storage: ResMut<Storage>, mut notice: ResMut<Notice>) {
    for problem in storage.take_problems() {
        warn!("{}", problem.detail);
        let headline = match problem.kind {
            ProblemKind::CannotSave => say!("cannot-save"),
            ProblemKind::Damaged => say!("data-damaged"),
            ProblemKind::Newer => say!("data-newer"),
        };
        *notice = Notice::problem(headline, problem.detail);
    }
}
