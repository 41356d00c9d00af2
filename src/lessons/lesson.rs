//! A small board that teaches one thing, and the list of them in `assets/lessons.ron`.

use std::future::ready;
use std::sync::LazyLock;

use serde::Deserialize;

use super::judge::{Judge, Judgement};
use super::scene::Scene;
use crate::art::Mark;
use crate::messages::{Phrase, explain, say};
use crate::rules::{Cell, Move, Tiles, step};
use crate::session::{Explanation, Remark};
use crate::solver::{Taught, Viewpoint, finish};

pub(super) const DRAWINGS: &str = include_str!("../../assets/lessons.ron");

/// In the order in which they are taught.
pub fn all() -> &'static [Lesson] {
    static ALL: LazyLock<Vec<Lesson>> =
        LazyLock::new(|| ron::from_str(DRAWINGS).expect("built-in lessons parse"));
    &ALL
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub name: String,
    /// The board as the lesson begins.
    #[serde(rename = "rows")]
    pub scene: Scene,
    /// Rows and columns, from 1.
    #[serde(default)]
    named: Vec<(u8, u8)>,
    drill: Option<Drill>,
    /// Its intro is true only until a cell is opened.
    #[serde(default)]
    is_about_first_move: bool,
}

/// A move that a lesson insists on, though the board could be cleared without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
enum Drill {
    Flags,
    Chords,
}

impl Lesson {
    pub fn title(&self) -> Phrase {
        say!(format!("lesson-{}-title", self.name))
    }

    /// `swapped`: the left mouse button flags.
    pub fn intro(&self, swapped: bool) -> Phrase {
        let click = if swapped { say!("with-left-click") } else { say!("with-right-click") };
        say!(format!("lesson-{}-intro", self.name), click = click)
    }

    /// The intro, for as long as it is true of these tiles.
    pub fn instructions(&self, tiles: &impl Tiles, swapped: bool) -> Phrase {
        let is_opened = |cell| tiles.tile(cell).is_open() && !self.scene.tile(cell).is_open();
        match self.is_about_first_move && tiles.size().cells().any(is_opened) {
            true => say!("lesson-go-on"),
            false => self.intro(swapped),
        }
    }

    pub fn praise(&self) -> Phrase {
        say!(format!("lesson-{}-praise", self.name))
    }

    /// The cells that its text speaks of.
    pub fn named(&self) -> Vec<Cell> {
        self.named.iter().map(|&(row, col)| Cell::new(row - 1, col - 1)).collect()
    }

    /// What this lesson and those before it teach.
    pub fn taught(&self) -> Taught {
        let earlier = all().iter().take_while(|lesson| lesson.name != self.name);
        Taught::by(earlier.chain([self]).map(|lesson| lesson.name.as_str()))
    }

    /// A right move is taken however it is proved. A wrong one is refused by what has been taught.
    pub fn judge(&self, tiles: &impl Tiles, made: Move) -> Judgement {
        let judge = finish(Judge::of(self.viewpoint(tiles))).expect("the lesson's own layout fits");
        let objection = match (judge.judge(tiles, made), made, self.drill) {
            (Judgement::Right, Move::Open(_), Some(Drill::Chords)) => {
                Remark::plain(say!("lesson-chord-instead")).into()
            }
            (Judgement::Right, Move::Open(_), Some(Drill::Flags))
                if let Some(proof) = finish(judge.seen.unflagged_mine()) =>
            {
                Explanation::headed(say!("lesson-flag-first", reason = explain(&proof)), proof)
            }
            (judgement, ..) => return judgement,
        };
        Judgement::Refused(Box::pin(ready(objection)))
    }

    /// The next step of a drill, where the solver's own hint would be a move that it refuses.
    pub fn drill_hint(&self, tiles: &impl Tiles) -> Option<Explanation> {
        let chords = |&cell: &Cell| !step::targets(tiles, Move::Chord(cell)).is_empty();
        if self.drill? == Drill::Chords
            && let Some(number) = tiles.size().cells().find(chords)
        {
            return Some(Remark::marking(say!("lesson-hint-chord"), [number], Mark::Clue).into());
        }
        let proof = finish(self.viewpoint(tiles).unflagged_mine())?;
        Some(Explanation::headed(explain(&proof), proof))
    }

    fn viewpoint(&self, tiles: &impl Tiles) -> Viewpoint {
        Viewpoint { taught: self.taught(), ..Viewpoint::of(tiles, self.scene.mines()) }
    }
}
