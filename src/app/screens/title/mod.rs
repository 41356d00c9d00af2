//! The title screen: three levels, the game to continue, the daily board, and the way to the rest.

mod guessing;
mod logo;
mod records;

use bevy::prelude::*;

pub use records::BestTimes;

use super::more::MORE;
use super::settings::{SETTINGS_PAGE, sample_board};
use super::statistics::STATISTICS;
use crate::app::art::{Icon, Sketch};
use crate::app::base::{
    AppState, HistoryLoaded, IntoAction, Navigate, Page, Screen, Settings, StorageChanged,
};
use crate::app::board::ActiveSession;
use crate::app::game::SavedGames;
use crate::app::modes::{
    CALENDAR, ContinueGame, LESSONS, LessonsOffered, OpenAnalysis, StartDaily, StartGame,
    StartLesson,
};
use crate::app::ui::{
    AddPage, AutoFocus, GAP, Sheet, Tone, Type, Ui, centred, column, grid, rest, row,
};
use crate::calendar::today;
use crate::config::Level;
use crate::messages::{Phrase, clock, describe, percent, say, seconds, title};
use crate::rules::{Record, Spec, Tiles};
use records::{DailyState, read_history};

/// How many of the config's levels the title screen has.
pub const MAIN_LEVELS: usize = 3;
/// From this width, the levels stand side by side.
const BROAD: f32 = 500.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastPlayed>()
        .init_resource::<BestTimes>()
        .init_resource::<DailyState>()
        .add_page(Page::TITLE, build)
        .add_observer(guessing::choose)
        .rebuild_pages_on::<BestTimes>()
        .add_systems(OnEnter(AppState::Menu), read_history)
        .add_observer(|_: On<HistoryLoaded>, mut commands: Commands| {
            commands.run_system_cached(read_history)
        })
        .add_observer(|_: On<StorageChanged>, mut commands: Commands| {
            commands.run_system_cached(read_history)
        })
        .add_systems(
            OnEnter(AppState::Playing),
            |session: Res<ActiveSession>, mut last: ResMut<LastPlayed>| {
                last.0 = Some(session.spec())
            },
        );
}

#[derive(Resource, Default)]
struct LastPlayed(Option<Spec>);

fn build(
    mut sheet: Sheet,
    settings: Res<Settings>,
    saved: Res<SavedGames>,
    offered: Res<LessonsOffered>,
    last_played: Res<LastPlayed>,
    best: Res<BestTimes>,
    daily: Res<DailyState>,
) {
    let (mut page, screen) = sheet.open_within(700.0);
    let (broad, squat) = (screen.size.x >= BROAD, screen.is_squat());
    let extra_card = saved.offered().is_some() || (offered.0 && !broad);
    // A phone on its side has room for the name or for Continue.
    if !(squat && extra_card) {
        add_masthead(&mut page, screen, extra_card);
    }
    if let Some(record) = saved.offered() {
        continue_card(&mut page, record, &settings);
    }

    let levels = &settings.config.levels[..MAIN_LEVELS.min(settings.config.levels.len())];
    let suggested = levels.iter().position(|level| Some(level.spec) == last_played.0).unwrap_or(0);
    let card_width = (screen.size.x.min(700.0) - 6.0 * GAP) / 3.0 - 3.5 * GAP;
    let picture =
        broad.then_some(Vec2::new(card_width, if screen.size.y < 640.0 { 48.0 } else { 99.0 }));
    let mut cards = page.add(grid(if broad { 3 } else { 1 }));
    for (index, level) in levels.iter().enumerate() {
        let is_first_choice = index == suggested && saved.offered().is_none();
        let tone = if is_first_choice { Tone::Primary } else { Tone::Normal };
        let room = picture.map(|room| if squat { Vec2::ZERO } else { room });
        level_card(&mut cards, level, best.of(level.spec, settings.rules()), tone, room)
            .with_if(is_first_choice, AutoFocus);
    }

    // A phone has no room for "More…" beside three choices, so there it follows their meaning.
    let mut line = page.add(Node { align_items: AlignItems::Stretch, ..row(GAP / 2.0) });
    guessing::add_choices(&mut line, &settings);
    let meaning = guessing::meaning(&settings);
    if broad || squat {
        line.small_button(say!("more"), Navigate::To(MORE), Tone::Quiet);
        if !squat {
            page.note(meaning).centre_text();
        }
    } else {
        let mut line = page.add(row(GAP));
        line.add(rest(0.0)).note(meaning);
        line.small_button(say!("more"), Navigate::To(MORE), Tone::Quiet);
    }

    let offers = offered.0 && saved.offered().is_none();
    let mut cards = page.add(grid(if offers && broad { 2 } else { 1 }));
    daily_card(&mut cards, &daily, saved.0.iter().any(|saved| saved.origin.day() == Some(today())));
    if offers {
        let mut card =
            cards.card(&say!("learn-offer"), StartLesson(0), Tone::Normal, row(1.5 * GAP));
        card.icon(Icon::Bulb, card.skin.theme.accent);
        card.card_words(say!("learn-offer"), say!("learn-offer-detail"), Tone::Normal);
    }

    let mut links = page.add(Node {
        justify_content: JustifyContent::SpaceEvenly,
        flex_wrap: FlexWrap::Wrap,
        ..row(0.0)
    });
    for (icon, label, action) in [
        (Icon::Book, say!("learn"), Navigate::To(LESSONS).into_action()),
        (Icon::Lens, say!("analyse"), OpenAnalysis.into_action()),
        (Icon::Chart, say!("statistics"), Navigate::To(STATISTICS).into_action()),
        (Icon::Sliders, say!("settings"), Navigate::To(SETTINGS_PAGE).into_action()),
    ] {
        match squat {
            true => links.labelled_icon_button(icon, label, action, Tone::Quiet),
            false => links.icon_tile(icon, label.clone(), &label, action, Tone::Quiet),
        };
    }
}

