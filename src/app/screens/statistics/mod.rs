//! Win rate, streaks, best times, a chart and the history, one board and rule set at a time.

mod extract;

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::base::{Page, Settings, Storage};
use crate::app::game::{Export, Import};
use crate::app::modes::{Review, Watch};
use crate::app::ui::{
    AddPage, Focusable, GAP, Sheet, Tone, Type, Ui, column, grid, rest, row, spoken_value,
};
use crate::calendar;
use crate::config::{Config, Overrides, SETTINGS, Values};
use crate::messages::{Phrase, describe, fixed, percent as share, say, seconds};
use crate::rules::{Origin, Rules};
use crate::storage::{Category, Entry};
use extract::{Extract, Shown, Turn};

pub const STATISTICS: Page = Page("Statistics");

pub fn plugin(app: &mut App) {
    app.add_plugins(extract::plugin).add_page(STATISTICS, build).rebuild_pages_on::<Shown>();
}

fn build(mut sheet: Sheet, shown: Res<Shown>, settings: Res<Settings>, storage: Res<Storage>) {
    let (mut page, screen) = sheet.open_wide();
    page.heading(say!("statistics"));
    let Some(extract) = &shown.0 else {
        page.panel(column(0.0)).note(say!("stats-empty"));
        return backup(&mut page, false);
    };
    let (Category { spec, rules, .. }, ink) = (extract.category, page.skin.theme.text);
    pager(&mut page, Turn::Category, extract.categories.1, |name| {
        name.text(settings.level_title(spec), Type::Headline, ink);
        name.note(Phrase::join(
            " · ",
            [describe(spec)].into_iter().chain(variants(rules, &settings.config)),
        ))
        .centre_text();
    });
    page.columns(
        screen.is_wide(),
        [&mut |left| figures(left, extract), &mut |right| {
            history(right, extract);
            backup(right, storage.may_be_evicted());
        }],
    );
}

fn backup(list: &mut Ui, is_advised: bool) {
    list.subheading(say!("backup"));
    list.note(if is_advised { say!("backup-advised") } else { say!("backup-note") });
    let mut buttons = list.add(grid(2));
    buttons.small_button(say!("backup-export"), Export::Backup, Tone::Normal);
    buttons.small_button(say!("backup-import"), Import::File, Tone::Normal);
}

fn figures(list: &mut Ui, extract: &Extract) {
    let statistics = &extract.statistics;
    let rate = if statistics.played > 0 {
        share(statistics.won as f64 / statistics.played as f64)
    } else {
        "–".into()
    };
    let mut top = list.panel(column(GAP / 2.0));
    top.note(say!("stats-won"));
    top.text(
        say!("stats-won-value", won = statistics.won, played = statistics.played, rate = rate),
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
    tiles.figure(
        say!("daily"),
        extract.daily_streak.into(),
        Some(say!("daily-streak", days = extract.daily_streak)),
    );
    if let Some(fastest) = (0..extract.times.len())
        .min_by_key(|&index| extract.times[index])
        .filter(|_| extract.times.len() > 1)
    {
        list.subheading(say!("stats-chart", count = extract.times.len()));
        let times: Vec<_> = extract.times.iter().map(|&time| time as f32 / 1000.0).collect();
        list.chart(&times, fastest, |time| {
            say!("seconds", value = fixed(time.into(), usize::from(time < 10.0)))
        });
        list.note(say!("stats-chart-order"));
    }
    if !statistics.best.is_empty() {
        list.subheading(say!("stats-best"));
        statistics.best.iter().for_each(|entry| game_row(list, entry));
    }
}

fn history(list: &mut Ui, extract: &Extract) {
    let ((place, pages), ink) = (extract.pages, list.skin.theme.text);
    list.subheading(say!("stats-history"));
    if pages > 1 {
        pager(list, Turn::History, pages, |middle| {
            _ = middle.text(format!("{} / {pages}", place + 1), Type::Body, ink)
        });
    }
    extract.games.iter().for_each(|entry| game_row(list, entry));
}

fn pager(page: &mut Ui, turn: fn(i32) -> Turn, count: usize, fill_middle: impl FnOnce(&mut Ui)) {
    if count > 1 {
        page.pager(turn, fill_middle)
    } else {
        fill_middle(&mut page.add(Node { align_items: AlignItems::Center, ..column(0.0) }))
    }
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
        flex_grow: 1.0,
        flex_basis: px(0),
        ..row(GAP)
    };
    let mut both = page.add(Node { align_items: AlignItems::Stretch, ..row(GAP / 2.0) });
    let mut line = both.control(&result, Watch(entry.id), Tone::Normal, node).with(Focusable);
    let mut words = line.add(rest(0.0));
    words.text(result, Type::Body, if entry.won() { theme.text } else { theme.text_dim });
    words.note(Phrase::join(
        " · ",
        [calendar::local_date(entry.started_at_ms).into()].into_iter().chain(note),
    ));
    line.icon(Icon::Play, theme.text_dim);
    both.icon_tile(Icon::Lens, say!("review"), &say!("review"), Review(entry.id), Tone::Normal);
}
