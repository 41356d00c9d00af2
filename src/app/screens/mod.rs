//! The pages that belong to no one mode.

mod custom;
mod help;
mod more;
mod pause;
mod settings;
mod statistics;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        custom::plugin,
        help::plugin,
        more::plugin,
        pause::plugin,
        settings::plugin,
        statistics::plugin,
        title::plugin,
    ));
}
