//! The chapters of `assets/path.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use super::bit_board::{BitBoard, bit};
use super::demand::Demand;
use super::idea::Idea;
use super::search::search;
use crate::lessons::{self, Lesson, Scene};
use crate::messages::Phrase;
use crate::rules::{Cover, Layout};
use crate::solver::Taught;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub(super) lessons: Vec<String>,
    pub(super) demand: Demand,
    /// From the easiest. No flag is set on them.
    pub boards: Vec<Scene>,
}

pub fn chapters() -> &'static [Chapter] {
    static ALL: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        ron::from_str(include_str!("../../assets/path.ron")).expect("the built-in path parses")
    });
    &ALL
}

impl Chapter {
    /// They come before its boards.
    pub fn lessons(&self) -> impl Iterator<Item = &'static Lesson> {
        lessons::all().iter().filter(|lesson| self.lessons.contains(&lesson.name))
    }

    pub fn title(&self) -> Phrase {
        self.lessons().next().expect("each chapter has a lesson").title()
    }

    /// What it and the chapters before it teach.
    pub fn taught(&self) -> Taught {
        self.lessons().last().expect("each chapter has a lesson").taught()
    }

    /// A new board at this chapter's level, with at least so many stops. Without a number it takes
    /// one that is quick to find. `None` if the search gives up, which takes more stops than that.
    pub async fn make_board(&self, stops: Option<u32>, seed: u64) -> Option<Scene> {
        let usual = if self.demand == Demand::Needs(Idea::Chain) { 2 } else { 3 };
        let BitBoard { size, mines, open, .. } =
            search(self.demand, stops.unwrap_or(usual), seed).await?;
        let mined = size.cells().map(|cell| mines & bit(cell) != 0).collect();
        let layout = Layout::new(size.width.into(), size.height.into(), mined).ok()?;
        Some(Scene::new(
            layout,
            |cell| if open & bit(cell) == 0 { Cover::Hidden } else { Cover::Open },
        ))
    }
}
