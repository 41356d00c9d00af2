//! The title screen: the name set in tiles, and the levels.

use bevy::prelude::*;

use super::custom::CUSTOM;
use super::open::OPEN;
use super::settings::{SETTINGS_PAGE, setting_row};
use super::statistics::STATISTICS;
use crate::app::art::{Face, Picture};
use crate::app::base::{AppState, IntoAction, Navigate, Page, Settings};
use crate::app::board::ActiveSession;
use crate::app::game::SavedGames;
use crate::app::modes::{
    ContinueGame, LESSONS, LessonsOffered, StartDaily, StartGame, StartLesson,
};
use crate::app::ui::{
    AddPage, AutoFocus, Focusable, GAP, Sheet, Tone, Type, Ui, column, grid, row,
};
use crate::config::Setting;
use crate::messages::{Phrase, describe, say, title};
use crate::rules::{Look, Spec};

/// The name on a scrap of board: `_` is hidden, `!` a flag, `*` a mine and `@` the smiley.
const LOGO: [&str; 4] = ["__!1011", "MINE12!", "SWEEPER", "@001*2_"];
const SQUAT_LOGO: [&str; 1] = ["!MINESWEEPER@"];

pub fn plugin(app: &mut App) {
    app.init_resource::<LastPlayed>().add_page(Page::TITLE, build).add_systems(
        OnEnter(AppState::Playing),
        |session: Res<ActiveSession>, mut last: ResMut<LastPlayed>| last.0 = Some(session.spec()),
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
) {
    let (mut page, screen) = sheet.open();
    let (squat, saved) = (screen.is_squat(), saved.offered());
    // The name gives up its top and bottom rows where the page would not fit.
    let roomy = screen.size.y >= if saved.is_some() || offered.0 { 720.0 } else { 630.0 };
    let (lines, side) = match (squat, roomy) {
        (true, _) => (&SQUAT_LOGO[..], 36.0),
        (false, true) => (&LOGO[..], 42.0),
        (false, false) => (&LOGO[1..3], 42.0),
    };
    let mut masthead = page.add(Node {
        align_items: AlignItems::Center,
        margin: UiRect::bottom(px(GAP / 2.0)),
        ..column(1.5 * GAP)
    });
    logo(&mut masthead, lines, side);
    if !squat {
        masthead.text(say!("tagline"), Type::Body, masthead.skin.theme.text_dim);
    }

    if let Some(record) = saved {
        let detail = say!(
            "paused-detail",
            board = describe(record.layout.spec()),
            seconds = record.elapsed_ms / 1000
        );
        card(&mut page, say!("continue"), detail, ContinueGame, Tone::Primary).with(AutoFocus);
    }
    let levels = &settings.config.levels;
    let suggested = levels.iter().position(|level| Some(level.spec) == last_played.0);
    let suggested = saved.is_none().then_some(suggested.unwrap_or(0));
    let mut cards = page.add(grid(if squat { 3 } else { 2 }));
    for (index, level) in levels.iter().enumerate() {
        let tone = if Some(index) == suggested { Tone::Primary } else { Tone::Normal };
        card(
            &mut cards,
            title("level", &level.name),
            describe(level.spec),
            StartGame(level.spec),
            tone,
        )
        .with_if(Some(index) == suggested, AutoFocus);
    }
    card(&mut cards, say!("custom"), say!("custom-detail"), Navigate::To(CUSTOM), Tone::Normal);
    setting_row(&mut page, &settings, Setting::named("no_guess"));
    if offered.0 && saved.is_none() {
        card(
            &mut page,
            say!("learn-offer"),
            say!("learn-offer-detail"),
            StartLesson(0),
            Tone::Normal,
        );
    }
    let mut links = page.add(Node { row_gap: px(0), ..grid(if squat { 6 } else { 3 }) });
    links.small_button(say!("learn"), Navigate::To(LESSONS), Tone::Quiet);
    links.small_button(say!("daily"), StartDaily, Tone::Quiet);
    for (label, to) in [
        (say!("open"), OPEN),
        (say!("statistics"), STATISTICS),
        (say!("settings"), SETTINGS_PAGE),
        (say!("controls"), Page::HELP),
    ] {
        links.small_button(label, Navigate::To(to), Tone::Quiet);
    }
}

fn card<'a>(
    parent: &'a mut Ui,
    name: Phrase,
    detail: Phrase,
    action: impl IntoAction,
    tone: Tone,
) -> Ui<'a> {
    let skin = parent.skin;
    let node = Node {
        min_height: px(62),
        padding: UiRect::axes(px(1.75 * GAP), px(GAP)),
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    let mut card = parent.control(&name, action, tone, node).with(Focusable);
    card.text(name, Type::Strong, skin.ink(tone));
    card.text(
        detail,
        Type::Small,
        skin.ink(if tone == Tone::Primary { tone } else { Tone::Quiet }),
    );
    card
}

fn logo(parent: &mut Ui, lines: &[&str], side: f32) {
    let skin = parent.skin;
    let node =
        Node { padding: UiRect::all(px(5)), border_radius: skin.corners(12.0), ..column(0.0) };
    let mut board =
        parent.add((node, BackgroundColor(skin.theme.grid.into()))).called(&say!("app-name"));
    for line in lines {
        let mut tiles = board.add(row(0.0));
        line.chars().for_each(|symbol| logo_tile(&mut tiles, symbol, side));
    }
}

fn logo_tile(tiles: &mut Ui, symbol: char, side: f32) {
    let skin = tiles.skin;
    let square = |side| Node {
        width: px(side),
        height: px(side),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let mut tile = tiles.add(square(side));
    if symbol.is_ascii_uppercase() {
        let plate = Node { border_radius: skin.corners(6.0), ..square(side - 2.0) };
        tile.add((plate, BackgroundColor(skin.theme.accent.into()))).text(
            symbol.to_string(),
            Type::Logo,
            skin.theme.on_accent,
        );
        return;
    }
    let look = match symbol {
        '_' => Look::Hidden,
        '!' => Look::Flag,
        '*' => Look::Mine,
        digit => Look::Number(digit.to_digit(10).unwrap_or(0) as u8),
    };
    let mut tile = tile.with(Picture::Tile(look.into()));
    if symbol == '@' {
        tile.add((square(side - 10.0), Picture::Face(Face::Cool)));
    }
}
