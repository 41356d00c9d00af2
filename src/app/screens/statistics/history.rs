//! All the games of a category, filtered and sorted. Only the rows that show are laid out, so it
//! scrolls as fast through 100,000 as through ten.

use bevy::prelude::*;

use super::extract::{Shown, next_of};
use super::table;
use crate::app::services::{
    Frame, IntoAction, Navigate, Page, Pages, Screen, Settings, Storage, StorageChanged,
};
use crate::app::ui::{
    AddPage, Draggable, GAP, Overscroll, Sheet, TOUCH_TARGET, Tone, Ui, column, grid, row,
};
use crate::messages::{Phrase, say};
use crate::statistics::{Ending, Query, Sort, Style};
use crate::storage::Entry;

const ROW_GAP: f32 = 2.0;
const ROW_HEIGHT: f32 = TOUCH_TARGET + ROW_GAP;
const FEWEST_ROWS: usize = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Listed>()
        .add_page(Page::History, build)
        .rebuild_pages_on::<Listed>()
        .add_observer(filter)
        .add_observer(jump)
        .add_observer(|to: On<Navigate>, mut commands: Commands, shown: Res<Shown>| {
            if *to == Navigate::To(Page::History) {
                let category = shown.extract.as_ref().map(|extract| extract.category);
                commands.trigger(Filter(Query { category, ..default() }));
            }
        })
        .add_observer(|_: On<StorageChanged>, mut commands: Commands, listed: Res<Listed>| {
            commands.trigger(Filter(listed.query))
        })
        .add_systems(Update, scroll.in_set(Frame::Digest));
}

#[derive(Resource, Default)]
struct Listed {
    query: Query,
    /// Copies, since another window can add to the history and shift its places.
    games: Vec<Entry>,
    first: usize,
}

#[derive(Event, Clone, Copy, PartialEq)]
struct Filter(Query);

#[derive(Event, Clone, Copy, PartialEq)]
enum Jump {
    Screens(i32),
    /// From 0 to 1.
    To(f32),
    /// A press on the slider only begins a drag.
    Nowhere,
}

impl Listed {
    fn last_top_row(&self, screen: &Screen) -> usize {
        self.games.len().saturating_sub(rows_on(screen))
    }
}

fn rows_on(screen: &Screen) -> usize {
    let rest = if screen.size.x >= 560.0 { 226.0 } else { 282.0 };
    (((screen.size.y - rest) / ROW_HEIGHT) as usize).max(FEWEST_ROWS)
}

fn filter(filter: On<Filter>, mut storage: ResMut<Storage>, mut listed: ResMut<Listed>) {
    let (query, history) = (filter.0, storage.history());
    let places = if query.category.is_some() { query.run(history) } else { Vec::new() };
    *listed = Listed { query, games: places.into_iter().map(|it| history[it]).collect(), first: 0 };
}

fn jump(jump: On<Jump>, screen: Res<Screen>, mut listed: ResMut<Listed>) {
    let last = listed.last_top_row(&screen);
    listed.first = match *jump {
        Jump::Screens(by) => {
            listed.first.saturating_add_signed(by as isize * rows_on(&screen) as isize)
        }
        Jump::To(share) => (f64::from(share) * last as f64).round() as usize,
        Jump::Nowhere => return,
    }
    .min(last);
}

fn scroll(
    pages: Res<Pages>,
    screen: Res<Screen>,
    mut over: ResMut<Overscroll>,
    mut listed: ResMut<Listed>,
) {
    let rows = (over.0 / ROW_HEIGHT).trunc();
    if pages.top() != Some(Page::History) {
        over.0 = 0.0;
    } else if rows != 0.0 {
        over.0 -= rows * ROW_HEIGHT;
        listed.first =
            listed.first.saturating_add_signed(rows as isize).min(listed.last_top_row(&screen));
    }
}

fn build(mut sheet: Sheet, listed: Res<Listed>, settings: Res<Settings>) {
    let level = listed.query.category.map(|category| settings.level_title(category.spec));
    let (mut page, screen) = sheet.open(level.unwrap_or_else(|| say!("stats-history")));
    add_filters(&mut page, listed.query, screen);
    let (count, last) = (listed.games.len(), listed.last_top_row(&screen));
    let first = listed.first.min(last);
    let shown = &listed.games[first..count.min(first + rows_on(&screen))];
    table::add_headings(&mut page, listed.query, Filter);
    let height = rows_on(&screen) as f32 * ROW_HEIGHT - ROW_GAP;
    let mut rows = page.add(Node { min_height: px(height), ..column(ROW_GAP) });
    shown.iter().for_each(|game| table::add_row(&mut rows, game));
    if count == 0 {
        rows.note(say!("history-none")).centre_text();
        return;
    }
    let place = say!("history-place", first = first + 1, last = first + shown.len(), count = count);
    match last {
        0 => _ = page.note(place).centre_text(),
        _ => page
            .pager(Jump::Screens, |middle| add_slider(middle, first as f32 / last as f32, place)),
    }
}

fn add_filters(page: &mut Ui, query: Query, screen: Screen) {
    let style = if query.no_flags_only { Style::NoFlags } else { Style::Any };
    let ending = say!("filter-ending", which = query.ending.name());
    let (plain, bests) = (Query { category: query.category, ..default() }, say!("best-by-bbbv"));
    let by_bbbv = Query { bests_only: true, sort: Sort::Bbbv, reversed: true, ..plain };
    let mut line = page.add(grid(if screen.size.x >= 560.0 { 3 } else { 2 }));
    line.small_button(
        ending,
        Filter(Query { ending: next_of(&Ending::ALL, query.ending), ..query }),
        Tone::Normal,
    );
    line.small_button(
        style.name(),
        Filter(Query { no_flags_only: !query.no_flags_only, ..query }),
        Tone::Normal,
    );
    let (next, tone) =
        if query.bests_only { (plain, Tone::Primary) } else { (by_bbbv, Tone::Normal) };
    let span = GridPlacement::span(if screen.size.x >= 560.0 { 1 } else { 2 });
    line.small_button(bests, Filter(next), tone).adjust(move |node| node.grid_column = span);
}

fn add_slider(parent: &mut Ui, share: f32, place: Phrase) {
    let theme = &parent.skin.theme;
    let padding = UiRect::horizontal(px(1.5 * GAP));
    let node = Node {
        width: percent(100),
        height: px(TOUCH_TARGET),
        padding,
        align_items: AlignItems::Center,
        ..column(GAP / 2.0)
    };
    let mut slider = parent
        .control(&say!("history-slider"), Jump::Nowhere, Tone::Quiet, node)
        .with(Draggable(|share| Jump::To(share).into_action()));
    slider.note(place).with(TextLayout::no_wrap());
    let track =
        Node { width: percent(100), height: px(6), border_radius: BorderRadius::MAX, ..row(0.0) };
    let knob = Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * share),
        margin: UiRect::left(px(-GAP)),
        width: px(2.0 * GAP),
        height: px(2.0 * GAP),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    slider
        .add((track, BackgroundColor(theme.track.into())))
        .add((knob, BackgroundColor(theme.accent.into())));
}
