//! What a game on the board is for. Each mode decides which moves are played, what the shortcuts
//! mean and what the bars show.

mod analysis;
mod coaching;
mod daily;
mod details;
mod lesson;
mod play;
mod puzzle;
mod race;
mod replay;
mod review;
mod scored;
mod way_back;

use bevy::prelude::*;

pub use analysis::{OpenAnalysis, analyse, blank_position};
pub use daily::{CALENDAR, StartDaily};
pub use lesson::{LESSONS, LessonsOffered, StartLesson};
pub use play::{ContinueGame, StartGame};
pub use replay::{Watch, watch};
pub use review::OpenReview;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        play::plugin,
        daily::plugin,
        lesson::plugin,
        puzzle::plugin,
        race::plugin,
        replay::plugin,
        review::plugin,
        analysis::plugin,
        details::plugin,
        way_back::plugin,
    ));
}
