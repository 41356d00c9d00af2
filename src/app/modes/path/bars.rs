//! What the bars say and offer on a board of the path.

use bevy::prelude::*;

use super::attempt::OnPath;
use crate::app::art::Icon;
use crate::app::board::Board;
use crate::app::game::{OpenLesson, OpenStation, Shortcut};
use crate::app::hud::{Bars, Explained, Line, Tool, Voice};
use crate::messages::{Phrase, say};
use crate::path::{Grade, Station};

pub fn describe(
    state: Res<OnPath>,
    board: Res<Board>,
    explained: Explained,
    mut bars: ResMut<Bars>,
) {
    let (station, has_ended) = (state.station, board.ending().is_some());
    let mut said = match explained.bars() {
        _ if has_ended && state.grade() == Grade::Best => Bars {
            lines: vec![
                Line(Voice::Cheer, say!("path-best")),
                Line(Voice::Plain, say!("path-best-note")),
            ],
            ..default()
        },
        _ if has_ended => Bars {
            lines: vec![
                Line(Voice::Headline, say!("path-done")),
                Line(Voice::Plain, say!("path-star-note")),
            ],
            ..default()
        },
        explanation => explanation.unwrap_or_else(|| Bars::saying(Voice::Plain, say!("path-task"))),
    };
    said.lines.insert(0, Line(Voice::Good, station.title()));
    let slips =
        [say!("path-refusals", count = state.refusals), say!("path-hints", count = state.hints)];
    said.lines.extend(
        (state.grade() != Grade::Best).then(|| Line(Voice::Quiet, Phrase::join(" · ", slips))),
    );

    let again = Tool::new(Icon::Again, say!("lesson-restart"), Shortcut::SameBoard);
    let next = Tool::new(Icon::Right, say!("puzzle-next"), OpenStation::go_on(station.next()));
    let tools = match has_ended {
        true => vec![again.clone(), next.clone().primary()],
        false => {
            vec![Tool::pencil(), Tool::new(Icon::Bulb, say!("hint"), Shortcut::Hint), next.clone()]
        }
    };
    let lesson = Station::of_chapter(station.chapter()).find_map(|it| match it {
        Station::Lesson(index) => {
            Some(Tool::new(Icon::Book, say!("lesson-link"), OpenLesson(index)))
        }
        _ => None,
    });
    let go_to = |label, station| Tool::new(Icon::Left, label, OpenStation::go_on(station));
    let previous = station.previous().map(|it| go_to(say!("path-previous"), it));
    let endless = go_to(say!("path-another"), Station::Endless(station.chapter()));
    let menu =
        [Some(again), Some(next), previous, Some(endless), lesson].into_iter().flatten().collect();
    bars.set_if_neq(Bars { caption: Some(station.title()), tools, menu, ..said });
}
