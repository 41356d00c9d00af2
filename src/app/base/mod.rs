//! What every other part of the app stands on.

mod action;
mod notice;
mod pacing;
mod pages;
mod schedule;
mod screen;
mod settings;
mod state;
mod storage;
mod thinking;

use bevy::prelude::*;

pub use action::{Action, Actions, IntoAction};
pub use notice::Notice;
pub use pacing::{Alarm, Now};
pub use pages::{Navigate, Page, Pages};
pub use schedule::{Frame, Incoming, Phase, Step, is_last_step};
pub use screen::{AskedScale, Screen};
pub use settings::{Adjust, Settings};
pub use state::{AppState, InGame, Mode, apply_transition, is_loaded, log_state};
pub use storage::{HistoryLoaded, Storage, StorageChanged};
pub use thinking::Thinking;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        state::plugin,
        action::plugin,
        notice::plugin,
        pacing::plugin,
        pages::plugin,
        screen::plugin,
        settings::plugin,
        storage::plugin,
        thinking::plugin,
    ));
}
