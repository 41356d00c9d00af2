//! Today, win rates, a chart, records and the latest games, one board and rule set at a time.

mod chart;
mod extract;
mod history;
mod row;
mod table;

use bevy::prelude::*;
use serde_json::json;

use crate::app::game::{Export, Import};
use crate::app::services::{IntoAction, Navigate, Page, Settings, Storage};
use crate::app::ui::{
    AddPage, GAP, Sheet, Tone, Type, Ui, column, form_row, grid, rest, spoken_value,
};
use crate::config::{SETTINGS, Values};
use crate::messages::{Phrase, describe, say};
use crate::rules::{Guesses, Rules};
use crate::statistics::{Measure, Records, Style, Wins};
use crate::storage::Category;
use extract::{Extract, Shown, Turn};
use row::add_game;

/// Fewer make no chart, so its controls would only be in the way.
const GAMES_FOR_A_CHART: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_plugins((extract::plugin, history::plugin))
        .add_page(Page::Statistics, build)
        .rebuild_pages_on::<Shown>();
}

fn build(mut sheet: Sheet, shown: Res<Shown>, settings: Res<Settings>, storage: Res<Storage>) {
    let (mut page, screen) = sheet.open(say!("statistics"));
    let Some(extract) = &shown.extract else {
        page.panel(column(0.0)).note(say!("stats-empty"));
        return add_files(&mut page, false);
    };
    let name = |middle: &mut Ui| add_category(middle, extract.category, &settings);
    if extract.categories > 1 {
        page.pager(Turn::Category, name);
    } else {
        name(&mut page.add(Node { align_items: AlignItems::Center, ..column(0.0) }));
    }
    let mut form = |list: &mut Ui| {
        add_wins(list, extract);
        if let Some(today) = extract.today {
            // Where all games are today's, their wins stand above already.
            let repeats = usize::from(today.wins.played == extract.statistics.played);
            let rows = today.figures().split_off(repeats);
            if !rows.is_empty() {
                list.table(say!("span-today"), rows);
            }
        }
        if extract.statistics.played >= GAMES_FOR_A_CHART || extract.has_other_kind {
            add_chart(list, &shown, extract);
        }
        if !extract.statistics.best.is_empty() {
            list.subheading(say!("stats-best"));
            extract.statistics.best.iter().for_each(|entry| add_game(list, entry));
        }
    };
    let mut games = |list: &mut Ui| {
        if !extract.statistics.best.is_empty() {
            add_records(list, &extract.records);
        }
        if !extract.times.is_empty() {
            list.table(say!("stats-times"), extract.times.clone());
        }
        list.subheading(say!("stats-history"));
        extract.latest.iter().for_each(|entry| add_game(list, entry));
        list.small_button(say!("history-all"), Navigate::To(Page::History), Tone::Normal);
        add_files(list, storage.may_be_evicted());
    };
    page.columns(screen.is_wide(), [&mut form, &mut games]);
}

fn add_category(parent: &mut Ui, category: Category, settings: &Settings) {
    let Category { spec, rules, imported } = category;
    parent.text(settings.level_title(spec), Type::Headline, parent.skin.theme.text);
    let details = [describe(spec)].into_iter().chain(imported.then(|| say!("mark-imported")));
    let details =
        details.chain((rules.guesses == Guesses::Forgiving).then(|| say!("guesses-forgiving")));
    parent.note(Phrase::join(" · ", details.chain(variants(rules)))).centre_text();
}

fn add_wins(list: &mut Ui, extract: &Extract) {
    let statistics = &extract.statistics;
    let mut top = list.panel(column(GAP / 2.0));
    top.note(say!("stats-won"));
    top.text(
        Wins { won: statistics.won, played: statistics.played }.show(),
        Type::Heading,
        top.skin.theme.text,
    );
    top.progress_bar(statistics.won as f32 / statistics.played.max(1) as f32);
    let ended =
        [(say!("stats-lost"), statistics.lost), (say!("stats-abandoned"), statistics.abandoned)];
    top.note(Phrase::join(" · ", ended.map(|(name, count)| spoken_value(&name, count.into()))));
    let streak = say!("stats-streak-longest", longest = statistics.longest_streak);
    let mut figures = vec![(say!("stats-streak"), statistics.streak.into(), Some(streak))];
    // With few games, the latest are all of them.
    if extract.recent.played < statistics.played {
        let (name, value) = extract.recent.figure();
        figures.push((name, value, None));
    }
    list.figures(figures);
}

fn add_chart(list: &mut Ui, shown: &Shown, extract: &Extract) {
    list.buttons(
        2,
        vec![
            (say!("chart-of", what = shown.plot.name()), Turn::Plot.into_action()),
            (say!("chart-over", span = shown.span.name()), Turn::Span.into_action()),
        ],
    );
    if extract.has_other_kind {
        let (label, on) = (say!("chart-both-kinds"), shown.has_both_kinds);
        let spoken = spoken_value(&label, if on { say!("on") } else { say!("off") });
        let ink = list.skin.theme.text;
        let mut entry = list.entry(&spoken, Turn::Kinds, Tone::Normal, form_row());
        entry.add(rest(0.0)).text(label, Type::Body, ink);
        entry.switch(on);
    }
    chart::add_chart(list, &extract.chart, list.room);
}

fn add_records(list: &mut Ui, records: &Records) {
    let theme = &list.skin.theme;
    let names = Measure::ALL.map(|measure| list.skin.widest_word(&measure.name(), Type::Small));
    let first = names.into_iter().fold(list.skin.width(&say!("records"), Type::Strong), f32::max);
    let mut grid_template_columns = grid(2).grid_template_columns;
    grid_template_columns.insert(0, GridTrack::px(first));
    let mut table = list.panel(Node { row_gap: px(GAP / 2.0), grid_template_columns, ..grid(3) });
    table.text(say!("records"), Type::Strong, theme.accent);
    Style::ALL.into_iter().for_each(|style| _ = table.note(style.name()));
    for measure in Measure::ALL {
        table.note(measure.name());
        for style in Style::ALL {
            table.text(measure.show(records.value(measure, style)), Type::Strong, theme.text);
        }
    }
}

fn add_files(list: &mut Ui, backup_is_advised: bool) {
    list.subheading(say!("backup"));
    list.note(if backup_is_advised { say!("backup-advised") } else { say!("backup-note") });
    let (export, import) = (Export::Backup.into_action(), Import::File.into_action());
    list.buttons(2, vec![(say!("backup-export"), export), (say!("backup-import"), import)]);
    list.note(say!("import-replays-note"));
    list.small_button(say!("import-replays"), Import::Replays, Tone::Normal);
}

/// How a rule set differs from the classic one.
fn variants(rules: Rules) -> impl Iterator<Item = Phrase> {
    let (these, classic) = (json!(rules), json!(Rules::default()));
    SETTINGS.iter().filter_map(move |setting| {
        let value = these.get(setting.name).filter(|&value| *value != classic[setting.name])?;
        let Values::Named(names) = setting.values else { return Some(say!(setting.label)) };
        let &(_, name) = names.iter().find(|(stored, _)| value == stored)?;
        Some(spoken_value(&say!(setting.label), say!(name)))
    })
}
