//! Win rate, streaks, best times, a chart and the history, one board and rule set at a time.

use bevy::prelude::*;

use super::{Context, grid, heading, subheading, table};
use crate::app::action::{Action, Export};
use crate::app::art::Icon;
use crate::app::keeping::Storage;
use crate::app::sharing::BackupImported;
use crate::app::state::{Page, Phase, Step};
use crate::app::ui::{Focusable, GAP, Skin, Tone, Type, column, row};
use crate::calendar::{self, today};
use crate::messages::{describe, percent as share, say, seconds};
use crate::rules::{FirstClick, Logic, Origin, Rules, Win};
use crate::storage::{self, Category, Entry, Statistics};

const GAMES_PER_PAGE: usize = 8;
const CHARTED_WINS: usize = 40;

pub fn plugin(app: &mut App) {
    app.init_resource::<Ledger>()
        .add_systems(Step, read_ledger.after(Phase::Act).before(Phase::Settle));
}

/// The little of the history that the page shows.
#[derive(Resource, Default)]
pub struct Ledger {
    category: usize,
    page: usize,
    shown: Option<Extract>,
}

struct Extract {
    category: Category,
    categories: usize,
    statistics: Statistics,
    daily_streak: u32,
    /// Oldest first.
    times: Vec<u32>,
    games: Vec<Entry>,
    pages: usize,
}

fn read_ledger(
    mut actions: MessageReader<Action>,
    mut imported: MessageReader<BackupImported>,
    mut storage: ResMut<Storage>,
    mut ledger: ResMut<Ledger>,
) {
    let mut turn = (imported.read().count() > 0).then_some((0, 0));
    for action in actions.read() {
        match *action {
            Action::Open(Page::Statistics) => (*ledger, turn) = (Ledger::default(), Some((0, 0))),
            Action::TurnCategory(by) => (ledger.page, turn) = (0, Some((by, 0))),
            Action::TurnHistory(by) => turn = Some((0, by)),
            _ => {}
        }
    }
    let Some((categories_turned, pages_turned)) = turn else { return };
    let turned = |at: usize, by: i32, count: usize| {
        (at as i32 + by).rem_euclid(count.max(1) as i32) as usize
    };
    let history = storage.history();
    let categories = storage::categories(history);
    ledger.category = turned(ledger.category, categories_turned, categories.len());
    let Some(&category) = categories.get(ledger.category) else { return };
    let games: Vec<&Entry> = history.iter().filter(|entry| entry.category() == category).collect();
    let pages = games.len().div_ceil(GAMES_PER_PAGE);
    ledger.page = turned(ledger.page, pages_turned, pages);
    let times: Vec<u32> = games
        .iter()
        .filter(|entry| entry.won() && !entry.aided)
        .map(|entry| entry.metrics.time_ms)
        .collect();
    ledger.shown = Some(Extract {
        category,
        categories: categories.len(),
        statistics: Statistics::of(games.iter().copied()),
        daily_streak: storage::daily_streak(history, today()),
        times: times[times.len().saturating_sub(CHARTED_WINS)..].to_vec(),
        games: games
            .iter()
            .rev()
            .skip(ledger.page * GAMES_PER_PAGE)
            .take(GAMES_PER_PAGE)
            .map(|&&entry| entry)
            .collect(),
        pages,
    });
}

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let skin = &*context.skin;
    sheet.spawn(heading(skin, say!("statistics")));
    match &context.ledger.shown {
        Some(extract) => figures(sheet, context, extract),
        None => _ = sheet.spawn(skin.text(say!("stats-empty"), Type::Body, skin.theme.text_dim)),
    }
    sheet.spawn(subheading(skin, say!("backup")));
    sheet.spawn((
        grid(2),
        children![
            skin.button(say!("backup-export"), Action::Export(Export::Backup), Tone::Normal),
            skin.button(say!("backup-import"), Action::PickFile, Tone::Normal),
        ],
    ));
}

fn figures(sheet: &mut ChildSpawnerCommands, context: &Context, extract: &Extract) {
    let (skin, ledger, statistics) = (&*context.skin, &*context.ledger, &extract.statistics);
    let Category { spec, rules, .. } = extract.category;
    let name = (
        Node { align_items: AlignItems::Center, ..column(0.0) },
        children![
            skin.text(context.settings.level_title(spec), Type::Strong, skin.theme.text),
            (
                skin.text(
                    [describe(spec)]
                        .into_iter()
                        .chain(variants(&rules))
                        .collect::<Vec<_>>()
                        .join(" · "),
                    Type::Small,
                    skin.theme.text_dim
                ),
                TextLayout::justify(Justify::Center)
            ),
        ],
    );
    sheet.spawn(pager(skin, Action::TurnCategory, name, extract.categories));
    let rate = if statistics.played > 0 {
        share(statistics.won as f64 / statistics.played as f64)
    } else {
        "–".into()
    };
    let rows = [
        (
            say!("stats-won"),
            say!("stats-won-value", won = statistics.won, played = statistics.played, rate = rate),
        ),
        (
            say!("stats-streak"),
            say!(
                "stats-streak-value",
                now = statistics.streak,
                longest = statistics.longest_streak
            ),
        ),
        (say!("daily"), say!("daily-streak", days = extract.daily_streak)),
    ];
    table(sheet, skin, say!("stats-games"), rows);
    if extract.times.len() > 1 {
        sheet.spawn(subheading(skin, say!("stats-chart", count = extract.times.len())));
        chart(sheet, skin, &extract.times);
    }
    for (name, games) in
        [(say!("stats-best"), &statistics.best), (say!("stats-history"), &extract.games)]
    {
        if !games.is_empty() {
            sheet.spawn(subheading(skin, name));
            games.iter().for_each(|entry| _ = sheet.spawn(game_row(skin, entry)));
        }
    }
    if extract.pages > 1 {
        let place = skin.text(
            format!("{} / {}", ledger.page + 1, extract.pages),
            Type::Body,
            skin.theme.text,
        );
        sheet.spawn(pager(skin, Action::TurnHistory, place, extract.pages));
    }
}

