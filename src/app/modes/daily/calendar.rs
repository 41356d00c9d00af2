//! The daily's calendar: the days won, the past days to play, and its statistics.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::art::Icon;
use crate::app::game::StartDaily;
use crate::app::platform::exchange::ExchangeRequest;
use crate::app::services::{Alarm, Frame, Navigate, Now, Page, Pages, Settings, Storage};
use crate::app::ui::{
    AddPage, AutoFocus, Focusable, GAP, Sheet, Tone, Type, Ui, centred, column, grid, row,
    spoken_value,
};
use crate::calendar::{date, now_ms, today};
use crate::messages::{say, seconds};
use crate::storage::Entry;
use crate::training::daily::{self, DailyStatistics, Day, DayState, Month};

const MINUTE_MS: u64 = 60_000;

pub fn plugin(app: &mut App) {
    app.insert_resource(ShownMonth { month: Month::of(today()), minute: 0 })
        .add_page(Page::Calendar, build)
        .rebuild_pages_on::<ShownMonth>()
        .add_observer(|to: On<Navigate>, mut shown: ResMut<ShownMonth>| {
            if *to == Navigate::To(Page::Calendar) {
                shown.month = Month::of(today());
            }
        })
        .add_observer(|turn: On<TurnMonth>, mut shown: ResMut<ShownMonth>| {
            let month = if turn.0 < 0 { shown.month.previous() } else { shown.month.next() };
            shown.month = month.min(Month::of(today()));
        })
        .add_observer(copy_result)
        .add_systems(Update, count_down.in_set(Frame::Digest));
}

#[derive(Resource, Clone, Copy, PartialEq)]
struct ShownMonth {
    month: Month,
    /// Since 1970. The page is drawn again when the time until the next board changes.
    minute: u64,
}

#[derive(Event, Clone, Copy, PartialEq)]
struct TurnMonth(i32);

/// Copies how this day's board went.
#[derive(Event, Clone, Copy, PartialEq)]
pub struct CopyResult(pub u32);

fn copy_result(
    wanted: On<CopyResult>,
    settings: Res<Settings>,
    mut storage: ResMut<Storage>,
    mut requests: MessageWriter<ExchangeRequest>,
) {
    let result = daily::result_to_share(storage.history(), wanted.0);
    requests.write_batch(
        result.map(|words| ExchangeRequest::Copy(words.worded(settings.language().code))),
    );
}

fn count_down(
    pages: Res<Pages>,
    now: Res<Now>,
    mut shown: ResMut<ShownMonth>,
    mut alarm: ResMut<Alarm>,
) {
    if pages.top() == Some(Page::Calendar) {
        let time = now_ms();
        shown.set_if_neq(ShownMonth { minute: time / MINUTE_MS, ..*shown });
        alarm.wake_at(**now + Duration::from_millis(MINUTE_MS - time % MINUTE_MS));
    }
}

fn build(mut sheet: Sheet, shown: Res<ShownMonth>, mut storage: ResMut<Storage>) {
    let ((mut page, screen), history) = (sheet.open(say!("daily")), storage.history());
    page.columns(
        screen.is_wide(),
        [&mut |left| add_month(left, shown.month, history), &mut |right| {
            add_figures(right, history)
        }],
    );
}

fn add_month(list: &mut Ui, month: Month, history: &[Entry]) {
    let ink = list.skin.theme.text;
    list.pager(TurnMonth, |middle| _ = middle.text(month.title(), Type::Headline, ink));
    // On a narrow phone the days take the page's margins too, to stay a finger wide.
    let margin = UiRect::horizontal(px(((list.room - 7.0 * 46.0) / 2.0).clamp(-2.0 * GAP, 0.0)));
    let mut days = list.add(Node { column_gap: px(1), row_gap: px(1), margin, ..grid(7) });
    daily::weekdays().into_iter().for_each(|name| _ = days.note(name).centre_text());
    (0..month.blanks()).for_each(|_| _ = days.add(Node::default()));
    month.days(history, today()).into_iter().for_each(|day| add_day(&mut days, day));
    let mut key = list.add(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(0), ..centred() });
    for state in [DayState::Won, DayState::WonLate, DayState::WonWithHelp, DayState::Lost] {
        let mut entry = key.add(row(GAP / 2.0));
        add_sign(&mut entry, state, Tone::Normal);
        entry.note(state.title());
    }
}

fn add_day(days: &mut Ui, Day { day, of_month, state }: Day) {
    let node = Node {
        // Seven days must share a narrow phone's width.
        min_width: px(0),
        height: px(48),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(0.0)
    };
    if state == DayState::Future {
        let ink = days.skin.theme.text_dim;
        days.add(node).text(of_month, Type::Body, ink);
        return;
    }
    let label = spoken_value(&date(day).to_string().into(), state.title());
    let tone = if day == today() { Tone::Primary } else { Tone::Normal };
    let mut button = days
        .control(&label, StartDaily(Some(day)), tone, node)
        .with(Focusable)
        .with_if(day == today(), AutoFocus);
    button.text(of_month, Type::Body, button.skin.ink(tone));
    add_sign(&mut button, state, tone);
}

fn add_sign(parent: &mut Ui, state: DayState, tone: Tone) {
    let theme = &parent.skin.theme;
    let (icon, colour) = match state {
        DayState::Won => (Icon::Star, theme.accent),
        DayState::WonLate => (Icon::Tick, theme.text),
        DayState::WonWithHelp => (Icon::Bulb, theme.text),
        DayState::Lost => (Icon::Close, theme.text_dim),
        DayState::Unplayed | DayState::Future => return,
    };
    parent.icon(icon, if tone == Tone::Primary { theme.on_accent } else { colour });
}

fn add_figures(list: &mut Ui, history: &[Entry]) {
    let figures = DailyStatistics::of(history);
    let time = |time: Option<u32>| time.map_or("–".into(), seconds);
    list.text(daily::until_next(now_ms()), Type::Strong, list.skin.theme.text).centre_text();
    let streaks = say!("stats-streak-longest", longest = figures.longest_streak);
    let days = say!("daily-days", played = figures.played, late = figures.won_late);
    list.figures(vec![
        (say!("stats-streak"), figures.streak.into(), Some(streaks)),
        (say!("day-won"), figures.won.into(), Some(days)),
        (say!("today-best"), time(figures.best_ms), None),
        (say!("today-mean-time"), time(figures.mean_ms), None),
    ]);
    if let Some(result) = daily::result_to_share(history, today()) {
        list.note(result).centre_text();
        list.labelled_icon_button(
            Icon::Copy,
            say!("daily-copy"),
            CopyResult(today()),
            Tone::Normal,
        );
    }
}
