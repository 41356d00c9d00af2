//! The title screen: three levels, the game to continue, the daily board, and the way to the rest.

mod guessing;
mod logo;
mod records;

use bevy::prelude::*;

pub use records::BestTimes;

use super::sample::scrap_of;
use crate::app::art::{Icon, Sketch};
use crate::app::board::ActiveSession;
use crate::app::game::{
    ContinueGame, OpenAnalysis, OpenChapter, SavedGames, StartDaily, StartGame,
};
use crate::app::services::{
    AppState, CurrentDay, Frame, HistoryLoaded, IntoAction, Navigate, Page, Screen, Settings,
    Storage, StorageChanged,
};
use crate::app::ui::{AddPage, AutoFocus, GAP, Sheet, Tone, Type, Ui, centred, column, grid, row};
use crate::calendar::today;
use crate::config::Level;
use crate::messages::{Phrase, clock, describe, percent, say, seconds, title};
use crate::rules::{Record, Spec, Tiles};
use crate::training::daily::DayState;
use records::{DailyState, read_history};

/// How many of the config's levels the title screen has.
pub const MAIN_LEVELS: usize = 3;
/// From this width, the levels stand side by side.
const BROAD: f32 = 500.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastPlayed>()
        .init_resource::<BestTimes>()
        .init_resource::<DailyState>()
        .add_page(Page::Title, build)
        .add_observer(guessing::choose)
        .rebuild_pages_on::<BestTimes>()
        .init_resource::<LessonsOffered>()
        .add_systems(OnEnter(AppState::Menu), (read_history, offer_once))
        .add_systems(
            Update,
            read_history.run_if(resource_changed::<CurrentDay>).in_set(Frame::Digest),
        )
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

/// This is the first time that the title screen shows, so it offers the lessons.
#[derive(Resource, Default)]
struct LessonsOffered(bool);

fn offer_once(mut storage: ResMut<Storage>, mut offered: ResMut<LessonsOffered>) {
    const MARK: &str = "lessons-offered";
    // A game to continue takes the offer's place.
    offered.0 = !storage.marks().contains(MARK) && storage.saved_games().is_empty();
    if offered.0 {
        storage.add_mark(MARK);
    }
}

fn build(
    mut sheet: Sheet,
    settings: Res<Settings>,
    saved: Res<SavedGames>,
    offered: Res<LessonsOffered>,
    last_played: Res<LastPlayed>,
    best: Res<BestTimes>,
    daily: Res<DailyState>,
) {
    let (mut page, screen) = sheet.open_centred(700.0);
    let (broad, squat) = (screen.size.x >= BROAD, screen.is_squat());
    let extra_card = saved.offered().is_some() || (offered.0 && !broad);
    // A phone on its side has room for the name or for Continue.
    if !(squat && extra_card) {
        add_masthead(&mut page, screen, extra_card);
    }
    if let Some(record) = saved.offered() {
        continue_card(&mut page, record, saved.mode.title, &settings);
    }

    let levels = &settings.config.levels[..MAIN_LEVELS.min(settings.config.levels.len())];
    let suggested = levels.iter().position(|level| Some(level.spec) == last_played.0).unwrap_or(0);
    let picture = broad.then_some(Vec2::new(
        page.room / 3.0 - 5.0 * GAP,
        if screen.size.y < 640.0 { 54.0 } else { 80.0 },
    ));
    let mut cards = page.add(grid(if broad { 3 } else { 1 }));
    for (index, level) in levels.iter().enumerate() {
        let is_first_choice = index == suggested && saved.offered().is_none();
        let tone = if is_first_choice { Tone::Primary } else { Tone::Normal };
        let room = picture.map(|room| if squat { Vec2::ZERO } else { room });
        level_card(&mut cards, level, best.of(level.spec, settings.rules()), tone, room)
            .with_if(is_first_choice, AutoFocus);
    }

    guessing::add_choices(&mut page, &settings);

    let offers = offered.0 && saved.offered().is_none();
    let mut cards = page.add(grid(if offers && broad { 2 } else { 1 }));
    daily_card(
        &mut cards,
        &daily,
        saved.all.iter().any(|saved| saved.origin.day() == Some(today())),
    );
    if offers {
        cards.link_card(
            Icon::Bulb,
            say!("learn-offer"),
            say!("learn-offer-detail"),
            OpenChapter(0),
        );
    }

    page.links(vec![
        (Icon::Book, say!("learn"), Navigate::To(Page::Learn).into_action()),
        (Icon::Lens, say!("analyse"), OpenAnalysis::AsLeft.into_action()),
        (Icon::Chart, say!("statistics"), Navigate::To(Page::Statistics).into_action()),
        (Icon::Sliders, say!("settings"), Navigate::To(Page::Settings).into_action()),
        (Icon::More, say!("more"), Navigate::To(Page::More).into_action()),
    ]);
}

