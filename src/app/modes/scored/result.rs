//! What the bars say and offer once a scored game has ended.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::base::Navigate;
use crate::app::game::Shortcut;
use crate::app::hud::{Bars, Line, Tool, Voice};
use crate::app::modes::details::DETAILS;
use crate::app::modes::replay::Watch;
use crate::messages::{Phrase, decimal, percent, say, seconds};
use crate::session::Summary;

pub fn bars(summary: &Summary, verdict: Option<Phrase>, next: Phrase) -> Bars {
    let menu = vec![
        Tool::new(Icon::Play, say!("watch-replay"), Watch(summary.record.id)),
        Tool::new(Icon::Chart, say!("details"), Navigate::To(DETAILS)),
    ];
    let undo =
        (!summary.is_won()).then(|| Tool::new(Icon::Undo, say!("undo"), Shortcut::Undo).labelled());
    let next = Tool::new(Icon::Again, next, Shortcut::NewGame).primary();
    let tools = undo.into_iter().chain(menu.clone()).chain([next]).collect();
    Bars { lines: lines(summary, verdict), tools, menu, ..default() }
}

pub fn with_aid(status: Phrase, aided: bool) -> Phrase {
    if aided { say!("status-aided", status = status) } else { status }
}

/// The verdict on a loss takes the room of the finer figures.
fn lines(summary: &Summary, verdict: Option<Phrase>) -> Vec<Line> {
    let (metrics, won, aided) = (summary.metrics, summary.is_won(), summary.record.aided);
    let bbbv = metrics.bbbv;
    let headline = match summary.daily_streak {
        _ if !won => Line(Voice::Bad, with_aid(say!("lost"), aided)),
        Some(days) if !aided => Line(Voice::Good, say!("won-daily", days = days)),
        _ if summary.is_best => Line(Voice::Good, say!("won-best")),
        _ => Line(Voice::Good, with_aid(say!("won"), aided)),
    };
    let work = if won { bbbv.total.to_string() } else { format!("{}/{}", bbbv.solved, bbbv.total) };
    let speed = decimal(bbbv.per_second(metrics.time_ms.into()));
    let main = say!("result", time = seconds(metrics.time_ms), bbbv = work, speed = speed);
    let finer = say!(
        "result-finer",
        clicks = metrics.clicks(),
        efficiency = decimal(metrics.efficiency()),
        zini = metrics.zini
    );
    let luck = summary.luck().and_then(|luck| match luck.forced + luck.needless {
        0 => won.then(|| say!("luck-none")),
        _ => Some(say!(
            "luck",
            forced = luck.forced,
            needless = luck.needless,
            chance = percent(luck.survival)
        )),
    });
    let plain = [main].into_iter().chain(verdict).map(|words| Line(Voice::Plain, words));
    let quiet = won.then_some(finer).into_iter().chain(luck).map(|words| Line(Voice::Quiet, words));
    [headline].into_iter().chain(plain).chain(quiet).collect()
}
