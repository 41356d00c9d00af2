//! What the bars say and offer in a replay.

use bevy::prelude::*;

use super::Steer;
use super::playback::{Playback, share_at, time_of};
use crate::app::art::Icon;
use crate::app::base::{IntoAction, Navigate};
use crate::app::game::{Aids, GameResult, Odds, Shortcut};
use crate::app::hud::{Bars, Landmark, Line, ScrubBar, ScrubPosition, Tool, Voice};
use crate::app::modes::analysis::analyse_tool;
use crate::app::modes::coaching::Coaching;
use crate::app::modes::details::DETAILS;
use crate::app::modes::race::StartRace;
use crate::app::modes::review::{Reviewed, review_tool};
use crate::app::modes::scored;
use crate::app::modes::way_back::GoBack;
use crate::app::ui::Tone;
use crate::app::view::Overlay;
use crate::messages::{Phrase, say};
use crate::solver::MomentKind;
use crate::training::FindingKind;

pub fn describe(
    playback: Res<Playback>,
    result: Res<GameResult>,
    reviewed: Res<Reviewed>,
    aids: Res<Aids>,
    coaching: Coaching,
    odds: Res<Odds>,
    mut bars: ResMut<Bars>,
    mut knob: ResMut<ScrubPosition>,
    mut overlay: ResMut<Overlay>,
) {
    let record = &result.record;
    knob.0 = share_at(record, playback.at);
    overlay.pointer = playback.pointer(record);
    overlay.trail = playback.trail(record);
    let findings = reviewed.findings.as_ref().filter(|_| reviewed.record.id == record.id);
    let wasted = findings.iter().flat_map(|it| &it.wasted).filter(|&&index| index < playback.made);
    let wasted = wasted.map(|&index| record.moves[index].made.cell());
    overlay.wasted = wasted.filter(|&cell| record.layout.size().contains(cell)).collect();
    overlay.wasted.sort();
    overlay.wasted.dedup();
    let place = say!("replay-place", made = playback.made, count = record.moves.len());
    let moment = result.moments().iter().find(|moment| moment.index + 1 == playback.made);
    let remark = moment.map(|moment| match moment.kind {
        MomentKind::ForcedGuess => say!("moment-forced"),
        MomentKind::NeedlessGuess => say!("moment-needless"),
        MomentKind::Mistake => say!("moment-mistake"),
    });
    let moments = result.moments().iter().map(|moment| match moment.kind {
        MomentKind::ForcedGuess => (moment.index + 1, Landmark::ForcedGuess),
        MomentKind::NeedlessGuess => (moment.index + 1, Landmark::NeedlessGuess),
        MomentKind::Mistake => (moment.index + 1, Landmark::Mistake),
    });
    let stalls = findings.iter().flat_map(|it| &it.list).filter(|it| it.kind == FindingKind::Stall);
    let marks = moments.chain(stalls.map(|stall| (stall.index, Landmark::Stall)));
    let (icon, label) =
        if playback.paused { (Icon::Play, say!("play")) } else { (Icon::Pause, say!("pause")) };
    let take_over = Tool::new(Icon::Pointer, say!("take-over"), Steer::TakeOver);
    let race = Tool::new(Icon::Flag, say!("race-start"), StartRace);
    let leave = Tool::new(Icon::Close, say!("replay-leave"), GoBack);
    let details = Tool::new(Icon::Chart, say!("details"), Navigate::To(DETAILS));
    let mut said = coaching.bars().unwrap_or_default();
    said.lines.insert(
        0,
        Line(
            Voice::Plain,
            Phrase::join(
                " · ",
                [place].into_iter().chain(remark).chain(odds.0.as_ref().map(scored::odds_note)),
            ),
        ),
    );
    bars.set_if_neq(Bars {
        tools: vec![
            Tool::new(Icon::Left, say!("move-back"), Steer::Step(-1)).captioned(None),
            Tool { tone: Tone::Normal, ..Tool::new(icon, label, Steer::Toggle).captioned(None) },
            Tool::new(Icon::Right, say!("move-on"), Steer::Step(1)).captioned(None),
            Tool {
                icon: None,
                ..Tool::new(icon, format!("{}×", playback.speed()).into(), Steer::Speed(1))
            },
            Tool::new(Icon::Percent, say!("odds"), Shortcut::Odds).lit(aids.odds),
            coaching.why_tool(),
            review_tool(record),
            take_over.clone().captioned(Some(say!("take-over-short"))),
            race.clone().captioned(Some(say!("race"))),
        ],
        scrub: Some(ScrubBar {
            has_wasted_clicks: findings.is_some_and(|it| !it.wasted.is_empty()),
            pace: findings.map(|it| it.pace.clone()).unwrap_or_default(),
            marks: marks
                .map(|(made, kind)| (share_at(record, time_of(record, made)), kind))
                .collect(),
            go_to: |share| Steer::Scrub(share).into_action(),
        }),
        corner: Some(leave.clone()),
        menu: [leave]
            .into_iter()
            .chain(scored::restart_entries())
            .chain([review_tool(record), take_over, race, analyse_tool(), details])
            .collect(),
        ..said
    });
}
