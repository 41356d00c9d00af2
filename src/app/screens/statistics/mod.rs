//! Today, win rates, a chart, records and the latest games, one board and rule set at a time.

mod chart;
mod extract;
mod history;
mod row;

use bevy::prelude::*;

use crate::app::base::{Navigate, Page, Settings, Storage};
use crate::app::game::{Export, Import};
use crate::app::ui::{AddPage, GAP, Sheet, Tone, Type, Ui, column, grid, spoken_value};
use crate::config::{Config, Overrides, SETTINGS, Values};
use crate::messages::{Phrase, describe, say};
use crate::progress::{Measure, Records, Style, Wins};
use crate::rules::Rules;
use crate::storage::Category;
use extract::{Extract, Shown, Turn};
use history::HISTORY;
use row::add_game;

pub const STATISTICS: Page = Page("Statistics");

/// Fewer make no chart, so its controls would only be in the way.
const GAMES_FOR_A_CHART: usize = 2;

pub fn plugin(app: &mut App) {
    app.add_plugins((extract::plugin, history::plugin))
        .add_page(STATISTICS, build)
        .rebuild_pages_on::<Shown>();
}

fn build(mut sheet: Sheet, shown: Res<Shown>, settings: Res<Settings>, storage: Res<Storage>) {
    let width = sheet.column_width();
    let (page, screen) = sheet.open_wide();
    // The arrows stay where they are, however much a category has to show.
    let mut page = page.at_least(screen.size.y);
    page.heading(say!("statistics"));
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
            list.table(say!("span-today"), today.figures());
        }
        if extract.statistics.played >= GAMES_FOR_A_CHART {
            add_chart(list, &shown, extract, width);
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
        list.subheading(say!("stats-history"));
        extract.latest.iter().for_each(|entry| add_game(list, entry));
        list.small_button(say!("history-all"), Navigate::To(HISTORY), Tone::Normal);
        add_files(list, storage.may_be_evicted());
    };
    page.columns(screen.is_wide(), [&mut form, &mut games]);
}

fn add_category(parent: &mut Ui, category: Category, settings: &Settings) {
    let Category { spec, rules, imported } = category;
    parent.text(settings.level_title(spec), Type::Headline, parent.skin.theme.text);
    let details = [describe(spec)].into_iter().chain(imported.then(|| say!("mark-imported")));
    parent
        .note(Phrase::join(" · ", details.chain(variants(rules, &settings.config))))
        .centre_text();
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
    let mut tiles = list.add(grid(2));
    let streak =
        say!("stats-streak-value", now = statistics.streak, longest = statistics.longest_streak);
    tiles.figure(say!("stats-streak"), statistics.streak.into(), Some(streak));
    let (name, value) = extract.recent.figure();
    tiles.figure(name, value, None);
}

fn add_chart(list: &mut Ui, shown: &Shown, extract: &Extract, width: f32) {
    let mut choices = list.add(grid(2));
    choices.small_button(say!("chart-of", what = shown.plot.name()), Turn::Plot, Tone::Normal);
    choices.small_button(say!("chart-over", span = shown.span.name()), Turn::Span, Tone::Normal);
    chart::add_chart(list, &extract.chart, width);
}

fn add_records(list: &mut Ui, records: &Records) {
    let theme = &list.skin.theme;
    let mut table = list.panel(Node { row_gap: px(GAP / 2.0), ..grid(3) });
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
    let mut buttons = list.add(grid(2));
    buttons.small_button(say!("backup-export"), Export::Backup, Tone::Normal);
    buttons.small_button(say!("backup-import"), Import::File, Tone::Normal);
    list.note(say!("import-replays-note"));
    list.small_button(say!("import-replays"), Import::Replays, Tone::Normal);
}

/// How a rule set differs from the classic one.
fn variants(rules: Rules, config: &Config) -> impl Iterator<Item = Phrase> {
    let (these, classic) =
        (Overrides::values_of(rules, config), Overrides::values_of(Rules::default(), config));
    SETTINGS.iter().filter_map(move |setting| {
        let value = these.get(setting.name).filter(|&value| *value != classic[setting.name])?;
        let Values::Named(names) = setting.values else { return Some(say!(setting.label)) };
        let &(_, name) = names.iter().find(|(stored, _)| value == stored)?;
        Some(spoken_value(&say!(setting.label), say!(name)))
    })
}
