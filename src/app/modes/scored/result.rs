//! What the bars say and offer once a scored game has ended.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::base::Navigate;
use crate::app::game::Shortcut;
use crate::app::hud::{Bars, Figure, Line, Tool, Voice};
use crate::app::modes::analysis::analyse_tool;
use crate::app::modes::coaching::Coaching;
use crate::app::modes::details::DETAILS;
use crate::app::modes::replay::Watch;
use crate::app::modes::review::review_tool;
use crate::messages::{Phrase, percent, say, seconds};
use crate::progress::Measure;
use crate::rules::Guesses;
use crate::session::Summary;

/// `saved` counts the guesses that a fair or strict game made safe.
pub fn bars(summary: &Summary, saved: usize, coaching: &Coaching, next: Phrase) -> Bars {
    let replay = Tool::new(Icon::Play, say!("watch-replay"), Watch(summary.record.id))
        .captioned(Some(say!("watch-replay-short")));
    let details = Tool::new(Icon::Chart, say!("details"), Navigate::To(DETAILS))
        .captioned(Some(say!("details-short")));
    let next = Tool::new(Icon::Again, next, Shortcut::NewGame).primary();
    let review = review_tool(&summary.record);
    if summary.is_won() {
        let menu = vec![review.clone(), replay.clone(), details.clone()];
        let tools = vec![review, replay, details, next];
        return Bars {
            lines: win(summary),
            figures: figures(summary, saved),
            tools,
            menu,
            ..default()
        };
    }
    let undo = Tool::new(Icon::Undo, say!("undo"), Shortcut::Undo);
    let mut bars = coaching.bars().unwrap_or_default();
    if coaching.is_at_verdict() || bars.lines.is_empty() {
        bars.lines = loss(summary, saved, bars.lines.pop().map(|Line(_, verdict)| verdict));
    }
    bars.menu = vec![undo.clone(), analyse_tool(), review.clone(), replay.clone(), details.clone()];
    Bars { tools: vec![coaching.why_tool(), undo, review, replay, details, next], ..bars }
}

pub fn with_aid(status: Phrase, aided: bool) -> Phrase {
    if aided { say!("status-aided", status = status) } else { status }
}

fn win(summary: &Summary) -> Vec<Line> {
    let (time, aided) = (summary.metrics.time_ms, summary.record.aided);
    let news = match (summary.daily_streak, summary.earlier_best_ms) {
        (Some(days), _) if !aided => say!("won-daily", days = days),
        (_, Some(best)) if summary.is_best => say!("won-best-by", gain = seconds(best - time)),
        _ if summary.is_best => say!("won-best"),
        _ => with_aid(say!("won"), aided),
    };
    let mut lines = vec![
        Line(if summary.is_best { Voice::Cheer } else { Voice::Good }, news),
        Line(Voice::Huge, seconds(time)),
    ];
    // The ribbon has already told of a best time.
    if summary.new_records.iter().any(|it| !summary.is_best || it.measure != Measure::Time) {
        lines.extend(summary.record_news().map(|news| Line(Voice::Quiet, news)));
    }
    lines
}

fn figures(summary: &Summary, saved: usize) -> Vec<Figure> {
    let measured = |measure: Measure, meaning| Figure {
        name: measure.name(),
        value: measure.show_of(&summary.metrics),
        meaning,
    };
    // The tile is there from the start, so that nothing moves when the review comes in.
    let luck = summary.luck().map_or("–".into(), |luck| match luck.forced + luck.needless {
        0 => say!("luck-none"),
        _ => percent(luck.survival),
    });
    vec![
        measured(Measure::Speed, "meaning-speed"),
        measured(Measure::Efficiency, "meaning-efficiency"),
        match summary.record.rules.guesses {
            Guesses::Luck => {
                Figure { name: say!("metric-luck"), value: luck, meaning: "meaning-luck" }
            }
            _ => {
                Figure { name: say!("metric-saved"), value: saved.into(), meaning: "meaning-saved" }
            }
        },
    ]
}

fn loss(summary: &Summary, saved: usize, verdict: Option<Phrase>) -> Vec<Line> {
    let (time, done) =
        (seconds(summary.metrics.time_ms), say!("share-done", share = percent(summary.cleared)));
    let luck = summary.luck().filter(|luck| luck.forced + luck.needless > 0);
    let luck = luck.map(|luck| {
        say!(
            "luck",
            forced = luck.forced,
            needless = luck.needless,
            chance = percent(luck.survival)
        )
    });
    let luck = match summary.record.rules.guesses {
        Guesses::Luck => luck,
        _ => (saved > 0).then(|| say!("guesses-saved", count = saved)),
    };
    let first = Line(
        Voice::Bad,
        with_aid(Phrase::join(" · ", [say!("lost"), time, done]), summary.record.aided),
    );
    [first]
        .into_iter()
        .chain(verdict.map(|words| Line(Voice::Headline, words)))
        .chain(luck.map(|words| Line(Voice::Quiet, words)))
        .collect()
}
