//! Keeps what must outlive the process: settings, the game in play, finished games.

mod in_play;
mod summary;

use bevy::prelude::*;

pub use in_play::Resumable;
pub use summary::Summary;

use super::settings::Settings;
use super::state::Frame;
use super::ui::Notice;
use crate::config::Overrides;
use crate::messages::say;
use crate::storage::{ProblemKind, Store};

pub fn plugin(app: &mut App) {
    app.add_plugins((in_play::plugin, summary::plugin))
        .add_systems(Update, (save_settings, report_problems).chain().in_set(Frame::Layout));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Store);

fn save_settings(
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut saved: Local<Option<Overrides>>,
) {
    // The first call sees what was just loaded.
    if settings.is_changed()
        && !settings.config_is_stand_in
        && saved.replace(settings.chosen.clone()).is_some_and(|saved| saved != settings.chosen)
    {
        storage.save_settings(&settings.chosen, &settings.config);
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
        *notice = Notice::new(headline, problem.detail);
    }
}
