//! What the bars say and offer once a scored game has ended.

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::game::{OpenAnalysis, OpenReview, Shortcut};
use crate::app::hud::{Bars, Explained, Figure, Line, Tool, Voice};
use crate::app::services::{AppState, Navigate, Page, Storage};
use crate::messages::{Phrase, percent, say, seconds};
use crate::rules::Guesses;
use crate::session::Summary;
use crate::statistics::Measure;

/// Stored once the player has opened a game's details.
const FIGURES_OPENED: &str = "figures-opened";

/// Speed, efficiency and luck are for a player who has asked for them once.
#[derive(Resource, Default)]
pub struct WantsFigures(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<WantsFigures>()
        .add_systems(
            OnEnter(AppState::GameOver),
            |mut storage: ResMut<Storage>, mut wants: ResMut<WantsFigures>| {
                wants.0 = wants.0 || storage.marks().contains(FIGURES_OPENED)
            },
        )
        .add_observer(
            |to: On<Navigate>, mut storage: ResMut<Storage>, mut wants: ResMut<WantsFigures>| {
                if *to == Navigate::To(Page::Result) {
                    storage.add_mark(FIGURES_OPENED);
                    wants.0 = true;
                }
            },
        );
}

/// `saved` counts the guesses that a fair or strict game made safe.
pub fn bars(
    summary: &Summary,
    saved: usize,
    wants_figures: bool,
    explained: &Explained,
    next: Tool,
) -> Bars {
    let review = Tool::new(Icon::Play, say!("review"), OpenReview::Stored(summary.record.id));
    let details = Tool::new(Icon::Chart, say!("details"), Navigate::To(Page::Result))
        .captioned(Some(say!("details-short")));
    let mut menu = vec![review.clone(), details.clone()];
    if summary.is_won() {
        let (lines, figures) = (
            win(summary, wants_figures),
            if wants_figures { figures(summary, saved) } else { Vec::new() },
        );
        return Bars {
            lines,
            figures,
            tools: vec![details, review, next.primary()],
            menu,
            ..default()
        };
    }
    let mut bars = explained.bars().unwrap_or_default();
    if explained.is_at_verdict() || bars.lines.is_empty() {
        bars.lines = loss(summary, saved, bars.lines.pop().map(|Line(_, verdict)| verdict));
        bars.lines.retain(|line| wants_figures || line.0 != Voice::Quiet);
    }
    menu.push(Tool::new(Icon::Lens, say!("analyse-this"), OpenAnalysis::ThisGame));
    let undo = Tool::new(Icon::Undo, say!("undo"), Shortcut::Undo);
    Bars { tools: vec![explained.why_tool(), undo, review, next.primary()], menu, ..bars }
}

pub fn with_aid(status: Phrase, aided: bool) -> Phrase {
    if aided { say!("status-aided", status = status) } else { status }
}

fn win(summary: &Summary, wants_figures: bool) -> Vec<Line> {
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
    let best = summary.earlier_best_ms.filter(|_| !summary.is_best);
    lines.extend(best.map(|time| Line(Voice::Quiet, say!("best-time", time = seconds(time)))));
    // The ribbon has already told of a best time.
    if wants_figures
        && summary.new_records.iter().any(|it| !summary.is_best || it.measure != Measure::Time)
    {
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
    let luck = summary.luck().map_or("–".into(), |luck| {
        if luck.has_guesses() { percent(luck.survival) } else { say!("luck-none") }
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

pub fn loss_line(summary: &Summary) -> Phrase {
    let (time, done) =
        (seconds(summary.metrics.time_ms), say!("share-done", share = percent(summary.cleared)));
    with_aid(Phrase::join(" · ", [say!("lost"), time, done]), summary.record.aided)
}

fn loss(summary: &Summary, saved: usize, verdict: Option<Phrase>) -> Vec<Line> {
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
    [Line(Voice::Bad, loss_line(summary))]
        .into_iter()
        .chain(verdict.map(|words| Line(Voice::Headline, words)))
        .chain(luck.map(|words| Line(Voice::Quiet, words)))
        .collect()
}
