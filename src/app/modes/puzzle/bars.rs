//! What the bars say and offer in a puzzle.

use bevy::prelude::*;

use super::{Pose, Posed};
use crate::app::art::{Icon, Mark};
use crate::app::game::Shortcut;
use crate::app::hud::{Bars, Line, Tool, Voice};
use crate::app::modes::coaching::Coaching;
use crate::app::modes::way_back::GoBack;
use crate::app::view::Overlay;
use crate::messages::{Phrase, say};

pub(super) fn describe(
    posed: Res<Posed>,
    coaching: Coaching,
    mut bars: ResMut<Bars>,
    mut overlay: ResMut<Overlay>,
) {
    let played = posed.played.filter(|_| !posed.is_solved);
    overlay.marks = played.map(|cell| (cell, Mark::Named)).into_iter().collect();
    let name = match posed.source {
        Pose::Finding(_) => say!("puzzle-find-move"),
        Pose::Missed => say!("puzzles-missed"),
        Pose::Drill(pattern) => pattern.title(),
    };
    let run = (posed.run > 1).then(|| say!("puzzle-run", count = posed.run));
    let mut said = coaching.bars().unwrap_or_default();
    if said.lines.is_empty() && posed.is_solved {
        said.lines.push(Line(Voice::Headline, posed.puzzle.praise()));
    } else if said.lines.is_empty() {
        let words =
            [posed.puzzle.question()].into_iter().chain(played.map(|_| say!("puzzle-played")));
        said.lines.push(Line(Voice::Plain, Phrase::join(" ", words)));
    }
    said.lines.insert(0, Line(Voice::Good, Phrase::join(" · ", [name].into_iter().chain(run))));
    let leave = Tool::new(Icon::Close, say!("puzzle-leave"), GoBack);
    let next = match posed.next {
        Some(_) => Tool::new(Icon::Right, say!("puzzle-next"), Shortcut::NewGame),
        None => Tool::new(Icon::Tick, say!("puzzle-done"), Shortcut::NewGame),
    };
    let answer = if posed.is_solved { say!("puzzle-proof") } else { say!("puzzle-answer") };
    bars.set_if_neq(Bars {
        tools: vec![Tool::new(Icon::Bulb, answer, Shortcut::Hint), next.lit(posed.is_solved)],
        corner: Some(leave.clone()),
        menu: vec![leave],
        ..said
    });
}
