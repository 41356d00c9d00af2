//! All the figures of a game that has ended, and the ways to share it.

use bevy::prelude::*;

use crate::app::art::Sketch;
use crate::app::game::{Export, GameResult};
use crate::app::platform::exchange;
use crate::app::services::{IntoAction, Page};
use crate::app::ui::{AddPage, GAP, Sheet, Type, Ui, rest, row, spoken_value};
use crate::messages::{Phrase, percent, say, seconds};
use crate::rules::Outcome;
use crate::session::Summary;
use crate::statistics::Measure;

pub fn plugin(app: &mut App) {
    app.add_page(Page::Result, build).rebuild_pages_on::<GameResult>();
}

fn build(mut sheet: Sheet, result: Option<Res<GameResult>>) {
    let (mut page, screen) = sheet.open(say!("details"));
    let Some(result) = result else { return };
    page.columns(
        screen.is_wide(),
        [&mut |left| skill(left, &result), &mut |right| {
            // First, so that nothing moves when the luck has been worked out.
            sharing(right);
            luck(right, &result);
        }],
    );
}

fn skill(list: &mut Ui, summary: &Summary) {
    let (metrics, bbbv) = (summary.metrics, summary.metrics.bbbv);
    let estimate = metrics.estimated_ms().filter(|_| metrics.outcome == Some(Outcome::Lost));
    let beside = match (estimate, summary.earlier_best_ms) {
        (Some(time), _) => Some(spoken_value(&say!("metric-estimate"), seconds(time))),
        (_, best) => best.map(|time| spoken_value(&say!("metric-best"), seconds(time))),
    };
    let mut top = list.panel(row(GAP));
    let mut time = top.add(rest(0.0));
    time.note(say!("metric-time"));
    time.text(seconds(metrics.time_ms), Type::Display, time.skin.theme.text);
    beside.into_iter().for_each(|words| _ = time.note(words));
    if top.room >= 300.0 {
        top.board_picture(Sketch::of(&summary.record.game()), Vec2::new(96.0, 80.0));
    }
    let clicks = say!(
        "metric-clicks-value",
        left = metrics.left,
        right = metrics.right,
        chords = metrics.chords
    );
    let measured = |it: Measure, meaning| (it.name(), it.show_of(&metrics), Some(meaning));
    let shapes = Phrase::join(" / ", [say!("metric-openings"), say!("metric-islands")]);
    list.figures(vec![
        (
            "3BV".into(),
            format!("{} / {}", bbbv.solved, bbbv.total).into(),
            Some(say!("meaning-bbbv")),
        ),
        measured(Measure::Speed, say!("meaning-speed")),
        measured(Measure::Efficiency, say!("meaning-efficiency")),
        ("ZiNi".into(), metrics.zini.into(), Some(say!("meaning-zini"))),
        (say!("metric-clicks"), metrics.clicks().into(), Some(clicks)),
        (
            shapes,
            format!("{} / {}", metrics.openings, metrics.islands).into(),
            Some(say!("meaning-shapes")),
        ),
    ]);
}

fn luck(list: &mut Ui, summary: &Summary) {
    let Some(luck) = summary.luck() else { return };
    list.subheading(say!("setting-guesses"));
    list.figure(say!("metric-luck"), percent(luck.survival), Some(say!("meaning-luck")));
    list.figures(vec![
        (say!("metric-forced"), luck.forced.into(), Some(say!("meaning-forced"))),
        (say!("metric-needless"), luck.needless.into(), Some(say!("meaning-needless"))),
    ]);
}

fn sharing(list: &mut Ui) {
    let link = exchange::link("code", "").map(|_| (say!("copy-link"), Export::Link.into_action()));
    let code = (say!("copy-code"), Export::Code.into_action());
    list.subheading(say!("share"));
    list.buttons(1 + u16::from(link.is_some()), [code].into_iter().chain(link).collect());
    list.note(say!("save-as"));
    let file = |it: &'static str| (it.to_uppercase().into(), Export::File(it).into_action());
    list.buttons(3, ["evf", "rawvf", "mbf"].map(file).into());
}
