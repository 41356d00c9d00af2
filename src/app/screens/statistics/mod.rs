//! Win rate, streaks, best times, a chart and the history, one board and rule set at a time.

mod extract;

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::base::{Page, Settings, Storage};
use crate::app::game::{Export, Import};
use crate::app::modes::Watch;
use crate::app::ui::{
    AddPage, Focusable, GAP, Sheet, Tone, Type, Ui, column, grid, row, spoken_value,
};
use crate::calendar;
use crate::config::{Config, Overrides, SETTINGS, Values};
use crate::messages::{Phrase, describe, percent as share, say, seconds};
use crate::rules::{Origin, Rules};
use crate::storage::{Category, Entry};
use extract::{Extract, Shown, Turn};

pub const STATISTICS: Page = Page("Statistics");

pub fn plugin(app: &mut App) {
    app.add_plugins(extract::plugin).add_page(STATISTICS, build).rebuild_pages_on::<Shown>();
}

fn build(
    mut sheet: Sheet,
    shown: Res<Shown>,
    settings: Res<Settings>,
    storage: Res<Storage>,
) {
    let (mut page, _) = sheet.open();
    page.heading(say!("statistics"));
    match &shown.0 {
        Some(extract) => figures(&mut page, &settings, extract),
        None => _ = page.text(say!("stats-empty"), Type::Body, page.skin.theme.text_dim),
    }
    page.subheading(say!("backup"));
    if shown.0.is_some() && storage.may_be_evicted() {
        page.note(say!("backup-advised"));
    }
    let mut buttons = page.add(grid(2));
    buttons.button(say!("backup-export"), Export::Backup, Tone::Normal);
    buttons.button(say!("backup-import"), Import::File, Tone::Normal);
}

fn figures(page: &mut Ui, settings: &Settings, extract: &Extract) {
    let (ink, statistics) = (page.skin.theme.text, &extract.statistics);
    let Category { spec, rules, .. } = extract.category;
    pager(page, Turn::Category, extract.categories.1, |name| {
        name.text(settings.level_title(spec), Type::Strong, ink);
        name.note(Phrase::join(
            " · ",
            [describe(spec)].into_iter().chain(variants(rules, &settings.config)),
        ))
        .centre_text();
    });
    let rate = if statistics.played > 0 {
        share(statistics.won as f64 / statistics.played as f64)
    } else {
        "–".into()
    };
    page.table(
        say!("stats-games"),
        [
            (
                say!("stats-won"),
                say!(
                    "stats-won-value",
                    won = statistics.won,
                    played = statistics.played,
                    rate = rate
                ),
            ),
            (say!("stats-lost"), statistics.lost.into()),
            (say!("stats-abandoned"), statistics.abandoned.into()),
            (
                say!("stats-streak"),
                say!(
                    "stats-streak-value",
                    now = statistics.streak,
                    longest = statistics.longest_streak
                ),
            ),
            (say!("daily"), say!("daily-streak", days = extract.daily_streak)),
        ],
    );
    if extract.times.len() > 1 {
        page.subheading(say!("stats-chart", count = extract.times.len()));
        chart(page, &extract.times);
    }
    for (name, games) in
        [(say!("stats-best"), &statistics.best), (say!("stats-history"), &extract.games)]
    {
        if !games.is_empty() {
            page.subheading(name);
            games.iter().for_each(|entry| game_row(page, entry));
        }
    }
    let (place, pages) = extract.pages;
    if pages > 1 {
        pager(page, Turn::History, pages, |middle| {
            _ = middle.text(format!("{} / {pages}", place + 1), Type::Body, ink)
        });
    }
}

fn pager(page: &mut Ui, turn: fn(i32) -> Turn, count: usize, fill_middle: impl FnOnce(&mut Ui)) {
    let mut line = page.add(row(GAP));
    let arrow = |line: &mut Ui, icon, label, by| {
        if count > 1 {
            line.icon_button(icon, label, turn(by), Tone::Normal).with(Focusable);
        }
    };
    arrow(&mut line, Icon::Left, say!("step-down"), -1);
    fill_middle(&mut line.add(Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        ..column(0.0)
    }));
    arrow(&mut line, Icon::Right, say!("step-up"), 1);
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

/// A bar for each win, from zero. The fastest stands out.
fn chart(page: &mut Ui, times: &[u32]) {
    let (skin, theme) = (page.skin, &page.skin.theme);
    let (fastest, slowest) =
        times.iter().fold((u32::MAX, 1), |(least, most), &time| (least.min(time), most.max(time)));
    let frame = Node {
        height: px(120),
        padding: UiRect::all(px(1.5 * GAP)),
        align_items: AlignItems::End,
        border_radius: skin.corners(10.0),
        ..row(2.0)
    };
    let mut bars = page.add((Name::new("Chart"), frame, BackgroundColor(theme.panel.into())));
    for &time in times {
        let height = percent(100.0 * time as f32 / slowest as f32);
        let bar = Node {
            flex_grow: 1.0,
            height,
            min_height: px(2),
            border_radius: skin.corners(2.0),
            ..default()
        };
        bars.add((
            bar,
            BackgroundColor(if time == fastest { theme.accent } else { theme.text_dim }.into()),
        ));
    }
    page.note(say!("stats-chart-range", fastest = seconds(fastest), slowest = seconds(slowest)));
}

fn game_row(page: &mut Ui, entry: &Entry) {
    let theme = &page.skin.theme;
    let time = seconds(entry.metrics.time_ms);
    let result = match entry.won() {
        true => say!("history-won", time = time),
        false if entry.is_abandoned() => say!("history-abandoned", time = time),
        false => say!("history-lost", time = time),
    };
    let note = match entry.origin {
        Origin::Practice => Some(say!("origin-practice")),
        _ if entry.aided => Some(say!("origin-aided")),
        Origin::Daily(_) => Some(say!("daily")),
        Origin::DailyAgain(_) => Some(say!("origin-daily-again")),
        Origin::Fresh => None,
        _ => Some(say!("origin-known")),
    };
    let node = Node {
        padding: UiRect::axes(px(1.5 * GAP), px(GAP / 2.0)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(GAP)
    };
    let mut line = page.control(&result, Watch(entry.id), Tone::Normal, node).with(Focusable);
    let mut words = line.add(column(0.0));
    words.text(result, Type::Body, theme.text);
    words.note(Phrase::join(
        " · ",
        [calendar::date(entry.started_at_ms).into()].into_iter().chain(note),
    ));
    line.icon(Icon::Play, theme.text_dim);
}
