//! What the bars say and offer in a review.

use bevy::prelude::*;

use super::coach;
use super::playback::{Pane, Playback, Steer, share_at, time_of};
use crate::app::art::{Icon, Mark};
use crate::app::game::{Aids, GameResult, Odds, OpenAnalysis, Shortcut, StartRace, WorkOn};
use crate::app::hud::{
    Bars, Card, Explained, Landmark, Line, ScrubBar, ScrubPosition, Tool, Voice,
};
use crate::app::scored::ShownCounters;
use crate::app::services::{IntoAction, Navigate, Page};
use crate::app::view::Overlay;
use crate::messages::{Phrase, clock, say};
use crate::rules::Cell;
use crate::session::Summary;
use crate::solver::MomentKind;
use crate::training::{Finding, FindingKind};

pub fn describe(
    playback: Res<Playback>,
    result: Res<GameResult>,
    aids: Res<Aids>,
    explained: Explained,
    odds: Res<Odds>,
    work_on: Res<WorkOn>,
    counters: Res<ShownCounters>,
    mut bars: ResMut<Bars>,
    mut knob: ResMut<ScrubPosition>,
    mut overlay: ResMut<Overlay>,
) {
    let record = &result.record;
    knob.0 = share_at(record, playback.at);
    let shown = playback.finding_shown().map(|place| &playback.list()[place]);
    *overlay = Overlay {
        pointer: playback.pointer(record),
        trail: playback.trail(record),
        marks: Vec::from_iter(shown.map(|finding| (finding.cell, Mark::Named))),
        wasted: wasted_so_far(&playback, &result),
    };
    let on_board = |cell: &Cell| record.layout.size().contains(*cell);
    if let Some((_, detour)) = playback.detour_shown() {
        overlay.marks = detour.cheaper.iter().copied().map(coach::mark_of).collect();
        overlay.wasted = detour.played.iter().map(|made| made.cell()).filter(on_board).collect();
        // Small crosses alone are hard to find on a large board.
        if detour.cheaper.is_empty() {
            overlay.marks = overlay.wasted.iter().map(|&cell| (cell, Mark::Named)).collect();
        }
    }
    let is_way = playback.pane == Pane::Way;
    // The pointer would cover the marks of a line that it did not play.
    if is_way || playback.detour_shown().is_some() {
        (overlay.pointer, overlay.trail) = (None, Vec::new());
    }
    let next = record.moves.get(playback.made).filter(|_| is_way);
    overlay.marks.extend(next.map(|next| coach::mark_of(next.made)));
    let pane = || match playback.pane {
        Pane::Findings => findings(&playback),
        Pane::Coach => coach::about_game(&playback, &result, &work_on),
        Pane::Way => coach::about_way(&playback, record),
    };
    let place = say!("replay-place", made = playback.made, count = record.moves.len());
    let odds = odds.0.as_ref().map(|odds| Bars::saying(Voice::Quiet, odds.note()));
    bars.set_if_neq(Bars {
        caption: Some(place),
        tools: tools(&playback, &aids, &explained),
        menu: if is_way { Vec::new() } else { coach::menu(&playback) },
        scrub: Some(scrub_bar(&playback, &result)),
        counters: if is_way { Vec::new() } else { counters.0.clone() },
        ..explained.bars().or(odds).unwrap_or_else(pane)
    });
}

fn wasted_so_far(playback: &Playback, summary: &Summary) -> Vec<Cell> {
    let (record, wasted) = (&summary.record, playback.findings.iter().flat_map(|it| &it.wasted));
    let cells =
        wasted.filter(|&&index| index < playback.made).map(|&it| record.moves[it].made.cell());
    let mut cells: Vec<_> = cells.filter(|&cell| record.layout.size().contains(cell)).collect();
    cells.sort();
    cells.dedup();
    cells
}

fn findings(playback: &Playback) -> Bars {
    let Some(findings) = &playback.findings else { return Bars::default() };
    let card = |(place, finding): (usize, &Finding)| {
        let title = Phrase::join(" · ", [finding.kind.title(), clock(finding.at_ms)]);
        let attempt = Tool::new(Icon::Bulb, say!("puzzle-find-move"), Steer::Try(place));
        Card {
            head: Tool::new(Icon::Lens, title, Steer::Show(place))
                .lit(playback.finding_shown() == Some(place)),
            words: finding.words.clone(),
            side: finding.puzzle.is_some().then(|| attempt.captioned(Some(say!("review-try")))),
        }
    };
    Bars {
        lines: Vec::from_iter(findings.note().map(|note| Line(Voice::Quiet, note))),
        cards: findings.list.iter().enumerate().map(card).chain([coach::entry()]).collect(),
        ..default()
    }
}

fn tools(playback: &Playback, aids: &Aids, explained: &Explained) -> Vec<Tool> {
    let (icon, label) =
        if playback.paused { (Icon::Play, say!("play")) } else { (Icon::Pause, say!("pause")) };
    let speed = Tool::new(icon, format!("{}×", playback.speed()).into(), Steer::Speed(1));
    let mut tools = vec![
        Tool::new(Icon::Percent, say!("odds"), Shortcut::Odds).lit(aids.odds),
        explained.why_tool(),
        Tool::new(Icon::Pointer, say!("take-over"), Steer::TakeOver),
        Tool::new(Icon::Flag, say!("race-start"), StartRace),
        Tool::new(Icon::Lens, say!("analyse-this"), OpenAnalysis::ThisGame),
        Tool::new(Icon::Chart, say!("details"), Navigate::To(Page::Result)),
    ];
    tools.retain(|_| playback.pane != Pane::Way);
    tools.extend([
        Tool::new(Icon::Left, say!("move-back"), Steer::Step(-1)).captioned(None),
        Tool::new(icon, label, Steer::Toggle).captioned(None).primary(),
        Tool::new(Icon::Right, say!("move-on"), Steer::Step(1)).captioned(None),
        Tool { icon: None, ..speed },
    ]);
    tools
}

fn scrub_bar(playback: &Playback, summary: &Summary) -> ScrubBar {
    let (record, findings) = (&summary.record, playback.findings.as_ref());
    let landmark = |kind| match kind {
        MomentKind::ForcedGuess => Some(Landmark::ForcedGuess),
        MomentKind::NeedlessGuess => Some(Landmark::NeedlessGuess),
        MomentKind::Mistake => Some(Landmark::Mistake),
        MomentKind::OpeningClick => None,
    };
    let moments = summary.moments().iter().filter(|_| playback.pane != Pane::Way);
    let moments = moments.filter_map(|moment| Some((moment.index + 1, landmark(moment.kind)?)));
    let stalls = playback.list().iter().filter(|it| it.kind == FindingKind::Stall);
    let marks = moments.chain(stalls.map(|stall| (stall.index, Landmark::Stall)));
    ScrubBar {
        has_wasted_clicks: findings.is_some_and(|it| !it.wasted.is_empty()),
        pace: findings.map(|it| it.pace.clone()).unwrap_or_default(),
        marks: marks.map(|(made, kind)| (share_at(record, time_of(record, made)), kind)).collect(),
        go_to: |share| Steer::Scrub(share).into_action(),
    }
}
