//! The pages that belong to no one mode.

mod custom;
mod details;
mod help;
mod learn;
mod more;
mod pause;
mod question;
mod sample;
mod settings;
mod statistics;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        custom::plugin,
        details::plugin,
        help::plugin,
        learn::plugin,
        more::plugin,
        pause::plugin,
        question::plugin,
        settings::plugin,
        statistics::plugin,
        title::plugin,
    ));
}
