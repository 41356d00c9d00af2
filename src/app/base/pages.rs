//! Which menu pages are open.

use bevy::prelude::*;

use super::AppState;

pub fn plugin(app: &mut App) {
    app.init_resource::<Pages>()
        .add_systems(OnEnter(AppState::Menu), |mut pages: ResMut<Pages>| {
            pages.0 = vec![Page::TITLE]
        })
        .add_observer(turn_pages);
}

/// A page by its name. One that only its owner opens is declared there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Page(pub &'static str);

impl Page {
    pub const TITLE: Self = Self("Title");
    pub const PAUSE: Self = Self("Pause");
    pub const HELP: Self = Self("Help");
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

fn turn_pages(navigate: On<Navigate>, mut pages: ResMut<Pages>) {
    match *navigate {
        Navigate::To(page) => pages.0.push(page),
        Navigate::Back if pages.top() != Some(Page::TITLE) => _ = pages.0.pop(),
        Navigate::Back => {}
    }
}
