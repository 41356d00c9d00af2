//! All the figures of a game that has ended, and the ways to share it.

use bevy::prelude::*;

use crate::app::art::Sketch;
use crate::app::base::Page;
use crate::app::game::{Export, GameResult};
use crate::app::platform::exchange;
use crate::app::ui::{AddPage, GAP, Sheet, Tone, Type, Ui, grid, rest, row, spoken_value};
use crate::messages::{Phrase, percent, say, seconds};
use crate::progress::Measure;
use crate::rules::Outcome;
use crate::session::Summary;

pub const DETAILS: Page = Page("Result");

pub fn plugin(app: &mut App) {
    app.add_page(DETAILS, build).rebuild_pages_on::<GameResult>();
}

fn build(mut sheet: Sheet, result: Option<Res<GameResult>>) {
    let (mut page, screen) = sheet.open_wide();
    page.heading(say!("details"));
    let Some(result) = result else { return };
    page.columns(
        screen.is_wide(),
        [&mut |left| skill(left, &result), &mut |right| {
            luck(right, &result);
            sharing(right);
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
    top.board_picture(Sketch::of(&summary.record.game()), Vec2::new(96.0, 80.0));
    let mut tiles = list.add(grid(2));
    let clicks = say!(
        "metric-clicks-value",
        left = metrics.left,
        right = metrics.right,
        chords = metrics.chords
    );
    tiles.figure(
        "3BV".into(),
        format!("{} / {}", bbbv.solved, bbbv.total).into(),
        Some(say!("meaning-bbbv")),
    );
    for (measure, meaning) in
        [(Measure::Speed, say!("meaning-speed")), (Measure::Efficiency, say!("meaning-efficiency"))]
    {
        tiles.figure(measure.name(), measure.show_of(&metrics), Some(meaning));
    }
    tiles.figure("ZiNi".into(), metrics.zini.into(), Some(say!("meaning-zini")));
    tiles.figure(say!("metric-clicks"), metrics.clicks().into(), Some(clicks));
    let shapes = Phrase::join(" / ", [say!("metric-openings"), say!("metric-islands")]);
    tiles.figure(
        shapes,
        format!("{} / {}", metrics.openings, metrics.islands).into(),
        Some(say!("meaning-shapes")),
    );
}

fn luck(list: &mut Ui, summary: &Summary) {
    let Some(luck) = summary.luck() else { return };
    list.figure(say!("metric-luck"), percent(luck.survival), Some(say!("meaning-luck")));
    let mut tiles = list.add(grid(2));
    tiles.figure(say!("metric-forced"), luck.forced.into(), Some(say!("meaning-forced")));
    tiles.figure(say!("metric-needless"), luck.needless.into(), Some(say!("meaning-needless")));
}

fn sharing(list: &mut Ui) {
    list.subheading(say!("share"));
    let has_link = exchange::link("code", "").is_some();
    let mut buttons = list.add(grid(1 + u16::from(has_link)));
    buttons.button(say!("copy-code"), Export::Code, Tone::Normal);
    if has_link {
        buttons.button(say!("copy-link"), Export::Link, Tone::Normal);
    }
    list.note(say!("save-as"));
    let mut buttons = list.add(grid(3));
    for extension in ["evf", "rawvf", "mbf"] {
        buttons.small_button(
            extension.to_uppercase().into(),
            Export::File(extension),
            Tone::Normal,
        );
    }
}
