//! Follows edits to the config, and to the sprite sheets, fonts and sounds that it names.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::services::{Alarm, Frame, Notice, Now, Settings, Storage};
use crate::config;
use crate::messages::say;

/// Editors save in several steps, and an emptied file is a valid config, so let them finish.
const SETTLE: Duration = Duration::from_millis(80);

pub fn plugin(app: &mut App) {
    app.init_resource::<ConfigWatch>().add_systems(
        Update,
        (reload_when_settled, watch_files.run_if(resource_changed::<ConfigFiles>))
            .chain()
            .in_set(Frame::Sense),
    );
}

/// The config's file, then the files that it names.
#[derive(Resource, PartialEq)]
pub struct ConfigFiles(pub Vec<PathBuf>);

#[derive(Resource, Default)]
struct ConfigWatch {
    watcher: Option<RecommendedWatcher>,
    touched: Arc<AtomicBool>,
    reload_at: Option<Duration>,
}

fn watch_files(
    files: Res<ConfigFiles>,
    event_loop: Option<Res<EventLoopProxyWrapper>>,
    mut watch: ResMut<ConfigWatch>,
    mut notice: ResMut<Notice>,
) {
    if files.0.is_empty() {
        return;
    }
    let touched = watch.touched.clone();
    let event_loop = event_loop.map(|proxy| (**proxy).clone());
    let on_change = move || {
        touched.store(true, Ordering::Relaxed);
        if let Some(event_loop) = &event_loop {
            // This fails only when the game is closing.
            let _ = event_loop.send_event(WinitUserEvent::WakeUp);
        }
    };
    match start_watcher(&files.0, on_change) {
        Ok(watcher) => watch.watcher = Some(watcher),
        Err(error) => {
            warn!("{error}");
            *notice = Notice::explanation(say!("config-unwatched"));
        }
    }
}

/// Watches the files' folders, because many editors save by replacing the file.
fn start_watcher(
    files: &[PathBuf],
    on_change: impl Fn() + Send + 'static,
) -> notify::Result<RecommendedWatcher> {
    let places: Vec<PathBuf> = files.iter().flat_map(|file| places_of(file)).collect();
    let wanted = places.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        let Ok(event) = event else { return };
        if !event.kind.is_access() && event.paths.iter().any(|path| wanted.contains(path)) {
            on_change();
        }
    })?;
    for folder in places.iter().filter_map(|place| place.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}

/// Where a change to `file` shows: at its own name, which may not exist yet, and behind a link.
fn places_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    let by_name = || {
        let file = std::path::absolute(file).ok()?;
        Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?))
    };
    by_name().into_iter().chain(file.canonicalize())
}

fn reload_when_settled(
    now: Res<Now>,
    mut watch: ResMut<ConfigWatch>,
    mut alarm: ResMut<Alarm>,
    mut files: ResMut<ConfigFiles>,
    mut settings: ResMut<Settings>,
    mut storage: ResMut<Storage>,
    mut notice: ResMut<Notice>,
) {
    if watch.touched.swap(false, Ordering::Relaxed) {
        watch.reload_at = Some(**now + SETTLE);
    }
    let Some(due) = watch.reload_at else { return };
    if due > **now {
        return alarm.wake_at(due);
    }
    watch.reload_at = None;
    let loaded = config::load(&files.0[0]);
    files.set_if_neq(ConfigFiles(loaded.files));
    *notice = Notice::about_config(
        loaded.config.as_ref().err().map(ToString::to_string),
        settings.config_is_stand_in,
    );
    match loaded.config {
        Ok(new) => settings.replace_config(new, |new| storage.load_settings(Some(new))),
        Err(error) => warn!("{error}"),
    }
}
