//! The places on the path, in their order.

use serde::{Deserialize, Serialize};

use super::chapters;
use crate::lessons;
use crate::messages::{Phrase, say};

/// All numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Station {
    /// By its place in [`lessons::all`].
    Lesson(usize),
    /// By its chapter, and its place in that.
    Board(usize, usize),
    /// A new board at this chapter's level.
    Endless(usize),
}

impl Station {
    /// A chapter's lessons, and then its boards.
    pub fn of_chapter(chapter: usize) -> impl Iterator<Item = Self> {
        let taught = (0..lessons::all().len()).map(Self::Lesson);
        let boards = (0..chapters()[chapter].boards.len()).map(move |it| Self::Board(chapter, it));
        taught.filter(move |lesson| lesson.chapter() == chapter).chain(boards)
    }

    /// All but the endless ones.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..chapters().len()).flat_map(Self::of_chapter)
    }

    pub fn chapter(self) -> usize {
        match self {
            Self::Board(chapter, _) | Self::Endless(chapter) => chapter,
            Self::Lesson(index) => {
                let name = &lessons::all()[index].name;
                let found = chapters().iter().position(|it| it.lessons.contains(name));
                found.expect("each lesson is in a chapter")
            }
        }
    }

    /// After the last board, and after an endless one, comes an endless one.
    pub fn next(self) -> Self {
        Self::all().skip_while(|&it| it != self).nth(1).unwrap_or(Self::Endless(self.chapter()))
    }

    pub fn previous(self) -> Option<Self> {
        match self {
            Self::Endless(chapter) => Self::of_chapter(chapter).last(),
            _ => Self::all().take_while(|&it| it != self).last(),
        }
    }

    /// Progress is stored under it, so a board's comes from its number and not from its place.
    pub fn id(self) -> u32 {
        crc32fast::hash(
            match self {
                Self::Lesson(index) => lessons::all()[index].name.clone(),
                Self::Board(chapter, number) => chapters()[chapter].boards[number].to_string(),
                Self::Endless(chapter) => format!("endless {}", chapters()[chapter].lessons[0]),
            }
            .as_bytes(),
        )
    }

    pub fn title(self) -> Phrase {
        let (number, chapter) = (self.chapter() + 1, &chapters()[self.chapter()]);
        let numbered = |title: Phrase| say!("lesson-place", number = number, title = title);
        let place = match self {
            Self::Lesson(index) => return numbered(lessons::all()[index].title()),
            Self::Board(_, board) => {
                say!("path-board", number = board + 1, count = chapter.boards.len())
            }
            Self::Endless(_) => say!("path-endless"),
        };
        Phrase::join(" · ", [numbered(chapter.title()), place])
    }
}