fn pager(skin: &Skin, turn: fn(i32) -> Action, middle: impl Bundle, count: usize) -> impl Bundle {
    let arrow = |icon, label, by| {
        let shown = if count > 1 { Visibility::Inherited } else { Visibility::Hidden };
        (skin.icon_button(icon, label, turn(by), Tone::Normal), Focusable, shown)
    };
    (
        Node { justify_content: JustifyContent::SpaceBetween, ..row(GAP) },
        children![
            arrow(Icon::Left, say!("step-down"), -1),
            middle,
            arrow(Icon::Right, say!("step-up"), 1)
        ],
    )
}

/// How a rule set differs from the classic one.
fn variants(rules: &Rules) -> Vec<String> {
    let differences = [
        (rules.first_click == FirstClick::Safe)
            .then(|| format!("{}: {}", say!("setting-first-click"), say!("first-click-safe"))),
        (rules.first_click == FirstClick::Any)
            .then(|| format!("{}: {}", say!("setting-first-click"), say!("first-click-any"))),
        rules.no_guess.then(|| say!("setting-no-guess")),
        (rules.no_guess && rules.logic != Logic::Any)
            .then(|| super::settings::logic_name(rules.logic)),
        (rules.win != Win::Reveal)
            .then(|| format!("{}: {}", say!("setting-win"), super::settings::win_name(rules.win))),
        rules.no_enclosed_mines.then(|| say!("setting-no-enclosed-mines")),
        rules.open_neighbours.then(|| say!("setting-open-neighbours")),
    ];
    differences.into_iter().flatten().collect()
}

/// A bar for each win, from zero. The fastest stands out.
fn chart(sheet: &mut ChildSpawnerCommands, skin: &Skin, times: &[u32]) {
    let theme = &skin.theme;
    let (fastest, slowest) =
        times.iter().fold((u32::MAX, 1), |(least, most), &time| (least.min(time), most.max(time)));
    let frame = Node {
        height: px(120),
        padding: UiRect::all(px(1.5 * GAP)),
        align_items: AlignItems::End,
        border_radius: skin.corners(10.0),
        ..row(2.0)
    };
    sheet.spawn((Name::new("Chart"), frame, BackgroundColor(theme.panel.into()))).with_children(
        |bars| {
            for &time in times {
                let bar = Node {
                    flex_grow: 1.0,
                    height: percent(100.0 * time as f32 / slowest as f32),
                    min_height: px(2),
                    border_radius: skin.corners(2.0),
                    ..default()
                };
                bars.spawn((
                    bar,
                    BackgroundColor(
                        if time == fastest { theme.accent } else { theme.text_dim }.into(),
                    ),
                ));
            }
        },
    );
    let range = say!("stats-chart-range", fastest = seconds(fastest), slowest = seconds(slowest));
    sheet.spawn(skin.text(range, Type::Small, theme.text_dim));
}

fn game_row(skin: &Skin, entry: &Entry) -> impl Bundle + use<> {
    let theme = &skin.theme;
    let time = seconds(entry.metrics.time_ms);
    let result = if entry.won() {
        say!("history-won", time = time)
    } else {
        say!("history-lost", time = time)
    };
    let note = match entry.origin {
        Origin::Practice => Some(say!("origin-practice")),
        _ if entry.aided => Some(say!("origin-aided")),
        Origin::Daily(_) => Some(say!("daily")),
        Origin::Fresh => None,
        _ => Some(say!("origin-known")),
    };
    let when = [Some(calendar::date(entry.started_at_ms)), note]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let node = Node {
        padding: UiRect::axes(px(1.5 * GAP), px(GAP / 2.0)),
        justify_content: JustifyContent::SpaceBetween,
        ..row(GAP)
    };
    (
        skin.control(&result, Action::Watch(entry.id), Tone::Normal, node),
        Focusable,
        children![
            (
                column(0.0),
                children![
                    skin.text(result, Type::Body, theme.text),
                    skin.text(when, Type::Small, theme.text_dim)
                ]
            ),
            skin.icon(Icon::Play, theme.text_dim),
        ],
    )
}