/// The name gives up its top and bottom rows where the page would not fit.
fn add_masthead(page: &mut Ui, screen: Screen, extra_card: bool) {
    let spare = screen.size.y - if extra_card { 72.0 } else { 0.0 };
    let lines = match screen.size.x >= BROAD {
        true if spare >= 640.0 => &logo::WIDE[..],
        true => &logo::WIDE[1..2],
        false if spare >= 880.0 => &logo::TALL[..],
        false => &logo::TALL[1..3],
    };
    let largest: f32 = if screen.is_squat() { 32.0 } else { 44.0 };
    let side = largest.min(((screen.size.x - 6.0 * GAP) / lines[0].len() as f32).floor());
    let margin = UiRect::bottom(px(if screen.is_squat() { 0.0 } else { GAP }));
    logo::add_logo(&mut page.add(Node { margin, ..centred() }), lines, side);
}

fn continue_card(page: &mut Ui, record: &Record, title: Option<&'static str>, settings: &Settings) {
    let (game, spec) = (record.game(), record.layout.spec());
    let name = title.map_or_else(|| settings.level_title(spec), |title| say!(title));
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
    let room = picture.unwrap_or(Vec2::new(if parent.room < 300.0 { 48.0 } else { 80.0 }, 48.0));
    let node = match picture {
        Some(_) => Node { align_items: AlignItems::Center, ..column(2.0) },
        None => row(1.5 * GAP),
    };
    // Three stand side by side, and all must have the same type.
    let is_roomy = picture.is_some() && parent.room >= 560.0;
    let mut card = parent.card(&name, StartGame(level.spec), tone, node);
    if room != Vec2::ZERO {
        let margin = UiRect::vertical(px(if picture.is_some() { GAP / 2.0 } else { 0.0 }));
        let slot =
            Node { width: px(room.x), height: px(room.y), margin, flex_shrink: 0.0, ..centred() };
        card.add(slot).board_picture(scrap_of(level.spec, room), room);
    }
    let soft = skin.ink(if tone == Tone::Primary { tone } else { Tone::Quiet });
    let side = if picture.is_some() { AlignItems::Center } else { AlignItems::Start };
    let mut words =
        card.add(Node { align_items: side, max_width: bevy::ui::percent(100), ..column(0.0) });
    words.text(name, if is_roomy { Type::Headline } else { Type::Strong }, skin.ink(tone));
    words.text(describe(level.spec), Type::Small, soft);
    // Its line is always there, so that no card grows when the rules change.
    let mut line = words.add(Node { min_height: px(17), ..default() });
    best.into_iter().for_each(|time| {
        _ = line.text(say!("best-time", time = seconds(time)), Type::Small, skin.ink(tone))
    });
    card
}

fn daily_card(parent: &mut Ui, daily: &DailyState, in_progress: bool) {
    let state = match daily.state {
        Some(DayState::Won) => say!("daily-won"),
        Some(helped @ DayState::WonWithHelp) => helped.title(),
        Some(_) => say!("daily-over"),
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
    if daily.state == Some(DayState::Won) {
        card.icon(Icon::Tick, card.skin.theme.hint_safe);
    }
    let name = say!("calendar");
    both.icon_tile(Icon::Calendar, name.clone(), &name, Navigate::To(Page::Calendar), Tone::Normal);
}
