//! The store, the settings in it, and its problems.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::{Alarm, Frame, Notice, Now, Settings};
use crate::config::Overrides;
use crate::messages::say;
use crate::storage::{ProblemKind, Store};

const RETRY_EVERY: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (save_settings, report_problems).chain().in_set(Frame::Describe))
        .add_systems(Update, load_history.after(Frame::Input).before(Frame::Digest))
        .add_systems(Update, retry_writes.in_set(Frame::Draw))
        .add_systems(
            Last,
            flush_at_exit.run_if(on_message::<AppExit>).in_set(FlushAtExit).after(ExitSystems),
        )
        .add_observer(load_settings);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Store);

/// What saves at the exit comes before this, which waits for the disk.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FlushAtExit;

/// A backup was imported, so whatever was read from the store must be read again.
#[derive(Event)]
pub struct StorageChanged;

/// From now on [`Store::loaded_history`] has it.
#[derive(Event)]
pub struct HistoryLoaded;

/// A slice in each frame, so that nothing waits for a long history.
fn load_history(
    mut commands: Commands,
    mut storage: ResMut<Storage>,
    mut alarm: ResMut<Alarm>,
    mut is_loaded: Local<bool>,
) {
    if !*is_loaded {
        *is_loaded = storage.load_history();
        if *is_loaded { commands.trigger(HistoryLoaded) } else { alarm.keep_awake() }
    }
}

fn load_settings(
    _: On<StorageChanged>,
    mut storage: ResMut<Storage>,
    mut settings: ResMut<Settings>,
) {
    let stored = storage.load_settings(settings.own_config());
    settings.choose(&stored);
}

fn save_settings(
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut saved: Local<Option<Overrides>>,
) {
    // The first call sees what was just loaded.
    if settings.is_changed()
        && saved.replace(settings.chosen().clone()).is_some_and(|saved| saved != *settings.chosen())
    {
        storage.save_settings(settings.chosen(), settings.own_config());
    }
}

fn report_problems(mut storage: ResMut<Storage>, mut notice: ResMut<Notice>) {
    for problem in storage.take_problems() {
        warn!("{}", problem.detail);
        // The detail names files and keys, and is for the log.
        *notice = match problem.kind {
            ProblemKind::CannotSave => {
                Notice::lasting(say!("cannot-save"), say!("cannot-save-detail"))
            }
            ProblemKind::Damaged => {
                Notice::lasting(say!("data-damaged"), say!("data-damaged-detail"))
            }
            ProblemKind::Newer => Notice::lasting(say!("data-newer"), say!("data-newer-detail")),
        };
    }
}

/// A full disk may have room again.
fn retry_writes(
    now: Res<Now>,
    mut storage: ResMut<Storage>,
    mut alarm: ResMut<Alarm>,
    mut due: Local<Duration>,
) {
    if storage.has_unsaved() {
        if *due <= **now {
            storage.retry();
            *due = **now + RETRY_EVERY;
        }
        alarm.wake_at(*due);
    }
}

fn flush_at_exit(mut storage: ResMut<Storage>) {
    storage.flush();
}
