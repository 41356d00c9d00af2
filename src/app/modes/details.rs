//! All the figures of a game that has ended, and the ways to share it.

use bevy::prelude::*;

use crate::app::base::Page;
use crate::app::game::{Export, GameResult};
use crate::app::platform::exchange;
use crate::app::ui::{AddPage, Sheet, Tone, grid};
use crate::messages::{decimal, percent, say, seconds};
use crate::rules::Outcome;

pub const DETAILS: Page = Page("Result");

pub fn plugin(app: &mut App) {
    app.add_page(DETAILS, build).rebuild_pages_on::<GameResult>();
}

fn build(mut sheet: Sheet, result: Option<Res<GameResult>>) {
    let (mut page, _) = sheet.open();
    page.heading(say!("details"));
    let Some(result) = result else { return };
    let metrics = result.metrics;
    let bbbv = metrics.bbbv;
    let mut rows = vec![(say!("metric-time"), seconds(metrics.time_ms))];
    if metrics.outcome == Some(Outcome::Lost) {
        rows.extend(metrics.estimated_ms().map(|time| (say!("metric-estimate"), seconds(time))));
    }
    rows.extend(result.earlier_best_ms.map(|time| (say!("metric-best"), seconds(time))));
    rows.extend([
        ("3BV".into(), format!("{} / {}", bbbv.solved, bbbv.total).into()),
        ("3BV/s".into(), decimal(bbbv.per_second(metrics.time_ms.into()))),
        (
            say!("metric-clicks"),
            say!(
                "metric-clicks-value",
                left = metrics.left,
                right = metrics.right,
                chords = metrics.chords
            ),
        ),
        (say!("metric-efficiency"), decimal(metrics.efficiency())),
        ("ZiNi".into(), metrics.zini.into()),
        (say!("metric-openings"), metrics.openings.into()),
        (say!("metric-islands"), metrics.islands.into()),
    ]);
    page.table(say!("metric-skill"), rows);
    if let Some(luck) = result.luck() {
        let rows = [
            (say!("metric-forced"), luck.forced.into()),
            (say!("metric-needless"), luck.needless.into()),
            (say!("metric-survival"), percent(luck.survival)),
        ];
        page.table(say!("metric-luck"), rows);
    }
    page.subheading(say!("share"));
    let has_link = exchange::link("").is_some();
    let mut buttons = page.add(grid(1 + u16::from(has_link)));
    buttons.button(say!("copy-code"), Export::Code, Tone::Normal);
    if has_link {
        buttons.button(say!("copy-link"), Export::Link, Tone::Normal);
    }
    page.note(say!("save-as"));
    let mut buttons = page.add(grid(3));
    for extension in ["evf", "rawvf", "mbf"] {
        buttons.button(extension.to_uppercase().into(), Export::File(extension), Tone::Normal);
    }
}
