//! Which menu pages are open.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{AppState, Notice};

pub fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_systems(OnEnter(AppState::Menu), |mut pages: ResMut<Pages>| {
            pages.0 = vec![Page::Title]
        })
        .add_observer(turn_pages);
}

/// Each is also the schedule that builds it.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Page {
    Title,
    More,
    Custom,
    Pause,
    Tools,
    Question,
    Help,
    Settings,
    GameSettings,
    HouseRules,
    Statistics,
    History,
    Result,
    Calendar,
    Learn,
    Position,
    Picture,
    UnsureCell,
}

impl Page {
    /// The others are about a press or a picture, which a reload does not keep.
    pub fn outlives_reload(self) -> bool {
        !matches!(self, Self::Question | Self::Picture | Self::UnsureCell)
    }
}

/// The open pages, the visible one last. A stack, so that Back needs no table of parents.
#[derive(Resource, Default)]
pub struct Pages(pub Vec<Page>);

impl Pages {
    pub fn top(&self) -> Option<Page> {
        self.0.last().copied()
    }

    pub fn is_open(&self) -> bool {
        !self.0.is_empty()
    }
}

#[derive(Event, Clone, Copy, PartialEq)]
pub enum Navigate {
    To(Page),
    Back,
}

fn turn_pages(navigate: On<Navigate>, mut pages: ResMut<Pages>, notice: ResMut<Notice>) {
    Notice::withdraw(notice.into());
    match *navigate {
        Navigate::To(page) => pages.0.push(page),
        Navigate::Back if pages.top() != Some(Page::Title) => _ = pages.0.pop(),
        Navigate::Back => {}
    }
}
