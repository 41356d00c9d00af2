//! What a game on the board is for. Each mode declares its table and its state, decides what the
//! moves and the shortcuts do, and says what the bars show. None imports another.

mod analysis;
mod daily;
mod lesson;
mod path;
mod play;
mod puzzle;
mod race;
mod review;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        analysis::plugin,
        daily::plugin,
        lesson::plugin,
        path::plugin,
        play::plugin,
        puzzle::plugin,
        race::plugin,
        review::plugin,
    ));
}
