//! What the bars say and offer in a puzzle.

use bevy::prelude::*;

use super::posed::Posed;
use crate::app::art::{Icon, Mark};
use crate::app::game::{OpenChapter, OpenPuzzles, Shortcut};
use crate::app::hud::{Bars, Explained, Line, Tool, Voice};
use crate::app::view::Overlay;
use crate::messages::{Phrase, say};

pub(super) fn describe(
    posed: Res<Posed>,
    explained: Explained,
    mut bars: ResMut<Bars>,
    mut overlay: ResMut<Overlay>,
) {
    let played = posed.played().filter(|_| !posed.is_solved);
    overlay.marks = played.map(|cell| (cell, Mark::Named)).into_iter().collect();
    let name = match posed.source {
        None => say!("puzzle-find-move"),
        Some(OpenPuzzles::Missed) => say!("puzzles-missed"),
        Some(OpenPuzzles::Drill(_)) => posed.puzzle.pattern().title(),
    };
    let run = (posed.run > 1).then(|| say!("puzzle-run", count = posed.run));
    let mut said = explained.bars().unwrap_or_default();
    if said.lines.is_empty() && posed.is_solved {
        said.lines.push(Line(Voice::Headline, posed.puzzle.praise()));
    } else if said.lines.is_empty() {
        let words =
            [posed.puzzle.question()].into_iter().chain(played.map(|_| say!("puzzle-played")));
        said.lines.push(Line(Voice::Plain, Phrase::join(" ", words)));
    }
    said.lines
        .insert(0, Line(Voice::Good, Phrase::join(" · ", [name.clone()].into_iter().chain(run))));
    let next = match posed.has_next {
        true => Tool::new(Icon::Right, say!("puzzle-next"), Shortcut::NewGame),
        false => Tool::new(Icon::Tick, say!("puzzle-done"), Shortcut::NewGame),
    };
    let help = if posed.is_solved { say!("puzzle-answer") } else { say!("hint") };
    let chapter = OpenChapter(posed.puzzle.pattern().chapter());
    let chapter = Tool::new(Icon::Book, say!("path-chapter"), chapter);
    bars.set_if_neq(Bars {
        menu: vec![chapter.clone()],
        tools: vec![
            chapter,
            Tool::new(Icon::Bulb, help, Shortcut::Hint),
            next.lit(posed.is_solved),
        ],
        caption: Some(name),
        ..said
    });
}