/// The name gives up its top and bottom rows where the page would not fit.
fn add_masthead(page: &mut Ui, screen: Screen, extra_card: bool) {
    let spare = screen.size.y - if extra_card { 72.0 } else { 0.0 };
    let lines = match screen.size.x >= BROAD {
        true if spare >= 620.0 => &logo::WIDE[..],
        true => &logo::WIDE[1..2],
        false if spare >= 730.0 => &logo::TALL[..],
        false => &logo::TALL[1..3],
    };
    let largest: f32 = if screen.is_squat() { 32.0 } else { 44.0 };
    let side = largest.min(((screen.size.x - 6.0 * GAP) / lines[0].len() as f32).floor());
    let margin = UiRect::bottom(px(if screen.is_squat() { 0.0 } else { GAP }));
    logo::add_logo(&mut page.add(Node { margin, ..centred() }), lines, side);
}

fn continue_card(page: &mut Ui, record: &Record, settings: &Settings) {
    let (game, spec) = (record.game(), record.layout.spec());
    let name =
        if record.origin.day().is_some() { say!("daily") } else { settings.level_title(spec) };
    let detail = Phrase::join(
        " · ",
        [name]
            .into_iter()
            .chain((!settings.hide_clock).then(|| clock(record.elapsed_ms)))
            .chain([say!("share-done", share = percent(game.cleared(spec.mines())))]),
    );
    let mut card =
        page.card(&say!("continue"), ContinueGame, Tone::Primary, row(1.5 * GAP)).with(AutoFocus);
    card.board_picture(Sketch::of(&game), Vec2::new(90.0, 48.0));
    card.card_words(say!("continue"), detail, Tone::Primary);
    card.icon(Icon::Play, card.skin.theme.on_accent);
}

/// With `picture`, the room for one above the words, it is upright. Otherwise it is a row.
pub fn level_card<'a>(
    parent: &'a mut Ui,
    level: &Level,
    best: Option<u32>,
    tone: Tone,
    picture: Option<Vec2>,
) -> Ui<'a> {
    let (name, skin) = (title("level", &level.name), parent.skin);
    let node = if picture.is_some() {
        Node { align_items: AlignItems::Center, ..column(2.0) }
    } else {
        row(1.5 * GAP)
    };
    let mut card = parent.card(&name, StartGame(level.spec), tone, node);
    let room = picture.unwrap_or(Vec2::new(60.0, 48.0));
    if room != Vec2::ZERO {
        let margin = UiRect::vertical(px(if picture.is_some() { GAP / 2.0 } else { 0.0 }));
        let slot =
            Node { width: px(room.x), height: px(room.y), margin, flex_shrink: 0.0, ..centred() };
        card.add(slot).board_picture(sample_board(level.spec), room);
    }
    let best = best.map(|time| say!("best-time", time = seconds(time)));
    if picture.is_none() {
        card.card_words(
            name,
            Phrase::join("\n", [describe(level.spec)].into_iter().chain(best)),
            tone,
        );
        return card;
    }
    card.text(name, Type::Headline, skin.ink(tone)).centre_text();
    card.text(
        describe(level.spec),
        Type::Small,
        skin.ink(if tone == Tone::Primary { tone } else { Tone::Quiet }),
    )
    .centre_text();
    best.into_iter()
        .for_each(|best| _ = card.text(best, Type::Small, skin.ink(tone)).centre_text());
    card
}

fn daily_card(parent: &mut Ui, daily: &DailyState, in_progress: bool) {
    let state = match daily.won {
        Some(true) => say!("daily-won"),
        Some(false) => say!("daily-over"),
        None if in_progress => say!("daily-in-progress"),
        None => say!("daily-new"),
    };
    let streak = (daily.streak > 0).then(|| say!("daily-streak", days = daily.streak));
    let mut both = parent.add(Node { align_items: AlignItems::Stretch, ..row(GAP / 2.0) });
    let node = Node { flex_grow: 1.0, flex_basis: px(0), ..row(1.5 * GAP) };
    let mut card = both.card(&say!("daily"), StartDaily(None), Tone::Normal, node);
    card.icon(Icon::Star, card.skin.theme.accent);
    card.card_words(
        say!("daily"),
        Phrase::join(" · ", [state].into_iter().chain(streak)),
        Tone::Normal,
    );
    if daily.won == Some(true) {
        card.icon(Icon::Tick, card.skin.theme.hint_safe);
    }
    let name = say!("calendar");
    both.icon_tile(Icon::Calendar, name.clone(), &name, Navigate::To(CALENDAR), Tone::Normal);
}
