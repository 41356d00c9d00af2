//! What every other part of the app stands on.

mod action;
mod downloads;
mod mode;
mod notice;
mod pacing;
mod pages;
mod schedule;
mod screen;
mod settings;
mod solver_time;
mod state;
mod storage;
mod today;

use bevy::prelude::*;

pub use action::{Action, Actions, AskFirst, GoAhead, IntoAction, Question};
pub use downloads::{Arrival, Downloads};
pub use mode::{CellsTake, Mode, Restart, is_scored};
pub use notice::Notice;
pub use pacing::{Alarm, Now};
pub use pages::{Navigate, Page, Pages};
pub use schedule::{Frame, Incoming, Phase, Step, is_last_step};
pub use screen::{AskedScale, Screen};
pub use settings::{Adjust, Settings};
pub use solver_time::SolverTime;
pub use state::{AppState, InGame, apply_transition, is_loaded, log_state};
pub use storage::{FlushAtExit, HistoryLoaded, Storage, StorageChanged};
pub use today::CurrentDay;

pub fn plugin(app: &mut App) {
    app.init_resource::<Mode>().add_plugins((
        schedule::plugin,
        state::plugin,
        action::plugin,
        notice::plugin,
        pacing::plugin,
        pages::plugin,
        screen::plugin,
        settings::plugin,
        storage::plugin,
        solver_time::plugin,
        today::plugin,
    ));
}
