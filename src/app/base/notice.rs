//! Something to tell the player while the game goes on.

use std::time::Duration;

use bevy::prelude::*;

use super::{Alarm, Frame, Now};
use crate::messages::{self, Phrase, say};
use crate::solver::Undealable;

const BRIEF: Duration = Duration::from_secs(5);

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>().add_systems(Update, expire_notice.in_set(Frame::Describe));
}

#[derive(Resource, Default)]
pub struct Notice {
    /// Only a problem has one.
    pub headline: Option<Phrase>,
    /// `None` while there is nothing to tell.
    pub words: Option<Phrase>,
}

impl Notice {
    pub fn problem(headline: Phrase, detail: impl Into<Phrase>) -> Self {
        Self { headline: Some(headline), words: Some(detail.into()) }
    }

    /// Good news, which goes away by itself.
    pub fn brief(words: Phrase) -> Self {
        Self { headline: None, words: Some(words) }
    }

    pub fn undealable(cause: &Undealable) -> Self {
        Self::refused(messages::refusal(cause))
    }

    pub fn refused(reason: Phrase) -> Self {
        Self::problem(say!("refused"), reason)
    }

    /// A refusal is stale once a board has been accepted.
    pub fn withdraw_refusal(&mut self) {
        if self.headline == Some(say!("refused")) {
            *self = Self::default();
        }
    }

    /// `from_the_start`: no good config has been read in this run.
    pub fn about_config(problem: Option<String>, from_the_start: bool) -> Self {
        let headline = if from_the_start { say!("config-unused") } else { say!("config-problem") };
        problem.map_or_else(Self::default, |problem| Self::problem(headline, problem))
    }
}

fn expire_notice(
    now: Res<Now>,
    mut notice: ResMut<Notice>,
    mut alarm: ResMut<Alarm>,
    mut due: Local<Duration>,
) {
    if notice.is_changed() {
        *due = **now + BRIEF;
    }
    match (&notice.headline, &notice.words) {
        (None, Some(_)) if *due <= **now => *notice = Notice::default(),
        (None, Some(_)) => alarm.wake_at(*due),
        _ => {}
    }
}
