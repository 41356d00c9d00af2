//! The chapters of `assets/path.ron`, and their boards.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::bit_board::{BitBoard, bit};
use super::demand::Demand;
use super::idea::Idea;
use super::search::search;
use crate::data_file::DataFile;
use crate::lessons::{self, Lesson, Scene};
use crate::messages::Phrase;
use crate::rules::{Cover, Layout};
use crate::solver::Taught;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub(super) lessons: Vec<String>,
    pub(super) demand: Demand,
    /// Their numbers in [`BOARDS_FILE`], from the easiest.
    pub boards: Vec<u32>,
}

/// It must have arrived before [`Chapter::board`] is called.
pub static BOARDS_FILE: DataFile = DataFile::new(
    "path-boards.ron",
    cfg_select! {
        target_arch = "wasm32" => None,
        _ => Some(include_bytes!("../../assets/path-boards.ron")),
    },
);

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

    /// By its place in the chapter. No flag is set on it.
    pub fn board(&self, place: usize) -> &'static Scene {
        static ALL: LazyLock<HashMap<u32, Scene>> = LazyLock::new(|| {
            let file = BOARDS_FILE.bytes().expect("the boards have arrived");
            ron::de::from_bytes(file).expect("the build's own boards parse")
        });
        &ALL[&self.boards[place]]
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
