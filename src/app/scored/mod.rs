//! What the bars say and offer in any mode whose games go into the history.

mod counters;
mod result;
mod status;

use bevy::prelude::*;

pub use counters::ShownCounters;
pub use result::loss_line;
pub use status::Status;

use crate::app::services::{Frame, Mode};

pub fn plugin(app: &mut App) {
    app.add_plugins(result::plugin).init_resource::<ShownCounters>().add_systems(
        Update,
        counters::count.run_if(|mode: Res<Mode>| mode.has_clock).in_set(Frame::Digest),
    );
}
