//! Something to tell the player while the game goes on.

use std::time::Duration;

use bevy::prelude::*;

use super::{Alarm, Frame, Now};
use crate::messages::{self, Phrase, say};
use crate::solver::Undealable;

const BRIEF: Duration = Duration::from_secs(5);
const TIME_TO_READ: Duration = Duration::from_secs(12);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, expire_notice.in_set(Frame::Describe));
}

#[derive(Resource, Default)]
pub struct Notice {
    /// Only a problem has one.
    pub headline: Option<Phrase>,
    /// `None` while there is nothing to tell.
    pub words: Option<Phrase>,
    /// `None` for one that stays until it is dismissed.
    lasts: Option<Duration>,
}

impl Notice {
    /// A problem that has passed, such as a file that would not open.
    pub fn problem(headline: Phrase, detail: impl Into<Phrase>) -> Self {
        Self { headline: Some(headline), words: Some(detail.into()), lasts: Some(TIME_TO_READ) }
    }

    /// A problem that is still there.
    pub fn lasting(headline: Phrase, detail: impl Into<Phrase>) -> Self {
        Self { lasts: None, ..Self::problem(headline, detail) }
    }

    /// What a term means.
    pub fn explanation(words: Phrase) -> Self {
        Self { lasts: Some(TIME_TO_READ), ..Self::brief(words) }
    }

    /// Good news, which goes away by itself.
    pub fn brief(words: Phrase) -> Self {
        Self { headline: None, words: Some(words), lasts: Some(BRIEF) }
    }

    pub fn undealable(cause: &Undealable) -> Self {
        Self::refused(messages::refusal(cause))
    }

    pub fn refused(reason: Phrase) -> Self {
        Self::problem(say!("refused"), reason)
    }

    /// What passes is about the screen on which it appeared, and goes with it.
    pub fn withdraw(mut notice: Mut<Self>) {
        if notice.lasts.is_some() {
            *notice = Self::default();
        }
    }

    /// `from_the_start`: no good config has been read in this run.
    pub fn about_config(problem: Option<String>, from_the_start: bool) -> Self {
        let headline = if from_the_start { say!("config-unused") } else { say!("config-problem") };
        problem.map_or_else(Self::default, |problem| Self::lasting(headline, problem))
    }
}

fn expire_notice(
    now: Res<Now>,
    mut notice: ResMut<Notice>,
    mut alarm: ResMut<Alarm>,
    mut due: Local<Duration>,
) {
    let Some(lasts) = notice.lasts else { return };
    if notice.is_changed() {
        *due = **now + lasts;
    }
    if *due <= **now { *notice = Notice::default() } else { alarm.wake_at(*due) }
}
