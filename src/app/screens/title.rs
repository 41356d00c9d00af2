//! The title screen: the name set in tiles, and the levels.

use bevy::prelude::*;

use super::{Context, form_row, grid, switch, switch_label};
use crate::app::action::Action;
use crate::app::art::{Face, Picture};
use crate::app::board::Board;
use crate::app::settings::Setting;
use crate::app::state::{AppState, Page};
use crate::app::ui::{AutoFocus, Focusable, GAP, Skin, Tone, Type, column, row};
use crate::messages::{describe, say, title};
use crate::rules::{Look, Spec};

/// The name on a scrap of board: `_` is hidden, `!` a flag, `*` a mine and `@` the smiley.
const LOGO: [&str; 4] = ["__!1011", "MINE12!", "SWEEPER", "@001*2_"];
const SQUAT_LOGO: [&str; 1] = ["!MINESWEEPER@"];

pub fn plugin(app: &mut App) {
    app.init_resource::<LastPlayed>().add_systems(
        OnEnter(AppState::Playing),
        |board: Res<Board>, mut last: ResMut<LastPlayed>| last.0 = Some(board.spec()),
    );
}

#[derive(Resource, Default)]
pub struct LastPlayed(Option<Spec>);

pub fn build(sheet: &mut ChildSpawnerCommands, context: &Context) {
    let (skin, squat) = (&*context.skin, context.is_squat());
    let saved = context.resumable.0.as_ref();
    // The name gives up its top and bottom rows where the page would not fit.
    let roomy =
        context.size().y >= if saved.is_some() || context.progress.offer { 720.0 } else { 630.0 };
    let (lines, side) = match (squat, roomy) {
        (true, _) => (&SQUAT_LOGO[..], 36.0),
        (false, true) => (&LOGO[..], 42.0),
        (false, false) => (&LOGO[1..3], 42.0),
    };
    let masthead = Node {
        align_items: AlignItems::Center,
        margin: UiRect::bottom(px(GAP / 2.0)),
        ..column(1.5 * GAP)
    };
    sheet.spawn(masthead).with_children(|masthead| {
        logo(masthead, skin, lines, side);
        if !squat {
            masthead.spawn(skin.text(say!("tagline"), Type::Body, skin.theme.text_dim));
        }
    });

    if let Some(record) = saved {
        let detail = say!(
            "paused-detail",
            board = describe(record.layout.spec()),
            seconds = record.elapsed_ms / 1000
        );
        sheet.spawn((
            card(skin, say!("continue"), detail, Action::Continue, Tone::Primary),
            AutoFocus,
        ));
    }
    let levels = &context.settings.config.levels;
    let suggested = levels.iter().position(|level| Some(level.spec) == context.last_played.0);
    let suggested = saved.is_none().then_some(suggested.unwrap_or(0));
    sheet.spawn(grid(if squat { 3 } else { 2 })).with_children(|cards| {
        for (index, level) in levels.iter().enumerate() {
            let tone = if Some(index) == suggested { Tone::Primary } else { Tone::Normal };
            let level = card(
                skin,
                title("level", &level.name),
                describe(level.spec),
                Action::Start(level.spec),
                tone,
            );
            cards.spawn(level).insert_if(AutoFocus, || Some(index) == suggested);
        }
        cards.spawn(card(
            skin,
            say!("custom"),
            say!("custom-detail"),
            Action::Open(Page::Custom),
            Tone::Normal,
        ));
    });

    let no_guess = say!("setting-no-guess");
    sheet.spawn((
        skin.control(
            &switch_label(&no_guess, context.settings.rules().no_guess),
            Action::Adjust(Setting::NoGuess, 1),
            Tone::Normal,
            form_row(),
        ),
        Focusable,
        children![
            skin.text(no_guess, Type::Body, skin.theme.text),
            switch(skin, context.settings.rules().no_guess)
        ],
    ));

    if context.progress.offer && saved.is_none() {
        sheet.spawn(card(
            skin,
            say!("learn-offer"),
            say!("learn-offer-detail"),
            Action::Lesson(0),
            Tone::Normal,
        ));
    }
    let quiet = [
        (say!("learn"), Action::Open(Page::Learn)),
        (say!("daily"), Action::Daily),
        (say!("open"), Action::Open(Page::Open)),
        (say!("statistics"), Action::Open(Page::Statistics)),
        (say!("settings"), Action::Open(Page::Settings)),
        (say!("controls"), Action::Open(Page::Help)),
    ];
    sheet.spawn(Node { row_gap: px(0), ..grid(if squat { 6 } else { 3 }) }).with_children(
        |links| {
            for (label, action) in quiet {
                links.spawn(skin.small_button(label, action, Tone::Quiet));
            }
        },
    );
}

fn card(
    skin: &Skin,
    name: String,
    detail: String,
    action: Action,
    tone: Tone,
) -> impl Bundle + use<> {
    let node = Node {
        min_height: px(62),
        padding: UiRect::axes(px(1.75 * GAP), px(GAP)),
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    let detail_ink = skin.ink(if tone == Tone::Primary { tone } else { Tone::Quiet });
    (
        skin.control(&name, action, tone, node),
        Focusable,
        children![
            skin.text(name, Type::Strong, skin.ink(tone)),
            skin.text(detail, Type::Small, detail_ink)
        ],
    )
}

fn logo(parent: &mut ChildSpawnerCommands, skin: &Skin, lines: &[&str], side: f32) {
    let board = (
        Node { padding: UiRect::all(px(5)), border_radius: skin.corners(12.0), ..column(0.0) },
        BackgroundColor(skin.theme.grid.into()),
        AccessibleLabel(say!("app-name")),
    );
    parent.spawn(board).with_children(|board| {
        for line in lines {
            board.spawn(row(0.0)).with_children(|tiles| {
                line.chars().for_each(|symbol| logo_tile(tiles, skin, symbol, side))
            });
        }
    });
}

fn logo_tile(tiles: &mut ChildSpawnerCommands, skin: &Skin, symbol: char, side: f32) {
    let square = |side| Node {
        width: px(side),
        height: px(side),
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let mut tile = tiles.spawn(square(side));
    if symbol.is_ascii_uppercase() {
        let plate = (
            Node { border_radius: skin.corners(6.0), ..square(side - 2.0) },
            BackgroundColor(skin.theme.accent.into()),
        );
        let letter = skin.text(symbol.to_string(), Type::Logo, skin.theme.on_accent);
        tile.with_child((plate, children![letter]));
        return;
    }
    let look = match symbol {
        '_' => Look::Hidden,
        '!' => Look::Flag,
        '*' => Look::Mine,
        digit => Look::Number(digit.to_digit(10).unwrap_or(0) as u8),
    };
    tile.insert(Picture::Tile(look.into()));
    if symbol == '@' {
        tile.with_child((square(side - 10.0), Picture::Face(Face::Cool)));
    }
}
