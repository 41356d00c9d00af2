//! All the figures of a game that has ended, and the ways to share it.

use bevy::prelude::*;

use super::{Context, grid, heading, table};
use crate::app::action::{Action, Export};
use crate::app::host::exchange;
use crate::app::ui::{Tone, Type};
use crate::messages::{decimal, percent, say, seconds};
use crate::rules::{Metrics, Outcome};

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let skin = &*context.skin;
    let summary = context.summary.as_deref();
    let watched = context.viewer.as_ref().map(|viewer| Metrics::of(&viewer.record));
    sheet.spawn(heading(skin, say!("details")));
    let Some(metrics) = summary.map(|summary| summary.metrics).or(watched) else { return };
    let bbbv = metrics.bbbv;
    let mut rows = vec![(say!("metric-time"), seconds(metrics.time_ms))];
    if metrics.outcome == Some(Outcome::Lost) {
        rows.extend(metrics.estimated_ms().map(|time| (say!("metric-estimate"), seconds(time))));
    }
    rows.extend(
        summary
            .and_then(|summary| summary.earlier_best_ms)
            .map(|time| (say!("metric-best"), seconds(time))),
    );
    rows.extend([
        ("3BV".into(), format!("{} / {}", bbbv.solved, bbbv.total)),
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
        ("ZiNi".into(), metrics.zini.to_string()),
        (say!("metric-openings"), metrics.openings.to_string()),
        (say!("metric-islands"), metrics.islands.to_string()),
    ]);
    table(sheet, skin, say!("metric-skill"), rows);
    if let Some(luck) = summary.and_then(|summary| summary.luck) {
        let rows = [
            (say!("metric-forced"), luck.forced.to_string()),
            (say!("metric-needless"), luck.needless.to_string()),
            (say!("metric-survival"), percent(luck.survival)),
        ];
        table(sheet, skin, say!("metric-luck"), rows);
    }
    let export = |label, what| skin.button(label, Action::Export(what), Tone::Normal);
    sheet.spawn(skin.text(say!("share"), Type::Strong, skin.theme.accent));
    let has_link = exchange::link("").is_some();
    sheet.spawn(grid(1 + u16::from(has_link))).with_children(|buttons| {
        buttons.spawn(export(say!("copy-code"), Export::Code));
        if has_link {
            buttons.spawn(export(say!("copy-link"), Export::Link));
        }
    });
    sheet.spawn(skin.text(say!("save-as"), Type::Small, skin.theme.text_dim));
    sheet.spawn(grid(3)).with_children(|buttons| {
        for extension in ["evf", "rawvf", "mbf"] {
            buttons.spawn(export(extension.to_uppercase(), Export::File(extension)));
        }
    });
}
